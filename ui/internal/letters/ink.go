package letters

import (
	"encoding/binary"
	"image"
	"image/color"
)

// pixel has red in its lowest byte, and alpha in its highest.
type pixel = uint32

// ink is an opaque colour, ready mixed with the ground that a text will mostly lie on.
type ink struct {
	pairing
	// mixed is by how much of a pixel the ink covers.
	mixed [256]pixel
}

type pairing struct{ colour, ground pixel }

// inks are those that have been mixed.
type inks map[pairing]*ink

// mostInks is far more than a theme has.
const mostInks = 256

// on gives the ink for a text that begins at a point of a picture, or near it.
func (kept inks) on(picture *image.RGBA, at image.Point, colour color.NRGBA) *ink {
	ground := picture.RGBAAt(max(at.X, picture.Rect.Min.X), min(max(at.Y, picture.Rect.Min.Y), picture.Rect.Max.Y-1))
	pair := pairing{pixelOf(colour.R, colour.G, colour.B, 0xff), pixelOf(ground.R, ground.G, ground.B, ground.A)}
	found := kept[pair]
	if found != nil {
		return found
	}
	if len(kept) >= mostInks {
		clear(kept)
	}
	found = &ink{pairing: pair}
	for cover := range found.mixed {
		found.mixed[cover] = mix(pair.colour, pair.ground, uint8(cover))
	}
	kept[pair] = found
	return found
}

func pixelOf(channels ...byte) pixel { return binary.LittleEndian.Uint32(channels) }

// mix has two channels in each multiplication.
func mix(colour, ground pixel, cover uint8) pixel {
	const even = 0x00ff00ff
	share := uint32(cover) + uint32(cover>>7) // out of 256
	redBlue := (colour&even*share + ground&even*(256-share)) >> 8 & even
	greenAlpha := (colour>>8&even*share + ground>>8&even*(256-share)) &^ even
	return redBlue | greenAlpha
}

// press is draw.DrawMask for an ink.
func (s *stamp) press(to *image.RGBA, at image.Point, with *ink) {
	area := s.bounds.Add(at)
	if !area.Overlaps(to.Rect) {
		return
	}
	corner := to.PixOffset(area.Min.X, area.Min.Y)
	if area.In(to.Rect) {
		with.cover(to.Pix[corner:], to.Stride, s.dots)
		return
	}
	for _, d := range s.dots {
		if area.Min.Add(image.Pt(int(d.x), int(d.y))).In(to.Rect) {
			with.cover(to.Pix[corner+int(d.y)*to.Stride+4*int(d.x):], 0, []dot{{cover: d.cover}})
		}
	}
}

// cover is where most of the painting's time goes.
func (k *ink) cover(pixels []byte, stride int, dots []dot) {
	ground := k.ground
	for _, d := range dots {
		at := int(d.y)*stride + 4*int(d.x)
		bytes := pixels[at : at+4 : at+4]
		inked := k.mixed[d.cover]
		if under := binary.LittleEndian.Uint32(bytes); under != ground {
			inked = mix(k.colour, under, d.cover)
		}
		binary.LittleEndian.PutUint32(bytes, inked)
	}
}
