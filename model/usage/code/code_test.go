package code_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"changelens/model"
	"changelens/model/usage/code"
	"changelens/model/wording/subject"
)

// packages gives the dependency of each file in testdata. A file there has a folder for each case, with a NOTE and a
// project. A line that ends in " @sure" or " @guess" must be such a use, and no other line may be one.
var packages = map[string]code.Package{
	"python":     {Name: "loom", Language: code.Python, Imports: []string{"loom"}},
	"javascript": {Name: "loom", Language: code.JavaScript, Imports: []string{"loom"}},
	"go":         {Name: "example.org/go-loom/v2", Language: code.Go, Imports: []string{"example.org/go-loom/v2"}},
	"rust":       {Name: "loom", Language: code.Rust, Imports: []string{"loom"}},
	"actions":    {Name: "mill/loom", Language: code.Workflows},
	"helm":       {Name: "loom", Language: code.Values},
	"any":        {Name: "PyLoom"},
}

func usesIn(t *testing.T, p code.Package, note string, files map[string]string) []string {
	t.Helper()
	written := &model.Note{Markdown: note, Text: note, Kinds: model.KindsOf(model.ActionRequired)}
	written.Inferred = written.Kinds
	if markdown, isExact := strings.CutPrefix(note, "api "); isExact {
		written = &model.Note{Markdown: markdown, Kinds: model.KindsOf(model.Removal), Origin: model.FromAPI}
	}
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	names := slices.Sorted(maps.Keys(files))
	search := code.NewSearch([]code.Query{{Package: p, Subjects: subject.In(written)}}).In(tree, names)
	marks := map[string]string{}
	for _, name := range names {
		uses, err := search.File(name, files[name])
		if err != nil {
			t.Fatal(err)
		}
		for _, use := range uses {
			line := strings.Split(files[name], "\n")[use.Line-1]
			if !strings.Contains(line, files[name][use.Start:use.End]) {
				t.Errorf("%s:%d has not %q", name, use.Line, files[name][use.Start:use.End])
			}
			if at := describe(name, use.Line, line); marks[at] != "sure" {
				marks[at] = map[bool]string{true: "guess", false: "sure"}[use.Guess]
			}
		}
	}
	var found []string
	for at, mark := range marks {
		found = append(found, at+" @"+mark)
	}
	slices.Sort(found)
	return found
}

func describe(file string, number int, line string) string {
	return fmt.Sprintf("%s:%d %s", file, number, strings.TrimSpace(line))
}

type example struct {
	note  string
	files map[string]string
	want  []string
}

func examplesIn(t *testing.T, file string) map[string]*example {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", file+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	examples := map[string]*example{}
	for _, member := range archive.Files {
		title, name, _ := strings.Cut(member.Name, "/")
		if name == "NOTE" {
			examples[title] = &example{note: string(member.Data), files: map[string]string{}}
			continue
		}
		e := examples[title]
		for i, line := range strings.Split(string(member.Data), "\n") {
			bare := strings.TrimSuffix(strings.TrimSuffix(line, " @sure"), " @guess")
			if bare != line {
				e.want = append(e.want, describe(name, i+1, bare)+line[len(bare):])
			}
			e.files[name] += bare + "\n"
		}
		slices.Sort(e.want)
	}
	return examples
}

func TestUses(t *testing.T) {
	for file, p := range packages {
		for title, e := range examplesIn(t, file) {
			t.Run(file+"/"+title, func(t *testing.T) {
				if diff := cmp.Diff(e.want, usesIn(t, p, e.note, e.files)); diff != "" {
					t.Fatalf("-want +got:\n%s", diff)
				}
				for name, text := range e.files {
					e.files[name] = strings.ReplaceAll(text, "\n", "\r\n")
				}
				if diff := cmp.Diff(e.want, usesIn(t, p, e.note, e.files)); diff != "" {
					t.Errorf("with CRLF, -want +got:\n%s", diff)
				}
			})
		}
	}
}

// A file that is being edited may stop anywhere, and lack any part.
func TestHalfWrittenFilesAreRead(t *testing.T) {
	const step, gap = 3, 7
	for file, p := range packages {
		for _, e := range examplesIn(t, file) {
			for name, text := range e.files {
				for at := 0; at < len(text); at += step {
					usesIn(t, p, e.note, map[string]string{name: text[:at] + text[min(at+gap, len(text)):]})
					usesIn(t, p, e.note, map[string]string{name: text[:at]})
				}
			}
		}
	}
}

func TestAUseIsFoundAfterDeepOrLongCode(t *testing.T) {
	const count = 20_000
	for _, filler := range []string{"(\n", "a =\n", "a.b\n.", "x =>\n", "`${\n", "<A b={\n", "a <\n", "let a: B<\n"} {
		text := "import loom from 'loom'\nloom.spinFast()\n" + strings.Repeat(filler, count)
		got := usesIn(t, packages["javascript"], "Removed `spinFast`", map[string]string{"a.js": text})
		if len(got) != 1 {
			t.Errorf("after %q: %v", filler, got)
		}
	}
}

func TestAPackageServesOnlyItsFolders(t *testing.T) {
	p := packages["python"]
	p.Folders = []string{"api"}
	const text = "import loom\nloom.spin_fast()\n"
	got := usesIn(t, p, "Removed `spin_fast`", map[string]string{"api/a.py": text, "apis/a.py": text, "a.py": text})
	if want := []string{"api/a.py:2 loom.spin_fast() @sure"}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAFilePastTheLimitIsRefusedIfItMatters(t *testing.T) {
	subjects := subject.In(&model.Note{Markdown: "Removed `spin_fast`"})
	search := code.NewSearch([]code.Query{{Package: packages["python"], Subjects: subjects}}).In(nil, nil)
	filler := strings.Repeat("pass\n", 1<<20)
	if _, err := search.File("a.py", "import loom\nloom.spin_fast()\n"+filler); err == nil {
		t.Error("a file with a use was passed over in silence")
	}
	if _, err := search.File("a.py", "import loom\n"+filler); err != nil {
		t.Errorf("a file with no subject: %v", err)
	}
}

func TestAnImportIsFoundByTheNameAlone(t *testing.T) {
	for name, text := range map[string]string{
		"mill-loom":   "from mill.loom import Frame\nFrame().tie_off()\n",
		"loom-python": "from loom_sdk import Frame\nFrame().tie_off()\n",
		"frame2":      "from frame2 import Frame\nFrame().tie_off()\n",
	} {
		got := usesIn(t, code.Package{Name: name}, "Removed `Frame.tie_off`", map[string]string{"a.py": text})
		if want := []string{"a.py:2 Frame().tie_off() @sure"}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
