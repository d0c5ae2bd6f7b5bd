package letters

import (
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
)

func bundled() *Fonts {
	return New(Files{Emoji: theme.DefaultEmojiFont().Content(), Text: func(style Style) []byte {
		return theme.DefaultTheme().Font(fyne.TextStyle{Monospace: style.Mono}).Content()
	}})
}

func drawn(fonts *Fonts, text Text) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 300, 30))
	text.Size, text.Ink = 14, color.NRGBA{A: 0xff}
	fonts.Draw(picture, image.Pt(0, 20), text)
	return picture
}

func TestWidthsAgreeWithFyneAndInkStaysWithinThem(t *testing.T) {
	test.NewApp().Settings().SetTheme(theme.DefaultTheme())
	fonts := bundled()
	for _, word := range []string{"AVATAR", "--grace-period=30s", "Ошибка…“café”", "cafe\u0301s", "🐛s"} {
		width := 14 * fonts.Width(word, Style{})
		if theirs := fyne.MeasureText(word, 14, fyne.TextStyle{}).Width; math.Abs(float64(width-theirs)) > 1.5 {
			t.Errorf("%q is %v wide, and %v for Fyne", word, width, theirs)
		}
		picture, first, last := drawn(fonts, Text{Words: word}), 300, 0
		for at := 3; at < len(picture.Pix); at += 4 {
			if picture.Pix[at] > 0 {
				first, last = min(first, at/4%300), max(last, at/4%300)
			}
		}
		if first > 3 || math.Abs(float64(last)-float64(width)) > 3 {
			t.Errorf("%q is drawn from %d to %d of %v", word, first, last, width)
		}
	}
}

func TestALetterKeepsItsMarksAndTheLettersMakeUpTheWord(t *testing.T) {
	fonts := bundled()
	for word, want := range map[string][]int{"To": {1, 2}, "e\u0301a": {3, 4}, "👍🏽!": {8, 9}, "بِلا": {4, 6, 8}} {
		widths := maps.Collect(fonts.Letters(word, Style{}))
		ends := slices.Sorted(maps.Keys(widths))
		if whole := fonts.Width(word, Style{}); !slices.Equal(ends, want) || math.Abs(float64(widths[len(word)]-whole)) > 0.001 {
			t.Errorf("%q is %v wide, and its letters end at %v", word, whole, widths)
		}
	}
}

func TestTheQuickWidthOfAWordIsWhereItsLastLetterEnds(t *testing.T) {
	fonts := bundled()
	for _, word := range []string{" ", "AVATAR", "To,", "--grace-period=30s", "A V"} {
		if got, want := fonts.Width(word, Style{}), maps.Collect(fonts.Letters(word, Style{}))[len(word)]; got != want {
			t.Errorf("%q is %v wide, and ends at %v", word, got, want)
		}
	}
}

func TestTheEmojiFontIsOpenedOnlyForItsOwnLetters(t *testing.T) {
	shaper := bundled().shaper
	open, opened := shaper.emoji, 0
	shaper.emoji = func() *font.Face {
		opened++
		return open()
	}
	if shaper.isEmoji('、') || opened > 0 || !shaper.isEmoji('🐛') {
		t.Errorf("a comma is an emoji, a bug is none, or the font was opened too soon")
	}
}

func TestTextFromTheRightHasItsWordsReversedAndItsBracketsMirrored(t *testing.T) {
	fonts := bundled()
	// A mark sends each word through the shaper, whose rounding differs a little.
	got, want := drawn(fonts, Text{Words: "(! ?", RightToLeft: true}), drawn(fonts, Text{Words: "?\u200e !)\u200e"})
	if !slices.Equal(got.Pix, want.Pix) || slices.Max(got.Pix) == 0 {
		t.Error("the pictures differ, or are empty")
	}
}

func TestTheCachesAreBounded(t *testing.T) {
	fonts, picture := bundled(), image.NewRGBA(image.Rect(0, 0, 1, 1))
	for size := range 200 {
		fonts.Draw(picture, image.Point{}, Text{Words: "WMQ@#%", Size: float32(100 + size)})
	}
	if count := len(fonts.brush.glyphs.strikes); count >= 200 {
		t.Errorf("all %d sizes are kept", count)
	}
	for i := range mostShaped / 10 {
		fonts.Width("0123456789e\u0301"+strconv.Itoa(i), Style{})
	}
	if count := len(fonts.shaper.words); count >= mostShaped/10 {
		t.Errorf("all %d words are kept", count)
	}
}

func TestDrawingBesideMeasuringGivesTheSamePicture(t *testing.T) {
	const words = "AVATAR cafe\u0301s 🐛"
	want := drawn(bundled(), Text{Words: words})
	fonts := bundled()
	var painters sync.WaitGroup
	for range 2 {
		painters.Go(func() {
			if got := drawn(fonts, Text{Words: words}); !slices.Equal(got.Pix, want.Pix) {
				t.Error("the picture differs from one that is drawn alone")
			}
		})
	}
	for word := range strings.FieldsSeq(words) {
		fonts.Width(word, Style{})
	}
	painters.Wait()
}
