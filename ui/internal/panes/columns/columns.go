// Package columns lays a screen out: a sidebar of sections, and two columns for the results, with dividers to drag.
package columns

import (
	"fyne.io/fyne/v2"

	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	dividerReach  = 6
	narrowestPane = 200
)

// Columns holds the sidebar and the dividers. Their widths are the same on all screens.
type Columns struct {
	host     screen.Host
	sections []Section
	dividers [2]*sheet.Sheet
	// wider is added to the sidebar's width.
	wider float32
	// results is the room of the list and the detail.
	results sheet.Box
}

// New makes the columns.
func New(host screen.Host, sections ...Section) *Columns {
	c := &Columns{host: host, sections: sections}
	c.dividers[0] = c.newDivider("The sidebar's width", c.resizeSidebar)
	c.dividers[1] = c.newDivider("The list's width", c.resizeList)
	return c
}

func (c *Columns) resizeSidebar(a *app.Appearance, by float32) {
	a.Sidebar = c.results.X + by - c.wider
}

func (c *Columns) resizeList(a *app.Appearance, by float32) {
	a.ListShare = (c.listWidth() + by) / c.results.W
}

func (c *Columns) newDivider(label string, move func(a *app.Appearance, by float32)) *sheet.Sheet {
	divider := sheet.New(func(p *sheet.Pen) float32 {
		line := sheet.Box{W: 1, H: p.Height}
		colour := p.Colours.Line
		if p.Area(sheet.Box{W: p.Width, H: p.Height}, sheet.RoleSplitter, label) {
			line.W = 2
			colour = p.Colours.Accent
		}
		p.Fill(line, colour)
		return 0
	})
	divider.OnPress = func(sheet.Press) {}
	divider.OnDrag = func(x, _ float32) {
		c.host.App().Restyle(func(a *app.Appearance) { move(a, x) })
		c.host.Redraw()
	}
	return divider
}

// Widen is for a sidebar that has more to say than most.
func (c *Columns) Widen(by float32) { c.wider = by }

// Around gives the sidebar, the panes of the results, and the dividers that lie over them.
func (c *Columns) Around(results ...fyne.CanvasObject) []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	for _, s := range c.sections {
		if s.Caption != nil {
			objects = append(objects, s.Caption)
		}
		objects = append(objects, s.Body)
	}
	return append(append(objects, results...), c.dividers[0], c.dividers[1])
}

// Results is what stands beside the sidebar.
type Results interface {
	// IsWide says that the detail is to have all the room.
	IsWide() bool
	Place(list, detail sheet.Box)
}

// Arrange draws the sidebar, the results and the dividers.
func (c *Columns) Arrange(room sheet.Box, results Results) {
	if results.IsWide() {
		for _, s := range c.sections {
			s.hide()
		}
		for _, divider := range c.dividers {
			divider.Conceal()
		}
		results.Place(sheet.Box{}, room)
		return
	}
	sidebar := min(c.host.App().Appearance().Sidebar+c.wider, max(room.W*0.28, room.W-3*narrowestPane))
	c.results = sheet.Box{X: sidebar, Y: room.Y, W: room.W - sidebar, H: room.H}
	c.placeSidebar(sheet.Box{Y: room.Y, W: sidebar, H: room.H})
	list := c.results
	detail := c.results
	list.W = c.listWidth()
	detail.X = list.Right()
	detail.W = c.results.W - list.W
	for i, x := range []float32{list.X, detail.X} {
		c.dividers[i].Place(sheet.Box{X: x, Y: room.Y, W: dividerReach, H: room.H})
	}
	results.Place(list, detail)
}

func (c *Columns) listWidth() float32 {
	least := min(narrowestPane, c.results.W/2)
	wanted := c.results.W * c.host.App().Appearance().ListShare
	return float32(int(max(least, min(c.results.W-least, wanted))))
}
