// Package plaintext finds the releases, labels and entries of text with no markup, for the formats that are such text.
package plaintext

import (
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Read gives nil for text in which it finds no release. Its titles must be marked.
func Read(lines []syntax.Line, style Style) *outline.Outline {
	bulletTicketColumns(lines)
	found, doubts := findReleases(lines)
	for i := range found {
		eraseRestOfTitle(lines, i)
	}
	o := Outline(lines, found, style)
	if o != nil {
		o.Doubts = doubts
	}
	return o
}

// eraseRestOfTitle takes the project's name and "Release Notes" from around a centred "Version 1.2".
func eraseRestOfTitle(lines []syntax.Line, at int) {
	const mostWords = 4
	if at > 0 && isInTitleBlock(lines, at) && lines[at].Indent <= centred {
		lines[at+1].Erase()
	}
	for _, i := range []int{at - 1, at + 1} {
		if lines[at].Indent <= centred || i < 0 || i >= len(lines) {
			continue
		}
		if l := &lines[i]; l.Indent > centred && !syntax.StartsEntry(l.Text) && vocab.Count(l.Text) <= mostWords {
			l.Erase()
		}
	}
}

// Outline reads the entries of text whose releases are known. It gives nil if there are none.
func Outline(lines []syntax.Line, found outline.Starts, style Style) *outline.Outline {
	if len(found) == 0 {
		return nil
	}
	for i := range found {
		lines[i].Class = syntax.Heading
	}
	first := found.First()
	lines = found.WithoutFooter(lines)
	if style == AnyStyle {
		style = styleOf(lines[first:])
	}
	o := outline.New()
	o.Plain = true
	AddEntries(o, lines[:first], Bulleted)
	for first < len(lines) {
		end := found.Next(lines, first)
		heading, entries := signedOff(found[first], lines[first+1:end])
		o.AddRelease(heading, lines[first].Number)
		AddEntries(o, entries, style)
		first = end
	}
	return o
}

// signedOff takes a release's date from a last line such as "— Berlin, 2024-03-05".
func signedOff(heading headings.Release, lines []syntax.Line) (headings.Release, []syntax.Line) {
	body := syntax.TrimGaps(lines)
	if heading.HasDate || len(body) == 0 {
		return heading, lines
	}
	last := body[len(body)-1].Text
	if !vocab.StartsWith(last, "— ", "-- ") || len(last) > syntax.LongestLabel {
		return heading, lines
	}
	found, dated := dates.Find(last)
	if !dated || found.End < len(last) {
		return heading, lines
	}
	heading.Date = found.Day
	return heading, body[:len(body)-1]
}
