package report

import (
	"html"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/report/internal/inert"
)

const (
	// longestName and longestSentence, in letters, keep a strange name or message from filling a comment.
	longestName     = 240
	longestSentence = 600
	longestPreface  = 1200
	namesInLine     = 50
)

type markdownWriter struct{ inert.Markdown }

// writeMarkdown puts all that is open before all that is folded, and fits it to the document's limit.
func writeMarkdown(out *output, d *Document) {
	w := markdownWriter{inert.Markdown{Quiet: d.posting.isQuiet}}
	open := []*block{w.top(d)}
	var folded []*block
	if reasons := w.reasons(d); len(reasons.lines) > 0 {
		folded = append(folded, reasons)
	}
	rank := 0
	for depth, s := range d.allSections() {
		if d.passesOver(s) {
			continue
		}
		if !s.isListed { // those that are listed are equals
			rank++
		}
		shown, hidden := w.section(s, depth, rank)
		if len(shown.lines)+len(s.subsections) > 0 {
			open = append(open, shown)
		}
		if len(hidden.lines) > 0 {
			folded = append(folded, hidden)
		}
	}
	blocks := slices.Concat(open, folded)
	out.fit = fit(blocks, d.posting)
	blocks[0].writeTo(out)
	if notice := fitNotice(blocks, out.fit, d.posting); notice != "" {
		out.put(w.caution(notice))
	}
	for _, b := range blocks[1:] {
		b.writeTo(out)
	}
}

// top has the title, the warnings and the cautions.
func (w markdownWriter) top(d *Document) *block {
	b := &block{}
	if !d.isFragment {
		title := w.Text(clipped(d.title, longestName))
		b.heading = "## " + title + "\n\n"
		if d.summary != "" {
			b.heading += "**" + w.Text(d.summary) + "**\n\n"
		}
		b.heading += w.Text(clipped(d.preface(), longestPreface)) + "\n"
	}
	for _, warning := range d.warnings {
		b.add(cautionLine, essential, func(length) string {
			return "\n> " + joinWords("**"+w.Text(warning.Headline)+"**", w.Text(warning.Detail)) + "\n"
		})
	}
	for _, caution := range d.cautions {
		b.add(cautionLine, breaking, func(to length) string { return w.caution(cautionAt(caution, to)) })
	}
	return b
}

func (w markdownWriter) caution(text string) string { return "\n> **Caution:** " + w.Text(text) + "\n" }

// cautionAt keeps a caution whole for as long as it can.
func cautionAt(text string, to length) string {
	if to < terse {
		return text
	}
	return clipped(text, longestSentence)
}

// reasons has one line for each reason why sections have no notes, with the names that it holds for.
func (w markdownWriter) reasons(d *Document) *block {
	b := &block{summary: reasonsTitle, isOptional: true}
	for _, why := range d.reasons(func(s *section) bool { return s.gap.isTotal }) {
		for i, name := range why.names {
			why.names[i] = inert.Code(clipped(name, longestName))
		}
		for some := range slices.Chunk(why.names, namesInLine) {
			b.add(cautionLine, urgent, func(to length) string {
				return "- _" + w.Text(cautionAt(why.gist, to)) + "_ " + strings.Join(some, ", ") + "\n"
			})
		}
	}
	return b
}

// section parts the open rows from the folded ones.
func (w markdownWriter) section(s *section, depth, rank int) (open, folded *block) {
	frame := block{heading: w.heading(s, depth), head: w.tableHead(s.columns), rank: rank, isOptional: s.isListed}
	open = new(frame)
	folded = new(frame)
	sort := changeLine
	if s.columns != nil {
		sort = tableLine
	}
	for i := range s.rows.count {
		into := open
		standing := s.rows.at(i).standing()
		if standing.isFolded {
			into = folded
		}
		into.add(sort, standing.weight, func(to length) string { return w.row(s.rows.at(i), to) })
	}
	folded.summary = foldSummary(s, lineNouns[sort], len(open.lines), len(folded.lines))

	// What cannot be told stands with the first that is read.
	first := open
	if len(open.lines) == 0 {
		first = folded
	}
	first.lines = slices.Insert(first.lines, 0, w.sectionCautions(s)...)
	if s.source != "" {
		first.foot = "- Read from " + inert.Code(inert.Log(clipped(portable(s.source), longestName))) + "\n"
	}
	return open, folded
}

func (w markdownWriter) heading(s *section, depth int) string {
	text := w.Text(clipped(s.title, longestName))
	if s.name != "" {
		text = inert.Code(clipped(s.name, longestName)) + " " + text
	}
	if text == "" {
		return ""
	}
	heading := "\n###" + strings.Repeat("#", depth) + " " + text + "\n"
	if len(s.subsections) > 0 {
		return heading
	}
	return heading + "\n"
}

func (w markdownWriter) sectionCautions(s *section) []line {
	cautions := s.cautions
	if !s.gap.isTotal && s.gap.gist != "" {
		cautions = append([]string{s.gap.gist}, cautions...)
	}
	var b block
	for _, caution := range cautions {
		b.add(cautionLine, cautionary, func(to length) string { return "- _" + w.Text(cautionAt(caution, to)) + "_\n" })
	}
	return b.lines
}

// foldSummary says what is in a fold, so that no caution hides there unannounced.
func foldSummary(s *section, noun string, open, folded int) string {
	label := html.EscapeString(oneLine(markup.Printable(clipped(s.heading(), 2*longestName))))
	if s.name != "" {
		label = "<code>" + label + "</code>"
	}
	var contents []string
	if s.tally != "" {
		contents = append(contents, html.EscapeString(markup.Printable(s.tally)))
	} else if open > 0 {
		contents = append(contents, model.Plural(folded, "more "+noun))
	}
	if open == 0 && len(s.cautions) > 0 {
		contents = append(contents, model.Plural(len(s.cautions), "caution"))
	}
	return joinSome(": ", label, joinSome(" · ", contents...))
}

func (w markdownWriter) tableHead(columns []string) string {
	if columns == nil {
		return ""
	}
	return inert.TableRow(columns) + strings.Repeat("|---", len(columns)) + "|\n"
}

// clipped gives no more than so many letters, and an ellipsis if there were more.
func clipped(text string, most int) string {
	if start := startOf(text, most); len(start) < len(text) {
		return start + "…"
	}
	return text
}

// startOf gives no more than so many letters, and ends with a whole word if it can.
func startOf(text string, most int) string {
	letters := []rune(text)
	if len(letters) <= most {
		return text
	}
	text = string(letters[:most])
	if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
		return text[:space]
	}
	return text
}
