package page

import (
	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	footHeight = 84
	// gutter is how far a note's ground reaches beyond its text.
	gutter = 10
)

func (g *Pane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	g.fit(p)
	firstItem, endItem := g.stack.InView(p)
	g.first = max(0, firstItem-1)
	g.end = min(g.page.Len(), endItem-1)
	if firstItem == 0 {
		g.drawDigest(p)
	}
	for i := g.first; i < g.end; i++ {
		g.drawPiece(p, i)
	}
	if foot := itemOf(g.page.Len()); endItem > foot {
		g.drawFoot(p, g.stack.Top(foot))
	}
	p.Float(func() { g.drawContents(p) })
	if p.Top > 0 {
		p.Glaze(sheet.Box{Y: p.Top, W: p.Width, H: 1}, 0, p.Colours.Line)
	}
	return g.stack.Height()
}

// textBox gives where a piece's text lies.
func (g *Pane) textBox(i int) sheet.Box {
	piece := g.pieceAt(i)
	return sheet.Box{
		X: g.column.X + piece.indent,
		Y: g.stack.Top(itemOf(i)) + piece.above,
		W: g.column.W - piece.indent,
		H: piece.text.Height,
	}
}

func (g *Pane) drawPiece(p *sheet.Pen, i int) {
	piece := g.pieceAt(i)
	box := g.textBox(i)
	ground := sheet.Box{X: g.column.X, Y: box.Y, W: g.column.W, H: box.H}.Inset(-gutter, -3)
	hot := p.Area(ground, sheet.RoleText, piece.text.Text)
	note := g.page.Note(i)
	// A wash over a long section would dull its code and tables while they are read.
	switch isLong := box.H > p.Height/2; {
	case i == g.cursor && isLong:
		p.Round(sheet.Box{X: ground.X, Y: ground.Y, W: 2, H: ground.H}, 1, p.Colours.Accent)
		p.Cursor(ground)
	case i == g.cursor:
		p.Glaze(ground, 4, look.Veil(p.Colours.Accent, 12))
		p.Cursor(ground)
	case hot && note != nil && !isLong:
		p.Glaze(ground, 4, look.Veil(p.Colours.Text, 4))
	}
	if kind, matters := gravest(note); matters {
		p.Round(sheet.Box{X: ground.X - 5, Y: box.Y + 2, W: 3, H: box.H - 4}, 1.5, p.Colours.Kind(kind))
	}
	if piece.ruled {
		p.RuleAbove(sheet.Box{X: g.column.X, Y: box.Bottom() + 3, W: g.column.W})
	}
	passage := sheet.Passage{
		Document:  piece.text,
		Ink:       p.Colours.Text,
		Washes:    p.Lit(piece.hits),
		Follow:    g.desk.Follow,
		MouseOnly: i != g.cursor,
	}
	if start, end := g.selectedIn(i, piece.text.Text); start < end {
		passage.Washes = append(passage.Washes, sheet.Wash{Start: start, End: end, Colour: p.Colours.Selected})
	}
	p.Passage(box.X, box.Y, passage)
}

// drawFoot leads on to the releases before and after.
func (g *Pane) drawFoot(p *sheet.Pen, top float32) {
	middle := top + 50
	p.RuleAbove(sheet.Box{X: g.column.X, Y: top + 24, W: g.column.W})
	link := func(label string, to *model.Release) sheet.Control {
		label = p.Theme.Cut(label+to.Label(), look.Plain, g.column.W/2-8)
		return sheet.Control{Label: label, Style: sheet.Link, Do: func() { g.frame.Turn(to) }}
	}
	if newer := g.neighbour(-1); newer != nil {
		p.Control(g.column.X, middle, link("Newer: ", newer))
	}
	if older := g.neighbour(1); older != nil {
		p.Before(g.column.Right(), middle, link("Older: ", older))
	}
}

// neighbour gives the same package's next release in a direction of the library, or nil.
func (g *Pane) neighbour(direction int) *model.Release {
	releases := g.subject.Library.Releases
	for rank := g.subject.Release.Rank() + direction; 0 <= rank && rank < len(releases); rank += direction {
		if releases[rank].Package == g.subject.Release.Package {
			return releases[rank]
		}
	}
	return nil
}
