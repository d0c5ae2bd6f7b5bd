// Package letters measures and draws text, word by word, from a cache of glyphs.
//
// Fyne shapes and rasterises each new string from nothing, keeps its texture for a minute, and cannot be told
// a direction. Here a word of simple letters is set straight from its font's tables,
// and any other is shaped by go-text.
package letters

import (
	"image"
	"image/color"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"changelens/ui/internal/typeset"
)

// Style is one of the bundled fonts.
type Style struct{ Bold, Italic, Mono bool }

// number is below eight, and differs for each style.
func (s Style) number() (number int) {
	for bit, isSet := range [...]bool{s.Bold, s.Italic, s.Mono} {
		if isSet {
			number |= 1 << bit
		}
	}
	return number
}

// StyleOf leaves out a font's size.
func StyleOf(font typeset.Font) Style { return Style{font.Bold, font.Italic, font.Mono} }

// Files gives the bundled fonts, which are read when they are first needed.
type Files struct {
	Text  func(Style) []byte
	Emoji []byte
}

// Fonts measures in ems. It is not safe for concurrent use.
type Fonts struct {
	files  Files
	simple [8]*simpleFace
	shaper *shaper
	glyphs glyphCache
	inks   inks
}

// New makes the fonts.
func New(files Files) *Fonts { return &Fonts{files: files, shaper: newShaper(files), inks: inks{}} }

func (f *Fonts) simpleFace(style Style) *simpleFace {
	face := &f.simple[style.number()]
	if *face == nil {
		*face = newSimpleFace(f.files.Text(style))
	}
	return *face
}

// faceFor gives nil for a word that needs shaping.
func (f *Fonts) faceFor(word string, style Style) *simpleFace {
	if face := f.simpleFace(style); face.covers(word) {
		return face
	}
	// Of the bundled fonts only this one has the arrow of dependency lines, and signs like it.
	sign, size := utf8.DecodeRuneInString(word)
	if mono := (Style{Mono: true}); size == len(word) && unicode.IsSymbol(sign) && f.simpleFace(mono).covers(word) {
		return f.simpleFace(mono)
	}
	return nil
}

// Width measures a word.
func (f *Fonts) Width(word string, style Style) float32 {
	if width, isPlain := f.simpleFace(style).plainWidth(word); isPlain {
		return width
	}
	if face := f.faceFor(word, style); face != nil {
		return face.walk(word, func(int, simpleLetter, float32) bool { return true })
	}
	return f.shaper.shaped(wordKey{text: word, style: style}).width
}

// Letters yields where each letter of a word ends, in bytes and in ems. A letter's marks are part of it.
func (f *Fonts) Letters(word string, style Style) iter.Seq2[int, float32] {
	face := f.faceFor(word, style)
	if face == nil {
		return f.shaper.letters(wordKey{text: word, style: style})
	}
	return func(yield func(int, float32) bool) {
		face.walk(word, func(end int, letter simpleLetter, x float32) bool { return yield(end, x+letter.advance) })
	}
}

// Text is part of a line that has one style and one direction.
type Text struct {
	Words string
	Style Style
	// Size is in pixels.
	Size        float32
	RightToLeft bool
	Ink         color.NRGBA
}

// Draw draws a text from the left end of its baseline.
func (f *Fonts) Draw(to *image.RGBA, origin image.Point, text Text) {
	own := f.simpleFace(text.Style)
	if !text.RightToLeft && own.covers(text.Words) {
		f.drawSimple(to, origin, 0, own, text)
		return
	}
	words := strings.Split(text.Words, " ")
	if text.RightToLeft {
		slices.Reverse(words)
	}
	var x float32
	for _, text.Words = range words {
		// Brackets are simple letters, but only the shaper mirrors them.
		if face := f.faceFor(text.Words, text.Style); face != nil && (face != own || !text.RightToLeft) {
			x += f.drawSimple(to, origin, x, face, text)
		} else {
			x += f.drawShaped(to, origin, x, text)
		}
		x += own.letter(' ').advance
	}
}

// drawSimple gives the text's width, as drawShaped does.
func (f *Fonts) drawSimple(to *image.RGBA, origin image.Point, left float32, face *simpleFace, text Text) float32 {
	ink := f.inks.on(to, origin, text.Ink)
	strike := f.glyphs.strike(face, nil, text.Size)
	return face.walk(text.Words, func(_ int, letter simpleLetter, x float32) bool {
		f.glyphs.draw(to, strike, uint16(letter.index), origin, (left+x)*text.Size, ink)
		return true
	})
}

func (f *Fonts) drawShaped(to *image.RGBA, origin image.Point, left float32, text Text) float32 {
	word := f.shaper.shaped(wordKey{text.Words, text.Style, text.RightToLeft})
	ink := f.inks.on(to, origin, text.Ink)
	for _, g := range word.glyphs {
		raised := origin.Add(image.Pt(0, nearest(g.y*text.Size)))
		f.glyphs.draw(to, f.glyphs.strike(nil, g.shaped, text.Size), g.id, raised, (left+g.x)*text.Size, ink)
	}
	return word.width
}
