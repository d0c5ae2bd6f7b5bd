package browse

import (
	"strconv"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
)

// previewRows lists the newest notes of a source that is still being read.
// The rows can be read and nothing more: they have no counts, and no notes to copy or export.
func previewRows(notes []*model.Note) results.Rows {
	outline := &outline{notes: notes, open: func(*model.Note) {}}
	return results.Rows{
		Header: results.Header{Count: "The newest notes. Still reading the rest…"},
		Other:  func(row int) results.Other { return results.Other{Key: strconv.Itoa(row)} },
		Content: list.Content{
			Count:     len(notes),
			Text:      func(row int) list.Text { return results.TextOf(notes[row], notes[row].Deciding()) },
			Facts:     func(row int, colours *look.Palette) list.Facts { return factsOf(notes[row], 0, colours) },
			Outline:   outline.of,
			Uncounted: true,
		},
	}
}
