package list

import (
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// Content is what a list shows.
type Content struct {
	Count int
	// Text gives a row's words, and Facts the rest of it. Both are asked only of the rows that are needed.
	Text  func(row int) Text
	Facts func(row int, colours *look.Palette) Facts
	// Groups run in the order of their rows.
	Groups []Group
	// Outline takes the place of Groups in a list that is too long to go through. It gives what a row stands under.
	Outline func(row int) (Chapter, Group)
	// Uncounted leaves the counts off the headings, as the rows are not all there are.
	Uncounted bool
	// Marked is the query whose words are marked.
	Marked search.Query
	// Roomy leaves room in each row for a box and a star.
	Roomy bool
	// Advise is asked once if there are neither rows nor groups.
	Advise func() Advice
}

// Text is the words of a row.
type Text struct {
	// Ways to put it, shortest first. The first with a hit is shown, failing that the first.
	Ways []string
	// Title is set in bold where the words begin with it.
	Title string
	// Code says that all of it is code. Else Markdown, which is what it was made from, tells which words are.
	Code     bool
	Markdown string
}

// Facts is what stands beside and below a row's words.
type Facts struct {
	Tags []Tag
	// Notable comes before the Plain ones, and stands out.
	Notable string
	Plain   []string
	// Toggle, if set, gives the row a box for its being reviewed.
	Toggle            func()
	Reviewed, Starred bool
}

func (f Facts) isEmpty() bool { return len(f.Tags) == 0 && f.Notable == "" && len(f.Plain) == 0 }

// Tag is a dot and a word in a colour.
type Tag struct {
	Label  string
	Colour look.Colour
}

// Group is a heading above a row.
type Group struct {
	Label string
	// Colour, if set, is the label's.
	Colour func(*look.Palette) look.Colour
	// First is the row that follows it. Count is shown, and need not be the number of rows listed.
	First, Count int
	// Fold, if set, is called for a click on it. Folded says that its rows are left out.
	Fold   func()
	Folded bool
}

// Chapter is a heading above groups.
type Chapter struct {
	Title, Aside string
	First, Count int
	// Open is called for a click on it.
	Open func()
}

// Advice is what an empty list says: why, and what to do next.
type Advice struct {
	Headline, Detail string
	Actions          []sheet.Control
}
