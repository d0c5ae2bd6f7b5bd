package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// Pen draws on a sheet, in points from the top of its content. What is out of view costs nothing.
type Pen struct {
	// Width and Height are the view's, and Top is how far it is scrolled.
	Width, Height, Top float32
	Colours            *look.Palette
	Theme              *look.Theme

	sheet   *Sheet
	canvas  fyne.Canvas
	scale   float32
	objects []fyne.CanvasObject
	// marker is always among the objects. Refreshing it repaints the window at the cost of one object.
	marker      canvas.Rectangle
	texts       pool[canvas.Text]
	rectangles  pool[canvas.Rectangle]
	lines       pool[canvas.Line]
	stamps      stamps
	shown       []Line
	spots       []spot
	showsCursor bool
}

type pool[T canvas.Text | canvas.Rectangle | canvas.Line] struct {
	made []*T
	used int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.made) {
		p.made = append(p.made, new(T))
	}
	p.used++
	return p.made[p.used-1]
}

func (p *Pen) begin(top float32) {
	const far = 1000
	p.Theme = look.Current()
	if p.canvas == nil {
		p.canvas = canvasOf(p.sheet)
	}
	pixels, _ := p.canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	p.scale = float32(pixels) / far
	p.Top, p.Colours, p.showsCursor = top, p.Theme.Palette(), false
	p.objects, p.spots = append(p.objects[:0], &p.marker), p.spots[:0]
	p.shown = p.shown[:0]
	p.stamps.begin()
	p.texts.used, p.rectangles.used, p.lines.used = 0, 0, 0
}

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
	r := p.rectangles.take()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, stroke, strokeWidth*p.Theme.Zoom, radius*p.Theme.Zoom
	corner, far := p.position(box.X, box.Y), p.position(box.Right(), box.Bottom())
	r.Move(corner)
	r.Resize(fyne.NewSize(max(1, far.X-corner.X), max(1, far.Y-corner.Y)))
	p.objects = append(p.objects, r)
}

// Clear fills the view.
func (p *Pen) Clear(colour look.Colour) { p.Fill(Box{Y: p.Top, W: p.Width, H: p.Height}, colour) }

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

func (p *Pen) ring(box Box, radius float32) {
	p.rectangle(box, radius, look.Colour{}, p.Colours.Accent, 2)
}

// Cursor outlines the row that the keys act on, if the sheet has the focus.
func (p *Pen) Cursor(box Box) {
	if p.sheet.focused && p.sheet.stop == none && p.Shows(box) {
		p.showsCursor = true
		p.ring(box, 4)
	}
}
