package page

import (
	"changelens/model"
	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const (
	proseSize = 15
	// nesting indents an item that stands under another.
	nesting = 22
	// mostKept is some screens of pieces.
	mostKept = 300
)

// headingSizes are by level. Deeper headings are only bold.
var headingSizes = [...]float32{19, 16, proseSize}

// layout has the pieces that have been set, for one width and theme.
type layout struct {
	column sheet.Box
	theme  *look.Theme
	pieces map[int]*piece
}

// piece is a heading, a paragraph or an item that has been set.
type piece struct {
	text *typeset.Document
	hits []search.Hit
	// indent, above and below are the room around the text.
	indent, above, below float32
	// ruled marks a heading of the first level.
	ruled bool
}

// itemOf gives a piece's place in the stack, which begins with the digest.
func itemOf(piece int) int { return piece + 1 }

func (g *Pane) fit(p *sheet.Pen) {
	if wanted := column(p); wanted != g.column || p.Theme != g.theme {
		g.layout = layout{column: wanted, theme: p.Theme}
		g.digest.lines = nil
		g.forgetPieces()
	}
}

func (g *Pane) forgetPieces() {
	g.pieces = map[int]*piece{}
	g.stack.Reset(itemOf(g.page.Len()) + 1)
}

func (g *Pane) relight() {
	for _, piece := range g.pieces {
		piece.hits = g.marked.Hits(piece.text.Text)
	}
}

func (g *Pane) measure(item int) float32 {
	switch i := item - 1; {
	case i == none:
		return g.body.Try(g.drawDigest)
	case i == g.page.Len():
		return footHeight
	default:
		piece := g.pieceAt(i)
		return piece.above + piece.text.Height + piece.below
	}
}

func (g *Pane) pieceAt(i int) *piece {
	if set := g.pieces[i]; set != nil {
		return set
	}
	if len(g.pieces) > mostKept {
		clear(g.pieces)
	}
	set := g.set(i)
	set.hits = g.marked.Hits(set.text.Text)
	g.pieces[i] = set
	return set
}

func (g *Pane) blocksOf(i int) []markup.Block {
	blocks := g.page.Blocks(i)
	shortenLinks(blocks, g.subject.Release.File)
	showAsOnForge(blocks)
	return blocks
}

func (g *Pane) set(i int) *piece {
	blocks := g.blocksOf(i)
	if level := levelOf(g.page, i, blocks); level > 0 {
		return g.setHeading(i, level, blocks[0].Spans)
	}
	set := &piece{above: 6, below: 6}
	if len(blocks) == 1 && blocks[0].Kind == markup.List {
		set = &piece{above: 3, below: 3}
	}
	set.indent = min(float32(g.page.Depth(i))*nesting, g.column.W/3)
	var authors []string
	if note := g.page.Note(i); note != nil {
		authors = note.Authors
	}
	partAuthors(blocks, authors)
	set.text = g.theme.Lay(blocks, proseSize, g.column.W-set.indent)
	quieten(set.text, authors)
	if len(set.text.Shapes) > 0 { // code and tables need more air than words
		set.below += 6
	}
	return set
}

func (g *Pane) setHeading(i, level int, spans []markup.Span) *piece {
	set := &piece{above: 14, below: 2, ruled: level == 1}
	if set.ruled {
		set.above = 18
		set.below = 11
	}
	if i > 0 && g.page.IsHeading(i-1) {
		set.above = 6
	}
	size := headingSizes[min(level, len(headingSizes))-1]
	set.text = g.theme.Lay([]markup.Block{{Spans: spans}}, size, g.column.W)
	return set
}

// levelOf gives zero for a piece that is no heading.
func levelOf(page model.Page, i int, blocks []markup.Block) int {
	if !page.IsHeading(i) || len(blocks) == 0 {
		return 0
	}
	return int(blocks[0].Level)
}
