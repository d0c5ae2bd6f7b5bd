// Package curl reads a file on one release, which its first line names, as curl's RELEASE-NOTES is.
package curl

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is that of curl's RELEASE-NOTES.
type Format struct{}

// Detect looks for the first line and for the sentence above its lists.
func (Format) Detect(doc *format.Document) bool {
	const listsLead = "\nThis release includes the following"
	return !doc.IsMarkdown() && strings.Contains(doc.Head, listsLead) && doc.OpensWith(1, namesRelease)
}

// Read makes links of the footnotes, such as "[12]".
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

func closingVersion(text string) (model.Version, bool) {
	version, ok := model.ParseVersion(strings.Clone(text[strings.LastIndexByte(text, ' ')+1:]))
	return version, ok && version.Places() > 1 && len(text) < syntax.LongestLabel
}

func namesRelease(text string) bool {
	_, ok := closingVersion(text)
	return ok
}

func read(lines []syntax.Line) (*outline.Outline, error) {
	lines = syntax.TrimGaps(lines)
	version, _ := closingVersion(lines[0].Text)
	footnotes := footnotesIn(lines)
	keepLists(lines)
	if slices.ContainsFunc(lines, func(l syntax.Line) bool { return l.Indent == 0 && namesRelease(l.Text) }) {
		return nil, nil // several releases after all
	}
	o := plaintext.Outline(lines, outline.Starts{0: {Version: version}}, plaintext.Bulleted)
	for i, l := range o.Lines {
		at := strings.LastIndex(l.Text, " [")
		if address := footnotes[l.Text[at+1:]]; at > 0 && l.IsBullet() && markup.SafeURL(address) {
			o.Lines[i].Text = l.Text[:at]
			o.Facts[l.Number] = outline.Facts{Links: []model.Link{{Label: "Reference", URL: strings.Clone(address)}}}
		}
	}
	return o, nil
}

func footnotesIn(lines []syntax.Line) map[string]string {
	footnotes := map[string]string{}
	for _, l := range lines {
		if mark, address, found := strings.Cut(l.Text, " = "); found && strings.HasPrefix(address, "http") {
			footnotes[mark] = address
		}
	}
	return footnotes
}

// keepLists erases the counts above the lists, and the thanks and the footnotes below them.
func keepLists(lines []syntax.Line) {
	listing := false
	afterText := true
	for i, l := range lines {
		if l.IsTextAtMargin() && !afterText {
			listing = !vocab.StartsWith(l.Text, "This release would not", "References ")
		}
		afterText = l.IsText()
		if !listing {
			lines[i].Erase()
		}
	}
}
