package source

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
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
