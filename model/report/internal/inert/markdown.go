// Package inert writes text from a changelog or a user's file so that it stays text: in Markdown, HTML and CSV.
package inert

import (
	"strings"

	"changelens/model/markup"
)

// Markdown writes text that notifies nobody.
type Markdown struct {
	// Quiet also keeps a link or a #number from showing as a cross-reference at its other end.
	Quiet bool
}

// Blocks writes Markdown anew, so that no HTML, picture or unsafe link of the changelog's comes along.
// It may change the blocks.
func (m Markdown) Blocks(blocks []markup.Block) string {
	if m.Quiet {
		quieten(blocks)
	}
	return blocksMarkdown(blocks)
}

// Text shows the text on one line.
func (m Markdown) Text(text string) string { return escapeLineStarts(m.inline(text)) }

// Link gives a link. Without a safe address the label is code, so that no site takes #12 for its own issue.
func (m Markdown) Link(label, address string) string {
	if m.Quiet {
		address = quietURL(address)
	}
	if !markup.SafeURL(address) {
		return Code(label)
	}
	return "[" + m.inline(label) + "](" + escapeURL(address) + ")"
}

func (m Markdown) inline(text string) string {
	if m.Quiet {
		return spansMarkdown(quietSpans([]markup.Span{{Text: oneLine(text)}}))
	}
	return escape(oneLine(text))
}

func blocksMarkdown(blocks []markup.Block) string {
	parts := make([]string, 0, len(blocks))
	separator := "\n\n"
	for _, block := range blocks {
		var text string
		switch block.Kind {
		case markup.CodeBlock:
			fence := backticksAround(block.Spans[0].Text, 3)
			text = fence + "\n" + block.Spans[0].Text + "\n" + fence
		case markup.Quote:
			text = "> " + strings.ReplaceAll(blocksMarkdown(block.Children), "\n", "\n> ")
		case markup.List:
			text = blocksMarkdown(block.Children)
		case markup.Item:
			marker := strings.Replace(block.Marker, "•", "-", 1) + " "
			text = marker + Indent(blocksMarkdown(block.Children), strings.Repeat(" ", len(marker)))
			separator = "\n"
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

// Code gives a code span.
func Code(text string) string { return codeSpan(oneLine(text)) }

// Indent puts a prefix before all lines but the first.
func Indent(text, by string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\n", "\n"+by), "\n"+by+"\n", "\n\n")
}

func oneLine(text string) string { return strings.Join(strings.Fields(markup.Printable(text)), " ") }

// inCell escapes a bar once, whether or not it stands in code.
var inCell = strings.NewReplacer("\n", " ", `\|`, `\|`, "|", `\|`)

// TableRow gives a line of a table, from cells that are Markdown already.
func TableRow(cells []string) string {
	line := "|"
	for _, cell := range cells {
		line += " " + inCell.Replace(cell) + " |"
	}
	return line + "\n"
}

func tableMarkdown(rows []markup.Block) string {
	var table strings.Builder
	for i, row := range rows {
		cells := make([]string, len(row.Children))
		for j, cell := range row.Children {
			cells[j] = spansMarkdown(cell.Spans)
		}
		table.WriteString(TableRow(cells))
		if i == 0 {
			table.WriteString("|" + strings.Repeat(" --- |", len(cells)) + "\n")
		}
	}
	return strings.TrimSuffix(table.String(), "\n")
}

var styleMarks = []struct {
	style markup.Style
	mark  string
}{{markup.Struck, "~~"}, {markup.Italic, "*"}, {markup.Bold, "**"}}

func spansMarkdown(spans []markup.Span) string {
	var out strings.Builder
	for _, span := range spans {
		// A mark must touch its word, so the spaces stay outside.
		core := strings.TrimSpace(span.Text)
		if core == "" {
			out.WriteString(span.Text)
			continue
		}
		before, after, _ := strings.Cut(span.Text, core)
		span.Text = core
		out.WriteString(before + spanMarkdown(span) + after)
	}
	return out.String()
}

func spanMarkdown(span markup.Span) string {
	if span.URL == span.Text && span.Style == 0 && strings.HasPrefix(span.Text, "http") {
		return "<" + escapeURL(span.Text) + ">"
	}
	text := escape(span.Text)
	if span.Style&markup.Code != 0 {
		text = codeSpan(span.Text)
	}
	for _, wrap := range styleMarks {
		if span.Style&wrap.style != 0 {
			text = wrap.mark + text + wrap.mark
		}
	}
	if span.URL != "" {
		return "[" + text + "](" + escapeURL(span.URL) + ")"
	}
	return text
}
