package letters

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// mostShaped is the number of glyphs in the words that are kept, which is many screens of them.
const mostShaped = 50_000

// shapedFaces guards all use of go-text's faces, which keep caches and are shared.
var shapedFaces sync.Mutex

// shaper sets words in any script.
type shaper struct {
	fallbacks
	splitter  shaping.Segmenter
	harfbuzz  shaping.HarfbuzzShaper
	graphemes segmenter.Segmenter
	words     map[wordKey]*word
	kept      int
}

type wordKey struct {
	text  string
	style Style
	// rightToLeft is set where the line has decided so. Otherwise each letter has its own direction.
	rightToLeft bool
}

type word struct {
	// glyphs go from left to right, and advances have an entry for each rune.
	glyphs   []glyph
	advances []float32
	width    float32
}

func newShaper(files Files) *shaper {
	s := &shaper{fallbacks: newFallbacks(files), words: map[wordKey]*word{}}
	s.harfbuzz.SetFontCacheSize(32)
	return s
}

func (s *shaper) shaped(key wordKey) *word {
	shapedFaces.Lock()
	defer shapedFaces.Unlock()
	w := s.words[key]
	if w == nil {
		if s.kept > mostShaped {
			s.words = map[wordKey]*word{}
			s.kept = 0
		}
		w = s.shape(key)
		key.text = strings.Clone(key.text)
		s.words[key] = w
		s.kept += len(w.glyphs) + 1
	}
	return w
}

func (s *shaper) shape(key wordKey) *word {
	text := []rune(key.text)
	w := &word{advances: make([]float32, len(text))}
	if len(text) == 0 {
		return w
	}
	s.style = key.style
	parts := s.splitter.Split(shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(em)}, &s.fallbacks)
	if key.rightToLeft {
		slices.Reverse(parts)
	}
	for _, part := range parts {
		if key.rightToLeft {
			part.Direction = di.DirectionRTL
		}
		if part.Face == nil { // only invisible letters
			continue
		}
		for _, g := range s.harfbuzz.ShapeNoExtents(part).Glyphs {
			x := w.width + ems(g.XOffset)
			w.glyphs = append(w.glyphs, glyph{shaped: part.Face, id: uint16(g.GlyphID), x: x, y: -ems(g.YOffset)})
			w.width += ems(g.Advance)
			// The letters of a ligature share its width.
			for i := range g.RunesCount() {
				w.advances[g.TextIndex()+i] += ems(g.Advance) / float32(g.RunesCount())
			}
		}
	}
	return w
}

func (s *shaper) letters(key wordKey) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		advances := s.shaped(key).advances
		s.graphemes.Init([]rune(key.text))
		var x float32
		for letters := s.graphemes.GraphemeIterator(); letters.Next(); {
			letter := letters.Grapheme()
			for _, advance := range advances[letter.Offset:][:len(letter.Text)] {
				x += advance
			}
			if !yield(min(len(key.text), letter.OffsetInBytes+letter.LengthInBytes), x) {
				return
			}
		}
	}
}
