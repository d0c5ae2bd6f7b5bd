package upgrade

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/internal/invent"
	"changelens/model/parse"
)

const kiln = "## 2.1.2 (Unreleased)\n- Soon\n## 2.1.1\n- Mend\n## 2.1.0\n- Vents\n## 2.0.0\n- Cones\n## 2.0.0-rc.1\n- Trial\n## 1.4.3\n- Lid\n## 1.4.0\n- Shelf\n"

func TestVersionsAsPeopleGiveThem(t *testing.T) {
	library := invent.Read(t, kiln)
	for text, want := range map[string]string{
		"v1.4.3-eks-2f008fe": "1.4.3", "1.4.3-gke.900": "1.4.3", "v1.4.3+k3s1": "1.4.3", "\ufeff1.4.3\r\n": "1.4.3", "2.0.0-rc.1": "2.0.0-rc.1", "2.0.0 rc.1": "2.0.0-rc.1",
		"1.4": "1.4.3", "1.4.x": "1.4.3", "2.1": "2.1.1", "2": "2.1.1", "2.1.2": "2.1.2",
		"^1.4.3": "1.4.3", "~=1.4": "1.4.0", ">=2": "2.0.0", ">= 1.4, < 3": "1.4.0", "~> 2.1": "2.1.0", "kiln==2.1.0": "2.1.0", `"kiln": "^2.1.0",`: "2.1.0",
		"node-1 Ready 12d v2.1.0": "2.1.0", "2.1.0 (2024-03-01)": "2.1.0",

		"Client Version: v2.1.1\nKustomize Version: v5.0.1\nServer Version: v1.4.3\nWARNING: client (2.1) and server (1.4) differ":         "1.4.3",
		`Client Version: version.Info{GitVersion:"v2.1.1"} Server Version: version.Info{Major:"1", Minor:"4+", GitVersion:"v1.4.3-eks-1"}`: "1.4.3",
		`{"clientVersion": {"gitVersion": "v2.1.1"}, "serverVersion": {"major": "1", "gitVersion": "v1.4.0"}}`:                             "1.4.0",

		"Client Version: v2.1.1": "this names kubectl's own version but not the server's; give the cluster's version",
		"2.1.0 or 1.4.3":         "this names several versions (2.1.0, 1.4.3); give one",
		"1.4.9":                  "there is no release 1.4.9; the nearest are 1.4.3 and 2.0.0",
		"2.0.0-rc.2":             "there is no release 2.0.0-rc.2; the nearest are 2.0.0-rc.1 and 2.0.0",
		"latest":                 `"latest" is not a version; the nearest is 2.1.1`,
		"<2":                     `"<2" is not a version; the nearest is 2.1.1`,
	} {
		release, err := Resolve(library, text)
		if err != nil && err.Error() != want || err == nil && release.Name() != want {
			t.Errorf("%q gives %v, %v; want %s", text, release, err, want)
		}
	}
}

func TestAnUnknownVersionCarriesTheNearest(t *testing.T) {
	_, err := Make(Request{Library: invent.Read(t, kiln), From: "1.4.0", To: "1.5.0"})
	var unknown *VersionError
	if !errors.As(err, &unknown) || unknown.Text != "1.5.0" || labels(unknown.Nearest) != "v1.4.3 and v2.0.0" {
		t.Errorf("got %v", err)
	}
}

func TestAnUnlistedPrereleaseLiesBeforeItsFinal(t *testing.T) {
	library := invent.Read(t, kiln)
	for text, want := range map[string]string{
		"2.0.0b1": "1.4.3", "2.0.0-canary.3": "1.4.3", "2.0.0-SNAPSHOT": "1.4.3", "2.0.0-M1": "1.4.3", "2.0.0-rc.2": "2.0.0-rc.1",
		"v2.0.0-20240506104042-037f3cc74f2a": "1.4.3", "v2.1.1-0.20240506104042-037f3cc74f2a": "2.1.0",
	} {
		plan := between(t, library, text, "2.1.1")
		if plan.From.Name() != want || !strings.Contains(strings.Join(plan.Cautions.Texts(), " "), "is not listed") {
			t.Errorf("%s starts from %s, with %q", text, plan.From.Name(), plan.Cautions.Texts())
		}
		if _, err := Make(Request{Library: library, From: "1.4.0", To: text}); err == nil {
			t.Errorf("%s is taken as a target", text)
		}
	}
}

