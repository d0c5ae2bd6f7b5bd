package list

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

func (l *Pane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	l.lay(p.Width)
	if l.content.Count == 0 && len(l.content.Groups) == 0 {
		return l.drawAdvice(p)
	}
	for i, group := range l.content.Groups {
		drawGroup(p, group, sheet.Box{Y: l.layout.topOfGroup(i), W: p.Width, H: groupHeight - 1})
	}
	for i := l.layout.rowFrom(p.Top); i < l.content.Count; i++ {
		top, bottom := l.layout.extentOf(i)
		if top > p.Top+p.Height {
			break
		}
		l.drawRow(p, i, sheet.Box{Y: top, W: p.Width, H: bottom - top - 1})
	}
	return l.layout.total()
}

func drawGroup(p *sheet.Pen, group Group, row sheet.Box) {
	ground := p.Colours.Panel
	left := float32(inset)
	if group.Fold != nil && p.Stop(row.Inset(4, 3), sheet.RoleButton, group.Label, group.Fold) {
		ground = p.Colours.Hover
	}
	p.Fill(row, ground)
	p.Rule(row.Bottom())
	if group.Fold != nil {
		p.Chevron(left+6, row.Middle(), !group.Folded, p.Colours.Muted)
		left += boxRoom
	}
	right := p.TextBefore(row.Right()-inset, row.Middle(), model.Count(group.Count), look.Emphatic, p.Colours.Muted)
	p.TextUpTo(left, right-8, row.Middle(), strings.ToUpper(group.Label), look.Caption, p.Colours.Text)
}

func (l *Pane) drawRow(p *sheet.Pen, i int, row sheet.Box) {
	words := l.excerptOf(i)
	facts := l.content.Facts(i, p.Colours)
	label := words.lines[0].text
	hot := p.Area(row, sheet.RoleRow, label)
	if l.selection.Has(i) {
		p.Fill(row, p.Colours.Tint)
		p.Fill(sheet.Box{Y: row.Y, W: 4, H: row.H}, p.Colours.Accent)
	} else if hot {
		p.Fill(row, p.Colours.Panel)
	}
	p.Rule(row.Bottom())

	left := float32(inset)
	right := row.Right() - inset
	middle := row.Y + 17
	if facts.Toggle != nil {
		p.Spot(sheet.Box{Y: row.Y, W: left + 20, H: row.H}, sheet.RoleCheckbox, "Reviewed: "+label, facts.Toggle)
		p.Checkbox(left+7, middle+1, facts.Reviewed, false)
	}
	if l.content.Roomy {
		left += boxRoom
	}
	ink := p.Colours.Text
	if facts.Reviewed {
		ink = p.Colours.Muted
	}
	middle = words.draw(p, left, right, middle, ink) + 2
	if facts.Starred {
		p.Star(inset+7, middle, p.Colours.Amber)
	}
	drawFacts(p, facts, left, right, middle)
	if i == l.selection.Cursor() {
		p.Cursor(row.Inset(1, 0))
	}
}

// draw takes the middle of the first line, and gives that of the line after the last.
func (e excerpt) draw(p *sheet.Pen, left, right, middle float32, ink look.Colour) float32 {
	for _, line := range e.lines {
		x := left
		if e.rightToLeft {
			x = right - p.Measure(line.text, e.font)
		}
		for _, mark := range line.marks {
			p.Fill(sheet.Box{X: x + mark.X, Y: middle - 9, W: mark.W, H: linePitch}, p.Colours.Mark)
		}
		p.Text(x, middle, line.text, e.font, ink)
		middle += linePitch
	}
	return middle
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
