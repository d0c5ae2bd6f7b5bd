package sheet

import (
	"strings"

	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Wash is a coloured range of a document's text.
type Wash struct {
	Start, End int
	Colour     look.Colour
}

// Passage is a document with what is needed to draw it.
type Passage struct {
	*typeset.Document
	Ink    look.Colour
	Washes []Wash
	// Follow is called for a click on a link. Without it links are plain text.
	Follow func(address string)
}

// Passage draws a document from a corner, and gives its bottom.
func (p *Pen) Passage(x, y float32, passage Passage) float32 {
	moved := func(box Box) Box { return Box{X: box.X + x, Y: box.Y + y, W: box.W, H: box.H} }
	for _, shape := range passage.Shapes {
		if shape.Kind == typeset.Panel {
			p.Round(moved(shape.Box), 6, p.Colours.Code)
		} else {
			p.Fill(moved(shape.Box), p.Colours.Line)
		}
	}
	first, last := len(passage.Text), 0
	for _, run := range passage.Runs {
		if box := moved(run.Box); p.Shows(box) {
			first, last = min(first, run.Start), run.End
			if run.Code {
				p.Round(box.Inset(-3, 1), 4, p.Colours.Code)
			}
		}
	}
	for _, wash := range passage.Washes {
		if wash.End > first && wash.Start < last {
			for _, box := range passage.Boxes(max(first, wash.Start), min(last, wash.End)) {
				p.Fill(moved(box), wash.Colour)
			}
		}
	}
	for i, run := range passage.Runs {
		box, ink, hot := moved(run.Box), passage.Ink, false
		isLink := passage.Follow != nil && markup.SafeURL(run.URL)
		if isLink {
			follow := func() { passage.Follow(run.URL) }
			ink = p.Colours.Accent
			goesOn := i > 0 && passage.Runs[i-1].URL == run.URL
			hot = p.add(spot{box, RoleLink, passage.Text[run.Start:run.End], follow, !goesOn})
		}
		if !p.Shows(box) {
			continue
		}
		p.showing(box, passage.Text[run.Start:run.End])
		p.run(box, passage.Text[run.Start:run.End], run, ink)
		underline := Box{X: box.X, Y: box.Middle() + run.Font.Size*0.55, W: box.W, H: 1}
		switch {
		case run.Struck:
			underline.Y = box.Middle() + 1
			p.Fill(underline, ink)
		case hot:
			p.Fill(underline, ink)
		case isLink:
			p.Fill(underline, p.Colours.Bar)
		}
	}
	return y + passage.Height
}

// Paragraph draws wrapped spans in the area's width, and gives their bottom.
func (p *Pen) Paragraph(area Box, size float32, ink look.Colour, spans ...markup.Span) float32 {
	return p.Passage(area.X, area.Y, Passage{Document: p.Wrap(area.W, size, spans...), Ink: ink})
}

// Wrap lays spans out as one paragraph.
func (p *Pen) Wrap(width, size float32, spans ...markup.Span) *typeset.Document {
	return p.Theme.Lay([]markup.Block{{Spans: spans}}, size, width)
}

// Caption draws a small heading in capitals, and gives its bottom.
func (p *Pen) Caption(area Box, text string) float32 {
	p.TextUpTo(area.X, area.Right(), area.Y+8, strings.ToUpper(text), look.Caption, p.Colours.Muted)
	return area.Y + 20
}

// Say draws wrapped plain text in the area's width, and gives its bottom.
func (p *Pen) Say(area Box, text string, font typeset.Font, ink look.Colour) float32 {
	span := markup.Span{Text: markup.Printable(text)}
	if font.Bold {
		span.Style = markup.Bold
	}
	return p.Paragraph(area, font.Size, ink, span)
}
