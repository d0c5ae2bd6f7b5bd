// Package invent makes libraries for the model's tests.
package invent

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
)

// RunSeeded runs a package's tests with the same random draws each time, unless -rapid.seed asks for others.
func RunSeeded(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// Read gives the library of some changelogs, each a file of its own.
func Read(t rapid.TB, texts ...string) *model.Library {
	t.Helper()
	var releases []*model.Release
	for i, text := range texts {
		file := model.File{Name: fmt.Sprintf("file%c.md", 'a'+i), Repository: "https://github.com/example/kettle"}
		read, err := parse.Read(file, text)
		if err != nil {
			t.Fatal(err)
		}
		releases = append(releases, read...)
	}
	return fold.Library(releases)
}

// Words are those that invented notes are made of.
var Words = []string{"kettle", "Lid", "spout", "--boil", "steam", "system:jug", "pours", "café", "1.20.9"}

var (
	sections = []string{"Feature", "Bug or Regression", "Deprecation", "Documentation", "Uncategorized"}
	sigs     = []string{"", " [SIG Node]", " [SIG Node and Apps]", " [SIG Storage]"}
	patches  = []string{"0-alpha.1", "0-rc.1", "0", "1", "2", "3"}
)

// Files draws a project with up to four lines, in which changes are repeated and backported.
func Files(t *rapid.T, branched bool) []string {
	type change struct{ section, text, author, sig string }
	changes := make([]change, rapid.IntRange(1, 12).Draw(t, "changes"))
	for i := range changes {
		words := rapid.SliceOfN(rapid.SampledFrom(Words), 1, 4).Draw(t, "words")
		changes[i] = change{
			section: rapid.SampledFrom(sections).Draw(t, "kind"),
			text:    fmt.Sprintf("This is the invented change number %d about %s", i, strings.Join(words, " ")),
			author:  rapid.SampledFrom([]string{"ex-one", "ex-two"}).Draw(t, "author"),
			sig:     rapid.SampledFrom(sigs).Draw(t, "sig"),
		}
	}
	var files []string
	for minor := range rapid.IntRange(1, 4).Draw(t, "lines") {
		var text strings.Builder
		for _, patch := range patches[:rapid.IntRange(3, 6).Draw(t, "releases")] {
			fmt.Fprintf(&text, "# v1.%d.%s\n\n", minor, patch)
			if branched {
				text.WriteString("## Changelog since v1.0.0\n\n")
			}
			listed := rapid.SliceOfNDistinct(rapid.IntRange(0, len(changes)-1), 0, 3, rapid.ID)
			for _, i := range listed.Draw(t, "listed") {
				c := changes[i]
				number := 1000 + 100*minor + i
				fmt.Fprintf(&text, "### %s\n\n- %s (#%d, @%s)%s\n\n", c.section, c.text, number, c.author, c.sig)
			}
		}
		files = append(files, text.String())
	}
	if !branched {
		return []string{strings.Join(files, "")}
	}
	return files
}

// Library draws a project, with release branches or without.
func Library(t *rapid.T) *model.Library {
	return Read(t, Files(t, rapid.Bool().Draw(t, "branched"))...)
}
