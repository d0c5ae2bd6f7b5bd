package sheet

import (
	"image"
	"image/draw"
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
	if wanted != b.backing || !slices.Equal(marks, b.marks) {
		b.backing = wanted
		b.marks = append(b.marks[:0], marks...)
		p.canvas.Refresh(&b.Raster)
	}
}

// scratch serves all bands, because Fyne has copied each picture before it asks for the next.
var scratch []byte

func newBand(p *Pen) *band {
	b := &band{}
	b.ScaleMode = canvas.ImageScalePixels
	b.Generator = func(int, int) image.Image {
		if scaleOf(p.canvas) != p.scale { // the window has moved to another screen
			defer fyne.Do(p.sheet.Redraw)
		}
		return b.paint()
	}
	return b
}

func (b *band) paint() image.Image {
	length := 4 * b.area.Dx() * b.area.Dy()
	scratch = slices.Grow(scratch[:0], length)[:length]
	painted := &image.RGBA{Pix: scratch, Stride: 4 * b.area.Dx(), Rect: b.area}
	draw.Draw(painted, b.area, image.NewUniform(b.ground), image.Point{}, draw.Src)
	for i := range b.marks {
		b.marks[i].paint(painted, b.theme.Fonts)
	}
	painted.Rect = b.area.Sub(b.area.Min)
	return painted
}
