package wording_test

import (
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"

	"changelens/model"
	"changelens/model/parse"
	"changelens/model/wording"
)

// A rule earns its place by deciding three real notes from two projects. With -v this lists each rule's count.
func TestCorpusUsesEveryRule(t *testing.T) {
	for _, use := range wording.CountUses(realNotes(t)) {
		t.Logf("%5d notes %3d projects  %s", use.Notes, use.Projects, use.Rule)
		if use.Notes < 3 || use.Projects < 2 {
			t.Errorf("%q decides only %d notes from %d projects", use.Rule, use.Notes, use.Projects)
		}
	}
}

// realNotes gives the notes of the changelogs and guides in $CHANGELENS_CORPUS. One that is repeated counts once.
func realNotes(t *testing.T) []wording.RealNote {
	root := os.Getenv("CHANGELENS_CORPUS")
	if root == "" {
		t.Skip("CHANGELENS_CORPUS is not set")
	}
	corpus := os.DirFS(root)
	var notes []wording.RealNote
	seen := map[string]bool{}
	for _, file := range changelogs(t, corpus) {
		text, err := fs.ReadFile(corpus, file)
		if err != nil {
			t.Fatal(err)
		}
		releases, err := parse.Read(model.File{Name: file}, string(text))
		if err != nil {
			t.Logf("left out: %v", err)
		}
		for _, release := range releases {
			for _, note := range release.Notes {
				if !seen[note.Text] {
					seen[note.Text] = true
					notes = append(notes, wording.RealNote{Project: projectOf(file), Text: note.Text, Markdown: note.Markdown})
				}
			}
		}
	}
	t.Logf("%d notes", len(notes))
	return notes
}

func changelogs(t *testing.T, corpus fs.FS) []string {
	var files []string
	for _, folder := range []string{"kubernetes", "dialects", "projects", "upgrades"} {
		err := fs.WalkDir(corpus, folder, func(file string, entry fs.DirEntry, err error) error {
			isIndex := path.Ext(file) == ".json" || path.Ext(file) == ".tsv"
			if err == nil && !entry.IsDir() && !isIndex {
				files = append(files, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return files
}

// projectOf takes "projects/NAME/…" and "dialects/OWNER--NAME.md" to NAME.
func projectOf(file string) string {
	parts := strings.Split(file, "/")
	if parts[0] == "kubernetes" {
		return parts[0]
	}
	if _, name, found := strings.Cut(parts[1], "--"); found {
		return strings.TrimSuffix(name, ".md")
	}
	return parts[1]
}
