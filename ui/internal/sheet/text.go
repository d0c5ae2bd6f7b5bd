package sheet

import (
	"image"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/letters"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Line is a line of text that is in view.
type Line struct {
	Text string
	// Middle is its centre, from the sheet's corner.
	Middle fyne.Position
	// Width is in the same units.
	Width float32
}

// shownText is a line as it was drawn, in points of the content.
type shownText struct {
	box  Box
	text string
}

// Lines gives the text that the sheet shows, in the order it was drawn.
func (s *Sheet) Lines() []Line {
	p := &s.pen
	var lines []Line
	for _, shown := range p.shown {
		box := shown.box
		lines = append(lines, Line{shown.text, p.position(box.X+box.W/2, box.Middle()), box.W * p.Theme.Zoom})
	}
	return lines
}

// Measure gives a text's width.
func (p *Pen) Measure(text string, font typeset.Font) float32 { return p.Theme.Width(text, font) }

// Text draws one line, centred on a height, and gives where it ends.
func (p *Pen) Text(x, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	box := Box{X: x, Y: middle - font.Size, W: p.Measure(text, font), H: 2 * font.Size}
	if text == "" || !p.Shows(box) {
		return box.Right()
	}
	p.showing(box, text)
	if !typeset.HasRightToLeft(text) {
		p.run(box, text, typeset.Run{Font: font}, colour)
		return box.Right()
	}
	for _, run := range p.Theme.Line(text, font).Runs {
		p.run(Box{X: x + run.X, Y: box.Y, W: run.W, H: box.H}, text[run.Start:run.End], run, colour)
	}
	return box.Right()
}

func (p *Pen) showing(box Box, text string) { p.shown = append(p.shown, shownText{box, text}) }

// run draws text in a box, in the font and direction of a run.
func (p *Pen) run(box Box, text string, like typeset.Run, colour look.Colour) {
	// These are in sizes of the font. The room around the baseline is for marks, and for letters that lean out.
	const halfCapital, above, below, beside = 0.36, 1.25, 0.6, 0.4
	size := p.Theme.Units(like.Font.Size) * p.scale
	origin := image.Pt(p.pixels(box.X), p.pixels(box.Middle())+p.pixels(like.Font.Size*halfCapital))
	room := image.Rect(-whole(size*beside), -whole(size*above), p.pixels(box.W)+whole(size*beside), whole(size*below))
	set := letters.Text{
		Words:       text,
		Style:       letters.StyleOf(like.Font),
		Size:        size,
		RightToLeft: like.RightToLeft,
		Ink:         colour,
	}
	p.marks = append(p.marks, mark{shape: words, area: room.Add(origin), from: origin, text: set})
}

// TextUpTo draws as much of a line as ends before right.
func (p *Pen) TextUpTo(x, right, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	if right-x < font.Size {
		return x
	}
	return p.Text(x, middle, p.Theme.Cut(text, font, right-x), font, colour)
}

// TextBefore draws a line that ends at right, and gives where it begins.
func (p *Pen) TextBefore(right, middle float32, text string, font typeset.Font, colour look.Colour) float32 {
	x := right - p.Measure(text, font)
	p.Text(x, middle, text, font, colour)
	return x
}
