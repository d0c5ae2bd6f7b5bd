package markdown

import (
	"slices"
	"strings"

	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// withGluedHeadingsCut mends what a tool leaves that adds a release to a file with no line break at its end:
// "- Vents## 1.1.0 (2024-02-01)". Both parts keep the line's number.
func withGluedHeadingsCut(lines []syntax.Line) []syntax.Line {
	if !slices.ContainsFunc(lines, func(l syntax.Line) bool { return gluedHeadingAt(l.Text) > 0 }) {
		return lines
	}
	var mended []syntax.Line
	for _, l := range lines {
		at := gluedHeadingAt(l.Text)
		heading := syntax.LineOf(l.Text[at:], l.Number)
		if at > 0 {
			l.Text = strings.TrimSpace(l.Text[:at])
			mended = append(mended, l, heading)
		} else {
			mended = append(mended, l)
		}
	}
	return mended
}

// gluedHeadingAt gives zero for a line that has none.
func gluedHeadingAt(text string) int {
	if !strings.Contains(strings.TrimLeft(text, "#"), "# ") { // much faster than the search from the end
		return 0
	}
	last := strings.LastIndex(text, "# ")
	before := strings.TrimRight(text[:last], "#")
	if before == "" {
		return 0
	}
	level, title := syntax.HeadingOf(text[len(before):])
	glued := !strings.HasSuffix(before, " ")
	quoted := strings.Count(before, "`")%2 == 1 || vocab.StartsWith(before, ">", "<!--")
	// "C# 9.0" is a language, and "foo # 1.2" a comment.
	isOtherMark := level == 1 && (!glued || vocab.EndsWith(before, "C", "F"))
	if level == 0 || quoted || isOtherMark {
		return 0
	}
	heading, _ := headings.OfMarkdown(title)
	if heading.IsNumbered() && (heading.HasDate || glued && heading.Bare) {
		return len(before)
	}
	return 0
}
