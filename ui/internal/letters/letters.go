// Package letters measures and draws text, word by word, from a cache of glyphs.
//
// Fyne shapes and rasterises each new string from nothing, keeps its texture for a minute, and cannot be told
// a direction. Here a word of simple letters is set straight from its font's tables,
// and any other is shaped by go-text.
package letters

import (
	"iter"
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

// Fonts measures in ems. Only Draw is safe for concurrent use.
type Fonts struct {
	faces
	brush brush
}

// faces serve one goroutine at a time, but for their shaper.
type faces struct {
	files  Files
	simple [8]*simpleFace
	shaper *shaper
}

// New makes the fonts.
func New(files Files) *Fonts {
	unopened := faces{files: files, shaper: newShaper(files)}
	return &Fonts{faces: unopened, brush: brush{faces: unopened, inks: inks{}}}
}

func (f *faces) simpleFace(style Style) *simpleFace {
	face := &f.simple[style.number()]
	if *face == nil {
		*face = newSimpleFace(f.files.Text(style))
	}
	return *face
}

// faceFor gives nil for a word that needs shaping.
func (f *faces) faceFor(word string, style Style) *simpleFace {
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
