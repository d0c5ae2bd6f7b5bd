package parse_test

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
	"changelens/model/report"
	"changelens/model/search"
	"changelens/model/upgrade"
)

// FuzzRead takes whatever is read through folding, search, a plan and an export.
func FuzzRead(f *testing.F) {
	for name, text := range caseFiles(f) {
		f.Add(text, filepath.Base(name))
		// Short seeds run faster, and a change to one is likelier to matter. Each keeps the lines that tell its format.
		const head, piece = 4, 10
		lines := slices.Collect(strings.Lines(text))
		for at := head; at < len(lines); at += piece {
			f.Add(strings.Join(slices.Concat(lines[:head], lines[at:min(len(lines), at+piece)]), ""), filepath.Base(name))
		}
	}
	f.Fuzz(func(t *testing.T, text, name string) {
		file := model.File{Name: strings.ToValidUTF8(name, "?")}
		text = strings.ToValidUTF8(text, "?")
		releases, err := parse.Read(file, text)
		if _, checkErr := parse.Check(file, text); (checkErr == nil) != (err == nil) {
			t.Fatalf("Read gives %v, and Check %v", err, checkErr)
		}
		if body, bodyErr := parse.Body(file, text, parse.BodyOptions{}); bodyErr == nil && len(releases) > 0 {
			releases = append(releases, body)
		}
		if err != nil || len(releases) == 0 {
			return
		}
		library := fold.Library(releases)
		for _, note := range library.Notes {
			if note.Kinds == 0 || note.Change == nil || !utf8.ValidString(note.Title+note.Text) || strings.ContainsAny(note.Title+note.Text, "\x1b\a\r") {
				t.Fatalf("bad note %+v", note)
			}
		}
		found := search.NewIndex(library).Search(search.Filter{}).Notes
		if len(found) != len(library.Changes) {
			t.Fatalf("%d results for %d changes", len(found), len(library.Changes))
		}
		plan, planErr := upgrade.Make(upgrade.Request{Library: library, Start: library.Releases[len(library.Releases)-1], Target: library.Releases[0]})
		format := report.Formats()[len(text)%len(report.Formats())]
		_, err = report.OfResults("", found).Write(io.Discard, format)
		if err == nil && planErr == nil {
			_, err = report.OfPlan(plan, report.PlanOptions{}).Write(io.Discard, format)
		}
		if err != nil {
			t.Fatal(format, err)
		}
	})
}
