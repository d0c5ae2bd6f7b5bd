package sheet

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// overlay is something that moves over a sheet's content, such as the cursor or a pinned heading.
// It is an object of its own, so that the bands beneath it keep their textures.
type overlay struct {
	// area is in pixels of the content.
	area image.Rectangle
	// marks lie from the area's corner. A glaze has just one, which Fyne draws with no texture.
	marks   []mark
	isGlaze bool
}

// Float lays what a function draws over the content.
func (p *Pen) Float(draw func()) {
	if floating := p.lift(draw); len(floating.marks) > 0 {
		p.overlays = append(p.overlays, floating)
	}
}

// Glaze lays a colour over a box of the content, which shows through as far as the colour lets it.
func (p *Pen) Glaze(box Box, radius float32, fill look.Colour) {
	p.glaze(func() { p.Round(box, radius, fill) })
}

func (p *Pen) glaze(drawOblong func()) {
	if glaze := p.lift(drawOblong); len(glaze.marks) > 0 {
		glaze.isGlaze = true
		p.overlays = append(p.overlays, glaze)
	}
}

// lift takes the marks that a function draws off the content.
func (p *Pen) lift(draw func()) overlay {
	before := len(p.marks)
	draw()
	var lifted overlay
	for _, m := range p.marks[before:] {
		lifted.area = lifted.area.Union(m.area)
	}
	for _, m := range p.marks[before:] {
		lifted.marks = append(lifted.marks, m.moved(lifted.area.Min.Mul(-1)))
	}
	p.marks = p.marks[:before]
	return lifted
}

// showOverlays adds their objects, in the order that they were drawn.
func (pic *picture) showOverlays(p *Pen) {
	glazes := 0
	floats := 0
	for _, o := range p.overlays {
		if o.isGlaze {
			pic.showGlaze(p, glazes, o)
			glazes++
			continue
		}
		if floats == len(pic.floats) {
			pic.floats = append(pic.floats, newBand(p))
		}
		pic.floats[floats].set(p, o.marks, backing{area: o.area.Sub(o.area.Min), theme: p.Theme, scale: p.scale})
		pic.add(p, &pic.floats[floats].Raster, o.area)
		floats++
	}
}

func (pic *picture) showGlaze(p *Pen, number int, o overlay) {
	if number == len(pic.glazes) {
		pic.glazes = append(pic.glazes, &canvas.Rectangle{})
	}
	glaze := pic.glazes[number]
	oblong := o.marks[0]
	glaze.FillColor = oblong.fill
	glaze.StrokeColor = oblong.outline
	glaze.StrokeWidth = oblong.thickness / p.scale
	glaze.CornerRadius = oblong.radius / p.scale
	pic.add(p, glaze, o.area)
}

// add shows an object over some pixels of the content.
func (pic *picture) add(p *Pen, object fyne.CanvasObject, area image.Rectangle) {
	// At some scales a sheet begins in the middle of a pixel. The nudge has all its objects rounded the same way.
	var nudge float32
	if p.scale != float32(int(p.scale)) {
		nudge = 0.02
	}
	left := float32(area.Min.X) + nudge
	top := float32(area.Min.Y-p.pixels(p.Top)) + nudge
	object.Move(fyne.NewPos(left/p.scale, top/p.scale))
	object.Resize(fyne.NewSize(float32(area.Dx())/p.scale, float32(area.Dy())/p.scale))
	pic.objects = append(pic.objects, object)
}
