package sheet

import (
	"image"

	"changelens/ui/internal/look"
)

// Glyphs are drawn from lines, because the bundled font lacks them. Each is centred on its point.

// stroke joins points, given as x and y in turn.
func (p *Pen) stroke(x, y float32, colour look.Colour, points ...float32) {
	if !p.Shows(Box{Y: y - 8, H: 16}) {
		return
	}
	origin := image.Pt(p.pixels(x), p.pixels(y))
	zoom := p.Theme.Zoom * p.scale
	point := func(i int) image.Point { return origin.Add(image.Pt(whole(points[i]*zoom), whole(points[i+1]*zoom))) }
	for i := 0; i+3 < len(points); i += 2 {
		line := mark{shape: segment, from: point(i), to: point(i + 2), outline: colour, thickness: 1.5 * zoom}
		line.area = image.Rectangle{Min: line.from, Max: line.to}.Canon().Inset(-whole(line.thickness))
		p.marks = append(p.marks, line)
	}
}

// Chevron points down if open, else right.
func (p *Pen) Chevron(x, y float32, open bool, colour look.Colour) {
	if open {
		p.stroke(x, y, colour, -4, -2, 0, 2, 4, -2)
	} else {
		p.stroke(x, y, colour, -2, -4, 2, 0, -2, 4)
	}
}

func (p *Pen) arrow(x, y float32, forward bool, colour look.Colour) {
	tip := float32(-3)
	if forward {
		tip = 3
	}
	p.stroke(x, y, colour, -tip, -6, tip, 0, -tip, 6)
}

// Star draws ☆.
func (p *Pen) Star(x, y float32, colour look.Colour) {
	p.stroke(x, y, colour,
		0, -6, 1.6, -1.9, 6, -1.7, 2.6, 1.1, 3.7, 5.4, 0, 3, // down the right half
		-3.7, 5.4, -2.6, 1.1, -6, -1.7, -1.6, -1.9, 0, -6) // and up the left
}

// Cross draws ×.
func (p *Pen) Cross(x, y float32, colour look.Colour) {
	p.stroke(x, y, colour, -3, -3, 3, 3)
	p.stroke(x, y, colour, -3, 3, 3, -3)
}

// Tick draws ✓.
func (p *Pen) Tick(x, y float32, colour look.Colour) { p.stroke(x, y, colour, -4, 0, -1, 3, 4, -3) }

// Dot draws a small disc.
func (p *Pen) Dot(x, y float32, colour look.Colour) {
	p.Round(Box{X: x - 3, Y: y - 3, W: 7, H: 7}, 3.5, colour)
}

// Checkbox draws a box that is ticked, partly ticked or empty.
func (p *Pen) Checkbox(x, y float32, ticked, partly bool) {
	box := Box{X: x - 7, Y: y - 7, W: 14, H: 14}
	switch {
	case ticked:
		p.Round(box, 3, p.Colours.Accent)
		p.Tick(x, y, p.Colours.OnAccent)
	case partly:
		p.Round(box, 3, p.Colours.Accent)
		p.Fill(box.Inset(3, 6), p.Colours.OnAccent)
	default:
		p.rectangle(box, 3, p.Colours.Page, p.Colours.Edge, 1.4)
	}
}

// Meter draws a bar that is filled to a share between 0 and 1.
func (p *Pen) Meter(box Box, share float32) {
	p.Frame(box, box.H/2, p.Colours.Page, p.Colours.Edge)
	box.W *= share
	p.Round(box, box.H/2, p.Colours.Accent)
}

// Folder draws a folder's icon.
func (p *Pen) Folder(x, y float32, colour look.Colour) {
	p.Round(Box{X: x - 8, Y: y - 6, W: 8, H: 4}, 1, colour)
	p.Round(Box{X: x - 8, Y: y - 4, W: 16, H: 11}, 2, colour)
}

// Page draws a file's icon: a sheet with a cut corner and lines of text.
func (p *Pen) Page(x, y float32, colour look.Colour) {
	p.stroke(x, y, colour, -5, -7, 1, -7, 6, -2, 6, 8, -5, 8, -5, -7)
	for _, below := range []float32{0, 3} {
		p.Fill(Box{X: x - 3, Y: y + below, W: 6, H: 1}, colour)
	}
}
