package look

import (
	"runtime"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestWidgetsSeeAnimationsOffAndStillSeeTheTheme(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("animations stay on there")
	}
	toolkit := test.NewTempApp(t)
	StopAnimations(toolkit)
	defer fyne.SetCurrentApp(toolkit)
	chosen := New(Dark, 1)
	toolkit.Settings().SetTheme(chosen)
	if fyne.CurrentApp().Settings().ShowAnimations() || Current() != chosen {
		t.Error("animations are on, or the theme is lost")
	}
}
