package review

import (
	"path/filepath"
	"strings"
	"testing"

	"changelens/model/gate"
	"changelens/model/internal/forgetest"
	"changelens/model/source"
)

const squareLids = "### Breaking changes\n\n- Lids are square\n\n"

func TestAFetchLooksForTheReleasesThatACopySkips(t *testing.T) {
	for _, c := range []struct {
		to, between   string
		before, after gate.Verdict
	}{
		{"1.2.0", "v1.1.0", gate.VerdictUnknown, gate.VerdictBreaking},
		{"1.1.1", "v1.1.0", gate.VerdictUnknown, gate.VerdictBreaking},
		{"1.0.2", "v1.0.1", gate.VerdictRoutine, gate.VerdictBreaking},
		{"1.2.0", "v0.9.0", gate.VerdictUnknown, gate.VerdictRoutine},
	} {
		m := newMachine(t)
		m.serve(nil).Set("acme/kiln", forgetest.Repository{Releases: []forgetest.Release{
			{Tag: "v" + c.to, Body: "- A typo"}, {Tag: c.between, Body: squareLids}, {Tag: "v1.0.0", Body: "- One"},
		}})
		m.commit(npmLock("kiln=1.0.0"))
		m.write(npmLock("kiln=" + c.to))
		m.write(npmCopy("kiln", c.to, notesOf(c.to, "1.0.0")))
		before := m.named(m.read(), "kiln").Verdict
		r, _ := m.fetch()
		if after := m.named(r, "kiln").Verdict; before != c.before || after != c.after {
			t.Errorf("to %s past %s: %s, and after a fetch %s", c.to, c.between, before, after)
		}
	}
}

func TestWhatOnlyAReleasesTextTellsCounts(t *testing.T) {
	changelog := files{"CHANGELOG.md": notesOf("1.1.0", "1.0.0")}
	full := strings.Repeat("- A typo\n", 12_499) // the forge ends its lines with two characters
	for name, c := range map[string]struct {
		files files
		body  string
		want  gate.Verdict
	}{
		"a break that the changelog lacks": {changelog, squareLids, gate.VerdictBreaking},
		"a word on breaking, and no break": {changelog, "- Keep long lines from breaking the table", gate.VerdictRoutine},
		"a text that is cut":               {nil, full, gate.VerdictUnknown},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			releases := []forgetest.Release{
				{Tag: "v1.1.1", Body: "- Mend the door"}, {Tag: "v1.1.0", Body: c.body}, {Tag: "v1.0.0", Body: "- One"},
			}
			m.serve(nil).Set("acme/kiln", forgetest.Repository{Files: c.files, Releases: releases})
			m.commit(npmLock("kiln=1.0.0"))
			m.write(npmLock("kiln=1.1.1"))
			r, _ := m.fetch()
			if d := m.named(r, "kiln"); d.Verdict != c.want || strings.Contains(changes(d), "long lines") {
				t.Errorf("got %s, with %.200s", d.Verdict, changes(d))
			}
		})
	}
}

func TestAYankedVersionIsNotRoutine(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=1.1.0"))
	m.write(npmCopy("kiln", "1.1.0", "## 1.1.0 [YANKED]\n\n- A typo\n\n"+notesOf("1.0.0")))
	d := m.named(m.read(), "kiln")
	m.equal(string(d.Verdict)+": "+d.Grounds(), "unknown: The new version was yanked")
}

func TestEachMajorVersionNeedsItsOwnExplanation(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=3.0.0"))
	m.write(npmCopy("kiln", "3.0.0", notesOf("3.0.0")+"## 2.0.0\n\n"+squareLids+notesOf("1.0.0")))
	r := m.read()
	m.contains(blindSpots(r, gate.AffectsYou), "major step that cannot be judged")
	m.contains(strings.Join(m.named(r, "kiln").Cautions.Texts(), " "), "no note says what breaks in v3.0.0")

	m.write(npmCopy("kiln", "3.0.0", "## 3.0.0\n\n### Removed\n\n- The cork\n\n## 2.0.0\n\n"+squareLids+notesOf("1.0.0")))
	m.equal(blindSpots(m.read(), gate.AffectsYou), "")
}

func TestAMajorStepIsExplainedByItsReleaseWhereTheChangelogDoesNot(t *testing.T) {
	changelog := notesOf("2.0.0", "1.0.0")
	for _, installed := range []files{nil, npmCopy("kiln", "2.0.0", changelog)} {
		m := newMachine(t)
		m.serve(nil).Set("acme/kiln", forgetest.Repository{
			Files:    files{"CHANGELOG.md": changelog},
			Releases: []forgetest.Release{{Tag: "v2.0.0", Body: squareLids}, {Tag: "v1.0.0", Body: "- One"}},
		})
		m.commit(npmLock("kiln=1.0.0"))
		m.write(npmLock("kiln=2.0.0"))
		m.write(installed)
		r, _ := m.fetch()
		m.equal(changes(m.named(r, "kiln")), "Lids are square, In 2.0.0")
	}
}

func TestAMoveToADeprecatedVersionIsNotRoutine(t *testing.T) {
	for old, want := range map[string]gate.Verdict{"": gate.VerdictUnknown, "deprecated": gate.VerdictRoutine} {
		m := newMachine(t)
		m.serve(map[string]string{"kiln 1.0.0": old, "kiln 1.1.0": "deprecated"})
		m.commit(npmLock("kiln=1.0.0"))
		m.write(npmLock("kiln=1.1.0"))
		m.write(npmCopy("kiln", "1.1.0", notesOf("1.1.0", "1.0.0")))
		m.fetch()
		d := m.named(m.read(), "kiln")
		m.equal(string(d.Verdict), string(want))
		m.equal(strings.Join(d.Cautions.Texts(), " "), "1.1.0 is deprecated by its publisher: It cracks.")
	}
}

func TestAGivenSourceWithOnlyAGuideIsShownAndPassesNoGate(t *testing.T) {
	m := newMachine(t)
	m.commit(npmLock("kiln=1.0.0"))
	m.write(npmLock("kiln=1.1.2"))
	m.write(files{"../kiln/UPGRADING.md": "# Upgrading to 1.1\n\nRename the vent setting to damper.\n"})
	given := map[string]source.Location{"npm:kiln": source.Location(filepath.Join(m.home, "kiln"))}
	r, err := m.compare("").Read(m.Context(), Options{Given: given})
	m.must(err)
	m.equal(changes(m.named(r, "kiln")), "Rename the vent setting to damper.")
	m.equal(m.named(r, "kiln").Shortfall, "Only its upgrade guide")
	m.contains(blindSpots(r, gate.AffectsYou), "The source that you gave")
}
