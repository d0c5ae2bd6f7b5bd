package view

import (
	"maps"
	"slices"
)

// Selection is the selected rows of the list. The zero value has none. Its methods give new selections.
type Selection struct {
	rows map[int]bool
	// anchor is where a range that Shift makes begins.
	cursor, anchor int
}

// selectionOf selects one row, or none for -1.
func selectionOf(row int) Selection {
	if row < 0 {
		return Selection{}
	}
	return Selection{map[int]bool{row: true}, row, row}
}

// Cursor gives the row whose detail is shown.
func (s Selection) Cursor() (row int, ok bool) { return s.cursor, len(s.rows) > 0 }

// Has reports whether a row is selected.
func (s Selection) Has(row int) bool { return s.rows[row] }

// Count gives the number of selected rows.
func (s Selection) Count() int { return len(s.rows) }

func (s Selection) sorted() []int { return slices.Sorted(maps.Keys(s.rows)) }

// Only selects a row and no other.
func (Selection) Only(row int) Selection { return selectionOf(row) }

// Extended selects the rows from the anchor to this one.
func (s Selection) Extended(row int) Selection {
	if len(s.rows) == 0 {
		return selectionOf(row)
	}
	s.rows, s.cursor = rowsBetween(min(s.anchor, row), max(s.anchor, row)), row
	return s
}

// Toggled adds a row, or takes it out.
func (s Selection) Toggled(row int) Selection {
	rows := map[int]bool{}
	maps.Copy(rows, s.rows)
	if s.rows = rows; !rows[row] {
		rows[row], s.cursor, s.anchor = true, row, row
	} else if delete(rows, row); row == s.cursor && len(rows) > 0 {
		s.cursor = s.sorted()[0]
	}
	return s
}

// All selects every one of so many rows.
func (s Selection) All(count int) Selection {
	s.rows = rowsBetween(0, count-1)
	return s
}

func rowsBetween(first, last int) map[int]bool {
	rows := make(map[int]bool, last-first+1)
	for row := first; row <= last; row++ {
		rows[row] = true
	}
	return rows
}
