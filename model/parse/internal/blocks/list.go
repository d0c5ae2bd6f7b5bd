// Package blocks cuts the lines under one heading into items, prose and tables, and writes each as Markdown of its own.
package blocks

import (
	"slices"
	"strings"

	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
)

// List tells a list's items from their sub-items. The zero List has not started.
type List struct {
	started bool
	// base is the indentation of the list's bullets.
	base int32
	// ragged is set for lists such as Urgent Upgrade Notes, whose first bullet is indented by one space and
	// whose siblings and sub-items both by two. Only a credit ends an item there.
	ragged bool
}

// ItemLength counts the lines of the item that starts at lines[0].
func (list *List) ItemLength(lines []syntax.Line) int {
	if !list.started || lines[0].Indent < list.base {
		list.started = true
		list.base = lines[0].Indent
		list.ragged = list.base == 1 && (credits.EndsWithCredit(lines[0].Text) || creditAhead(lines[1:]))
	}
	last := 0 // the last line that is not blank
	for i := 1; i < len(lines); i++ {
		if lines[i].IsBlank() {
			continue
		}
		if list.endsItem(lines[last], lines[i:], last == i-1) {
			return i
		}
		last = i
	}
	return len(lines)
}

// endsItem reports whether rest[0] is past the item whose last line so far is previous.
func (list *List) endsItem(previous syntax.Line, rest []syntax.Line, adjacent bool) bool {
	switch l := rest[0]; {
	case l.Class == syntax.Rule && !creditAhead(rest):
		return true
	case !l.IsBullet():
		return l.Indent <= list.base && !continues(previous, rest, adjacent)
	case l.Indent == list.base+1 && list.ragged:
		return credits.EndsWithCredit(previous.Text)
	default:
		// Two spaces nest under a bullet at the margin, also where that has slipped in by one.
		return l.Indent <= list.base+1
	}
}

// continues reports whether text at the margin still belongs to the item above it.
func continues(previous syntax.Line, rest []syntax.Line, adjacent bool) bool {
	switch {
	case rest[0].Class == syntax.Code:
		return true
	case isTableApart(rest), boilerplate.IsStock(rest[0].Text):
		return false
	case credits.IsCredit(rest[0].Text):
		return true
	case credits.EndsWithCredit(previous.Text):
		return adjacent && rest[0].Indent > 0
	}
	return adjacent || strings.HasSuffix(previous.Text, ":") || creditAhead(rest)
}

// creditAhead looks for the credit that ends an unindented note.
func creditAhead(lines []syntax.Line) bool {
	const farthest = 40
	for _, l := range lines[:min(len(lines), farthest)] {
		if l.IsBullet() && l.Indent < 2 {
			return false
		}
		if credits.EndsWithCredit(l.Text) {
			return true
		}
	}
	return false
}

// SplitItem gives an item's own lines and its sub-items, or no sub-items if other text follows them.
func SplitItem(lines []syntax.Line) (head []syntax.Line, children [][]syntax.Line) {
	first := 1
	for first < len(lines) && !lines[first].IsBullet() {
		first++
	}
	var list List
	for rest := lines[first:]; len(rest) > 0; {
		if !rest[0].IsBullet() {
			return lines, nil
		}
		length := list.ItemLength(rest)
		children = append(children, syntax.TrimGaps(rest[:length]))
		rest = rest[length:]
	}
	return syntax.TrimGaps(lines[:first]), children
}

// ParagraphLength counts the lines of text from lines[0] on.
func ParagraphLength(lines []syntax.Line) int {
	length := 0
	for length < len(lines) && lines[length].IsText() {
		length++
	}
	return length
}

// ProseLength counts the lines of a run of paragraphs, with any numbered steps. A credit ends it.
func ProseLength(lines []syntax.Line) int {
	steps := false
	for i := 1; i < len(lines); i++ {
		l := lines[i]
		steps = steps || l.IsNumbered() && !credits.MayHoldReference(l.Text)
		inStep := steps && (l.Indent > 1 || l.IsNumbered())
		if l.IsBullet() && !inStep || l.Class == syntax.Rule {
			return i
		}
		if credits.EndsWithCredit(lines[i-1].Text) || isTableApart(lines[i:]) {
			return i
		}
	}
	return len(lines)
}

// IsStory reports whether the lines are prose whose lists, if any, are part of the telling.
func IsStory(lines []syntax.Line) bool {
	if !lines[0].IsText() || IsTable(lines) || boilerplate.IsStock(lines[0].Text) {
		return false
	}
	return !slices.ContainsFunc(lines, func(l syntax.Line) bool {
		isEntry := l.IsBullet() || l.IsText() && l.Text[0] == '|'
		return credits.EndsWithCredit(l.Text) || isEntry && credits.MayHoldReference(l.Text)
	})
}
