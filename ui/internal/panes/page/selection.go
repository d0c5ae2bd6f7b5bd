package page

import (
	"cmp"
	"math"
	"strings"

	"changelens/ui/internal/sheet"
)

// place is an offset in a piece's text.
type place struct{ piece, offset int }

func (g *Pane) selectedRange() (start, end place) {
	if cmp.Or(g.anchor.piece-g.caret.piece, g.anchor.offset-g.caret.offset) > 0 {
		return g.caret, g.anchor
	}
	return g.anchor, g.caret
}

// selectedIn gives the part of a piece's text that is selected.
func (g *Pane) selectedIn(piece int, text string) (from, to int) {
	start, end := g.selectedRange()
	if piece < start.piece || piece > end.piece {
		return 0, 0
	}
	to = len(text)
	if piece == start.piece {
		from = min(start.offset, to)
	}
	if piece == end.piece {
		to = min(end.offset, to)
	}
	return from, to
}

// SelectedText gives the text that is selected, a line for each piece.
func (g *Pane) SelectedText() string {
	if g.anchor == g.caret {
		return ""
	}
	var lines []string
	start, end := g.selectedRange()
	for piece := start.piece; piece <= end.piece; piece++ {
		text := g.pieceAt(piece).text.Text
		if from, to := g.selectedIn(piece, text); from < to {
			lines = append(lines, text[from:to])
		}
	}
	return strings.Join(lines, "\n")
}

func (g *Pane) selectAll() {
	if g.page.Len() > 0 {
		g.anchor = place{}
		g.caret = place{g.page.Len() - 1, math.MaxInt32}
		g.body.Redraw()
	}
}

// placeAt gives the place in sight that is nearest to a point.
func (g *Pane) placeAt(x, y float32) place {
	piece := g.first
	for piece < g.end-1 && g.stack.Top(itemOf(piece+1)) <= y {
		piece++
	}
	box := g.textBox(piece)
	return place{piece, g.pieceAt(piece).text.OffsetAt(x-box.X, y-box.Y)}
}

// pressed chooses the note under the mouse, and begins to select text there.
func (g *Pane) pressed(press sheet.Press) {
	if g.first >= g.end {
		return
	}
	at := g.placeAt(press.X, press.Y)
	g.caret = at
	switch {
	case press.Double:
		start, end := g.pieceAt(at.piece).text.WordAt(at.offset)
		g.anchor = place{at.piece, start}
		g.caret = place{at.piece, end}
	case !press.Extend:
		g.anchor = at
	}
	g.moveCursor(g.noteUnder(press.Y))
}

func (g *Pane) dragged(x, y float32) {
	if g.first < g.end {
		g.caret = g.placeAt(x, y)
		g.body.Reveal(y, y)
		g.body.Redraw()
	}
}
