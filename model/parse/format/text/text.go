// Package text reads any changelog with no markup: an entry a line, a paragraph, a bullet or a "#123:".
package text

import (
	"changelens/model/parse/format"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
)

// Format is plain text.
type Format struct{}

// Detect takes all that shows no sign of Markdown.
func (Format) Detect(doc *format.Document) bool { return !doc.IsMarkdown() }

// Read gives nil where it finds no release.
func (Format) Read(doc *format.Document) (*outline.Outline, error) {
	return doc.ReadLines(func(lines []syntax.Line) (*outline.Outline, error) {
		plaintext.MarkTitles(lines)
		return plaintext.Read(lines, plaintext.AnyStyle), nil
	})
}
