package review

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"changelens/model/gate"
)

// Each archive is a checkout with a bump. Its files under before/ are committed first. A line that must be marked ends
// in a comment with "unfit: " and the start of its note, and no other line may be marked.
func TestCodeIsHeldAgainstTheInstalledCopy(t *testing.T) {
	archives, _ := filepath.Glob("testdata/misfits/*.txtar")
	if len(archives) == 0 {
		t.Fatal("there are no cases")
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			m := newMachine(t)
			want := m.unpack(name)
			got := markedLines(m.read())
			for at, start := range want {
				if strings.HasPrefix(got[at], start) {
					got[at] = start
				}
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// unpack gives what the archive expects at each file and line.
func (m machine) unpack(name string) map[string]string {
	archive, err := txtar.ParseFile(name)
	m.must(err)
	before, after := files{}, files{}
	want := map[string]string{}
	for _, file := range archive.Files {
		if committed, isBefore := strings.CutPrefix(file.Name, "before/"); isBefore {
			before[committed] = string(file.Data)
			continue
		}
		after[file.Name] = string(file.Data)
		for i, line := range strings.Split(string(file.Data), "\n") {
			if _, note, isMarked := strings.Cut(line, " unfit: "); isMarked {
				want[fmt.Sprint(file.Name, ":", i+1)] = note
			}
		}
	}
	m.commit(before)
	m.write(after)
	return want
}

func markedLines(r *Review) map[string]string {
	marked := map[string]string{}
	for _, d := range r.Dependencies {
		for _, entry := range d.Affecting() {
			for _, place := range d.Places(entry.Note) {
				if place.MayUse {
					continue
				}
				at := fmt.Sprint(place.File, ":", place.Line)
				if marked[at] != "" {
					at += " again"
				}
				marked[at] = entry.Note.Text
			}
		}
	}
	return marked
}

// bumpLoom moves an npm package, whose copy has only weave, from 1.0.0 to a version.
func (m machine) bumpLoom(to, changelog, code string) {
	m.commit(npmLock("loom=1.0.0"))
	m.write(npmLock("loom=" + to))
	m.write(npmCopy("loom", to, changelog))
	m.write(files{"node_modules/loom/index.js": "export function weave() {}", "main.js": code})
}

func TestALineThatANoteBreaksIsNotToldTwice(t *testing.T) {
	m := newMachine(t)
	notes := "## 2.0.0\n\n### Removed\n\n- Removed `spin()`.\n\n## 1.0.0\n\n- First\n"
	m.bumpLoom("2.0.0", notes, "import * as loom from 'loom'\nloom.spin()\nloom.card()\n")
	want := map[string]string{"main.js:2": "Removed spin().", "main.js:3": "loom.card is not in the installed 2.0.0."}
	if diff := cmp.Diff(want, markedLines(m.read())); diff != "" {
		t.Error(diff)
	}
}

func TestAFittingCopyMakesNothingRoutine(t *testing.T) {
	m := newMachine(t)
	m.bumpLoom("1.1.0", "", "import {weave} from 'loom'\nweave()\n")
	if d := m.named(m.read(), "loom"); d.Verdict != gate.VerdictUnknown || d.Status != None || d.Plan != nil {
		t.Errorf("it is %s and %s", d.Verdict, d.Status)
	}
}

func TestAMisfitInAPatchFailsTheGateUntilItIsAccepted(t *testing.T) {
	m := newMachine(t)
	m.bumpLoom("1.0.1", notesOf("1.0.1", "1.0.0"), "import {card} from 'loom'\n")
	m.equal(strings.Join(m.read().Matching(gate.AffectsYou), " "), "loom")

	m.write(files{".changelens.toml": "[[accept]]\nsubject = \"loom.card\"\nreason = \"Never run\"\n"})
	r := m.read()
	m.equal(strings.Join(slices.Concat(r.Matching(gate.AffectsYou), r.unmatched.Texts()), " "), "")
}

func TestAnAcceptedMisfitExplainsNoMajorStep(t *testing.T) {
	for name, changelog := range map[string]string{"unexplained": notesOf("2.0.0", "1.0.0"), "no notes": ""} {
		m := newMachine(t)
		m.bumpLoom("2.0.0", changelog, "import {card} from 'loom'\n")
		m.write(files{".changelens.toml": "[[accept]]\nsubject = \"loom.card\"\nreason = \"Never run\"\n"})
		m.contains(strings.Join(m.read().BlindSpots(nil).Texts(), " "), "cannot be judged", name)
	}
}

func TestADowngradeIsHeldAgainstTheLowerVersion(t *testing.T) {
	m := newMachine(t)
	m.bumpLoom("0.9.0", "", "import {card} from 'loom'\n")
	m.equal(markedLines(m.read())["main.js:1"], "loom.card is not in the installed 0.9.0.")
}

func TestACopyOfAnotherVersionIsNotAsked(t *testing.T) {
	m := newMachine(t)
	m.bumpLoom("2.0.0", "", "import {card} from 'loom'\n")
	m.write(npmCopy("loom", "1.0.0", ""))
	m.equal(markedLines(m.read())["main.js:1"], "")
}

func TestACopyWithNoCodeShowsNothing(t *testing.T) {
	const site = ".venv/lib/python3.12/site-packages/"
	m := newMachine(t)
	m.commit(files{"requirements.txt": "loom==1.0.0\n"})
	m.commit(npmLock("loom=1.0.0"))
	m.bumpKiln("v1.0.0", "v1.1.0", files{"v1.1.0/README.md": ""})
	m.write(npmLock("loom=2.0.0"))
	m.write(npmCopy("loom", "2.0.0", ""))
	m.write(files{
		"requirements.txt":                   "loom==2.0.0\n",
		site + "loom-2.0.0.dist-info/RECORD": "loom/__init__.py,,\n",
		site + "loom/__init__.py":            "",
		"main.py":                            "import loom.dye\nloom.weave()\n",
		"main.js":                            "require('loom/dye')\n",
		"main.go":                            "package main\nimport _ \"example.org/kiln\"\n",
	})
	if r := m.read(); r.Moved() != 3 || len(markedLines(r)) > 0 {
		t.Errorf("%d moved, and it marks %v", r.Moved(), markedLines(r))
	}
}

func TestAModuleThatChangesItsHostHasMoved(t *testing.T) {
	for come, want := range map[string]string{
		"kiln.example/kiln/v2 v2.0.0":             "go:kiln.example/kiln/v2 v1.4.0 v2.0.0",
		"kiln.example/kiln v1.5.0":                "go:example.org/kiln v1.4.0 , go:kiln.example/kiln  v1.5.0",
		"kiln.example/oven/v2 v2.0.0":             "go:example.org/kiln v1.4.0 , go:kiln.example/oven/v2  v2.0.0",
		"kiln.example/kiln/v2 v2.0.0 // indirect": "go:example.org/kiln v1.4.0 , go:kiln.example/kiln/v2  v2.0.0",
	} {
		m := newMachine(t)
		m.commit(goMod("example.org/kiln v1.4.0"))
		m.write(goMod(come))
		m.equal(keys(m.read().Dependencies), want)
	}
}

func TestARemovedFunctionThatIsStillThereStaysListedAsMayUse(t *testing.T) {
	m := newMachine(t)
	notes := "## 2.0.0\n\n### Removed\n\n- Removed `weave()`.\n\n## 1.0.0\n\n- First\n"
	m.bumpLoom("2.0.0", notes, "import * as loom from 'loom'\nloom.weave()\n")
	d := m.named(m.read(), "loom")
	places := d.Places(d.Plan.Changes[0].Note)
	if len(places) != 1 || !places[0].MayUse || places[0].Line != 2 || d.Verdict != gate.VerdictBreaking {
		t.Errorf("it is %s, at %+v", d.Verdict, places)
	}
}

func TestAPackageThatIsNotInstalledMayBeAnAddOn(t *testing.T) {
	for other, want := range map[string]string{"loom": "loom.Frame.fringe is not in the installed 2.0.0.", "fringe": ""} {
		m := newMachine(t)
		m.bumpLoom("2.0.0", "", "import {Frame} from 'loom'\nnew Frame().fringe()\n")
		m.write(files{
			"node_modules/loom/index.js": "export class Frame { use(plugin) {} }",
			"package.json":               `{"devDependencies": {"` + other + `": "*"}}`,
		})
		m.equal(markedLines(m.read())["main.js:2"], want)
	}
}

func TestADeprecatedNameThatIsGoneIsOneFinding(t *testing.T) {
	m := newMachine(t)
	notes := "## 1.1.0\n\n- Deprecate `tieOff()`\n\n## 1.0.0\n\n- First\n"
	m.bumpLoom("1.1.0", notes, "const loom = require('loom')\nloom.tieOff()\n")
	m.write(files{"node_modules/loom/index.js": "module.exports = make()"})
	var found []string
	for _, finding := range m.named(m.read(), "loom").Plan.Findings {
		found = append(found, fmt.Sprint(finding.Label(), " ", finding.Status, " ", len(finding.Notes)))
	}
	m.equal(strings.Join(found, ", "), "tieOff removed 2")
}
