package upgrade

import (
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/sheet"
)

const rowHeight = columns.RowHeight

// caption heads a section of the sidebar, with a link if that has an action.
func caption(title string, link sheet.Control) *sheet.Sheet {
	return columns.NewCaption(func() string { return title }, func() sheet.Control { return link })
}

func sidebarRow(p *sheet.Pen, i int) sheet.Box {
	return sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(8, 0)
}

// stateLine is a folder or a watched word, with a few words on it at the right.
type stateLine struct {
	role  sheet.Role
	label string
	do    func()
	state string
	ink   look.Colour
}

func (l stateLine) draw(p *sheet.Pen, row sheet.Box) {
	hot := p.Stop(row.Inset(0, 2), l.role, l.label, l.do)
	p.RowGround(row, false, hot)
	right := p.TextBefore(row.Right()-6, row.Middle(), l.state, look.Small, l.ink)
	p.TextUpTo(row.X+8, right-6, row.Middle(), l.label, look.Plain, p.Colours.Text)
}

// drawInvitation fills a section that is still empty.
func drawInvitation(p *sheet.Pen, text string, do func()) float32 {
	bottom := p.Say(sheet.Box{X: sheet.Margin, Y: 4, W: p.Width - 2*sheet.Margin}, text, look.Small, p.Colours.Muted)
	p.Spot(sheet.Box{W: p.Width, H: bottom}, sheet.RoleButton, text, do)
	return bottom
}
