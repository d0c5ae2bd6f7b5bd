package source

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"changelens/model"
)

func notesOf(loaded *Loaded) string {
	var told []string
	for _, note := range loaded.Library.Notes {
		told = append(told, fmt.Sprint(note.Release.Name(), " ", note.Text, " ", note.Areas))
	}
	return strings.Join(told, "; ")
}

func TestWhatACheckoutHasBesideItsChangelog(t *testing.T) {
	const back = "\n\nPlease check [the last branch](https://example.org/2) for previous changes.\n"
	for want, files := range map[string]map[string]string{
		"2.1.0 Shuts [lid]; 2.1.0 Pours [spout]; 2.0.0 Round [lid]": {
			"lid/CHANGELOG.md":   "## Kettle 2.1.0\n- Shuts\n## Kettle 2.0.0\n- Round\n",
			"spout/CHANGELOG.md": "## Kettle 2.1.0\n- Pours\n",
			"cord/CHANGELOG.md":  "## Kettle 2.1.0\n- No changes.\n",

			"cord/manual/2_0_release_notes.md": "# Kettle 2.0\n- A tour\n",
			"cord/manual/2_1_release_notes.md": "# Kettle 2.1\n- Another tour\n",
		},
		"Unreleased Coiled [cord]; Unreleased Round [lid]; Unreleased Wide [spout]": {
			"cord/CHANGELOG.md":  "* Coiled" + back,
			"lid/CHANGELOG.md":   "* Round" + back,
			"spout/CHANGELOG.md": "* Wide" + back,
		},
		"Unreleased Shuts []; 1.0.0 Boils []": {
			"CHANGELOG.rst":         "The changelog has moved, see docs/changelog.rst\n",
			"docs/changelog.rst":    "1.0.0\n=====\n\n- Boils\n",
			"changelog/3.bugfix.md": "Shuts\n",
			"changelog/4.misc":      "",
		},
	} {
		loaded := load(t, &Loader{}, Location(folderOf(t, files)))
		if got := notesOf(loaded); got != want || len(loaded.Problems) > 0 {
			t.Errorf("got %q with %v, want %q", got, loaded.Problems, want)
		}
		for _, unread := range loaded.Packages {
			if unread.Name != "cord/manual" {
				t.Errorf("%s was read, and is offered as unread", unread.Name)
			}
		}
	}
}

func TestComponentsWithNumbersOfTheirOwnStayApart(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"lid/CHANGELOG.md":   "## 2.1.0\n- Shuts\n## 2.0.0\n- Round\n",
		"spout/CHANGELOG.md": "## 2.1.0\n- Pours\n## 1.0.0\n- Wide\n",
		"cord/CHANGELOG.md":  "## 2.1.0\n- Coiled\n## 2.0.0\n- Long\n",
	})
	loaded, _ := (&Loader{}).Load(t.Context(), Of(folder), nil)
	if loaded != nil && loaded.Library != nil && len(loaded.Library.Notes) > 0 {
		t.Error(notesOf(loaded))
	}
}

func TestAPackageHasTheChangesetsThatNameIt(t *testing.T) {
	folder := folderOf(t, map[string]string{
		".git/config":               "",
		".changeset/README.md":      "How to write one.\n",
		".changeset/calm-cats.md":   "---\n'@kettle/lid': minor\n---\n\nShuts\n",
		".changeset/shy-dogs.md":    "---\n'@kettle/lid-hinge': major\n---\n\nSwings\n",
		"packages/lid/package.json": `{"name": "@kettle/lid"}`,
		"packages/lid/CHANGELOG.md": "## 1.0.0\n- Round\n",
	})
	loaded := load(t, &Loader{}, Location(filepath.Join(folder, "packages", "lid")))
	if got, want := notesOf(loaded), "Unreleased Shuts [@kettle/lid]; 1.0.0 Round []"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAChangesetHasTheKindOfThePackagesOwnStep(t *testing.T) {
	folder := folderOf(t, map[string]string{
		".git/config":               "",
		".changeset/calm-cats.md":   "---\nlid: patch\nspout: major\n---\n\nShuts\n",
		".changeset/old-owls.md":    "---\nlid: major\n---\n\nRound\n",
		".changeset/pre.json":       "{\n\t\"mode\": \"pre\",\n\t\"changesets\": [\"old-owls\"]\n}",
		"packages/lid/package.json": `{"name": "lid"}`,
		"packages/lid/CHANGELOG.md": "## 1.0.0-next.0\n- Round\n",
	})
	loaded := load(t, &Loader{}, Location(filepath.Join(folder, "packages", "lid")))
	if notes := loaded.Library.Notes; len(notes) != 2 || notes[0].Kinds != model.KindsOf(model.Bug) {
		t.Errorf("got %q, the first of kinds %v", notesOf(loaded), notes[0].Kinds)
	}
}

func TestFragmentsInYAML(t *testing.T) {
	for name, text := range map[string]string{
		".changes/unreleased/Breaking-1.yaml": "kind: Breaking Changes\nbody: Shuts\ncustom:\n  Issue: \"7\"\n",
		".chloggen/lid.yaml":                  "change_type: breaking\nnote: Shuts\nissues: [7]\nsubtext:\n",
		"changelogs/fragments/lid.yml":        "breaking_changes:\n  - Shuts (#7)\n",
	} {
		loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{
			name:                           text,
			"CHANGELOG.md":                 "## 1.0.0\n- Boils\n",
			".chloggen/TEMPLATE.yaml":      "change_type:\nnote:\n",
			"changelogs/changelog.yaml":    "releases:\n  1.0.0:\n    fragments: [pot.yml]\n",
			"changelogs/fragments/pot.yml": "minor_changes:\n  - Boils\n",
		})))
		if got := notesOf(loaded); got != "Unreleased Shuts []; 1.0.0 Boils []" || len(loaded.Problems) > 0 {
			t.Fatalf("%s: got %q with %v", name, got, loaded.Problems)
		}
		if note := loaded.Library.Notes[0]; !note.Kinds.Has(model.ActionRequired) || len(note.PRs) != 1 {
			t.Errorf("%s: got kinds %v and PRs %v", name, note.Kinds, note.PRs)
		}
	}
}

func TestRenosNotesAreNotPassedOverInSilence(t *testing.T) {
	loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{
		"CHANGELOG.md":                    "## 1.0.0\n- Boils\n",
		"releasenotes/notes/lid-0a1.yaml": "upgrade:\n  - Shuts\n",
	})))
	if !strings.Contains(fmt.Sprint(loaded.Problems), "reno report") {
		t.Errorf("got %v", loaded.Problems)
	}
}
