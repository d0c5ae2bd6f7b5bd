package letters

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"sync"
)

// Text is part of a line that has one style and one direction.
type Text struct {
	Words string
	Style Style
	// Size is in pixels.
	Size        float32
	RightToLeft bool
	Ink         color.NRGBA
}

// brush has faces of its own, so that measuring need not wait for drawing.
type brush struct {
	mutex sync.Mutex
	faces
	glyphs glyphCache
	inks   inks
}

// Draw draws a text from the left end of its baseline.
func (f *Fonts) Draw(to *image.RGBA, origin image.Point, text Text) {
	f.brush.mutex.Lock()
	defer f.brush.mutex.Unlock()
	f.brush.draw(to, origin, text)
}

func (b *brush) draw(to *image.RGBA, origin image.Point, text Text) {
	own := b.simpleFace(text.Style)
	if !text.RightToLeft && own.covers(text.Words) {
		b.drawSimple(to, origin, 0, own, text)
		return
	}
	words := strings.Split(text.Words, " ")
	if text.RightToLeft {
		slices.Reverse(words)
	}
	var x float32
	for _, text.Words = range words {
		// Brackets are simple letters, but only the shaper mirrors them.
		if face := b.faceFor(text.Words, text.Style); face != nil && (face != own || !text.RightToLeft) {
			x += b.drawSimple(to, origin, x, face, text)
		} else {
			x += b.drawShaped(to, origin, x, text)
		}
		x += own.letter(' ').advance
	}
}

// drawSimple gives the text's width, as drawShaped does.
func (b *brush) drawSimple(to *image.RGBA, origin image.Point, left float32, face *simpleFace, text Text) float32 {
	ink := b.inks.on(to, origin, text.Ink)
	strike := b.glyphs.strike(face, nil, text.Size)
	return face.walk(text.Words, func(_ int, letter simpleLetter, x float32) bool {
		b.glyphs.draw(to, strike, uint16(letter.index), origin, (left+x)*text.Size, ink)
		return true
	})
}

func (b *brush) drawShaped(to *image.RGBA, origin image.Point, left float32, text Text) float32 {
	word := b.shaper.shaped(wordKey{text.Words, text.Style, text.RightToLeft})
	ink := b.inks.on(to, origin, text.Ink)
	for _, g := range word.glyphs {
		raised := origin.Add(image.Pt(0, nearest(g.y*text.Size)))
		b.glyphs.draw(to, b.glyphs.strike(nil, g.shaped, text.Size), g.id, raised, (left+g.x)*text.Size, ink)
	}
	return word.width
}
