package blocks

import (
	"math"
	"strings"
	"unicode/utf8"

	"changelens/model/parse/internal/syntax"
)

// ItemMarkdown gives an item's text as a document of its own: no bullet, and no indentation.
func ItemMarkdown(lines []syntax.Line) string {
	if len(lines) == 1 {
		return lines[0].Body()
	}
	content := lines[0].Indent + int32(lines[0].Marker)
	margin := int32(math.MaxInt32)
	onlyCode := false
	for i, l := range lines[1:] {
		if !l.IsBlank() && l.Indent > 0 && l.Indent < margin {
			margin = l.Indent
			onlyCode = l.IsText() && lines[i].IsBlank() && l.Indent >= content+syntax.CodeIndent
		}
	}
	if onlyCode {
		margin = content
	}
	return join(lines[0].Body(), lines[1:], margin)
}

// ProseMarkdown gives paragraphs, which are not code even if all of them are indented.
func ProseMarkdown(lines []syntax.Line) string {
	if first := lines[0]; first.IsText() && first.Indent >= syntax.CodeIndent {
		return join(first.Text, lines[1:], first.Indent)
	}
	return join(lines[0].Text, lines[1:], 0)
}

// Markdown gives any lines as they stand.
func Markdown(lines []syntax.Line) string {
	return strings.TrimSpace(join("", syntax.TrimGaps(lines), 0))
}

func join(first string, rest []syntax.Line, margin int32) string {
	if len(rest) == 0 {
		return first
	}
	var out strings.Builder
	out.WriteString(first)
	for _, l := range rest {
		out.WriteByte('\n')
		for range l.Indent - margin {
			out.WriteByte(' ')
		}
		switch {
		case l.IsHeading():
			out.WriteString("\n### " + l.Text)
		case l.IsBullet() && l.Text[0] >= utf8.RuneSelf:
			out.WriteString("- " + l.Body())
		default:
			out.WriteString(l.Text)
		}
	}
	return out.String()
}
