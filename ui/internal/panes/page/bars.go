package page

import (
	"changelens/model"
	"changelens/model/report"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	topHeight   = 52
	underHeight = 48
	// longPage is the number of pieces from which a page has a table of contents.
	longPage = 30
)

// drawTop draws the title and the page's buttons, which stay in sight.
func (g *Pane) drawTop(p *sheet.Pen) float32 {
	const middle = topHeight/2 + 2
	p.Clear(p.Colours.Page)
	room := column(p)
	left := room.X
	if leave := g.frame.Closer(); leave != nil {
		back := sheet.Control{Label: "Leave the page", Style: sheet.Backward, Width: 28, Do: leave}
		left = p.Control(left-12, middle, back)
	}
	buttons := g.buttons(room.Right())
	shortTitle := g.subject.Release.Label()
	for len(buttons) > 1 && left+p.Measure(shortTitle, look.Headline)+8+p.RowWidth(buttons...) > room.Right() {
		buttons = buttons[1:] // the page's menu has them too
	}
	right := room.Right() - p.RowWidth(buttons...) - 8
	title := g.subject.title()
	if left+p.Measure(title, look.Headline) > right {
		title = shortTitle
	}
	p.TextUpTo(left, right, middle, title, look.Headline, p.Colours.Text)
	p.Before(room.Right(), middle, buttons...)
	return 0
}

func (g *Pane) buttons(right float32) []sheet.Control {
	var buttons []sheet.Control
	if g.page.Len() >= longPage {
		const menuInset = 260
		show := func() { g.desk.PopUp(g.top.OnCanvas(right-menuInset, topHeight-4), g.contentsMenu()...) }
		buttons = append(buttons, sheet.Control{Label: "Contents", Style: sheet.Dropdown, Do: show})
	}
	return append(buttons,
		sheet.Control{Label: "Copy page", Do: g.Copy},
		sheet.Control{Label: g.widthLabel(), Do: g.frame.ToggleWide})
}

func (g *Pane) widthLabel() string {
	if g.frame.IsWide() {
		return "Narrow"
	}
	return "Wide"
}

// drawChosen draws the bar that says what the chosen note is, and what can be done with it.
func (g *Pane) drawChosen(p *sheet.Pen) float32 {
	const middle = underHeight / 2
	note := g.Chosen()
	if note == nil { // it is drawn once more as it loses the keys
		return 0
	}
	p.Clear(p.Colours.Panel)
	p.Rule(0)
	room := column(p)
	actions := g.actionsOn(note)
	for len(actions) > 1 && p.RowWidth(actions...) > room.W {
		actions = actions[:len(actions)-1]
	}
	right := p.Before(room.Right(), middle, actions...) - 8
	x := room.X
	for kind := range note.Kinds.All() {
		tag := sheet.Control{Label: kind.Label(), Style: sheet.Tag, Colour: p.Colours.Kind(kind)}
		if x+p.WidthOf(tag) > right {
			return 0
		}
		x = p.Control(x, middle, tag) + 8
	}
	remark := note.Origin.Label()
	if remark == "" && len(note.Authors) > 0 { // some formats name them apart from the note
		remark = screen.AuthorLabel(note.Authors[0])
	}
	p.TextUpTo(x, right, middle, remark, look.Small, p.Colours.Muted)
	return 0
}

func (g *Pane) actionsOn(note *model.Note) []sheet.Control {
	notes := []*model.Note{note}
	actions := []sheet.Control{{
		Label: "Copy as Markdown",
		Do:    func() { screen.CopyMarkdown(g.desk, g.subject.title(), notes) },
	}}
	if len(report.PRLinks(notes)) > 0 {
		actions = []sheet.Control{
			{Label: "Copy PR link", Style: sheet.Primary, Do: func() { screen.CopyLinks(g.desk, notes) }},
			{Label: "Open PR", Do: func() { screen.OpenPR(g.desk, note) }},
		}
	}
	if details := g.frame.Detailer(); details != nil {
		actions = append(actions, sheet.Control{Label: "Details", Do: details})
	}
	return actions
}
