package parse

import (
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// changeVerbs open an entry, and seldom a line of a story.
var changeVerbs = vocab.SetOf(`Add, Adds, Added, Fix, Fixes, Fixed, Update, Updates, Updated, Upgrade, Upgraded,
	Bump, Bumped, Remove, Removes, Removed, Drop, Dropped, Deprecate, Deprecated, Rename, Renamed, Change, Changed,
	Allow, Support, Enable, Disable, Improve, Improved, Correct, Corrected, Prevent, Revert, Reverted, Refactor`)

func opensWithChange(text string) bool {
	return text != "" && ascii.IsUpper(text[0]) && changeVerbs[vocab.First(text)]
}

// isUnmarkedList reports whether prose is a list whose authors left out the bullets: each line is an entry.
func (r *reader) isUnmarkedList(lines []syntax.Line) bool {
	if len(lines) < 2 {
		return false
	}
	for i, l := range lines {
		if !l.IsTextAtMargin() || vocab.EndsWith(l.Text, ",", ":") {
			return false
		}
		opens := opensWithChange(l.Text) || labels.PrefixOf(l.Text, l.Text).Kinds != 0
		closesIssue := strings.HasPrefix(l.Text, "Fixes ") && vocab.Count(l.Text) == 2
		if opens && !closesIssue {
			continue
		}
		if !r.closesEntry(l.Text) || i > 0 && !r.closesEntry(lines[i-1].Text) {
			return false
		}
	}
	return true
}

func (r *reader) closesEntry(text string) bool {
	endsWithHandle := strings.HasPrefix(text[strings.LastIndexByte(text, ' ')+1:], "@")
	return endsWithHandle || r.links.HasTrail(text)
}

func (r *reader) addUnmarkedList(s section, lines []syntax.Line) {
	for _, l := range lines {
		r.addNote(s, draft{markdown: l.Text, line: l.Number})
	}
}
