package list

import (
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

func (l *Pane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	l.fit(p.Width)
	if l.content.Count == 0 && len(l.content.Groups) == 0 {
		return l.drawAdvice(p)
	}
	first, end := l.stack.InView(p)
	for i := first; i < end; i++ {
		box := sheet.Box{Y: l.stack.Top(i), W: p.Width}
		for _, heading := range l.rowOf(i).above {
			box.H = heading.height()
			l.drawHeading(p, heading, box, true)
			box.Y = box.Bottom()
		}
		if i < l.content.Count {
			box.H = l.stack.Top(i+1) - box.Y - 1
			l.drawRow(p, i, box)
		}
	}
	l.drawPinned(p, first, end)
	return l.stack.Height()
}

func (l *Pane) drawRow(p *sheet.Pen, i int, box sheet.Box) {
	row := l.rowOf(i)
	p.Rule(box.Bottom())
	if !l.onlyChooses || !p.Retrace(&row.tracing, box) {
		row.facts = l.content.Facts(i, p.Colours)
		p.Trace(&row.tracing, box, func() { l.drawContents(p, row, box) })
	}
	hot := p.Area(box, sheet.RoleRow, row.words.Text)
	if toggle := row.facts.Toggle; toggle != nil {
		p.Spot(sheet.Box{Y: box.Y, W: inset + 20, H: box.H}, sheet.RoleCheckbox, "Reviewed: "+row.words.Text, toggle)
	}
	if l.selection.Has(i) {
		p.Glaze(box, 0, look.Veil(p.Colours.Accent, 12))
		p.Glaze(sheet.Box{Y: box.Y, W: 4, H: box.H}, 0, p.Colours.Accent)
	} else if hot {
		p.Glaze(box, 0, look.Veil(p.Colours.Text, 4))
	}
	if i == l.selection.Cursor() {
		p.Cursor(box.Inset(1, 0))
	}
}

// drawContents draws what neither the selection nor the mouse changes.
func (l *Pane) drawContents(p *sheet.Pen, row *row, box sheet.Box) {
	top := box.Y + rowPadding
	if row.facts.Toggle != nil {
		p.Checkbox(inset+7, top+11, row.facts.Reviewed, false)
	}
	passage := sheet.Passage{Document: row.words.Document, Ink: p.Colours.Text, Washes: p.Lit(row.words.hits)}
	if row.facts.Reviewed {
		passage.Ink = p.Colours.Muted
	}
	middle := p.Passage(l.margin(), top, passage) + factsHeight/2
	if row.facts.Starred {
		p.Star(inset+7, middle, p.Colours.Amber)
	}
	drawFacts(p, row.facts, l.margin(), box.Right()-inset, middle)
}

func drawFacts(p *sheet.Pen, facts Facts, x, right, middle float32) {
	const gap, shortestCut = 10, 60
	for _, tag := range facts.Tags {
		if right-x > shortestCut {
			p.Dot(x+3, middle, tag.Colour)
			x = p.TextUpTo(x+11, right, middle, tag.Label, look.Emphatic, tag.Colour) + gap
		}
	}
	if facts.Notable != "" {
		x = p.TextUpTo(x, right, middle, facts.Notable, look.Emphatic, p.Colours.Accent) + gap
	}
	for _, fact := range facts.Plain {
		if right-x < min(shortestCut, p.Measure(fact, look.Small)) {
			break
		}
		x = p.TextUpTo(x, right, middle, fact, look.Small, p.Colours.Muted) + gap
	}
}

func (l *Pane) drawAdvice(p *sheet.Pen) float32 {
	if l.content.Advise == nil {
		return 0
	}
	if l.advice == nil {
		l.advice = new(l.content.Advise())
	}
	area := sheet.Box{X: 2 * sheet.Margin, Y: 2 * sheet.Margin, W: p.Width - 4*sheet.Margin}
	area.Y = p.Say(area, l.advice.Headline, look.Title, p.Colours.Text) + 6
	area.Y = p.Say(area, l.advice.Detail, look.Body, p.Colours.Muted) + 14
	return p.Flow(area, l.advice.Actions...) + sheet.Margin
}
