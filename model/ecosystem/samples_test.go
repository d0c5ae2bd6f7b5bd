package ecosystem

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// sample is a case from an ecosystem's test data: a lock file, other files, and "want".
type sample struct {
	title, name string
	files       map[string][]byte
}

// testData gives one file of each ecosystem's test data. None may lack it.
func testData(t testing.TB, name string) []string {
	names, _ := filepath.Glob(filepath.Join("*", "testdata", name))
	if len(names) != len(All) {
		t.Fatalf("only these ecosystems have such test data: %v", names)
	}
	return names
}

func samples(t testing.TB, name string) []sample {
	var all []sample
	for _, name := range testData(t, name) {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			title, name, _ := strings.Cut(file.Name, "/")
			if len(all) == 0 || all[len(all)-1].title != title {
				all = append(all, sample{title, name, map[string][]byte{}})
			}
			all[len(all)-1].files[name] = file.Data
		}
	}
	return all
}

func (s sample) beside(name string) ([]byte, error) {
	if content, found := s.files[path.Join(path.Dir(s.name), name)]; found {
		return content, nil
	}
	return nil, fs.ErrNotExist
}

func (s sample) want() string { return string(s.files["want"]) }

// line joins the words that are not empty.
func line(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ") + "\n"
}

// after gives a label and a text, or nothing if the text is empty.
func after(label, text string) string {
	if text == "" {
		return ""
	}
	return label + " " + text
}
