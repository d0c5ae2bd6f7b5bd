package review

import (
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/source"
)

const (
	fireAlone    = "package kiln\nfunc Fire() {}\n"
	fireAndQuick = fireAlone + "func Quick() {}\n"
)

// bumpKiln moves example.org/kiln between two versions. The files are in the module cache, below "kiln@".
func (m machine) bumpKiln(from, to string, cached files) {
	m.commit(goMod("example.org/kiln " + from))
	m.write(goMod("example.org/kiln " + to))
	for name, text := range cached {
		m.write(files{"../go/pkg/mod/example.org/kiln@" + name: text})
	}
}

func TestExportedNamesJoinWhateverNotesThereAre(t *testing.T) {
	const gone = "example.org/kiln.Quick: this function is removed."
	const early, late = "v0.0.0-20240101000000-ffffffffffff", "v0.0.0-20250101000000-000000000000"
	for name, c := range map[string]struct {
		from, to, changelog string
		status              Status
		want                string
	}{
		"whole notes":      {"v1.0.0", "v1.1.0", notesOf("1.1.0", "1.0.0"), Read, gone + ", In 1.1.0"},
		"notes that stop":  {"v1.0.0", "v1.2.0", notesOf("1.1.0", "1.0.0"), Partial, gone + ", In 1.1.0"},
		"unreleased notes": {"v1.0.0", "v1.1.0", notesOf("Unreleased", "1.0.0"), Partial, gone + ", In Unreleased"},
		"no notes":         {"v1.0.0", "v1.1.0", "", Partial, gone},
		"untagged commits": {early, late, "", Partial, gone},
		"a downgrade":      {"v1.1.0", "v1.0.0", "", Partial, gone},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			cached := files{c.from + "/kiln.go": fireAndQuick, c.to + "/kiln.go": fireAlone}
			if c.changelog != "" {
				cached[c.to+"/CHANGELOG.md"] = c.changelog
			}
			m.bumpKiln(c.from, c.to, cached)
			again, err := m.read().Read(t.Context(), Options{})
			m.must(err)
			d := m.named(again, "example.org/kiln")
			m.equal(changes(d), c.want)
			m.equal(string(d.Status), string(c.status))
			if d.Verdict != gate.VerdictBreaking || d.Plan.Changes[0].Note.Origin != model.FromAPI {
				t.Errorf("the verdict is %v", d.Verdict)
			}
		})
	}
}

func TestNamesThatStayDoNotMakeUpForNotes(t *testing.T) {
	m := newMachine(t)
	m.bumpKiln("v1.0.0", "v1.1.0", files{
		"v1.0.0/kiln.go": fireAlone, "v1.0.0/lid/lid.go": "package lid",
		"v1.1.0/kiln.go": fireAndQuick, "v1.1.0/lid/lid.go": "package lid\nfunc (",
	})
	given := map[string]source.Location{"go:example.org/kiln": source.Location(m.home + "/missing.md")}
	r, err := m.compare("").Read(t.Context(), Options{Given: given})
	m.must(err)
	d := m.named(r, "example.org/kiln")
	if !d.NamesCompared || d.Verdict != gate.VerdictUnknown || len(r.Matching(gate.Unread)) != 1 {
		t.Errorf("the verdict is %v", d.Verdict)
	}
	m.contains(d.Reason, "none is gone")
	m.contains(strings.Join(d.Cautions.Texts(), " "), "example.org/kiln/lid were not compared")
	m.contains(strings.Join(r.BlindSpots(nil).Texts(), " "), "The source that you gave has no notes")
}

func TestACopyThatIsNotWholeIsNotCompared(t *testing.T) {
	for name, all := range map[string]files{
		"in vendor": {"vendor/modules.txt": "# example.org/kiln v1.1.0\n", "vendor/example.org/kiln/kiln.go": fireAlone},
		"half unpacked": {
			"../go/pkg/mod/example.org/kiln@v1.1.0/kiln.go":                   fireAlone,
			"../go/pkg/mod/cache/download/example.org/kiln/@v/v1.1.0.partial": "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMachine(t)
			m.bumpKiln("v1.0.0", "v1.1.0", files{"v1.0.0/kiln.go": fireAndQuick})
			m.write(all)
			if d := m.named(m.read(), "example.org/kiln"); d.NamesCompared || d.Status != None {
				t.Errorf("it is %s, with %q", d.Status, changes(d))
			}
		})
	}
}
