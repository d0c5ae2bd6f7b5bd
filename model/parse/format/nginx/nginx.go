// Package nginx reads "Changes with nginx 1.2.3" and "*) Bugfix: …". Apache's and OpenSSL's older files are like it.
package nginx

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
)

// Format is that of nginx's CHANGES.
type Format struct{}

// Detect looks for its bullets.
func (Format) Detect(doc *format.Document) bool {
	return !doc.IsMarkdown() && strings.Contains(doc.Head, " *) ") && strings.Contains(doc.Head, "Changes ")
}

// Read reads plain text, and takes each entry's kind from its tag.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var tags = labels.Table(map[model.Kind]string{
	model.Bug:      "Bugfix, Workaround",
	model.Feature:  "Feature, Improvement",
	model.Changed:  "Change",
	model.Security: "Security, SECURITY",
})

func read(lines []syntax.Line) (*outline.Outline, error) {
	plaintext.MarkTitles(lines)
	o := plaintext.Read(lines, plaintext.Bulleted)
	if o == nil {
		return nil, nil
	}
	for _, l := range o.Lines {
		if tag, _, _ := strings.Cut(l.Body(), ":"); l.IsBullet() && tags[tag] != 0 {
			o.Facts[l.Number] = outline.Facts{Kinds: tags[tag]}
		}
	}
	return o, nil
}
