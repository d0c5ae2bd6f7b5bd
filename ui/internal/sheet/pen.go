package sheet

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/look"
)

// Pen draws on a sheet, in points from the top of its content. What is out of view costs nothing.
type Pen struct {
	// Width and Height are the view's, and Top is how far it is scrolled.
	Width, Height, Top float32
	Colours            *look.Palette
	Theme              *look.Theme

	sheet  *Sheet
	canvas fyne.Canvas
	// scale is the screen's pixels in one of Fyne's units.
	scale float32
	// ground lies under the marks, if it is set.
	ground      look.Colour
	marks       []mark
	overlays    []overlay
	shown       []shownText
	spots       []spot
	showsCursor bool
}

func (p *Pen) begin(top float32) {
	p.Theme = look.Current()
	if p.canvas == nil {
		p.canvas = canvasOf(p.sheet)
	}
	p.Top = top
	p.Colours = p.Theme.Palette()
	p.scale = scaleOf(p.canvas)
	p.ground = look.Colour{}
	p.showsCursor = false
	p.marks = p.marks[:0]
	p.overlays = p.overlays[:0]
	p.shown = p.shown[:0]
	p.spots = p.spots[:0]
}

// scaleOf differs from the canvas's Scale on a Mac's dense screen.
func scaleOf(canvas fyne.Canvas) float32 {
	const far = 1000
	pixels, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(pixels) / far
}

func whole(length float32) int { return int(math.Round(float64(length))) }

func (p *Pen) pixels(points float32) int { return whole(p.Theme.Units(points) * p.scale) }

// Shows reports whether any of a box's height is in view.
func (p *Pen) Shows(box Box) bool { return box.Bottom() >= p.Top && box.Y <= p.Top+p.Height }

// Rows gives the range of equal rows that are in view.
func (p *Pen) Rows(count int, height float32) (first, end int) {
	return min(count, int(p.Top/height)), min(count, int((p.Top+p.Height)/height)+1)
}

func (p *Pen) position(x, y float32) fyne.Position {
	return fyne.NewPos(p.Theme.Units(x), p.Theme.Units(y-p.Top))
}

func (p *Pen) rectangle(box Box, radius float32, fill, stroke look.Colour, strokeWidth float32) {
	if !p.Shows(box) || box.W <= 0 || box.H <= 0 {
		return
	}
	// The size is rounded by itself, so that all rules are equally thick.
	length := func(from, to float32) int { return whole(max(1, p.Theme.Units(to)-p.Theme.Units(from)) * p.scale) }
	corner := image.Pt(p.pixels(box.X), p.pixels(box.Y))
	zoom := p.Theme.Zoom * p.scale
	size := image.Pt(length(box.X, box.Right()), length(box.Y, box.Bottom()))
	p.marks = append(p.marks, mark{
		shape:     oblong,
		area:      image.Rectangle{Min: corner, Max: corner.Add(size)},
		fill:      fill,
		outline:   stroke,
		radius:    radius * zoom,
		thickness: float32(whole(strokeWidth * zoom)),
	})
}

// Clear fills the view.
func (p *Pen) Clear(colour look.Colour) {
	p.ground = colour
	p.marks = p.marks[:0]
}

// Fill draws a rectangle.
func (p *Pen) Fill(box Box, colour look.Colour) { p.Round(box, 0, colour) }

// Round draws a rectangle with round corners.
func (p *Pen) Round(box Box, radius float32, colour look.Colour) {
	p.rectangle(box, radius, colour, look.Colour{}, 0)
}

// Frame draws a rectangle with an outline.
func (p *Pen) Frame(box Box, radius float32, fill, outline look.Colour) {
	p.rectangle(box, radius, fill, outline, 1)
}

// Rule draws a line across the sheet.
func (p *Pen) Rule(y float32) { p.Fill(Box{Y: y, W: p.Width, H: 1}, p.Colours.Line) }

// RuleAbove draws a line along the top of a box.
func (p *Pen) RuleAbove(box Box) { p.Fill(Box{X: box.X, Y: box.Y, W: box.W, H: 1}, p.Colours.Line) }

func (p *Pen) ring(box Box, radius float32) {
	p.glaze(func() { p.rectangle(box, radius, look.Colour{}, p.Colours.Accent, 2) })
}

// Cursor outlines the row that the keys act on, if the sheet has the focus.
func (p *Pen) Cursor(box Box) {
	if p.sheet.focused && p.sheet.stop == none && p.Shows(box) {
		p.showsCursor = true
		p.ring(box, 4)
	}
}

// RowGround draws what lies behind a row of which one is chosen, and another may be under the mouse.
func (p *Pen) RowGround(row Box, chosen, hot bool) {
	if chosen {
		p.Round(row, 4, p.Colours.Tint)
		p.Cursor(row)
	} else if hot {
		p.Round(row, 4, p.Colours.Hover)
	}
}
