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
		isLeftByTemplate := r.release.Pending && s.own.Area != ""
		if !hasSubsections && !isLeftByTemplate && s.isNews() {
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
			taken += listOfProse(lines[:taken], lines[taken:])
			prose := syntax.TrimGaps(lines[:taken])
			switch aboveList := taken < len(lines) && lines[taken].IsBullet(); {
			case aboveList && onlyLeadsIn(prose):
				r.addAside(prose[0].Text)
			case r.isUnmarkedList(prose):
				r.addUnmarkedList(s, prose)
			default:
				r.addProse(s, prose)
			}
		}
		lines = lines[taken:]
	}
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
	lead := ""
	for _, cell := range row.Others {
		if len(cell) < syntax.LongestLabel && r.titles.Read(cell).Kinds != 0 {
			s.kinds = s.own.Kinds&model.UrgentKinds | r.titles.Read(cell).Kinds // a fix under "Breaking changes" is both
			lead += cell + " · "
		} else {
			markdown += " (" + cell + ")"
		}
	}
	r.addNote(s, draft{markdown: markdown, lead: lead, line: row.Line, shape: model.Item})
}
