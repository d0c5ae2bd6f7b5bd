package letters

import (
	"encoding/binary"
	"image"
	"image/color"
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
func (c *glyphCache) draw(to *image.RGBA, of *strike, id uint16, origin image.Point, x float32, ink color.NRGBA) {
	place := nearest(x * phases)
	phase := place & (phases - 1)
	origin.X += (place - phase) / phases
	if found := c.stamp(of, id, uint16(phase)); found.colours != nil {
		draw.Draw(to, found.colours.Rect.Add(origin), found.colours, found.colours.Rect.Min, draw.Over)
	} else {
		found.press(to, origin, ink)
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

// press is draw.DrawMask for an opaque ink.
func (s *stamp) press(to *image.RGBA, at image.Point, ink color.NRGBA) {
	area := s.bounds.Add(at)
	if !area.Overlaps(to.Rect) {
		return
	}
	opaque := apart(uint32(ink.R) | uint32(ink.G)<<8 | uint32(ink.B)<<16 | 0xff<<24)
	corner := to.PixOffset(area.Min.X, area.Min.Y)
	if area.In(to.Rect) {
		pressDots(to.Pix[corner:], to.Stride, s.dots, opaque)
		return
	}
	for _, d := range s.dots {
		if area.Min.Add(image.Pt(int(d.x), int(d.y))).In(to.Rect) {
			blend((*[4]byte)(to.Pix[corner+int(d.y)*to.Stride+4*int(d.x):]), opaque, d.cover)
		}
	}
}

// pressDots is where most of the painting's time goes. Kept apart, it has all the registers.
//
//go:noinline
func pressDots(pixels []byte, stride int, dots []dot, ink uint64) {
	for _, d := range dots {
		at := int(d.y)*stride + 4*int(d.x)
		blend((*[4]byte)(pixels[at:at+4]), ink, d.cover)
	}
}

const lowBytes = 0x00ff00ff00ff00ff

// apart gives each of a pixel's channels 16 bits, so that one multiplication serves all four.
func apart(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & lowBytes }

func blend(pixel *[4]byte, ink uint64, cover uint8) {
	share := uint64(cover) + uint64(cover>>7) // out of 256
	mixed := (ink*share + apart(binary.LittleEndian.Uint32(pixel[:]))*(256-share)) >> 8 & lowBytes
	binary.LittleEndian.PutUint32(pixel[:], uint32(mixed|mixed>>24))
}