func TestASuffixOnOneSideOnly(t *testing.T) {
	for _, suffix := range []string{".Final", "-jre", "+ent", ".RELEASE"} {
		library := invent.Read(t, strings.ReplaceAll("## 1.2.0%\n- Vents\n## 1.1.0%\n- Cones\n## 1.0.0%\n- Lid", "%", suffix))
		expect(t, between(t, library, "1.1.0", "1.2.0"+suffix).Changes, "Vents")
		expect(t, between(t, library, "1.0.0"+suffix, "1.1.0").Changes, "Cones")
	}
	if release, err := Resolve(invent.Read(t, "## 1.1.0-rc.1\n- Trial\n## 1.0.0\n- Lid"), "1.1.0"); err == nil {
		t.Errorf("%s is taken for its final release", release.Name())
	}
}

func TestDebiansOwnVersionsAreListed(t *testing.T) {
	var changelog strings.Builder
	for _, version := range []string{"1.2.0-2", "1.2.0-1", "1.1.0-1"} {
		changelog.WriteString("kiln (" + version + ") unstable; urgency=low\n\n  * In " + version + "\n\n" +
			" -- Kiln Team <team@example.org>  Mon, 05 Feb 2024 10:00:00 +0000\n\n")
	}
	releases, err := parse.Read(model.File{Name: "debian/changelog"}, changelog.String())
	if err != nil {
		t.Fatal(err)
	}
	library := fold.Library(releases)
	plan := between(t, library, "1.2.0-1", "1.2.0-2")
	expect(t, plan.Changes, "In 1.2.0-2")
	if len(plan.Cautions) > 0 {
		t.Errorf("got %q", plan.Cautions.Texts())
	}
	expect(t, between(t, library, "1.2.0", "1.2.0").Changes, "In 1.2.0-2")
}

func TestAStartOlderThanAllGivesThemAll(t *testing.T) {
	plan := between(t, invent.Read(t, kiln), "1.2.0", "1.4.3")
	expect(t, plan.Changes, "Lid", "Shelf")
	if !plan.Cautions.Has(model.NotesMissing) {
		t.Errorf("got %q", plan.Cautions.Texts())
	}
}

func TestAMistypedYearHidesAndLosesNothing(t *testing.T) {
	for _, days := range [][]any{
		{"2024-03-01", "2023-02-20", "2023-12-20", "2023-11-20"}, // 1.2.0 is before the line before it
		{"2024-03-01", "2023-01-20", "2023-12-20", "2022-06-20"}, // it has last year's number
		{"2024-03-01", "2024-02-20", "2024-12-20", "2024-11-20"}, // the line before it has next year's
	} {
		library := invent.Read(t, fmt.Sprintf("## 1.2.1 (%s)\n- Dial\n## 1.2.0 (%s)\n- Vents\n## 1.1.1 (%s)\n- Lid\n"+
			"## 1.1.0 (%s)\n- Shelf\n## 1.0.0 (2021-01-05)\n- First", days...))
		expect(t, between(t, library, "1.0.0", "1.2.0").Changes, "Vents", "Lid", "Shelf")
		expect(t, between(t, library, "1.2.0", "1.2.1").Changes, "Dial")
		if plan := between(t, library, "1.1.1", "1.2.0"); len(plan.Lost)+len(plan.Cautions) > 0 {
			t.Errorf("%v: got %v and %q", days, plan.Lost, plan.Cautions.Texts())
		}
	}
}
