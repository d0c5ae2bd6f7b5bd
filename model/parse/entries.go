package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// readSection cuts the lines under one heading into notes.
func (r *reader) readSection(s section, lines []line, hasSubsections bool) {
	lines = trimBlank(lines)
	switch {
	case len(lines) == 0:
		// A heading with nothing under it may be the news itself.
		if !hasSubsections && s.isTitle() && s.sig == "" && !s.isRelease && !s.listsPeople() && !s.isDrawer() {
			r.addNote(s, draft{title: s.heading.text, line: s.heading.number, prose: true})
		}
		return
	case s.isTitle() && isStory(lines):
		r.addProse(s, lines)
		return
	}
	list := listShape{base: -1}
	for len(lines) > 0 {
		taken := 1
		switch first := lines[0]; {
		case first.class == bulletLine:
			list.start(lines)
			taken = list.itemLength(lines)
			r.addItem(s, "", trimBlank(lines[:taken]))
		case first.class == blankLine || first.class == ruleLine:
		case isTable(lines):
			taken = tableLength(lines)
			r.addTable(s, lines[:taken])
		default:
			taken, list.base = proseLength(lines), -1
			r.addProse(s, trimBlank(lines[:taken]))
		}
		lines = lines[taken:]
	}
}

// isTitle reports whether the heading names a subject, and is not just a drawer for notes.
func (s section) isTitle() bool {
	return s.level > 0 && !s.neutral && !s.since && !strings.HasPrefix(s.text, "Downloads") &&
		(s.meaning.kinds == 0 || len(strings.Fields(s.text)) > 3 && s.kinds.Has(model.Highlight) && s.level > 2)
}

// isDrawer accepts "Changes to the shell" and "Editing Changes", which say nothing by themselves.
func (s section) isDrawer() bool {
	return strings.HasPrefix(s.text, "Changes ") || strings.HasSuffix(s.text, " Changes") || strings.HasPrefix(s.text, "New Features ")
}

// isStory reports whether the lines are prose whose lists, if any, are part of the telling.
func isStory(lines []line) bool {
	if lines[0].class != textLine || isTable(lines) || isStock(lines[0].text) {
		return false
	}
	return !slices.ContainsFunc(lines, func(l line) bool {
		return endsWithCredit(l.text) || (l.class == bulletLine || l.class == textLine && l.text[0] == '|') && mayHoldReference(l.text)
	})
}

func trimBlank(lines []line) []line {
	isFiller := func(l line) bool { return l.class == blankLine || l.class == ruleLine }
	for len(lines) > 0 && isFiller(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && isFiller(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// proseLength counts the lines of a run of paragraphs, with any numbered steps. A credit ends it.
func proseLength(lines []line) int {
	steps := false
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		steps = steps || l.ordered() && !mayHoldReference(l.text)
		inStep := steps && (l.indent > 1 || l.ordered())
		if l.class == bulletLine && !inStep || l.class == ruleLine || endsWithCredit(lines[i-1].text) ||
			isTable(lines[i:]) && tableRole(lines[i:]) != plainTable {
			return i
		}
	}
	return len(lines)
}

// listShape tells a list's items from their sub-items.
type listShape struct {
	// base is the indentation of the list's bullets, or -1 before the first.
	base int32
	// ragged is set for lists such as Urgent Upgrade Notes, whose first bullet is indented by one space and
	// whose siblings and sub-items both by two. Only a credit ends an item there.
	ragged bool
}

func (list *listShape) start(lines []line) {
	if list.base >= 0 && lines[0].indent >= list.base {
		return
	}
	list.base = lines[0].indent
	list.ragged = list.base == 1 && (endsWithCredit(lines[0].text) || creditAhead(lines[1:]))
}

// itemLength counts the lines of the item that starts at lines[0].
func (list *listShape) itemLength(lines []line) int {
	last := 0 // the last line that is not blank
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		switch {
		case l.class == blankLine:
			continue
		case l.class == ruleLine && !creditAhead(lines[i:]):
			return i
		case l.class == bulletLine && l.indent <= list.base+1:
			// Two spaces nest under a bullet at the margin, also where that has slipped in by one.
			if !list.ragged || l.indent <= list.base || endsWithCredit(lines[last].text) {
				return i
			}
		case l.class != bulletLine && l.indent <= list.base && !continues(lines[last], lines[i:], last == i-1):
			return i
		}
		last = i
	}
	return len(lines)
}

// continues reports whether text at the margin still belongs to the item above it.
func continues(previous line, rest []line, adjacent bool) bool {
	switch {
	case rest[0].class == codeLine:
		return true
	case isTable(rest) && tableRole(rest) != plainTable, isStock(rest[0].text):
		return false
	case isCredit(rest[0].text):
		return true
	case adjacent:
		return !endsWithCredit(previous.text) || rest[0].indent > 0
	case endsWithCredit(previous.text):
		return false
	}
	return strings.HasSuffix(previous.text, ":") || creditAhead(rest)
}

// farthestCredit bounds the search for the credit that ends an unindented note.
const farthestCredit = 40

func creditAhead(lines []line) bool {
	for _, l := range lines[:min(len(lines), farthestCredit)] {
		if l.class == bulletLine && l.indent < 2 {
			return false
		}
		if endsWithCredit(l.text) {
			return true
		}
	}
	return false
}
