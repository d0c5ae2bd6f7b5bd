package list

import (
	"slices"
	"testing"
)

func TestSelection(t *testing.T) {
	first := Selection{}.extended(3)
	s := first.extended(6).extended(1).toggled(8).toggled(2).toggled(8)
	if !slices.Equal(s.Rows(), []int{1, 3}) || s.Cursor() != 1 || first.Count() != 1 {
		t.Errorf("got %+v from %+v", s, first)
	}
	if s.all(0).Cursor() >= 0 {
		t.Error("an empty list has a cursor")
	}
}

func TestRowsLieBetweenTheirHeadings(t *testing.T) {
	y := layout{count: 3, ends: []float32{50, 120, 170}, groups: []Group{{First: 0}, {First: 2, Folded: true}, {First: 2}, {First: 3, Folded: true}}}
	for height, want := range map[float32]int{0: -1, 28: 0, 77: 0, 78: 1, 147: 1, 148: -1, 203: -1, 204: 2, 253: 2, 254: -1} {
		if got := y.rowAt(height); got != want {
			t.Errorf("at %v is row %d, want %d", height, got, want)
		}
	}
	if y.topOfGroup(2) != 176 || y.total() != 282 {
		t.Errorf("the third heading is at %v of %v", y.topOfGroup(2), y.total())
	}
}
