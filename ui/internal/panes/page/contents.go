package page

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// entry is a heading in the table of contents.
type entry struct {
	label string
	// depth is 0 or 1.
	depth int
	piece int
}

// entries gives the headings of the first two levels. They are read when they are first asked for.
func (g *Pane) entries() []entry {
	const most = 80
	if g.contents != nil {
		return g.contents
	}
	g.contents = []entry{{label: "Top of the page", piece: none}}
	for i := 0; i < g.page.Len() && len(g.contents) < most; i++ {
		if !g.page.IsHeading(i) {
			continue
		}
		blocks := g.blocksOf(i)
		if level := levelOf(g.page, i, blocks); level == 1 || level == 2 {
			g.contents = append(g.contents, entry{markup.Text(blocks), level - 1, i})
		}
	}
	return g.contents
}

func (g *Pane) goToEntry(e entry) {
	g.stack.Raise(itemOf(e.piece), 0)
	g.body.Redraw()
	g.Focus()
}

func (g *Pane) contentsMenu() []*fyne.MenuItem {
	const widest = 380
	var items []*fyne.MenuItem
	for _, e := range g.entries() {
		label := strings.Repeat("      ", e.depth) + g.theme.Cut(e.label, look.Plain, widest)
		items = append(items, fyne.NewMenuItem(label, func() { g.goToEntry(e) }))
	}
	return items
}

// drawContents keeps the table of contents in the margin, where that is wide enough, and marks the reader's place.
func (g *Pane) drawContents(p *sheet.Pen) {
	const width, gap, pitch = 204, 36, 25
	row := sheet.Box{X: g.column.X - gap - width, Y: p.Top + 8, W: width, H: pitch}
	if row.X < sheet.Margin || len(g.entries()) < 3 {
		return
	}
	entries := g.entries()
	reading := g.pieceUnder(p.Top + pitch)
	current := 0
	for current+1 < len(entries) && entries[current+1].piece <= reading {
		current++
	}
	fitting := max(1, int((p.Height-16)/pitch))
	first := max(0, min(current-fitting/2, len(entries)-fitting))
	for i := first; i < min(len(entries), first+fitting); i++ {
		e := entries[i]
		ink := p.Colours.Muted
		edge := sheet.Box{X: row.X, Y: row.Y, W: 1, H: pitch}
		p.Fill(edge, p.Colours.Line)
		if p.Spot(row, sheet.RoleLink, e.label, func() { g.goToEntry(e) }) {
			ink = p.Colours.Text
		}
		if i == current {
			ink = p.Colours.Accent
			edge.W = 2
			p.Fill(edge, ink)
		}
		p.TextUpTo(row.X+12+float32(e.depth)*12, row.Right(), row.Middle(), e.label, look.Plain, ink)
		row.Y += pitch
	}
}
