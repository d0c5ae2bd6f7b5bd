package list

import (
	"slices"
	"strings"
	"testing"

	"changelens/model/markup"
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

func TestHeadingsStandAboveTheirRows(t *testing.T) {
	content := Content{Count: 3, Groups: []Group{
		{Label: "a", First: 0},
		{Label: "b", First: 2, Folded: true},
		{Label: "c", First: 2},
		{Label: "d", First: 3, Folded: true},
	}}
	for row, want := range []string{"a", "", "bc", "d"} {
		got := ""
		for _, heading := range content.headingsAbove(row) {
			got += heading.group.Label
		}
		if got != want {
			t.Errorf("above row %d stand %q, want %q", row, got, want)
		}
	}
	for row, want := range []string{"a", "a", "c"} {
		if heading, _ := content.headingOver(row); heading.group.Label != want {
			t.Errorf("row %d is under %q, want %q", row, heading.group.Label, want)
		}
	}
}

func TestCodeIsFoundAgainInARowsWords(t *testing.T) {
	for _, c := range []struct{ markdown, words, want string }{
		{"To get it, call `get`", "To get it, call get", "To get it, call <get>"},
		{"`a` is a word, and so is\n`b  c`.", "Lid: a is a word, and so is b c.", "Lid: <a> is a word, and so is <b c>."},
		{"Use `on`. It is gone: `off`", "It is gone: off", "It is gone: <off>"},
		{"Run this:\n\n```\nkiln\n  fire\n```", "Run this: kiln fire", "Run this: <kiln fire>"},
	} {
		var got strings.Builder
		for _, span := range SpansOf(c.words, c.markdown) {
			if span.Style == markup.Code {
				span.Text = "<" + span.Text + ">"
			}
			got.WriteString(span.Text)
		}
		if got.String() != c.want {
			t.Errorf("got %q, want %q", got.String(), c.want)
		}
	}
}
