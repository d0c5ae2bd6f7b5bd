package model

import (
	"testing"
	"time"
)

func releaseNamed(name string) *Release {
	version, _ := ParseVersion(name)
	return &Release{Version: version, Pending: name == "Unreleased"}
}

func TestCompareURL(t *testing.T) {
	const hub, lab = "https://github.com/acme/kiln", "https://gitlab.com/acme/kiln"
	for _, c := range []struct{ repository, from, to, toTag, want string }{
		{hub, "1.0.0", "2.0.0", "", hub + "/compare/v1.0.0...v2.0.0"},
		{hub, "1.0.0", "2.0.0", "2.0.0", hub + "/compare/1.0.0...2.0.0"},
		{hub, "1.0.0", "2.0.0", "lid/v2.0.0", hub + "/compare/lid/v1.0.0...lid/v2.0.0"},
		{hub, "1.0.0", "2.0.0", "a#b?2.0.0", hub + "/compare/a%23b%3F1.0.0...a%23b%3F2.0.0"},
		{lab, "1.0.0", "Unreleased", "", lab + "/-/compare/v1.0.0...HEAD"},
		{hub, "2024-01-02", "2024-03-04", "", ""},
		{"", "1.0.0", "2.0.0", "", ""},
	} {
		to := releaseNamed(c.to)
		to.File = &File{Repository: c.repository}
		to.Tag = c.toTag
		if got := CompareURL(releaseNamed(c.from), to); got != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}

func TestPreviousPassesOverPreviewsAndLaterPatches(t *testing.T) {
	var releases []*Release
	months := []time.Month{6, 5, 4, 7, 2, 1}
	for i, name := range []string{"2.0.1", "2.0.0", "2.0.0-rc.1", "1.9.2", "1.9.1", "1.9.0"} {
		release := releaseNamed(name)
		release.Date = time.Date(2024, months[i], 1, 0, 0, 0, 0, time.UTC)
		releases = append(releases, release)
	}
	library := NewLibrary(releases)
	for i, want := range []string{"2.0.0", "1.9.1", "1.9.1", "1.9.1", "1.9.0"} {
		if got := library.Previous(releases[i]).Name(); got != want {
			t.Errorf("%s follows %s, want %s", releases[i].Name(), got, want)
		}
	}
	if first := library.Previous(releases[5]); first != nil {
		t.Errorf("the first release follows %s", first.Name())
	}
	library.Branched = true
	if got := library.Previous(releases[1]).Name(); got != "1.9.0" {
		t.Errorf("a new branch follows %s", got)
	}
}
