package sheet

import (
	"image"
	"image/draw"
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
	// grounds fill the sheet beside and below its bands. Refreshing one repaints the window, and frees no texture.
	grounds [2]canvas.Rectangle
	// bands is a ring: the band with a number is at that number modulo the length.
	bands []*band
	found []mark
	// floats and glazes show the overlays.
	floats []*band
	glazes []*canvas.Rectangle
}

// bandArea is in Fyne's units. Smaller bands cost more to draw, and larger ones more to change.
const bandArea = 64 << 10

type band struct {
	canvas.Raster
	marks []mark
	backing
}

// backing is what decides a band's picture, besides its marks.
type backing struct {
	// area is in pixels of the content.
	area   image.Rectangle
	ground look.Colour
	theme  *look.Theme
}

func (pic *picture) update(p *Pen) {
	top := p.pixels(p.Top)
	view := image.Rect(0, top, p.pixels(p.Width)+1, top+p.pixels(p.Height)+1)
	height := max(1, whole(bandArea*p.scale*p.scale)/max(1, view.Dx()))
	for len(pic.bands) < view.Dy()/height+2 {
		pic.bands = append(pic.bands, newBand(p))
	}
	first := top / height
	end := (view.Max.Y-1)/height + 1
	reach := pic.find(p.marks, image.Rect(0, first*height, view.Max.X, end*height)).Max
	pic.layGrounds(p, reach.Sub(view.Min))
	for number := first; number < end; number++ {
		bottom := min(reach.Y, (number+1)*height)
		room := image.Rectangle{Min: image.Pt(0, number*height), Max: image.Pt(reach.X, bottom)}
		wanted := backing{pic.find(p.marks, room), p.ground, p.Theme}
		// With no graphics card, each pixel that is drawn twice takes time. So a band brings its own ground.
		if p.ground != (look.Colour{}) {
			wanted.area = room
		}
		if !wanted.area.Empty() {
			b := pic.bands[number%len(pic.bands)]
			b.set(p, pic.found, wanted)
			pic.add(p, &b.Raster, wanted.area)
		}
	}
	pic.showOverlays(p)
}

// layGrounds begins the objects with what lies beyond a pixel of the view.
func (pic *picture) layGrounds(p *Pen, reach image.Point) {
	size := p.sheet.Size()
	beside := &pic.grounds[0]
	below := &pic.grounds[1]
	p.canvas.Refresh(beside)
	pic.objects = pic.objects[:0]
	if p.ground == (look.Colour{}) {
		return
	}
	// They begin a little under the bands, so that no rounding leaves a gap.
	x := max(0, float32(reach.X)/p.scale-1)
	y := max(0, float32(reach.Y)/p.scale-1)
	beside.FillColor = p.ground
	below.FillColor = p.ground
	beside.Move(fyne.NewPos(x, 0))
	beside.Resize(fyne.NewSize(max(0, size.Width-x), min(size.Height, y+1)))
	below.Move(fyne.NewPos(0, y))
	below.Resize(fyne.NewSize(size.Width, max(0, size.Height-y)))
	for _, ground := range []*canvas.Rectangle{beside, below} {
		// Each object costs a call to the graphics driver.
		if size := ground.Size(); size.Width > 1 && size.Height > 1 {
			pic.objects = append(pic.objects, ground)
		}
	}
}

// set has the band painted anew, if it is to look otherwise.
func (b *band) set(p *Pen, marks []mark, wanted backing) {
	if wanted != b.backing || !slices.Equal(marks, b.marks) {
		b.backing = wanted
		b.marks = append(b.marks[:0], marks...)
		p.canvas.Refresh(&b.Raster)
	}
}

// find collects the marks that reach into a room, and gives the part of it that they reach.
func (pic *picture) find(marks []mark, room image.Rectangle) (reached image.Rectangle) {
	pic.found = pic.found[:0]
	for i := range marks {
		if marks[i].area.Overlaps(room) {
			pic.found = append(pic.found, marks[i])
			reached = reached.Union(marks[i].area)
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
	painted := &image.RGBA{Pix: scratch, Stride: 4 * b.area.Dx(), Rect: b.area}
	draw.Draw(painted, b.area, image.NewUniform(b.ground), image.Point{}, draw.Src)
	for i := range b.marks {
		b.marks[i].paint(painted, b.theme.Fonts)
	}
	painted.Rect = b.area.Sub(b.area.Min)
	return painted
}
