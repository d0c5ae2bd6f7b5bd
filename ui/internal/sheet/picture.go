package sheet

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// picture is a sheet as Fyne gets it. Fyne repaints the whole window after any change, at a cost for each object,
// so the marks are painted into a few bands. These lie at fixed heights of the content: one whose marks
// are the same as at the last drawing keeps its texture, also when the sheet has scrolled.
type picture struct {
	objects []fyne.CanvasObject
	// ground is always among the objects. Refreshing it repaints the window, and frees no texture.
	ground canvas.Rectangle
	// bands is a ring: the band with a number is at that number modulo the length.
	bands []*band
	found []mark
}

// bandArea is in Fyne's units. Smaller bands cost more to draw, and larger ones more to change.
const bandArea = 64 << 10

type band struct {
	canvas.Raster
	marks []mark
	// area is the part of the content that the marks reach, in pixels.
	area  image.Rectangle
	theme *look.Theme
}

func (pic *picture) update(p *Pen) {
	pic.ground.FillColor = nil
	if p.ground != (look.Colour{}) {
		pic.ground.FillColor = p.ground
	}
	pic.ground.Resize(p.sheet.Size())
	p.canvas.Refresh(&pic.ground)
	pic.objects = append(pic.objects[:0], &pic.ground)

	top := p.pixels(p.Top)
	view := image.Rect(0, top, p.pixels(p.Width)+1, top+p.pixels(p.Height)+1)
	height := max(1, whole(bandArea*p.scale*p.scale)/max(1, view.Dx()))
	for len(pic.bands) < view.Dy()/height+2 {
		pic.bands = append(pic.bands, newBand(p))
	}
	for number := top / height; number*height < view.Max.Y; number++ {
		area := pic.find(p.marks, image.Rect(0, number*height, view.Max.X, (number+1)*height))
		if area.Empty() {
			continue
		}
		b := pic.bands[number%len(pic.bands)]
		if area != b.area || p.Theme != b.theme || !slices.Equal(pic.found, b.marks) {
			b.area, b.theme, b.marks = area, p.Theme, append(b.marks[:0], pic.found...)
			p.canvas.Refresh(&b.Raster)
		}
		// At some scales a sheet begins in the middle of a pixel. The nudge has all its bands rounded the same way.
		const nudge = 0.02
		b.Move(fyne.NewPos((float32(area.Min.X)-nudge)/p.scale, (float32(area.Min.Y-top)-nudge)/p.scale))
		b.Resize(fyne.NewSize(float32(area.Dx())/p.scale, float32(area.Dy())/p.scale))
		pic.objects = append(pic.objects, &b.Raster)
	}
}

// find collects the marks that reach into a room, and gives the part of it that they reach.
func (pic *picture) find(marks []mark, room image.Rectangle) (reached image.Rectangle) {
	pic.found = pic.found[:0]
	for i := range marks {
		if marks[i].area.Overlaps(room) {
			pic.found, reached = append(pic.found, marks[i]), reached.Union(marks[i].area)
		}
	}
	return reached.Intersect(room)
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
	clear(scratch)
	painted := &image.RGBA{Pix: scratch, Stride: 4 * b.area.Dx(), Rect: b.area}
	for i := range b.marks {
		b.marks[i].paint(painted, b.theme.Fonts)
	}
	painted.Rect = b.area.Sub(b.area.Min)
	return painted
}
