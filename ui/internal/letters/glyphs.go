package letters

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"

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

type glyphCache struct {
	pictures map[glyphKey]picture
	bytes    int
}

func (c *glyphCache) draw(to *image.RGBA, origin image.Point, g glyph, text Text) {
	place := int(math.Round(float64(g.x * text.Size * phases)))
	phase := place & (phases - 1)
	at := origin.Add(image.Pt((place-phase)/phases, int(math.Round(float64(g.y*text.Size)))))
	key := glyphKey{simple: g.simple, shaped: g.shaped, id: g.id, phase: uint16(phase), size: uint32(text.Size * 64)}
	switch found := c.picture(key); {
	case found.mask != nil:
		stencil(to, at, found.mask, text.Ink)
	case found.colours != nil:
		draw.Draw(to, found.colours.Rect.Add(at), found.colours, found.colours.Rect.Min, draw.Over)
	}
}

func (c *glyphCache) picture(key glyphKey) picture {
	found, known := c.pictures[key]
	if known && !Uncached {
		return found
	}
	if c.pictures == nil || c.bytes > mostCached {
		c.pictures = map[glyphKey]picture{}
		c.bytes = 0
	}
	found = key.rasterise()
	c.pictures[key] = found
	c.bytes += entryCost
	if found.mask != nil {
		c.bytes += len(found.mask.Pix)
	} else if found.colours != nil {
		c.bytes += len(found.colours.Pix)
	}
	return found
}

// stencil is draw.DrawMask for an opaque ink, with two channels in each multiplication.
func stencil(to *image.RGBA, at image.Point, mask *image.Alpha, ink color.NRGBA) {
	area := mask.Rect.Add(at).Intersect(to.Rect)
	opaque := uint32(ink.R) | uint32(ink.G)<<8 | uint32(ink.B)<<16 | 0xff<<24
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := to.Pix[to.PixOffset(area.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X-at.X, y-at.Y):][:area.Dx()] {
			if cover != 0 {
				blend(row[4*x:], opaque, uint32(cover))
			}
		}
	}
}

func blend(pixel []byte, ink, cover uint32) {
	const even = 0x00ff00ff
	cover += cover >> 7 // out of 256
	under := binary.LittleEndian.Uint32(pixel)
	redBlue := (ink&even*cover + under&even*(256-cover)) >> 8 & even
	greenAlpha := (ink>>8&even*cover + under>>8&even*(256-cover)) &^ even
	binary.LittleEndian.PutUint32(pixel, redBlue|greenAlpha)
}
