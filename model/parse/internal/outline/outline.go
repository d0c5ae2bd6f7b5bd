// Package outline holds what a format hands to the interpreter: a file's headings and entries, written as Markdown.
package outline

import (
	"strings"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
)

// Outline is a file of any format as the interpreter takes it.
type Outline struct {
	// Lines are classed, and their text is Markdown.
	Lines []syntax.Line
	// Definitions are the addresses of named links, by their names in lower case.
	Definitions map[string]string
	// Starts is filled by a format that knows its releases. Otherwise they are looked for among the headings.
	Starts Starts
	// Facts are by the number of an entry's first line.
	Facts  map[int32]Facts
	Doubts []Doubt
	// Releases stand in place of Lines where the file is data, and has a field for all that a note states.
	// The interpreter only adds the kinds that their wording gives.
	Releases []*model.Release

	// KindsInPackage has what a changeset's notes are to each package that it names.
	KindsInPackage map[string]model.Kinds

	// ExactLevels says that a section ends at the next heading of its level, which Markdown's writers do not keep to.
	ExactLevels bool
	// Plain says that the file has no markup. Its headings name one product, and may run on into the news.
	Plain bool
	// WholeEntries says that the format itself tells what an entry is, whatever is listed under it.
	WholeEntries bool
	// Fragment says that the file is one of many that make up a release, and so has no page of its own.
	Fragment bool
	// OwnTracker says that #12 is not the repository's number.
	OwnTracker bool
}

// Facts are what a format says of an entry outside its text.
type Facts struct {
	Kinds          model.Kinds
	Areas, Authors []string
	Tickets        []int
	Links          []model.Link
}

// Doubt is a place that may have been misread.
type Doubt struct {
	Line int32
	// Cause is a clause in lower case.
	Cause string
	// Version is what a missed heading names. If that release is found elsewhere, the line only mentions it.
	Version model.Version
}

// MissedHeading is the doubt about a line that names a version.
func MissedHeading(line int32, version model.Version) Doubt {
	return Doubt{Line: line, Cause: "this looks like a release's heading, but was not read as one", Version: version}
}

// New makes an empty outline to add to. Each addition takes the number of the file's line that it comes from.
func New() *Outline {
	return &Outline{Starts: Starts{}, Facts: map[int32]Facts{}, ExactLevels: true}
}

// AddRelease starts a release.
func (o *Outline) AddRelease(heading headings.Release, number int32) {
	o.Starts[len(o.Lines)] = heading
	o.AddHeading(1, "", number)
}

// AddHeading starts a section.
func (o *Outline) AddHeading(level int, markdown string, number int32) {
	level = min(level, syntax.TextLabelLevel)
	o.Lines = append(o.Lines, syntax.Line{Class: syntax.Heading, Level: uint8(level), Text: markdown, Number: number})
}

// AddLabel starts a section that holds no others.
func (o *Outline) AddLabel(markdown string, number int32) {
	o.AddHeading(syntax.TextLabelLevel, markdown, number)
}

// EndLabel puts the entries that follow under no label.
func (o *Outline) EndLabel(number int32) { o.AddLabel("", number) }

// Nested is how much further than its bullet an entry's own paragraphs and lists are indented.
const Nested = 2

// AddBullet starts an entry.
func (o *Outline) AddBullet(margin int32, markdown string, number int32) {
	bullet := syntax.Line{Class: syntax.Bullet, Indent: margin, Marker: Nested, Text: "- " + markdown, Number: number}
	o.Lines = append(o.Lines, bullet)
}

// AddParagraph adds prose, unless it is empty.
func (o *Outline) AddParagraph(margin int32, markdown string, number int32) {
	if markdown == "" {
		return
	}
	gap := syntax.Line{Number: number}
	o.Lines = append(o.Lines, gap, syntax.Line{Class: syntax.Text, Indent: margin, Text: markdown, Number: number})
}

// AddCode adds lines that are to be shown as they are written.
func (o *Outline) AddCode(margin int32, code []syntax.Line) { o.AddCodeIn("", margin, code) }

// AddCodeIn is AddCode for code whose language is named.
func (o *Outline) AddCodeIn(language string, margin int32, code []syntax.Line) {
	code = syntax.TrimGaps(code)
	if len(code) == 0 {
		return
	}
	least := code[0].Indent
	for _, l := range code {
		if l.Text != "" {
			least = min(least, l.Indent)
		}
	}
	fence := syntax.Line{Class: syntax.Code, Indent: margin, Text: "````", Number: code[0].Number}
	opener := fence
	if ascii.All(language, ascii.IsName) {
		opener.Text += language
	}
	o.Lines = append(o.Lines, syntax.Line{Number: fence.Number}, opener)
	for _, l := range code {
		indent := margin + max(0, l.Indent-least)
		o.Lines = append(o.Lines, syntax.Line{Class: syntax.Code, Indent: indent, Text: l.Text, Number: l.Number})
	}
	o.Lines = append(o.Lines, fence)
}

// Row is a row of a table, whose cells are Markdown.
type Row struct {
	Cells  []string
	Number int32
}

// AddTable adds a table whose first row is its head.
func (o *Outline) AddTable(margin int32, rows []Row) {
	add := func(text string, number int32) {
		o.Lines = append(o.Lines, syntax.Line{Class: syntax.Text, Indent: margin, Text: text, Number: number})
	}
	o.Lines = append(o.Lines, syntax.Line{Number: rows[0].Number})
	for i, row := range rows {
		text := "|"
		for _, cell := range row.Cells {
			text += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
		}
		add(text, row.Number)
		if i == 0 {
			add("|"+strings.Repeat("---|", len(row.Cells)), row.Number)
		}
	}
}

// AddDoubt says that a line may have been misread.
func (o *Outline) AddDoubt(number int32, cause string) {
	o.Doubts = append(o.Doubts, Doubt{Line: number, Cause: cause})
}

// Credit names the author of the entries from o.Lines[first] on.
func (o *Outline) Credit(first int, author string) {
	author = syntax.OneLine(author)
	if author == "" {
		return
	}
	authors := []string{author}
	for _, l := range o.Lines[first:] {
		if facts := o.Facts[l.Number]; l.IsBullet() && facts.Authors == nil {
			facts.Authors = authors
			o.Facts[l.Number] = facts
		}
	}
}
