// Package letters measures and draws simple scripts from a cache of glyphs.
//
// Fyne shapes and rasterises each new string from nothing, about 2 ms for a row of the list, and keeps its
// texture for a minute. Text that needs shaping or another font is still left to Fyne.
package letters

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// em is the size at which metrics are read, large enough to make rounding harmless.
	em = 1024
	// phases is how many places within a pixel a glyph can stand at.
	phases = 4
)

// Face is one font. It is not safe for concurrent use.
type Face struct {
	font    *sfnt.Font
	buffer  sfnt.Buffer
	metrics map[rune]metric
	kerns   map[[2]sfnt.GlyphIndex]float32
	glyphs  map[glyphKey]*image.Alpha
}

// metric is in ems. The index is zero for a letter that the face does not cover.
type metric struct {
	index   sfnt.GlyphIndex
	advance float32
}

type glyphKey struct {
	letter rune
	size   float32
	phase  int
}

// New reads a TrueType font. A face that cannot be read covers nothing.
func New(ttf []byte) *Face {
	parsed, _ := sfnt.Parse(ttf)
	return &Face{font: parsed, metrics: map[rune]metric{}, kerns: map[[2]sfnt.GlyphIndex]float32{}, glyphs: map[glyphKey]*image.Alpha{}}
}

func ems(length fixed.Int26_6) float32 { return float32(length) / 64 / em }

func (f *Face) metricOf(letter rune) metric {
	m, known := f.metrics[letter]
	if known {
		return m
	}
	simple := unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) && !unicode.In(letter, unicode.M, unicode.C)
	if simple && f.font != nil {
		m.index, _ = f.font.GlyphIndex(&f.buffer, letter)
		advance, _ := f.font.GlyphAdvance(&f.buffer, m.index, fixed.I(em), font.HintingNone)
		m.advance = ems(advance)
	}
	f.metrics[letter] = m
	return m
}

// Covers reports whether the face can draw all of a text.
func (f *Face) Covers(text string) bool {
	for _, letter := range text {
		if f.metricOf(letter).index == 0 {
			return false
		}
	}
	return true
}

// walk visits each letter with its place, in ems, and gives the width.
// Nothing is kerned against a space, so that the widths of words add up to their line's.
func (f *Face) walk(text string, visit func(letter rune, x float32)) (x float32) {
	var previous sfnt.GlyphIndex
	for _, letter := range text {
		m := f.metricOf(letter)
		if letter == ' ' {
			x, previous = x+m.advance, 0
			continue
		}
		if pair := [2]sfnt.GlyphIndex{previous, m.index}; previous != 0 {
			kern, known := f.kerns[pair]
			if !known {
				length, _ := f.font.Kern(&f.buffer, previous, m.index, fixed.I(em), font.HintingNone) // none for most pairs
				kern = ems(length)
				f.kerns[pair] = kern
			}
			x += kern
		}
		visit(letter, x)
		x, previous = x+m.advance, m.index
	}
	return x
}

// Width measures covered text at a size.
func (f *Face) Width(text string, size float32) float32 {
	return size * f.walk(text, func(rune, float32) {})
}

// Draw draws covered text at a size in pixels, from a point on its baseline.
func (f *Face) Draw(to *image.RGBA, origin image.Point, text string, size float32, ink color.Color) {
	source := image.NewUniform(ink)
	f.walk(text, func(letter rune, x float32) {
		place := int(math.Round(float64(x * size * phases)))
		mask := f.glyph(glyphKey{letter, size, place % phases})
		draw.DrawMask(to, mask.Rect.Add(origin).Add(image.Pt(place/phases, 0)), source, image.Point{}, mask, mask.Rect.Min, draw.Over)
	})
}

func (f *Face) glyph(key glyphKey) *image.Alpha {
	mask := f.glyphs[key]
	if mask == nil {
		sized, _ := opentype.NewFace(f.font, &opentype.FaceOptions{Size: float64(key.size), DPI: 72}) // it never fails
		area, shape, corner, _, ok := sized.Glyph(fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}, key.letter)
		if mask = image.NewAlpha(area); ok {
			draw.Draw(mask, area, shape, corner, draw.Src)
		}
		f.glyphs[key] = mask
	}
	return mask
}
