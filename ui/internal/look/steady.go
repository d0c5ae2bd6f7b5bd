package look

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// StopAnimations keeps the cursor of a text box from blinking,
// for which Fyne repaints the whole window many times a second.
// Fyne's own switches are a build tag, which `go install` lacks, and a file that all its programs share.
func StopAnimations(toolkit fyne.App) {
	// There Fyne takes the current app's settings for its own type when the system turns dark, and would panic.
	if runtime.GOOS != "darwin" {
		fyne.SetCurrentApp(steadyApp{toolkit, steadySettings{toolkit.Settings()}})
	}
}

type steadyApp struct {
	fyne.App
	settings fyne.Settings
}

func (a steadyApp) Settings() fyne.Settings { return a.settings }

type steadySettings struct{ fyne.Settings }

func (steadySettings) ShowAnimations() bool { return false }
