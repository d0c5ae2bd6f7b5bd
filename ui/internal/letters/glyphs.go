package letters

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
)

// Uncached makes every glyph be rasterised each time it is drawn. A benchmark sets it, to show what the cache gains.
var Uncached bool

const (
	// phases is how many places within a pixel a glyph can stand at.
	phases = 4
	// mostCached is in bytes. It holds some thousands of Chinese letters on a dense screen.
	mostCached = 8 << 20
	entryCost  = 150
)

// glyph is a shape of a shaped word, at a place in ems.
type glyph struct {
	shaped *font.Face
	id     uint16
	x, y   float32
}

type glyphKey struct {
	simple    *simpleFace
	shaped    *font.Face
	id, phase uint16
	// size is in 64ths of a pixel.
	size uint32
}

// picture is a mask for the ink or, for an emoji, has colours of its own. Both are nil for a space.
type picture struct {
	mask    *image.Alpha
	colours *image.RGBA
}

// stamp is a picture as it is kept. A mask is kept as its inked pixels, which spares a test for each of the others.
type stamp struct {
	bounds  image.Rectangle
	dots    []dot
	colours *image.RGBA
}

// dot is a pixel, from the corner of its stamp.
type dot struct{ x, y, cover uint8 }

func stampOf(p picture) *stamp {
	s := &stamp{colours: p.colours}
	if p.mask == nil {
		return s
	}
	s.bounds = p.mask.Rect
	for y := range min(s.bounds.Dy(), math.MaxUint8) {
		for x, cover := range p.mask.Pix[y*p.mask.Stride:][:min(s.bounds.Dx(), math.MaxUint8)] {
			if cover != 0 {
				s.dots = append(s.dots, dot{uint8(x), uint8(y), cover})
			}
		}
	}
	s.dots = slices.Clone(s.dots) // with no room to spare
	return s
}

// strike is a face at a size. Its stamps are by glyph and phase.
type strike struct {
	key    glyphKey
	common [commonGlyphs * phases]*stamp
	others map[uint32]*stamp
}

// commonGlyphs holds ASCII in the bundled fonts.
const commonGlyphs = 128

type glyphCache struct {
	// strikes are by a key with no glyph or phase. The last one used is likely to be the next.
	strikes map[glyphKey]*strike
	last    *strike
	bytes   int
}

func nearest(length float32) int { return int(math.Floor(float64(length) + 0.5)) }

// draw puts a glyph some pixels to the right of an origin.
func (c *glyphCache) draw(to *image.RGBA, of *strike, id uint16, origin image.Point, x float32, with *ink) {
	place := nearest(x * phases)
	phase := place & (phases - 1)
	origin.X += (place - phase) / phases
	if found := c.stamp(of, id, uint16(phase)); found.colours != nil {
		draw.Draw(to, found.colours.Rect.Add(origin), found.colours, found.colours.Rect.Min, draw.Over)
	} else {
		found.press(to, origin, with)
	}
}

// strike is given one of the two kinds of face, and a size in pixels.
func (c *glyphCache) strike(simple *simpleFace, shaped *font.Face, size float32) *strike {
	key := glyphKey{simple: simple, shaped: shaped, size: uint32(size * 64)}
	if c.strikes == nil || c.bytes > mostCached {
		*c = glyphCache{strikes: map[glyphKey]*strike{}}
	}
	if c.last != nil && c.last.key == key {
		return c.last
	}
	if c.strikes[key] == nil {
		c.strikes[key] = &strike{key: key, others: map[uint32]*stamp{}}
	}
	c.last = c.strikes[key]
	return c.last
}

func (c *glyphCache) stamp(of *strike, id, phase uint16) *stamp {
	number := uint32(id)*phases + uint32(phase)
	var found *stamp
	if id < commonGlyphs {
		found = of.common[number]
	} else {
		found = of.others[number]
	}
	if found != nil && !Uncached {
		return found
	}
	key := of.key
	key.id = id
	key.phase = phase
	found = stampOf(key.rasterise())
	if id < commonGlyphs {
		of.common[number] = found
	} else {
		of.others[number] = found
	}
	c.bytes += entryCost + 3*len(found.dots)
	if found.colours != nil {
		c.bytes += len(found.colours.Pix)
	}
	return found
}
