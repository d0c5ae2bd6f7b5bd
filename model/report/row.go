package report

import (
	"strconv"
	"strings"

	"changelens/model"
)

// row is a change, a finding, an advisory or a tableRow. A format writes each of the four.
type row interface {
	standing() importance
	// notes are those that the row tells of.
	notes() []*model.Note
	// fill adds the row's cells to a record of CSV, and reports whether it has any.
	fill(*record) bool
}

// importance says how a row fares where room is short.
type importance struct {
	weight weight
	// isFolded rows are shown only when the reader asks, in a format that can do that.
	isFolded bool
}

func (i importance) standing() importance { return i }

// Marks are what the user has put on a change or a finding.
type Marks struct {
	Reviewed, Starred bool
	Comment           string
}

func (m Marks) words() []string {
	var words []string
	if m.Starred {
		words = append(words, "starred")
	}
	if m.Reviewed {
		words = append(words, "reviewed")
	}
	return words
}

// place is a line of one of the user's files.
type place struct {
	// file is as it is shown, and path as it is opened.
	file, path string
	line       int
	// text is the line itself, or empty.
	text string
	// isGuess says that the line only may use the thing.
	isGuess bool
}

func (p place) String() string { return p.file + ":" + strconv.Itoa(p.line) }

// doubt gives the words that follow a guess, or "".
func (p place) doubt() string {
	if p.isGuess {
		return "(may use)"
	}
	return ""
}

// sureFirst keeps a guess from taking a sure place's turn where only the first few are named.
func sureFirst(places []place) []place {
	var sure, guesses []place
	for _, at := range places {
		if at.isGuess {
			guesses = append(guesses, at)
		} else {
			sure = append(sure, at)
		}
	}
	return append(sure, guesses...)
}

func placeNames(places []place) []string {
	names := make([]string, len(places))
	for i, at := range places {
		names[i] = joinWords(at.String(), at.doubt())
	}
	return names
}

// advisory is a published flaw.
type advisory struct {
	importance
	id, title, url string
	// verdict is such as "still open, CVSS 7.5".
	verdict string
}

func (advisory) notes() []*model.Note { return nil }

func (a advisory) label() string { return "Advisory, " + a.verdict }

func (a advisory) fill(r *record) bool {
	r.part = "advisory"
	r.version = a.id
	r.kind = a.verdict
	r.text = a.title
	r.links = a.url
	return true
}

// tableRow is a line of a section's table.
type tableRow struct {
	importance
	cells []string
	// name is the start of the first cell, which is set as code. It may be empty.
	name string
	// target is the id of the section that says more, or empty.
	target string
	// compare is the address that the second cell, with two versions, leads to. It may be empty.
	compare string
	// alert stands for the line in SARIF, or is nil.
	alert *alert
	// change is what the line sums up, or nil.
	change *change
}

func (t tableRow) notes() []*model.Note {
	if t.change == nil {
		return nil
	}
	return t.change.notes()
}

func (t tableRow) fill(r *record) bool { return t.change != nil && t.change.fill(r) }

// firstOf gives no more than so many items, and a phrase such as "and 3 more places" if there are others.
func firstOf[T any](items []T, most int, noun string) (first []T, more string) {
	if len(items) <= most {
		return items, ""
	}
	return items[:most], "and " + model.Plural(len(items)-most, "more "+noun)
}

// joinSome joins the texts that are not empty.
func joinSome(separator string, texts ...string) string {
	var joined strings.Builder
	for _, text := range texts {
		if text != "" && joined.Len() > 0 {
			joined.WriteString(separator)
		}
		joined.WriteString(text)
	}
	return joined.String()
}

func joinWords(texts ...string) string { return joinSome(" ", texts...) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(text, ".") + "."
}
