package model

import "testing"

func TestAReleaseThatOnlyLinksSaysNothing(t *testing.T) {
	for text, want := range map[string]bool{
		"https://kiln.example.org/news":                      true,
		"See the changelog for details.":                     true,
		"Please refer to CHANGES.md":                         true,
		"See https://kiln.example.org/news":                  true,
		"Full Changelog: v1.0.0...v1.1.0":                    true,
		"Release notes are available at https://example.org": true,
		"The changelog is now shipped with the package":      false,
		"Read errors no longer close the lid":                false,
		"Check the cone before firing":                       false,
	} {
		release := &Release{Notes: []*Note{{Text: text}, {Text: "Rename the vent", Origin: FromGuide}}}
		if release.SaysNothing() != want {
			t.Errorf("%q is misjudged", text)
		}
	}
	if !(&Release{}).SaysNothing() || (&Release{Origin: FromCommits}).SaysNothing() {
		t.Error("a release with no notes is misjudged")
	}
}
