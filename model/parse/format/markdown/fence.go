package markdown

import (
	"strings"

	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
)

const longestFence = 8

// fence marks the fenced code that opens at line first, and returns its last line.
// A fence that is never closed is left as text, or one slip would swallow every older release.
func (s *scanner) fence(first int) int {
	opener := s.Lines[first]
	marks := syntax.FenceMarks(opener.Body())
	if marks == "" || marks[0] == '`' && strings.Contains(opener.Body()[len(marks):], "`") {
		return first
	}
	marks = marks[:min(len(marks), longestFence)]
	nested := opener.Indent > 0 || opener.IsBullet()
	search := marks
	if nested {
		search += " nested"
	}
	if first < s.unclosed[search] {
		return first
	}
	last := first + 1
	for ; last < len(s.Lines); last++ {
		l := s.Lines[last]
		if closes(l.Text, marks) {
			markCode(s.Lines[first : last+1])
			return last
		}
		if credits.EndsWithCredit(l.Text) || l.Indent == 0 && leavesCode(l.Text, nested) {
			break
		}
	}
	s.unclosed[search] = last
	return first
}

func markCode(lines []syntax.Line) {
	for i, l := range lines {
		if !l.IsBullet() {
			lines[i].Class = syntax.Code
		}
	}
}

// closes allows for the credit that Kubernetes' generator puts on a note's last line, even a fence.
func closes(text, marks string) bool {
	rest := strings.TrimLeft(text, marks[:1])
	return strings.HasPrefix(text, marks) && (rest == "" || credits.EndsWithCredit(rest))
}

// leavesCode reports whether a line at the margin is surely past the note that holds the code.
func leavesCode(text string, nested bool) bool {
	level, title := syntax.HeadingOf(text)
	if level < 2 {
		return false
	}
	if nested {
		return true
	}
	heading, isRelease := headings.OfMarkdown(title)
	return isRelease && !heading.Date.IsZero() && strings.Contains(title, "](http")
}
