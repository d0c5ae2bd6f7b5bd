// Emptywindow is a yardstick: a Fyne window of Changelens' size with one line of text.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.SetContent(widget.NewLabel("A window with one line of text"))
	window.Resize(fyne.NewSize(1280, 800))
	window.ShowAndRun()
}
