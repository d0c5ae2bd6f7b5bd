package sheet

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"changelens/ui/internal/look"
)

// picture is a sheet as Fyne gets it. Fyne repaints the whole window after any change, at a cost for each object,
// so the marks are painted into a few bands. A band keeps its texture for as long as what is seen of it stays the same,
// so that scrolling paints only what comes into view.
type picture struct {
	objects []fyne.CanvasObject
	// grounds fill the sheet beside and below its bands. Refreshing one repaints the window, and frees no texture.
	grounds [2]canvas.Rectangle
	// bands run from the top down. Spare ones are not shown.
	bands, spare []*band
	found        []mark
	// floats and glazes show the overlays.
	floats []*band
	glazes []*canvas.Rectangle
}

// These are areas in Fyne's units. Smaller bands cost more to draw, and larger ones more to change.
const (
	largestBand = 128 << 10
	sliver      = 32 << 10
)

func (pic *picture) update(p *Pen) {
	top := p.pixels(p.Top)
	view := image.Rect(0, top, p.pixels(p.Width)+1, top+p.pixels(p.Height)+1)
	heightOf := func(area float32) int { return max(1, whole(area*p.scale*p.scale)/max(1, view.Dx())) }
	reach := pic.find(p.marks, view).Max
	pic.layGrounds(p, reach.Sub(view.Min))
	filled := image.Rectangle{Min: view.Min, Max: reach}
	pic.dropBands(func(b *band) bool { return !pic.stillShows(p, b, filled) })
	// Slivers would pile up in slow scrolling, so a low band is painted again as part of a gap that it touches.
	for _, gap := range pic.gapsIn(filled) {
		pic.dropBands(func(b *band) bool {
			touches := b.bottom == gap.Min.Y || b.top == gap.Max.Y
			return touches && b.bottom-b.top+gap.Dy() <= heightOf(sliver)
		})
	}
	for _, gap := range pic.gapsIn(filled) {
		parts := 1 + (gap.Dy()-1)/heightOf(largestBand)
		for i := range parts {
			pic.addBand(p, image.Rect(0, gap.Min.Y+gap.Dy()*i/parts, gap.Max.X, gap.Min.Y+gap.Dy()*(i+1)/parts))
		}
	}
	slices.SortFunc(pic.bands, func(a, b *band) int { return a.top - b.top })
	for _, b := range pic.bands {
		if !b.area.Empty() {
			pic.add(p, &b.Raster, b.area)
		}
	}
	pic.showOverlays(p)
}

// stillShows reports whether a band has the right picture for its rows of the filled part of the view.
func (pic *picture) stillShows(p *Pen, b *band, filled image.Rectangle) bool {
	seen := image.Rect(0, b.top, filled.Max.X, b.bottom).Intersect(filled)
	if seen.Empty() || b.backing != p.backing(b.area) {
		return false
	}
	// Marks that lie beyond the filled part, but within the view, have gone since it was painted.
	seen.Max = image.Pt(p.pixels(p.Width)+1, min(b.bottom, filled.Min.Y+p.pixels(p.Height)+1))
	reached := pic.find(p.marks, seen)
	if !reached.In(b.area) || p.hasGround() && b.area.Max.X < filled.Max.X {
		return false
	}
	rest := pic.found
	for i := range b.marks {
		if !b.marks[i].area.Overlaps(seen) {
			continue
		}
		if len(rest) == 0 || rest[0] != b.marks[i] {
			return false
		}
		rest = rest[1:]
	}
	return len(rest) == 0
}

func (pic *picture) dropBands(isDropped func(*band) bool) {
	pic.bands = slices.DeleteFunc(pic.bands, func(b *band) bool {
		dropped := isDropped(b)
		if dropped {
			pic.spare = append(pic.spare, b)
		}
		return dropped
	})
}

// gapsIn gives the parts of an area that no band stands for.
func (pic *picture) gapsIn(area image.Rectangle) []image.Rectangle {
	var gaps []image.Rectangle
	for _, b := range pic.bands {
		if b.top > area.Min.Y {
			gaps = append(gaps, image.Rect(0, area.Min.Y, area.Max.X, b.top))
		}
		area.Min.Y = b.bottom
	}
	if !area.Empty() {
		gaps = append(gaps, area)
	}
	return gaps
}

func (pic *picture) addBand(p *Pen, room image.Rectangle) {
	if len(pic.spare) == 0 {
		pic.spare = append(pic.spare, newBand(p))
	}
	b := pic.spare[len(pic.spare)-1]
	pic.spare = pic.spare[:len(pic.spare)-1]
	b.top = room.Min.Y
	b.bottom = room.Max.Y
	area := pic.find(p.marks, room)
	// With no graphics card, each pixel that is drawn twice takes time. So a band brings its own ground.
	if p.hasGround() {
		area = room
	}
	b.set(p, pic.found, p.backing(area))
	pic.bands = append(pic.bands, b)
}

func (p *Pen) hasGround() bool { return p.ground != look.Colour{} }

func (p *Pen) backing(area image.Rectangle) backing { return backing{area, p.ground, p.Theme, p.scale} }

// layGrounds begins the objects with what lies beyond a pixel of the view.
func (pic *picture) layGrounds(p *Pen, reach image.Point) {
	size := p.sheet.Size()
	beside := &pic.grounds[0]
	below := &pic.grounds[1]
	p.canvas.Refresh(beside)
	pic.objects = pic.objects[:0]
	if !p.hasGround() {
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
