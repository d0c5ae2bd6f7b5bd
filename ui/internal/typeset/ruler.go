// Package typeset measures text and lays out documents. It knows nothing of the toolkit that draws them.
package typeset

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// Box is a rectangle.
type Box struct{ X, Y, W, H float32 }

func (b Box) Right() float32  { return b.X + b.W }
func (b Box) Bottom() float32 { return b.Y + b.H }
func (b Box) Middle() float32 { return b.Y + b.H/2 }

// Has reports whether a point is in the box.
func (b Box) Has(x, y float32) bool { return b.X <= x && x < b.Right() && b.Y <= y && y < b.Bottom() }

// Inset moves the box's sides inwards, or outwards for a negative amount.
func (b Box) Inset(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W - 2*dx, b.H - 2*dy} }

// Moved shifts the box.
func (b Box) Moved(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W, b.H} }

// Font is a size and a face.
type Font struct {
	Size               float32
	Bold, Italic, Mono bool
}

// Meter measures words.
type Meter interface {
	Width(word string, font Font) float32
	// Letters yields, for each letter with its marks, the byte that it ends at and the word's width up to there.
	Letters(word string, font Font) iter.Seq2[int, float32]
}

// Ruler measures text by its words. It keeps no widths: after a pause, finding one takes longer than measuring it.
type Ruler struct {
	meter Meter
	// fragments is room that each paragraph uses in turn.
	fragments []fragment
}

const (
	// longestPiece keeps a word of many kilobytes from being measured whole.
	// Other scripts get longer pieces than ASCII, because a cut changes the shapes of their letters.
	longestPiece  = 40
	longestShaped = 4 * longestPiece
	ellipsis      = "…"
)

// NewRuler makes a ruler.
func NewRuler(meter Meter) *Ruler { return &Ruler{meter: meter} }

// pieces yields each space, and each word in parts of a bounded length, with their offsets.
func pieces(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			end := at + 1
			isWord := text[at] != ' '
			for isWord && end < len(text) && text[end] != ' ' && !endsPiece(end-at, text[end]) {
				end++
			}
			if !yield(at, text[at:end]) {
				return
			}
			at = end
		}
	}
}

func endsPiece(length int, next byte) bool {
	if next < utf8.RuneSelf {
		return length >= longestPiece
	}
	return length >= longestShaped && utf8.RuneStart(next)
}

// Width measures one line of text.
func (r *Ruler) Width(text string, font Font) float32 {
	var width float32
	for _, piece := range pieces(text) {
		width += r.meter.Width(piece, font)
	}
	return width
}

// widthTo measures a text up to an offset. Its letters keep the shapes that they have in their whole words.
func (r *Ruler) widthTo(text string, offset int, font Font) (width float32) {
	for at, piece := range pieces(text) {
		if at+len(piece) <= offset {
			width += r.meter.Width(piece, font)
			continue
		}
		if at == offset {
			break
		}
		for end, x := range r.meter.Letters(piece, font) {
			if at+end >= offset {
				return width + x
			}
		}
	}
	return width
}

// Fit gives the length in bytes of as many whole letters of the text as fit a width.
func (r *Ruler) Fit(text string, font Font, width float32) int {
	for at, piece := range pieces(text) {
		if whole := r.meter.Width(piece, font); whole <= width {
			width -= whole
			continue
		}
		fits := 0
		for end, x := range r.meter.Letters(piece, font) {
			if x > width || end == len(piece) {
				break
			}
			fits = end
		}
		return at + fits
	}
	return len(text)
}

// Cut shortens a text to a width, ending it with an ellipsis if any is lost.
func (r *Ruler) Cut(text string, font Font, width float32) string {
	// The margin absorbs rounding, for a caller who passes the text's own width.
	if r.Fit(text, font, width+0.1) == len(text) {
		return text
	}
	return strings.TrimRight(text[:r.Fit(text, font, width-r.Width(ellipsis, font))], " ") + ellipsis
}
