package typeset

import (
	"math"
	"strings"

	"changelens/model/markup"
)

const (
	// narrowest is the width below which text is neither wrapped further nor indented further.
	narrowest  = 120
	lineFactor = 1.5
	padding    = 8
)

// setter lays blocks out from top to bottom.
type setter struct {
	Document
	text strings.Builder
	size float32
	y    float32
}

// column is the room that a block has.
type column struct{ left, width float32 }

// indent takes room from the side where lines begin.
func (c column) indent(by float32, rightToLeft bool) column {
	switch {
	case c.width-by < narrowest:
		return c
	case rightToLeft:
		return column{c.left, c.width - by}
	}
	return column{c.left + by, c.width - by}
}

// sided mirrors a box within the column, if that reads from the right.
func (c column) sided(box Box, rightToLeft bool) Box {
	if rightToLeft {
		box.X = c.left + c.width - (box.Right() - c.left)
	}
	return box
}

// Lay sets blocks in a text size, within a width.
func (r *Ruler) Lay(blocks []markup.Block, size, width float32) *Document {
	s := setter{Document: Document{ruler: r}, size: size}
	s.blocks(blocks, column{0, max(width, narrowest)}, size*0.7)
	s.Text = strings.TrimSuffix(s.text.String(), "\n")
	s.Height = s.y
	return &s.Document
}

func lineHeight(size float32) float32 { return float32(math.Round(float64(size * lineFactor))) }

func (s *setter) blocks(blocks []markup.Block, in column, gap float32) {
	for i, block := range blocks {
		if i > 0 {
			s.y += float32(int(gap))
		}
		switch block.Kind {
		case markup.Heading:
			s.paragraph(block.Spans, in, s.size+2)
		case markup.CodeBlock:
			s.code(block, in)
		case markup.Quote:
			top := s.y
			rightToLeft := blockReadsLeftwards(block)
			s.blocks(block.Children, in.indent(14, rightToLeft), gap)
			s.Shapes = append(s.Shapes, Shape{in.sided(Box{in.left, top, 3, s.y - top}, rightToLeft), Stroke})
		case markup.List:
			s.list(block.Children, in)
		case markup.Table:
			s.table(block.Children, in)
		case markup.Rule:
			s.rule(in)
		default:
			s.paragraph(block.Spans, in, s.size)
		}
	}
}

func (s *setter) paragraph(spans []markup.Span, in column, size float32) {
	s.flow(spans, in, size, false)
	s.text.WriteByte('\n')
}

func (s *setter) rule(in column) {
	s.Shapes = append(s.Shapes, Shape{Box{in.left, s.y, in.width, 1}, Stroke})
	s.y++
}

func (s *setter) list(items []markup.Block, in column) {
	const gap = 4
	font := Font{Size: s.size}
	var widest float32
	for _, item := range items {
		widest = max(widest, s.ruler.Width(item.Marker, font))
	}
	for i, item := range items {
		if i > 0 {
			s.y += gap
		}
		rightToLeft := blockReadsLeftwards(item)
		inner := in.indent(widest+2*padding, rightToLeft)
		start := s.text.Len()
		width := s.ruler.Width(item.Marker, font)
		s.text.WriteString(item.Marker + " ")
		left := in.left + max(0, in.width-inner.width-padding-width)
		marker := in.sided(Box{left, s.y, width, lineHeight(s.size)}, rightToLeft)
		s.Runs = append(s.Runs, Run{Box: marker, Start: start, End: start + len(item.Marker), Font: font})
		if inner == in { // no room is left beside the marker
			s.y += marker.H
		}
		s.blocks(item.Children, inner, gap)
		s.y = max(s.y, marker.Bottom())
	}
}
