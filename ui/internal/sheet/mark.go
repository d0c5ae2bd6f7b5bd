package sheet

import (
	"image"
	"math"

	"changelens/ui/internal/letters"
	"changelens/ui/internal/look"
)

type shape uint8

const (
	oblong shape = iota
	segment
	words
)

// mark is one thing that a pen has drawn, in pixels from the corner of the content. Equal marks look the same.
type mark struct {
	shape shape
	// area is an oblong itself, and holds all of any other shape.
	area image.Rectangle
	// from and to are a segment's ends. Words begin at from.
	from, to          image.Point
	fill, outline     look.Colour
	radius, thickness float32
	text              letters.Text
}

func (m mark) moved(by image.Point) mark {
	m.area = m.area.Add(by)
	if m.shape != oblong {
		m.from = m.from.Add(by)
	}
	if m.shape == segment {
		m.to = m.to.Add(by)
	}
	return m
}

func (m *mark) paint(on *image.RGBA, fonts *letters.Fonts) {
	switch m.shape {
	case oblong:
		m.paintOblong(on)
	case segment:
		m.paintSegment(on)
	case words:
		fonts.Draw(on, m.from, m.text)
	}
}

// paint is red, green, blue and alpha from 0 to 255, each multiplied by alpha.
type paint [4]float32

func (p paint) plus(colour look.Colour, share float32) paint {
	share *= float32(colour.A) / 0xff
	return paint{
		p[0] + float32(colour.R)*share,
		p[1] + float32(colour.G)*share,
		p[2] + float32(colour.B)*share,
		p[3] + 0xff*share,
	}
}

// spread lays the paint over a row of pixels.
func (p paint) spread(on *image.RGBA, left, right, y int) {
	if left >= right || p[3] < 1 {
		return
	}
	row := on.Pix[on.PixOffset(left, y):on.PixOffset(right, y)]
	through := 1 - p[3]/0xff
	if through < 1.0/0xff { // all pixels will be like the first
		p.cover((*[4]byte)(row), 0)
		for done := len(p); done < len(row); {
			done += copy(row[done:], row[:done])
		}
		return
	}
	for ; len(row) > 0; row = row[len(p):] {
		p.cover((*[4]byte)(row), through)
	}
}

// cover lays the paint over a pixel, of which a share shows through.
func (p *paint) cover(pixel *[4]byte, through float32) {
	for i, under := range pixel {
		pixel[i] = uint8(p[i] + float32(under)*through + 0.5)
	}
}

// covered gives the share of a pixel that lies in a shape, from how far outside its middle is.
func covered(distance float32) float32 { return max(0, min(1, 0.5-distance)) }

func hypot(x, y float32) float32 { return float32(math.Sqrt(float64(x*x + y*y))) }

func (m *mark) paintOblong(on *image.RGBA) {
	radius := min(m.radius, float32(min(m.area.Dx(), m.area.Dy()))/2)
	paintAt := func(x, y int) paint {
		// These lead outwards from the middle of the nearest corner's circle.
		dx := radius - float32(min(x-m.area.Min.X, m.area.Max.X-1-x)) - 0.5
		dy := radius - float32(min(y-m.area.Min.Y, m.area.Max.Y-1-y)) - 0.5
		distance := hypot(max(0, dx), max(0, dy)) + min(0, max(dx, dy)) - radius
		inner := covered(distance + m.thickness)
		return paint{}.plus(m.fill, inner).plus(m.outline, covered(distance)-inner)
	}
	seen := m.area.Intersect(on.Rect)
	curved := int(math.Ceil(float64(max(radius, m.thickness))))
	isStraight := func(y int) bool { return m.area.Min.Y+curved <= y && y < m.area.Max.Y-curved }
	isOpaque := m.fill.A == 0xff && (m.thickness == 0 || m.outline.A == 0xff)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		if isOpaque && y > seen.Min.Y && isStraight(y-1) && isStraight(y) {
			row := on.PixOffset(seen.Min.X, y)
			copy(on.Pix[row:][:4*seen.Dx()], on.Pix[row-on.Stride:])
			continue
		}
		// Between the row's two ends all pixels are alike.
		ends := curved
		if isStraight(y) {
			ends = int(m.thickness)
		}
		for x := seen.Min.X; x < seen.Max.X; {
			next := x + 1
			if x >= m.area.Min.X+ends {
				next = max(next, min(seen.Max.X, m.area.Max.X-ends))
			}
			paintAt(x, y).spread(on, x, next, y)
			x = next
		}
	}
}

func (m *mark) paintSegment(on *image.RGBA) {
	seen := m.area.Intersect(on.Rect)
	course := m.to.Sub(m.from)
	courseX := float32(course.X)
	courseY := float32(course.Y)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			dx := float32(x-m.from.X) + 0.5
			dy := float32(y-m.from.Y) + 0.5
			along := max(0, min(1, (dx*courseX+dy*courseY)/max(1, courseX*courseX+courseY*courseY)))
			distance := hypot(dx-along*courseX, dy-along*courseY) - m.thickness/2
			paint{}.plus(m.outline, covered(distance)).spread(on, x, x+1, y)
		}
	}
}
