package report

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/report/internal/inert"
)

const (
	briefLetters = 400
	terseLetters = 160
	// mostCited is how many places, and notes, a shortened finding names.
	mostCited = 3
)

func (w markdownWriter) row(r row, to length) string {
	switch r := r.(type) {
	case change:
		return w.change(r, to)
	case finding:
		return w.finding(r, to)
	case advisory:
		title := w.Text(clipped(r.title, longestName))
		return "- **" + r.label() + ":** " + title + " (" + w.Link(r.id, r.url) + ")\n"
	case tableRow:
		return w.tableRow(r)
	}
	return ""
}

func (w markdownWriter) tableRow(r tableRow) string {
	cells := make([]string, len(r.cells))
	for i, cell := range r.cells {
		cells[i] = w.Text(clipped(cell, longestSentence))
	}
	if r.compare != "" {
		cells[1] = w.Link(clipped(r.cells[1], longestName), r.compare)
	}
	if r.name != "" {
		rest := strings.TrimPrefix(r.cells[0], r.name)
		cells[0] = joinWords(inert.Code(clipped(r.name, longestName)), w.Text(rest))
	}
	return inert.TableRow(cells)
}

// item gives an item of a list, with the user's marks.
func (w markdownWriter) item(body string, marks Marks, isTask bool) string {
	start := "- "
	if isTask && marks.Reviewed {
		start += "[x] "
	} else if isTask {
		start += "[ ] "
	}
	if marks.Starred {
		start += "★ "
	}
	if comment := strings.TrimSpace(marks.Comment); comment != "" {
		body += "\n"
		for text := range strings.Lines(comment) {
			body += "\n> " + w.Text(text)
		}
	}
	return start + inert.Indent(body, "  ") + "\n"
}

// change leaves authors out, so that pasting it into an issue notifies nobody.
func (w markdownWriter) change(c change, to length) string {
	facts := "(" + strings.Join(w.changeFacts(c, to), ", ") + ")"
	var body string
	if to == whole {
		body = w.wholeNote(c.note, facts)
	} else {
		body = w.excerpt(c.note, c.note.Deciding(), to) + " " + facts
	}
	if c.label != "" {
		body = "**" + c.label + ":** " + body
	}
	places, more := firstOf(c.places, mostPlaces, "place")
	body = joinSome("\n- ", slices.Concat([]string{body}, placeItems(places, to), []string{more})...)
	return w.item(body, c.Marks, c.isTask)
}

func (w markdownWriter) changeFacts(c change, to length) []string {
	facts := w.source(c.note, to < bare)
	if to >= bare {
		return facts
	}
	if inferred := c.note.Inferred & urgentKinds; inferred != 0 && !strings.HasSuffix(c.label, fromWording) {
		facts = append(facts, strings.ToLower(kindLabels(inferred))+" "+fromWording)
	}
	for _, remark := range c.remarks() {
		facts = append(facts, w.Text(remark))
	}
	return facts
}

// wholeNote puts the facts after the note's title or first paragraph.
func (w markdownWriter) wholeNote(note *model.Note, facts string) string {
	blocks := note.Body()
	first := ""
	if note.Title != "" {
		first = "**" + w.Text(note.Title) + "** "
	} else if len(blocks) > 0 && blocks[0].Kind == markup.Paragraph {
		first = w.Blocks(blocks[:1]) + " "
		blocks = blocks[1:]
	}
	return strings.TrimSpace(first + facts + "\n\n" + w.Blocks(blocks))
}

// excerpt gives some of a note's words, with an ellipsis where the note says more.
func (w markdownWriter) excerpt(note *model.Note, words string, to length) string {
	if to == terse {
		words = startOf(words, terseLetters)
	} else if to != whole {
		words = startOf(words, briefLetters)
	}
	if len(words) < len(note.Summary()) {
		words += " …"
	}
	blocks := []markup.Block{{Kind: markup.Paragraph, Spans: []markup.Span{{Text: oneLine(markup.Printable(words))}}}}
	// Linked, a #number keeps its repository; bare, it would name an issue of the ticket's own.
	markup.Linkify(blocks, func(number int) string { return model.ReferenceURL(note.File.Repository, number) })
	return w.Blocks(blocks)
}

// source gives a note's release and PRs.
func (w markdownWriter) source(note *model.Note, isLinked bool) []string {
	facts := []string{w.Text(releaseLabel(note.Release))}
	for _, pr := range note.PRs {
		if isLinked {
			facts = append(facts, w.Link(pr.String(), pr.URL))
		} else {
			facts = append(facts, inert.Code(pr.String()))
		}
	}
	return facts
}

func (w markdownWriter) finding(f finding, to length) string {
	head := inert.Code(f.subject) + " **" + w.Text(f.verdict) + "**"
	if f.replacement != "" {
		head += " Use " + inert.Code(f.replacement) + "."
	}
	most := mostCited
	if to == whole {
		most = max(len(f.places), len(f.evidence))
	}
	places, morePlaces := firstOf(f.places, most, "place")
	notes, moreNotes := firstOf(f.evidence, most, "note")
	lines := append([]string{joinWords(head, w.Text(f.qualification()))}, placeItems(places, to)...)
	lines = append(lines, morePlaces)
	for _, note := range notes {
		lines = append(lines, w.excerpt(note, f.quote(note), to)+" ("+strings.Join(w.source(note, true), ", ")+")")
	}
	return w.item(joinSome("\n- ", append(lines, moreNotes)...), f.Marks, true)
}

// placeItems gives each place with its line of code, while there is room.
func placeItems(places []place, to length) []string {
	items := make([]string, len(places))
	for i, at := range places {
		items[i] = joinWords(inert.Code(at.String()), at.doubt())
		if at.text != "" && to < bare {
			items[i] += ": " + inert.Code(at.text)
		}
	}
	return items
}
