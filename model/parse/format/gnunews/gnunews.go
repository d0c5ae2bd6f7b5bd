// Package gnunews reads "* Noteworthy changes in release 9.1", "** Bug fixes", and a paragraph an entry.
package gnunews

import (
	"changelens/model/internal/lazy"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is that of GNU's NEWS files.
type Format struct{}

var releaseLine = lazy.Pattern(`(?im)^\* (?:[\w-]+ ){0,5}v?[\d?]+\.[\d?]`)

// Detect looks for a starred release with starred sections.
func (Format) Detect(doc *format.Document) bool {
	isOutline := !doc.MarkdownHeadings && vocab.Holds(doc.Head, "\n** ", "* Noteworthy changes")
	return isOutline && releaseLine().MatchString(doc.Head)
}

// Read reads plain text whose starred lines may be titles.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	return doc.ReadLines(func(lines []syntax.Line) (*outline.Outline, error) {
		plaintext.MarkStarredTitles(lines)
		return plaintext.Read(lines, plaintext.Paragraphs), nil
	})
}
