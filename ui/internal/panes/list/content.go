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
	// Marked is the query whose words are marked.
	Marked search.Query
	// Roomy lets a row's words take two lines.
	Roomy bool
	// Advise is asked once if there are neither rows nor groups.
	Advise func() Advice
}

// Text is the words of a row.
type Text struct {
	// Ways to put it, shortest first. The first with a hit is shown, failing that the first.
	Ways []string
	Code bool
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

// Tag is a dot and a word in a colour.
type Tag struct {
	Label  string
	Colour look.Colour
}

// Group is a heading above a row.
type Group struct {
	Label string
	// First is the row that follows it. Count is shown, and need not be the number of rows listed.
	First, Count int
	// Fold, if set, is called for a click on it. Folded says that its rows are left out.
	Fold   func()
	Folded bool
}

// Advice is what an empty list says: why, and what to do next.
type Advice struct {
	Headline, Detail string
	Actions          []sheet.Control
}
