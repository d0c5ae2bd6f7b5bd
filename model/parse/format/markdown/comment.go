package markdown

import (
	"strings"

	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// comment erases the comment that opens at line first, and returns its last line.
func (s *scanner) comment(first int) int {
	const opener = "<!--"
	if s.unclosed[opener] > 0 {
		return first
	}
	for last := first; last < len(s.Lines); last++ {
		_, after, closed := strings.Cut(s.Lines[last].Text, "-->")
		if !closed {
			continue
		}
		rest := syntax.Line{
			Class:  syntax.Text,
			Text:   strings.TrimSpace(after),
			Number: s.Lines[last].Number,
			Indent: s.Lines[first].Indent,
		}
		s.doubtHidden(s.Lines[first:last])
		s.erase(first, last)
		if rest.Text != "" {
			s.Lines[last] = rest
		}
		return last
	}
	s.unclosed[opener] = len(s.Lines)
	return first
}

// doubtHidden notices a release inside a comment, as when one is left open until the next.
func (s *scanner) doubtHidden(comment []syntax.Line) {
	for _, l := range comment {
		_, title := syntax.HeadingOf(l.Text)
		heading, ok := headings.OfMarkdown(title)
		if !ok || heading.Version.Places() < 2 || heading.Pending {
			continue
		}
		// Above the first release, one with no date is a template.
		if s.releaseLevel > 0 || !heading.Date.IsZero() {
			const cause = "this release is inside a comment, and was not read"
			s.Doubts = append(s.Doubts, outline.Doubt{Line: l.Number, Cause: cause, Version: heading.Version})
		}
	}
}
