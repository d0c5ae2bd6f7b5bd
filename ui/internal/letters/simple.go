package letters

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// em is the size at which metrics are read, large enough to make rounding harmless.
const em = 1024

func ems(length fixed.Int26_6) float32 { return float32(length) * (1.0 / 64 / em) }

// simpleFace sets Latin, Greek and Cyrillic letters, which need only kerning.
// Unlike the shaper's faces it costs nothing to open.
type simpleFace struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	ascii  [utf8.RuneSelf]simpleLetter
	others map[rune]simpleLetter
	// commonKerns spares most pairs a look into the map.
	commonKerns [commonGlyphs][commonGlyphs]pairKern
	kerns       map[uint32]fixed.Int26_6
}

type pairKern struct {
	length int16
	isRead bool
}

// simpleLetter has the index zero if the face does not cover it.
type simpleLetter struct {
	index   sfnt.GlyphIndex
	advance float32
}

// newSimpleFace reads a TrueType font. One that cannot be read covers nothing.
func newSimpleFace(ttf []byte) *simpleFace {
	parsed, _ := sfnt.Parse(ttf)
	f := &simpleFace{font: parsed, others: map[rune]simpleLetter{}, kerns: map[uint32]fixed.Int26_6{}}
	for letter := range f.ascii {
		f.ascii[letter] = f.read(rune(letter))
	}
	return f
}

func (f *simpleFace) read(letter rune) simpleLetter {
	if f.font == nil || needsShaping(letter) {
		return simpleLetter{}
	}
	index, _ := f.font.GlyphIndex(&f.buffer, letter)
	advance, _ := f.font.GlyphAdvance(&f.buffer, index, fixed.I(em), font.HintingNone)
	return simpleLetter{index, ems(advance)}
}

func (f *simpleFace) letter(letter rune) simpleLetter {
	if letter < utf8.RuneSelf {
		return f.ascii[letter]
	}
	found, known := f.others[letter]
	if !known {
		found = f.read(letter)
		f.others[letter] = found
	}
	return found
}

func (f *simpleFace) covers(text string) bool {
	for _, letter := range text {
		if f.letter(letter).index == 0 {
			return false
		}
	}
	return true
}

// plainWidth is the quick way to measure a word of printable ASCII, and reports whether it is one.
func (f *simpleFace) plainWidth(word string) (width float32, isPlain bool) {
	var previous sfnt.GlyphIndex
	for _, char := range []byte(word) {
		if char >= utf8.RuneSelf || f.ascii[char].index == 0 || char == ' ' && len(word) > 1 {
			return 0, false
		}
		letter := f.ascii[char]
		if previous != 0 {
			width += f.kern(previous, letter.index)
		}
		width += letter.advance
		previous = letter.index
	}
	return width, true
}

func (f *simpleFace) kern(left, right sfnt.GlyphIndex) float32 {
	if left < commonGlyphs && right < commonGlyphs {
		known := &f.commonKerns[left][right]
		if !known.isRead {
			*known = pairKern{int16(f.readKern(left, right)), true}
		}
		return ems(fixed.Int26_6(known.length))
	}
	pair := uint32(left)<<16 | uint32(right)
	kern, known := f.kerns[pair]
	if !known {
		kern = f.readKern(left, right)
		f.kerns[pair] = kern
	}
	return ems(kern)
}

func (f *simpleFace) readKern(left, right sfnt.GlyphIndex) fixed.Int26_6 {
	length, _ := f.font.Kern(&f.buffer, left, right, fixed.I(em), font.HintingNone) // none for most pairs
	return length
}

// walk visits each letter of a covered text, with the byte it ends at and its place, and gives the width.
// Nothing is kerned against a space, so that the widths of words add up to their line's.
func (f *simpleFace) walk(text string, visit func(end int, letter simpleLetter, x float32) bool) (x float32) {
	var previous sfnt.GlyphIndex
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		letter := f.letter(r)
		if previous != 0 && r != ' ' {
			x += f.kern(previous, letter.index)
		}
		at += size
		if !visit(at, letter, x) {
			break
		}
		x += letter.advance
		previous = letter.index
		if r == ' ' {
			previous = 0
		}
	}
	return x
}

func needsShaping(letter rune) bool {
	isWestern := unicode.In(letter, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
	isMarkOrControl := unicode.In(letter, unicode.M, unicode.C)
	return !isWestern || isMarkOrControl
}
