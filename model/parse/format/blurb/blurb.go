// Package blurb reads CPython's Misc/NEWS.d: a file a release, and fields such as ".. section:" above each entry.
package blurb

import (
	"strings"

	"changelens/model/parse/format"
	"changelens/model/parse/format/rst"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Format is that of the tool blurb.
type Format struct{}

// Detect looks for the fields.
func (Format) Detect(doc *format.Document) bool {
	has := func(field string) bool { return strings.Contains(doc.Head, "\n.. "+field+": ") }
	return strings.HasPrefix(doc.Head, ".. ") && has("nonce") && has("section")
}

// Read writes the entries as a list in reStructuredText, and reads that.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

func read(written []syntax.Line) (*outline.Outline, error) {
	var lines []syntax.Line
	var ticket, section string
	inEntry := false
	for _, l := range written {
		textLine := func(text string) syntax.Line { return syntax.Line{Class: syntax.Text, Text: text, Number: l.Number} }
		field, value, _ := strings.Cut(l.Text, ": ")
		switch {
		case l.Text == ".." && l.Indent == 0:
			inEntry = false
			ticket = ""
		case inEntry:
			l.Indent += outline.Nested
			lines = append(lines, l)
		case field == ".. release date" && len(lines) == 0:
			lines = append(lines, textLine("Released on "+value))
		case field == ".. gh-issue" && value != "0":
			ticket = "gh-" + value + ": "
		case field == ".. bpo" && value != "0":
			ticket = "bpo-" + value + ": "
		case field == ".. section" && value != section:
			section = value
			lines = append(lines, syntax.Line{}, textLine(value), textLine("----"))
		case l.IsText() && !strings.HasPrefix(l.Text, ".. "):
			inEntry = true
			lines = append(lines, syntax.Line{}, textLine("- "+ticket+l.Text))
		}
	}
	return rst.ReadLines(lines)
}
