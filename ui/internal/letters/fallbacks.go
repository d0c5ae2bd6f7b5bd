package letters

import (
	"bytes"
	"io"
	"log"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/sfnt"
)

// installed is shared by all themes, because a Chinese font is slow to open.
var installed = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // without them, a letter that no bundled font has is drawn as a box
	return fonts
})

// fallbacks finds a face for each letter of a style.
type fallbacks struct {
	style   Style
	files   Files
	bundled map[Style]*font.Face
	emoji   func() *font.Face
	// emojiIndex tells which letters that has, and unlike it costs next to nothing to open.
	emojiIndex func() *sfnt.Font
	found      map[styledLetter]*font.Face
	// asked is what the installed fonts were last asked for. Each new question makes them sort all fonts again.
	asked question
}

type styledLetter struct {
	letter rune
	style  Style
}

type question struct {
	bold   bool
	script language.Script
}

func newFallbacks(files Files) fallbacks {
	return fallbacks{
		files: files, bundled: map[Style]*font.Face{}, found: map[styledLetter]*font.Face{},
		emoji: sync.OnceValue(func() *font.Face { return parsed(files.Emoji) }),
		emojiIndex: sync.OnceValue(func() *sfnt.Font {
			index, _ := sfnt.Parse(files.Emoji)
			return index
		}),
	}
}

// parsed gives nil for a font that was left out of the build.
func parsed(file []byte) *font.Face {
	face, _ := font.ParseTTF(bytes.NewReader(file))
	return face
}

func has(face *font.Face, letter rune) bool {
	if face == nil {
		return false
	}
	_, found := face.NominalGlyph(letter)
	return found
}

func (f *fallbacks) bundledFace(style Style) *font.Face {
	if f.bundled[style] == nil {
		f.bundled[style] = parsed(f.files.Text(style))
	}
	return f.bundled[style]
}

// ResolveFace implements shaping.Fontmap.
func (f *fallbacks) ResolveFace(letter rune) *font.Face {
	key := styledLetter{letter, f.style}
	face, known := f.found[key]
	if !known {
		face = f.search(letter)
		f.found[key] = face
	}
	return face
}

func (f *fallbacks) search(letter rune) *font.Face {
	own := f.bundledFace(f.style)
	script := language.LookupScript(letter)
	if has(own, letter) {
		return own
	}
	if !script.Strong() && f.isEmoji(letter) {
		return f.emoji()
	}
	if face := f.installedFace(letter, script); has(face, letter) {
		return face
	}
	if mono := f.bundledFace(Style{Mono: true}); has(mono, letter) {
		return mono
	}
	return own
}

func (f *fallbacks) isEmoji(letter rune) bool {
	if index := f.emojiIndex(); index != nil {
		if glyph, _ := index.GlyphIndex(nil, letter); glyph == 0 {
			return false
		}
	}
	return has(f.emoji(), letter)
}

func (f *fallbacks) installedFace(letter rune, script language.Script) *font.Face {
	if asking := (question{f.style.Bold, script}); asking != f.asked {
		aspect := font.Aspect{Weight: font.WeightNormal}
		if asking.bold {
			aspect.Weight = font.WeightBold
		}
		installed().SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: aspect})
		installed().SetScript(script)
		f.asked = asking
	}
	return installed().ResolveFace(letter)
}
