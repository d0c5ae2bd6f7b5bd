package results

import (
	"slices"

	"changelens/model"
	"changelens/ui/internal/panes/list"
)

// Continuity says how new rows follow from the old, and so where the cursor goes.
type Continuity uint8

const (
	// Filtered rows keep the cursor only if its change is still listed.
	Filtered Continuity = iota
	// Reloaded rows come from the same files, read anew.
	Reloaded
	// Thinned rows lack some that have just been marked. The cursor goes on to the next.
	Thinned
)

// chosen is a row that is to be found again.
type chosen struct {
	note *model.Note
	key  string
}

func (r Rows) chosenAt(row int) chosen {
	if row < 0 {
		return chosen{}
	}
	if note := r.noteAt(row); note != nil {
		return chosen{note: note}
	}
	return chosen{key: r.Other(row).Key}
}

func (r Rows) rowOf(old chosen) int {
	if old.note != nil {
		sameChange := func(note *model.Note) bool { return note != nil && note.Change == old.note.Change }
		return slices.IndexFunc(r.Notes, sameChange)
	}
	for row := 0; r.Other != nil && row < r.Count; row++ {
		if r.chosenAt(row) == old {
			return row
		}
	}
	return -1
}

func (r *Pane) carriedOver(fresh Rows, how Continuity) list.Selection {
	if r.Cursor() < 0 {
		return list.Selection{}
	}
	row := fresh.rowOf(r.current)
	switch {
	case how == Thinned && row < 0:
		return list.Only(min(r.Cursor(), fresh.Count-1))
	case how == Filtered || r.current.note == nil:
		return list.Only(row)
	}
	twins := newTwins(fresh.Notes)
	if row < 0 {
		row = twins.nearest(r.current.note)
	}
	var others []int
	for _, old := range r.list.Selection().Rows() {
		if note := r.rows.noteAt(old); note != nil && note != r.current.note {
			if twin, found := twins.same[keyOf(note)]; found {
				others = append(others, twin)
			}
		}
	}
	return list.Only(row).With(others)
}
