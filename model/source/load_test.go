package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"changelens/model/source/internal/reading"
)

const small = "## 1.0.0\n\n- Café opens (#7)\n"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return folder
}

func load(t *testing.T, loader *Loader, locations ...Location) *Loaded {
	t.Helper()
	loaded, err := loader.Load(t.Context(), locations, nil)
	check(t, err)
	return loaded
}

func namesOf(loaded *Loaded) string {
	var names []string
	for _, release := range loaded.Library.Releases {
		names = append(names, release.Name())
	}
	return strings.Join(names, " ")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(small, "\n", "\r\n"))
		check(t, err)
		return text
	}
	for name, content := range map[string]string{"with a BOM": "\ufeff" + small, "little": utf16(unicode.LittleEndian), "big": utf16(unicode.BigEndian)} {
		loaded := load(t, &Loader{}, Location(filepath.Join(folderOf(t, map[string]string{name: content}), name)))
		if len(loaded.Problems) > 0 || namesOf(loaded) != "1.0.0" || loaded.Library.Notes[0].Text != "Café opens" {
			t.Errorf("%s: %v", name, loaded.Problems)
		}
	}
}

func TestOneBadFileDoesNotStopTheOthers(t *testing.T) {
	folder := folderOf(t, map[string]string{
		"CHANGELOG-1.md": small, "CHANGELOG-2.md": " \n", "CHANGELOG-3.md": "\x89PNG\x00\x00", "CHANGELOG-4.md": "## 4.0.0\n\n- Caf\xe9\n", "CHANGELOG-5.md": "",
	})
	check(t, os.Truncate(filepath.Join(folder, "CHANGELOG-5.md"), reading.MaxFileBytes+1))
	loaded := load(t, &Loader{}, Location(folder), Location(filepath.Join(folder, "gone.md")))
	want := []string{"gone.md: ", "2.md: it is empty", "3.md: it is not text", "4.md: line 3: it is not valid UTF-8", "5.md: it is larger than the limit of 64 MB"}
	if namesOf(loaded) != "4.0.0 1.0.0" || !slices.EqualFunc(loaded.Problems, want, func(p Problem, part string) bool { return strings.Contains(p.Error(), part) }) {
		t.Errorf("got %s and %v", namesOf(loaded), loaded.Problems)
	}
}

func TestACheckoutGivesItsChangelogsAndItsRemote(t *testing.T) {
	loaded := load(t, &Loader{}, Location(folderOf(t, map[string]string{
		"HISTORY.md": small, "CHANGELOG/v2.0.0.md": "- Two", "README.md": "## 9.0.0\n- No", "src/CHANGELOG.md": "## 8.0.0\n- No",
		".git/config": "[remote \"origin\"]\n\turl = git@github.com:fork/kettle.git\n[remote \"upstream\"]\n\turl = https://me:secret@github.com/example/kettle.git\n",
	})))
	if namesOf(loaded) != "2.0.0 1.0.0" || loaded.Library.Notes[1].PRs[0].URL != "https://github.com/example/kettle/pull/7" {
		t.Errorf("got %s and %v", namesOf(loaded), loaded.Library.Notes[1].PRs)
	}
}

func TestJSONOnlyAddsLabelsToMarkdown(t *testing.T) {
	notes := load(t, &Loader{}, Location(folderOf(t, map[string]string{
		"CHANGELOG-1.0.md":         "# v1.0.0\n### Feature\n- As published (#7, @ex)\n",
		"release-notes-1.0.0.json": `{"7": {"text": "A draft", "pr_number": 7, "areas": ["lid"], "action_required": true}, "8": {"text": "Extra", "pr_number": 8}}`,
	}))).Library.Notes
	if len(notes) != 1 || notes[0].Text != "As published" || !slices.Equal(notes[0].Areas, []string{"lid"}) || notes[0].Kinds.First().String() != "action-required" {
		t.Errorf("got %d notes, the first %+v", len(notes), notes[0])
	}
}
