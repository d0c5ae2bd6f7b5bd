package parse

import "strings"

// fence marks the fenced code that opens at line first, and returns its last line.
// A fence that is never closed is left as text, or one slip would swallow every older release.
func (s *scanner) fence(first int) int {
	opener := s.lines[first]
	marks := fenceMarks(opener.body())
	if marks == "" || marks[0] == '`' && strings.Contains(opener.body()[len(marks):], "`") {
		return first
	}
	marks = marks[:min(len(marks), longestFence)]
	nested := opener.indent > 0 || opener.class == bulletLine
	search := marks
	if nested {
		search += " nested"
	}
	if first < s.unclosed[search] {
		return first
	}
	last := first + 1
	for ; last < len(s.lines); last++ {
		l := s.lines[last]
		if closes(l.text, marks) {
			for i := first; i <= last; i++ {
				if s.lines[i].class != bulletLine {
					s.lines[i].class = codeLine
				}
			}
			return last
		}
		if endsWithCredit(l.text) || l.indent == 0 && leavesCode(l.text, nested) {
			break
		}
	}
	s.unclosed[search] = last
	return first
}

const longestFence = 8

func fenceMarks(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	return text[:span(text, func(b byte) bool { return b == text[0] })]
}

// closes allows for the credit that Kubernetes' generator puts on a note's last line, even a fence.
func closes(text, marks string) bool {
	rest := strings.TrimLeft(text, marks[:1])
	return strings.HasPrefix(text, marks) && (rest == "" || endsWithCredit(rest))
}

// leavesCode reports whether a line at the margin is surely past the note that holds the code.
func leavesCode(text string, nested bool) bool {
	level, title := headingOf(text)
	if level < 2 {
		return false
	}
	if nested {
		return true
	}
	heading, isRelease := releaseHeadingOf(title)
	return isRelease && !heading.date.IsZero() && strings.Contains(title, "](http")
}
