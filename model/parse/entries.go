package parse

import (
	"changelens/model"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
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
			r.addProse(s, syntax.TrimGaps(lines[:taken]))
		}
		lines = lines[taken:]
	}
}

// addProse makes one note of paragraphs, titled by their heading.
func (r *reader) addProse(s section, lines []syntax.Line) {
	var telling, stock []syntax.Line
	for _, l := range lines {
		if l.IsText() && (boilerplate.IsStock(l.Text) || boilerplate.IsVersionLabel(l.Text)) {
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
