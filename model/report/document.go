// Package report writes results, plans, reviews, lives and lists of releases. Each becomes a Document, which every
// format writes in its own way. In all of them, text from a changelog or a user's file stays text.
package report

import (
	"iter"

	"changelens/model"
	"changelens/model/report/internal/jsonform"
	"changelens/model/upgrade"
)

// Document is a report before it has a format. It may be written several times, from any goroutine.
type Document struct {
	title string
	// summary is the answer in one sentence, or empty.
	summary string
	// lead is the paragraph under that.
	lead string
	// isFragment is set for a list that is pasted into other text. Only a whole page shows its title and lead.
	isFragment bool
	// omission is a sentence on what the user's options left out, or empty.
	omission string
	warnings []upgrade.Warning
	cautions []string
	sections []section
	// isBrief leaves routine sections out of text and Markdown, and has text only count what is not urgent.
	isBrief bool

	// columns and json are promised to scripts, so each sort of document has its own.
	columns []column
	json    func(*jsonform.Stream)

	posting posting
}

// posting says where a document's Markdown is meant to go.
type posting struct {
	// place is such as "an issue".
	place string
	// limit is the size in bytes to fit, or 0 for none.
	limit int
	// isStrict is set where more than the limit would be refused, so that even breaking changes give way.
	isStrict bool
	// isQuiet is set where a link must leave no trace at its other end.
	isQuiet bool
}

// section is a heading with what stands under it. Any part may be empty.
type section struct {
	// id is its anchor in a page.
	id string
	// name is a package or the like, which is set as code before the title.
	name, title string
	// isListed says that a table above has a line for it, so that it can be left out without a trace.
	isListed bool
	// isRoutine says that this line tells all that most readers need.
	isRoutine bool
	// isOneOfMany says that it has only a gap, which brief text tells together with those of the others.
	isOneOfMany bool
	// needsReading says that nothing tells which of its changes matter, so that none is only counted.
	needsReading bool
	// tally sums it up, for the title of its fold. It may be empty.
	tally string
	// source names the file or address that its notes were read from.
	source   string
	gap      gap
	cautions []string
	// columns are the headings of its table. If there are any, its rows are tableRows.
	columns     []string
	rows        rows
	subsections []section

	// shared is the start of each of its records in CSV, and own is the record for the section itself, or nil.
	shared record
	own    *record
}

// gap says why a section lacks some or all of its notes.
type gap struct {
	// reason includes advice for whoever ran the program, and gist is for other readers.
	reason, gist string
	isTotal      bool
}

// rows are made when they are written, since a plan may have a million.
type rows struct {
	count int
	at    func(i int) row
}

func rowsOf[T any](items []T, rowOf func(T) row) rows {
	return rows{count: len(items), at: func(i int) row { return rowOf(items[i]) }}
}

func listOf(ready []row) rows { return rowsOf(ready, func(r row) row { return r }) }

func (r rows) all() iter.Seq[row] {
	return func(yield func(row) bool) {
		for i := range r.count {
			if !yield(r.at(i)) {
				return
			}
		}
	}
}

// Within gives the document with its Markdown shortened to so many bytes. Zero is no limit.
func (d *Document) Within(limit int) *Document {
	limited := *d
	limited.posting.limit = limit
	return &limited
}

// Whole gives the document with every note, also those that text and Markdown would only count.
func (d *Document) Whole() *Document {
	all := *d
	all.isBrief = false
	return &all
}

// passesOver reports whether text and Markdown leave a section out.
func (d *Document) passesOver(s *section) bool { return d.isBrief && s.isRoutine }

// caveats gives all the warnings and cautions, for a format that has no place for each.
func (d *Document) caveats() []string {
	var caveats []string
	for _, warning := range d.warnings {
		caveats = append(caveats, joinWords(warning.Headline, warning.Detail))
	}
	caveats = append(caveats, d.cautions...)
	if d.omission != "" {
		caveats = append(caveats, d.omission)
	}
	for _, s := range d.allSections() {
		for _, caution := range s.cautions {
			caveats = append(caveats, s.heading()+": "+caution)
		}
	}
	return caveats
}

// preface is the lead, with what was left out.
func (d *Document) preface() string { return joinWords(d.lead, d.omission) }

// allRows gives the rows of all sections and subsections, each with its section.
func (d *Document) allRows() iter.Seq2[*section, row] {
	return func(yield func(*section, row) bool) {
		for _, s := range d.allSections() {
			for r := range s.rows.all() {
				if !yield(s, r) {
					return
				}
			}
		}
	}
}

// allSections gives each section and then its subsections, with their depth: 0 or 1.
func (d *Document) allSections() iter.Seq2[int, *section] {
	return func(yield func(int, *section) bool) {
		for i := range d.sections {
			s := &d.sections[i]
			if !yield(0, s) {
				return
			}
			for j := range s.subsections {
				if !yield(1, &s.subsections[j]) {
					return
				}
			}
		}
	}
}

func (s *section) heading() string { return joinWords(s.name, s.title) }

// isEmpty reports whether there is nothing to put under the heading.
func (s *section) isEmpty() bool {
	hasContent := s.rows.count+len(s.subsections)+len(s.cautions) > 0
	return !hasContent && s.source == "" && s.gap.reason == ""
}

func counted(label string, count int) string { return label + " (" + model.Count(count) + ")" }
