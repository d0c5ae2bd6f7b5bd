package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// emacsFormat is an outline whose parts each name their release: "* Incompatible Changes in Emacs 29.1".
var emacsFormat = format{
	detect: func(s sample) bool {
		return strings.Contains(s.head, "\n** ") && !s.markdownHeadings && s.opensWith(emacsPreamble, func(text string) bool {
			topic, _, ok := topicOf(text)
			return ok && slices.ContainsFunc(wordsOf(topic), func(word string) bool { return !stockWords[word] })
		})
	},
	read: readEmacs,
}

// emacsPreamble is in lines at the margin.
const emacsPreamble = 200

var topicHeading = pattern(`^\* ([A-Z].*?) in (?:GNU )?[A-Z]\w+ (?:version )?(\d+\.\d[\d.]*\b)(?: on .*|\.)?$`)

func topicOf(text string) (topic string, version model.Version, ok bool) {
	if !strings.HasPrefix(text, "* ") || !strings.Contains(text, "hanges ") && !strings.HasPrefix(text, "* New ") {
		return "", version, false
	}
	match := topicHeading().FindStringSubmatch(text)
	if match == nil {
		return "", version, false
	}
	version, ok = model.ParseVersion(strings.Clone(match[2]))
	return match[1], version, ok
}

func readEmacs(written []line) (*document, error) {
	var lines []line
	var current model.Version
	starts := outline{}
	markOutline(written)
	for _, l := range written {
		topic, version, ok := topicOf(l.text)
		if !ok || l.indent > 0 {
			lines = append(lines, l)
			continue
		}
		if version.Compare(current) != 0 {
			starts[len(lines)], current = releaseHeading{version: version}, version
			lines = append(lines, line{number: l.number})
		}
		lines = append(lines, line{class: headingLine, level: 1, text: topic, number: l.number})
	}
	if len(starts) == 0 {
		return readMarkdown(written)
	}
	return textDocument(lines, starts, always(paragraphs)), nil
}
