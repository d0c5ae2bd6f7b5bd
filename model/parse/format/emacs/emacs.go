// Package emacs reads an outline whose parts each name their release: "* Incompatible Changes in Emacs 29.1".
package emacs

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is that of Emacs' NEWS.
type Format struct{}

// Detect looks for such a part.
func (Format) Detect(doc *format.Document) bool {
	const longestPreamble = 200
	if doc.MarkdownHeadings || !strings.Contains(doc.Head, "\n** ") {
		return false
	}
	return doc.OpensWith(longestPreamble, func(text string) bool {
		topic, _, ok := topicOf(text)
		return ok && !headings.StockWords.HasAll(vocab.Words(topic))
	})
}

// Read starts a release wherever the version changes.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var topicHeading = lazy.Pattern(`^\* ([A-Z].*?) in (?:GNU )?[A-Z]\w+ (?:version )?(\d+\.\d[\d.]*\b)(?: on .*|\.)?$`)

func topicOf(text string) (topic string, version model.Version, ok bool) {
	namesChanges := strings.HasPrefix(text, "* ") && strings.Contains(text, "hanges ")
	mayBeTopic := strings.HasPrefix(text, "* New ") || namesChanges
	if !mayBeTopic {
		return "", version, false
	}
	match := topicHeading().FindStringSubmatch(text)
	if match == nil {
		return "", version, false
	}
	version, ok = model.ParseVersion(strings.Clone(match[2]))
	return match[1], version, ok
}

func read(written []syntax.Line) (*outline.Outline, error) {
	var lines []syntax.Line
	var current model.Version
	found := outline.Starts{}
	plaintext.MarkStarredTitles(written)
	for _, l := range written {
		if topic, version, ok := topicOf(l.Text); ok && l.Indent == 0 {
			if version.Compare(current) != 0 {
				current = version
				found[len(lines)] = headings.Release{Version: version}
				lines = append(lines, syntax.Line{Number: l.Number})
			}
			l.MakeHeading(1, topic)
		}
		lines = append(lines, l)
	}
	return plaintext.Outline(lines, found, plaintext.Paragraphs), nil
}
