package report

import (
	"changelens/model"
	"changelens/model/report/internal/jsonform"
)

// OfResults lists changes, each given by the note that stands for it.
func OfResults(title string, notes []*model.Note) *Document {
	return &Document{
		title:      shareable(title),
		lead:       model.Plural(len(notes), "change"),
		isFragment: true,
		sections:   []section{{rows: rowsOf(notes, func(note *model.Note) row { return changeOf(note) })}},
		columns:    resultColumns,
		json:       func(s *jsonform.Stream) { s.Changes(notes) },
	}
}
