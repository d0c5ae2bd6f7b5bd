// Package syntax cuts a file into lines, knows the marks that open a line, and writes plain text as Markdown.
package syntax

import (
	"iter"
	"strings"

	"changelens/model/markup/ascii"
)

// Class is what a line is, as far as the outline of a changelog goes.
type Class uint8

// The classes of line.
const (
	Blank Class = iota
	Text
	Bullet
	Heading
	// Code is a fence or a line between fences.
	Code
	Rule
)

// The levels of headings that a file does not mark as such.
const (
	// TextLabelLevel is that of a label in a format other than Markdown, and the deepest that a format gives.
	TextLabelLevel = 6
	// LabelLevel is that of a Markdown paragraph that serves as a heading, such as "BUG FIXES:".
	LabelLevel = 7
)

// The lengths, in bytes, beyond which a line is only text.
const (
	LongestLabel        = 80
	LongestUnderlined   = 120
	LongestIntroduction = 200
)

// CodeIndent is how much further than the text around it code is indented.
const CodeIndent = 4

// Line is a line of the file. Changelogs are cut into notes by lines and not by a CommonMark
// parser, because real ones indent their lists in ways that such a parser misreads.
type Line struct {
	// Text has no indentation; a heading's has no marks.
	Text   string
	Number int32
	Indent int32
	Class  Class
	// Level is a heading's.
	Level uint8
	// Marker is the width of a bullet with the spaces after it.
	Marker uint8
}

// Body gives the text after any bullet.
func (l Line) Body() string { return l.Text[l.Marker:] }

// IsBlank reports whether the line is empty, or was erased.
func (l Line) IsBlank() bool { return l.Class == Blank }

// IsText reports whether the line is a part of a paragraph.
func (l Line) IsText() bool { return l.Class == Text }

// IsBullet reports whether the line opens an item of a list.
func (l Line) IsBullet() bool { return l.Class == Bullet }

// IsNumbered reports whether the line opens an item of a numbered list.
func (l Line) IsNumbered() bool { return l.IsBullet() && ascii.IsDigit(l.Text[0]) }

// IsHeading reports whether the line is a heading.
func (l Line) IsHeading() bool { return l.Class == Heading }

// IsGap reports whether the line only sets others apart.
func (l Line) IsGap() bool { return l.Class == Blank || l.Class == Rule }

// IsTextAtMargin reports whether the line is text with no indentation.
func (l Line) IsTextAtMargin() bool { return l.IsText() && l.Indent == 0 }

// Erase makes the line blank.
func (l *Line) Erase() { *l = Line{Number: l.Number} }

// MakeHeading makes the line a heading.
func (l *Line) MakeHeading(level uint8, title string) {
	l.Class = Heading
	l.Level = level
	l.Text = title
}

// TrimGaps drops the blank lines and rules at both ends.
func TrimGaps(lines []Line) []Line {
	for len(lines) > 0 && lines[0].IsGap() {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].IsGap() {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// SkipBlank gives the first line from first on that is not blank, or len(lines).
func SkipBlank(lines []Line, first int) int {
	for first < len(lines) && lines[first].IsBlank() {
		first++
	}
	return first
}

// FollowsText reports whether a line of text stands just above lines[at].
func FollowsText(lines []Line, at int) bool { return at > 0 && lines[at-1].IsText() }

// PrecedesText reports whether a line of text stands just below lines[at].
func PrecedesText(lines []Line, at int) bool { return at+1 < len(lines) && lines[at+1].IsText() }

// IndentedEnd gives the end of the lines from first on that are blank or indented beyond indent.
func IndentedEnd(lines []Line, first int, indent int32) int {
	for first < len(lines) && (lines[first].IsBlank() || lines[first].Indent > indent) {
		first++
	}
	return first
}

// ParagraphStart gives the first line of the paragraph or the entry that holds lines[at].
func ParagraphStart(lines []Line, at int) int {
	for at > 0 && lines[at].IsText() && !StartsEntry(lines[at].Text) {
		if above := lines[at-1]; !above.IsText() && !above.IsBullet() {
			break
		}
		at--
	}
	return at
}

// Unwrapped joins a paragraph's lines, the first of which is given apart from its bullet.
func Unwrapped(first string, rest []Line) string {
	if len(rest) == 0 {
		return first
	}
	var out strings.Builder
	out.WriteString(first)
	for _, l := range rest {
		out.WriteByte(' ')
		out.WriteString(l.Text)
	}
	return strings.TrimSpace(out.String())
}

// IsHeadingAt reports whether lines[at] is a heading.
func IsHeadingAt(lines []Line, at int) bool { return lines[at].IsHeading() }

// Runs cuts the lines before each one that starts something. The test is not put to the first.
func Runs(lines []Line, startsAt func(lines []Line, at int) bool) iter.Seq[[]Line] {
	return func(yield func([]Line) bool) {
		first := 0
		for end := 1; end <= len(lines); end++ {
			if end < len(lines) && !startsAt(lines, end) {
				continue
			}
			if !yield(lines[first:end]) {
				return
			}
			first = end
		}
	}
}
