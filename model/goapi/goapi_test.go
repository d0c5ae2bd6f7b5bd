package goapi

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"changelens/model"
	"changelens/model/markup"
)

const kiln = "example.org/kiln"

var hasClause = regexp.MustCompile(`(?m)^package `)

func write(t *testing.T, folder, name, text string) {
	t.Helper()
	if strings.HasSuffix(name, ".go") && !hasClause.MatchString(text) {
		_, below, _ := strings.Cut(name, "/")
		text = "package " + path.Base(path.Dir("kiln/"+below)) + "\n" + text
	}
	file := filepath.Join(folder, filepath.FromSlash(name))
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func compared(t *testing.T, folder, newPath string) string {
	t.Helper()
	older := Module{Path: kiln, Folder: filepath.Join(folder, "old")}
	newer := Module{Path: newPath, Folder: filepath.Join(folder, "new")}
	result, err := Compare(t.Context(), older, newer, []string{kiln + "/beside"})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, note := range result.Notes() {
		if note.Origin != model.FromAPI || markup.Plain(note.Markdown) != note.Text {
			t.Errorf("%q is of origin %s, and has the Markdown %q", note.Text, note.Origin, note.Markdown)
		}
		file, _ := filepath.Rel(folder, note.File.Name)
		fmt.Fprintf(&out, "%s %s:%d %s\n", note.Kinds.First(), filepath.ToSlash(file), note.Line, note.Text)
	}
	for _, name := range result.Unread {
		fmt.Fprintln(&out, "unread", name)
	}
	return strings.TrimSpace(strings.ReplaceAll(out.String(), kiln, "kiln"))
}

func TestCases(t *testing.T) {
	for _, name := range []string{"same.txtar", "differences.txtar"} {
		archive, err := txtar.ParseFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		cases := map[string][]txtar.File{}
		for _, file := range archive.Files {
			title, below, _ := strings.Cut(file.Name, "/")
			cases[title] = append(cases[title], txtar.File{Name: below, Data: file.Data})
		}
		for title, files := range cases {
			t.Run(title, func(t *testing.T) {
				folder := t.TempDir()
				for _, file := range files {
					write(t, folder, file.Name, string(file.Data))
				}
				want, _ := os.ReadFile(filepath.Join(folder, "want")) // with none, nothing may differ
				if diff := cmp.Diff(strings.TrimSpace(string(want)), compared(t, folder, kiln)); diff != "" {
					t.Error(diff)
				}
			})
		}
	}
}

func TestANewMajorVersionKeepsItsOwnTypes(t *testing.T) {
	folder := t.TempDir()
	for side, module := range map[string]string{"old": kiln, "new": kiln + "/v2"} {
		write(t, folder, side+"/cones/cones.go", "type Cone int")
		write(t, folder, side+"/kiln.go", fmt.Sprintf("import %q\nfunc Fire(cones.Cone) {}", module+"/cones"))
	}
	write(t, folder, "old/quench.go", "func Quench() {}")
	want := "removal old/quench.go:2 kiln/v2.Quench: this function is removed."
	if got := compared(t, folder, kiln+"/v2"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAliasesThatDoubleDoNotHang(t *testing.T) {
	text := "func Fire(a60) {}\ntype a0 = int\n"
	for i := range 60 {
		text += fmt.Sprintf("type a%d = func(a%d, a%[2]d)\n", i+1, i)
	}
	folder := t.TempDir()
	write(t, folder, "old/kiln.go", text)
	write(t, folder, "new/kiln.go", text)
	if got := compared(t, folder, kiln); got != "" {
		t.Error(got)
	}
}

func TestFailures(t *testing.T) {
	there := Module{Path: kiln, Folder: t.TempDir()}
	gone := Module{Path: kiln, Folder: filepath.Join(there.Folder, "gone")}
	if _, err := Compare(t.Context(), there, gone, nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing folder gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Compare(ctx, there, there, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled comparison gives %v", err)
	}
}
