package letters

import (
	"image"
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

func TestWidthsAgreeWithFyneAndInkStaysWithinThem(t *testing.T) {
	test.NewApp().Settings().SetTheme(theme.DefaultTheme())
	face := New(theme.DefaultTextFont().Content())
	for _, text := range []string{"AVATAR Today", "--grace-period=30s", "Ошибка… “café”"} {
		width := face.Width(text, 14)
		if theirs := fyne.MeasureText(text, 14, fyne.TextStyle{}).Width; math.Abs(float64(width-theirs)) > 1.5 || !face.Covers(text) {
			t.Errorf("%q is %v wide, and %v for Fyne", text, width, theirs)
		}
		picture := image.NewRGBA(image.Rect(0, 0, 300, 30))
		face.Draw(picture, image.Pt(0, 20), text, 14, color.Black)
		last := 0
		for at := 3; at < len(picture.Pix); at += 4 {
			if picture.Pix[at] > 0 {
				last = max(last, at/4%300)
			}
		}
		if math.Abs(float64(last)-float64(width)) > 3 {
			t.Errorf("%q is drawn up to %d of %v", text, last, width)
		}
	}
}

func TestTextThatNeedsShapingIsNotCovered(t *testing.T) {
	face := New(theme.DefaultTextFont().Content())
	for _, text := range []string{"日本語", "مرحبا", "हिन्दी", "e\u0301", "🐛"} {
		if face.Covers(text) {
			t.Errorf("%q is covered", text)
		}
	}
	if New([]byte("no font")).Covers("a") {
		t.Error("a broken font covers a letter")
	}
}
