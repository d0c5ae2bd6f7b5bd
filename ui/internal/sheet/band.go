package sheet

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// band is a texture with some of a sheet's marks.
type band struct {
	canvas.Raster
	// top and bottom are the rows of pixels that it stands for. Its area may be less, if it has no ground.
	top, bottom int
	marks       []mark
	backing
	// next is the picture that Fyne has yet to ask for, or nil.
	next *painting
}

// backing is what decides a band's picture, besides its marks.
type backing struct {
	// area is in pixels of the content.
	area   image.Rectangle
	ground look.Colour
	theme  *look.Theme
	scale  float32
}

// set has the band painted anew, if it is to look otherwise.
func (b *band) set(p *Pen, marks []mark, wanted backing) {
	if wanted == b.backing && slices.Equal(marks, b.marks) {
		return
	}
	b.backing = wanted
	b.marks = slices.Clone(marks)
	b.next.abandon()
	b.next = startPainting(b.marks, wanted)
	p.canvas.Refresh(&b.Raster)
}

func newBand(p *Pen) *band {
	b := &band{}
	b.ScaleMode = canvas.ImageScalePixels
	b.Generator = func(int, int) image.Image {
		if scaleOf(p.canvas) != p.scale { // the window has moved to another screen
			defer fyne.Do(p.sheet.Redraw)
		}
		return b.picture()
	}
	return b
}

func (b *band) picture() image.Image {
	wanted := b.next
	if wanted == nil { // Fyne has dropped the texture
		wanted = &painting{marks: b.marks, backing: b.backing}
	}
	b.next = nil
	return wanted.handOver()
}
