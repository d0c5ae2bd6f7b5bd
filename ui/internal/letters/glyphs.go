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

// glyph is a shape in either kind of face, at a place in ems.
type glyph struct {
	simple *simpleFace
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

func (c *glyphCache) draw(to *image.RGBA, origin image.Point, g glyph, text *Text) {
	place := int(math.Floor(float64(g.x*text.Size*phases) + 0.5))
	phase := place & (phases - 1)
	at := origin.Add(image.Pt((place-phase)/phases, int(math.Floor(float64(g.y*text.Size)+0.5))))
	strike := c.strike(glyphKey{simple: g.simple, shaped: g.shaped, size: uint32(text.Size * 64)})
	if found := c.stamp(strike, g.id, uint16(phase)); found.colours != nil {
		draw.Draw(to, found.colours.Rect.Add(at), found.colours, found.colours.Rect.Min, draw.Over)
	} else {
		found.press(to, at, text.Ink)
	}
}

func (c *glyphCache) strike(key glyphKey) *strike {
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
	opaque := uint32(ink.R) | uint32(ink.G)<<8 | uint32(ink.B)<<16 | 0xff<<24
	isWhole := area.In(to.Rect)
	corner := to.PixOffset(area.Min.X, area.Min.Y)
	for _, d := range s.dots {
		if isWhole || area.Min.Add(image.Pt(int(d.x), int(d.y))).In(to.Rect) {
			blend(to.Pix[corner+int(d.y)*to.Stride+4*int(d.x):], opaque, uint32(d.cover))
		}
	}
}

// blend has two channels in each multiplication.
func blend(pixel []byte, ink, cover uint32) {
	const even = 0x00ff00ff
	cover += cover >> 7 // out of 256
	under := binary.LittleEndian.Uint32(pixel)
	redBlue := (ink&even*cover + under&even*(256-cover)) >> 8 & even
	greenAlpha := (ink>>8&even*cover + under>>8&even*(256-cover)) &^ even
	binary.LittleEndian.PutUint32(pixel, redBlue|greenAlpha)
}
