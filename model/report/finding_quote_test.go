package report

import (
	"testing"

	"changelens/model"
)

func TestAQuoteHasTheWordsOnItsSubject(t *testing.T) {
	const text = "Frames are lighter.\nThese options of Frame are removed:\nslack\nrows\nWeaving no longer takes a dye."
	note := &model.Note{Text: text, Markdown: text}
	for name, want := range map[string]string{
		"Frame.rows": "These options of Frame are removed: rows",
		"weave.dye":  "Weaving no longer takes a dye.",
		"spool":      note.Summary(),
	} {
		if got := (finding{name: name}).quote(note); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}
