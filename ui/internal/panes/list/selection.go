package list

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

// Only selects one row, or none for -1.
func Only(row int) Selection {
	if row < 0 {
		return Selection{}
	}
	return Selection{map[int]bool{row: true}, row, row}
}

// Cursor gives the row whose detail is shown, or -1.
func (s Selection) Cursor() int {
	if len(s.rows) == 0 {
		return -1
	}
	return s.cursor
}

// Has reports whether a row is selected.
func (s Selection) Has(row int) bool { return s.rows[row] }

// Count gives the number of selected rows.
func (s Selection) Count() int { return len(s.rows) }

// Rows gives the selected rows in order.
func (s Selection) Rows() []int { return slices.Sorted(maps.Keys(s.rows)) }

// With adds rows, and leaves the cursor where it is.
func (s Selection) With(more []int) Selection {
	if len(s.rows) == 0 {
		return s
	}
	s.rows = maps.Clone(s.rows)
	for _, row := range more {
		s.rows[row] = true
	}
	return s
}

func (s Selection) extended(row int) Selection {
	if len(s.rows) == 0 {
		return Only(row)
	}
	s.rows = rowsBetween(min(s.anchor, row), max(s.anchor, row))
	s.cursor = row
	return s
}

func (s Selection) toggled(row int) Selection {
	rows := map[int]bool{}
	maps.Copy(rows, s.rows)
	s.rows = rows
	if !rows[row] {
		rows[row] = true
		s.cursor = row
		s.anchor = row
		return s
	}
	delete(rows, row)
	if row == s.cursor && len(rows) > 0 {
		s.cursor = s.Rows()[0]
	}
	return s
}

func (s Selection) all(count int) Selection {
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
