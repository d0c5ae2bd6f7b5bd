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

// stockStarts begin the sentences that generators write in every release.
var stockStarts = []string{
	"this release contains changes that address the following",
	"all container images are available as manifest lists",
	"architectures. it is also possible to pull a specific architecture",
	"adding the \"-$arch\" suffix",
	"full changelog](", "full changelog**", "full changelog:", "compare changes](", "compare with ",
	"this changelog was automatically generated",
}

var stockSentences = setOf("nothing has changed, no changes, no significant changes, no notable changes for this release, " +
	"no notable changes, none, n a")

const longestStock = 40

func isStock(text string) bool {
	if strings.HasPrefix(text, "[Documentation](") {
		return !strings.Contains(strings.ReplaceAll(text, " & [Examples](", ""), " ")
	}
	text = strings.TrimLeft(text, `*_[\ `)
	for _, start := range stockStarts {
		if len(text) >= len(start) && text[0]|0x20 == start[0] && strings.EqualFold(text[:len(start)], start) {
			return true
		}
	}
	return text != "" && len(text) <= longestStock && text[0]|0x20 == 'n' && stockSentences[strings.Join(wordsOf(text), " ")]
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
