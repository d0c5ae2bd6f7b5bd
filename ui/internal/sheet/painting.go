package sheet

import (
	"image"
	"image/draw"
	"slices"
	"sync"
	"sync/atomic"
)

// painting is a band's picture. Another goroutine paints it while the window lays out the rest and waits for its frame.
type painting struct {
	marks []mark
	backing
	abandoned atomic.Bool
	once      sync.Once
	painted   *image.RGBA
}

// spareImages saves allocating the pixels of a whole screen for a key.
var spareImages = sync.Pool{New: func() any { return &image.RGBA{} }}

// handedOver is the last image that Fyne got. It has copied each before it asks for the next.
var handedOver *image.RGBA

func startPainting(marks []mark, on backing) *painting {
	p := &painting{marks: marks, backing: on}
	go p.once.Do(p.paint)
	return p
}

// abandon saves the work on a picture that is out of date. It takes nil.
func (p *painting) abandon() {
	if p != nil {
		p.abandoned.Store(true)
	}
}

// handOver waits for the picture, or paints it if that has not begun. It holds until the next is handed over.
func (p *painting) handOver() image.Image {
	if handedOver != nil {
		spareImages.Put(handedOver)
	}
	p.once.Do(p.paint)
	handedOver = p.painted
	return p.painted
}

func (p *painting) paint() {
	if p.abandoned.Load() {
		return
	}
	length := 4 * p.area.Dx() * p.area.Dy()
	p.painted = spareImages.Get().(*image.RGBA)
	pixels := slices.Grow(p.painted.Pix[:0], length)[:length]
	*p.painted = image.RGBA{Pix: pixels, Stride: 4 * p.area.Dx(), Rect: p.area}
	draw.Draw(p.painted, p.area, image.NewUniform(p.ground), image.Point{}, draw.Src)
	for i := range p.marks {
		p.marks[i].paint(p.painted, p.theme.Fonts)
	}
	p.painted.Rect = p.area.Sub(p.area.Min)
}
