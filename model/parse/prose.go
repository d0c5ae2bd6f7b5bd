package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// addProse makes one note of paragraphs, titled by their heading.
func (r *reader) addProse(s section, lines []line) {
	lines = trimBlank(slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.class == textLine && isStock(l.text) }))
	if len(lines) == 0 {
		return
	}
	d := draft{markdown: proseMarkdown(lines), line: lines[0].number, prose: true}
	if s.level > 0 && !s.since && !endsWithCredit(d.markdown) {
		d.title = s.heading.text
	}
	r.addNote(s, d)
}

// isContentsItem reports whether an item only points at other parts of the changelog.
func isContentsItem(lines []line) bool {
	for _, l := range lines {
		if l.class == blankLine {
			continue
		}
		label, address, _ := strings.Cut(l.body(), "](")
		if l.class != bulletLine || !strings.HasPrefix(label, "[") || strings.IndexByte(address, ')') != len(address)-1 {
			return false
		}
		if _, isVersion := model.ParseVersion(label[1:]); !strings.HasPrefix(address, "#") && (!isVersion || !strings.Contains(address, "#")) {
			return false
		}
	}
	return true
}
