// Package inert writes text from a changelog or a user's file so that it stays text: in Markdown, HTML and CSV.
package inert

import (
	"strings"

	"changelens/model/markup"
)

// Blocks writes Markdown anew, so that no HTML, picture or unsafe link of the changelog's comes along.
func Blocks(blocks []markup.Block) string {
	parts := make([]string, 0, len(blocks))
	separator := "\n\n"
	for _, block := range blocks {
		var text string
		switch block.Kind {
		case markup.CodeBlock:
			fence := backticksAround(block.Spans[0].Text, 3)
			text = fence + "\n" + block.Spans[0].Text + "\n" + fence
		case markup.Quote:
			text = "> " + strings.ReplaceAll(Blocks(block.Children), "\n", "\n> ")
		case markup.List:
			text = Blocks(block.Children)
		case markup.Item:
			marker := strings.Replace(block.Marker, "•", "-", 1) + " "
			text, separator = marker+Indent(Blocks(block.Children), strings.Repeat(" ", len(marker))), "\n"
		case markup.Table:
			text = tableMarkdown(block.Children)
		case markup.Rule:
			text = "***"
		default:
			text = escapeLineStarts(spansMarkdown(block.Spans))
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, separator)
}

// Text gives Markdown that shows the text on one line, and notifies nobody.
func Text(text string) string { return escapeLineStarts(escape(oneLine(text))) }

// Code gives a Markdown code span.
func Code(text string) string { return codeSpan(oneLine(text)) }

// Link gives a Markdown link. Without a safe address the label is code, so that no site takes #12 for its own issue.
func Link(label, address string) string {
	if !markup.SafeURL(address) {
		return Code(label)
	}
	return "[" + escape(oneLine(label)) + "](" + escapeURL(address) + ")"
}

func oneLine(text string) string { return strings.Join(strings.Fields(markup.Printable(text)), " ") }

func tableMarkdown(rows []markup.Block) string {
	var lines []string
	for i, row := range rows {
		line := "|"
		for _, cell := range row.Children {
			line += " " + strings.NewReplacer("\n", " ", `\|`, `\|`, "|", `\|`).Replace(spansMarkdown(cell.Spans)) + " |"
		}
		if lines = append(lines, line); i == 0 {
			lines = append(lines, "|"+strings.Repeat(" --- |", len(row.Children)))
		}
	}
	return strings.Join(lines, "\n")
}

func spansMarkdown(spans []markup.Span) string {
	var out strings.Builder
	for _, span := range spans {
		core := strings.TrimSpace(span.Text)
		before, after, _ := strings.Cut(span.Text, core)
		if core == "" {
			out.WriteString(span.Text)
			continue
		}
		text := escape(core)
		if span.Style&markup.Code != 0 {
			text = codeSpan(core)
		}
		for _, wrap := range []struct {
			style markup.Style
			mark  string
		}{{markup.Struck, "~~"}, {markup.Italic, "*"}, {markup.Bold, "**"}} {
			if span.Style&wrap.style != 0 {
				text = wrap.mark + text + wrap.mark
			}
		}
		if span.URL == core && span.Style == 0 && strings.HasPrefix(core, "http") {
			text = "<" + escapeURL(core) + ">"
		} else if span.URL != "" {
			text = "[" + text + "](" + escapeURL(span.URL) + ")"
		}
		out.WriteString(before + text + after)
	}
	return out.String()
}

func codeSpan(text string) string {
	text = strings.ReplaceAll(text, "\n", " ")
	ticks := backticksAround(text, 1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

func backticksAround(text string, least int) string {
	longest, run := 0, 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", max(least, longest+1))
}

// escape makes text of markup. An @name becomes code, since as text it would notify that person.
func escape(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		inWord := i > 0 && isNameByte(text[i-1])
		switch b := text[i]; {
		case b == '@' && !inWord && i+1 < len(text) && isNameByte(text[i+1]):
			end := i + 1
			for end < len(text) && (isNameByte(text[end]) || text[end] == '-' || text[end] == '/') {
				end++
			}
			out.WriteString("`" + text[i:end] + "`")
			i = end - 1
			continue
		case b == '_' && inWord && i+1 < len(text) && isNameByte(text[i+1]):
		case strings.IndexByte("\\`*_[]<>&|~", b) >= 0, b == '!' && i+1 == len(text):
			out.WriteByte('\\')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

func isNameByte(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' }

func escapeLineStarts(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.TrimSpace(line)
		digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
		if rest := line[digits:] + " "; digits > 0 && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) ||
			digits == 0 && strings.IndexByte("#+-=", rest[0]) >= 0 {
			line = line[:digits] + `\` + line[digits:]
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

func escapeURL(address string) string {
	return strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "\n", "", "\t", "").
		Replace(markup.Printable(address))
}

// Indent puts a prefix before all lines but the first.
func Indent(text, by string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\n", "\n"+by), "\n"+by+"\n", "\n\n")
}
