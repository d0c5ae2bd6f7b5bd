package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// readSection cuts the lines under one heading into notes.
func (r *reader) readSection(s section, lines []syntax.Line, hasSubsections bool) {
	var people []syntax.Line
	if s.listsPeople() {
		lines, people = boilerplate.CutPeople(lines)
	} else {
		lines, people = boilerplate.CutClosingPeople(lines)
	}
	switch lines = syntax.TrimGaps(lines); {
	case len(lines) == 0:
		if !hasSubsections && s.isNews() {
			r.addNote(s, draft{title: s.heading.Text, line: s.heading.Number, shape: model.Heading, prose: true})
		}
	case s.isTitle() && blocks.IsStory(lines):
		r.addProse(s, lines)
	default:
		r.addBlocks(s, lines)
	}
	r.addAside(blocks.Markdown(people))
}

func (r *reader) addBlocks(s section, lines []syntax.Line) {
	var list blocks.List
	for len(lines) > 0 {
		taken := 1
		switch first := lines[0]; {
		case first.IsGap():
		case first.IsBullet():
			taken = list.ItemLength(lines)
			r.addItem(s, "", syntax.TrimGaps(lines[:taken]))
		case blocks.IsTable(lines):
			taken = blocks.TableLength(lines)
			r.addTable(s, lines[:taken])
		default:
			taken = blocks.ProseLength(lines)
			list = blocks.List{}
			taken += namesAnnounced(lines[:taken], lines[taken:])
			prose := syntax.TrimGaps(lines[:taken])
			if aboveList := taken < len(lines) && lines[taken].IsBullet(); aboveList && onlyLeadsIn(prose) {
				r.addAside(prose[0].Text)
			} else {
				r.addProse(s, prose)
			}
		}
		lines = lines[taken:]
	}
}

// namesAnnounced counts the lines of a list of bare names below "These methods were removed:".
// They are a part of that note, since they say nothing by themselves.
func namesAnnounced(prose, below []syntax.Line) int {
	const mostWords = 2
	prose = syntax.TrimGaps(prose)
	if len(prose) == 0 || !strings.HasSuffix(prose[len(prose)-1].Text, ":") {
		return 0
	}
	count := 0
	for ; count < len(below) && (below[count].IsBlank() || below[count].IsBullet()); count++ {
		if name := below[count].Body(); vocab.Count(name) > mostWords || credits.MayHoldReference(name) {
			return 0
		}
	}
	isCutShort := count > 0 && count < len(below) && (below[count].Indent > 0 || !below[count-1].IsBlank())
	if count == 0 || isCutShort {
		return 0
	}
	lead := syntax.Unwrapped("", prose[syntax.ParagraphStart(prose, len(prose)-1):])
	if urgentKinds(markup.Plain(lead), lead) == 0 {
		return 0
	}
	return count
}

// onlyLeadsIn accepts "This release brings:", but not "These APIs were removed:", which says what its list means.
func onlyLeadsIn(prose []syntax.Line) bool {
	return len(prose) == 1 && boilerplate.IsLeadIn(prose[0].Text)
}

// addProse makes one note of paragraphs, titled by their heading.
func (r *reader) addProse(s section, lines []syntax.Line) {
	var telling, stock []syntax.Line
	inAside := false
	for i, l := range lines {
		if !l.IsGap() && (i == 0 || lines[i-1].IsGap()) {
			inAside = l.IsText() && (boilerplate.OpensAside(l.Text) || inAside && boilerplate.IsAddress(l.Text))
		}
		if inAside || l.IsText() && boilerplate.IsAside(l.Text) {
			stock = append(stock, l)
		} else {
			telling = append(telling, l)
		}
	}
	if telling = syntax.TrimGaps(telling); len(telling) > 0 {
		d := draft{markdown: blocks.ProseMarkdown(telling), line: telling[0].Number, prose: true}
		if s.isHeaded() && !s.own.Since && !credits.EndsWithCredit(d.markdown) {
			d.title = s.heading.Text
		}
		r.addNote(s, d)
	}
	r.addAside(blocks.Markdown(stock))
}

func (r *reader) addTable(s section, lines []syntax.Line) {
	switch blocks.PurposeOf(lines) {
	case blocks.ForDownloads:
	case blocks.ForProse:
		r.addProse(s, lines)
	case blocks.ForNotes:
		for _, row := range blocks.Rows(lines) {
			r.addRow(s, row)
		}
	}
}

// addRow makes a note of the description. The other cells give its kind or follow its text.
func (r *reader) addRow(s section, row blocks.Row) {
	markdown := row.Description
	for _, cell := range row.Others {
		if len(cell) < syntax.LongestLabel && r.titles.Read(cell).Kinds != 0 {
			s.kinds = s.own.Kinds&model.UrgentKinds | r.titles.Read(cell).Kinds // a fix under "Breaking changes" is both
		} else {
			markdown += " (" + cell + ")"
		}
	}
	r.addNote(s, draft{markdown: markdown, line: row.Line, shape: model.Item})
}
