package ui

import (
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const rowHeight = 54

// excerpts keeps the rows' first lines, which are worked out for one width and theme.
type excerpts struct {
	width  float32
	theme  *look.Theme
	byNote map[*model.Note]excerpt
}

type excerpt struct {
	text string
	// marks are the hits' places along the line.
	marks []box
}

func (l *listPane) excerptOf(p *sheet.Pen, note *model.Note, width float32) excerpt {
	const mostKept = 256
	if kept := &l.excerpts; kept.width != width || kept.theme != p.Theme || len(kept.byNote) > mostKept {
		*kept = excerpts{width, p.Theme, map[*model.Note]excerpt{}}
	}
	e, known := l.excerpts.byNote[note]
	if known {
		return e
	}
	text := note.Summary()
	hits := l.view.Marked.Hits(text)
	if len(hits) == 0 && note.Advisory != nil && !l.view.Marked.IsEmpty() {
		whole := text + ": " + strings.Join(strings.Fields(note.Text), " ")
		if hits = l.view.Marked.Hits(whole); len(hits) > 0 {
			text = whole
		}
	}
	first := append(hits, search.Hit{})[0]
	e.text = p.Theme.Excerpt(text, first.Start, first.End, look.Body, width)
	for _, hit := range l.view.Marked.Hits(e.text) {
		left := p.Measure(e.text[:hit.Start], look.Body)
		e.marks = append(e.marks, box{X: left, W: p.Measure(e.text[:hit.End], look.Body) - left})
	}
	l.excerpts.byNote[note] = e
	return e
}

func (l *listPane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	if len(l.view.Notes) == 0 {
		return l.drawAdvice(p)
	}
	cursor, _ := l.view.Selection.Cursor()
	first, end := p.Rows(len(l.view.Notes), rowHeight)
	for i := first; i < end; i++ {
		row := box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight - 1}
		if hot := p.Area(row, sheet.RoleRow, l.view.Notes[i].Summary()); l.view.Selection.Has(i) {
			p.Fill(row, p.Colours.Tint)
			p.Fill(box{Y: row.Y, W: 4, H: row.H}, p.Colours.Accent)
		} else if hot {
			p.Fill(row, p.Colours.Panel)
		}
		p.Rule(row.Bottom())
		l.drawRow(p, i, row)
		if i == cursor && l.view.Current() != nil {
			p.Cursor(row.Inset(1, 0))
		}
	}
	return float32(len(l.view.Notes)) * rowHeight
}

func (l *listPane) drawRow(p *sheet.Pen, i int, row box) {
	note, ink := l.view.Notes[i], p.Colours.Text
	left, right, upper, lower := float32(margin+2), row.Right()-margin-2, row.Y+17, row.Y+38
	if l.view.Upgrading {
		reviewed := l.isReviewed(note)
		p.Spot(box{Y: row.Y, W: left + 20, H: row.H}, sheet.RoleCheckbox, "Reviewed", func() { l.on.mark([]*model.Note{note}, !reviewed) })
		p.Checkbox(left+7, upper+1, reviewed, false)
		if left += 24; reviewed {
			ink = p.Colours.Muted
		}
	}
	e := l.excerptOf(p, note, right-left)
	for _, mark := range e.marks {
		p.Fill(box{X: left + mark.X, Y: upper - 9, W: mark.W, H: 19}, p.Colours.Mark)
	}
	p.Text(left, upper, e.text, look.Body, ink)

	x := left
	for _, kind := range l.kindsShown(note) {
		p.Dot(x+3, lower, p.Colours.Kind(kind))
		x = p.TextUpTo(x+11, right, lower, kind.Label(), look.Emphatic, p.Colours.Kind(kind)) + 10
	}
	for _, fact := range l.factsOf(i) {
		if right-x < min(60, p.Measure(fact, look.Small)) {
			break
		}
		x = p.TextUpTo(x, right, lower, fact, look.Small, p.Colours.Muted) + 10
	}
}

// kindsShown gives the most urgent kind, and the one that explains why the note passes the kind tree.
func (l *listPane) kindsShown(note *model.Note) []model.Kind {
	kinds := note.Kinds
	if l.view.Upgrading && note.Bump == nil {
		kinds = note.Change.Kinds()
	}
	var ticked model.Kinds
	for _, id := range l.view.Filter().Ticks {
		ticked |= l.view.Index.Node(id).Kinds
	}
	if both := kinds & ticked; both != 0 && !both.Has(kinds.First()) {
		return []model.Kind{kinds.First(), both.First()}
	}
	return []model.Kind{kinds.First()}
}

func (l *listPane) factsOf(row int) []string {
	note := l.view.Notes[row]
	facts := []string{note.Release.Label()}
	if l.view.Upgrading {
		if entry := l.view.Upgrade.Entries[row]; entry.Yours != nil {
			facts = []string{entry.Remark}
		} else if entry.Remark != "" {
			facts = append(facts, entry.Remark)
		}
	}
	if len(note.PRs) > 0 {
		facts = append(facts, note.PRs[0].String())
	}
	if len(note.Authors) > 0 && !l.view.Upgrading {
		facts = append(facts, "@"+note.Authors[0])
	}
	if len(note.Change.Notes) > 1 && !l.view.Upgrading {
		var others []string
		for _, shipment := range note.Change.Shipments() {
			if line := shipment.Note.Release.Line(); line != note.Release.Line() {
				others = append(others, line)
			}
		}
		if len(others) > 0 {
			facts = append(facts, "also in "+strings.Join(others, ", "))
		}
	}
	if len(note.SIGs) == 0 && len(note.Areas) > 0 && note.Release.Package == "" && !strings.HasPrefix(strings.ToLower(strings.TrimLeft(note.Text, "([")), note.Areas[0]) {
		facts = append(facts, note.Areas[0])
	}
	return facts
}
