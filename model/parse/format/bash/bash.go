// Package bash reads bash's and readline's files, which have no headings. A paragraph says which release follows.
package bash

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
)

// Format is that of bash's CHANGES.
type Format struct{}

// Detect looks for the opening paragraph, and for lettered entries.
func (Format) Detect(doc *format.Document) bool {
	describes := func(text string) bool { return strings.HasPrefix(text, "This ") && description().MatchString(text) }
	return doc.OpensWith(1, describes) && strings.Contains(doc.Head, "\na.") && !doc.IsMarkdown()
}

// Read starts a release at each such paragraph.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var (
	description  = lazy.Pattern(`^This (?:document|file|is) .{0,60}(?:this version,|added to) [a-z]+-(\d[\w.-]*\w)`)
	numberedPart = lazy.Pattern(`^\d\d?\. +((?:Changes|New) .{0,50})$`)
)

func read(lines []syntax.Line) (*outline.Outline, error) {
	found := outline.Starts{}
	plaintext.MarkTitles(lines)
	for i := range lines {
		if !lines[i].IsTextAtMargin() {
			continue
		}
		if ascii.IsDigit(lines[i].Text[0]) {
			if part := numberedPart().FindStringSubmatch(lines[i].Text); part != nil {
				lines[i].MakeHeading(2, part[1])
			}
		} else if version, ok := describedVersion(lines[i].Text); ok {
			found[i] = headings.Release{Version: version}
			eraseParagraph(lines[i+1:])
		}
	}
	return plaintext.Outline(lines, found, plaintext.Bulleted), nil
}

func eraseParagraph(lines []syntax.Line) {
	for i, l := range lines {
		if !l.IsText() || syntax.StartsEntry(l.Text) {
			return
		}
		lines[i].Erase()
	}
}

func describedVersion(text string) (model.Version, bool) {
	if !strings.HasPrefix(text, "This ") {
		return model.Version{}, false
	}
	match := description().FindStringSubmatch(text)
	if match == nil {
		return model.Version{}, false
	}
	return model.ParseVersion(strings.Clone(strings.TrimSuffix(match[1], "-release")))
}
