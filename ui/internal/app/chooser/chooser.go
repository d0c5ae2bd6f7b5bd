// Package chooser shows the system's own file dialogs.
package chooser

import (
	"context"
	"errors"
)

// ErrUnavailable is in the error when the system has no dialog to show. The program's own should then be used.
var ErrUnavailable = errors.New("the system's file dialog is not available")

// Want is what a dialog asks for.
type Want uint8

// The dialogs.
const (
	// Files asks for files to open: several at once, but one on Windows and macOS.
	Files Want = iota
	Folder
	// Save asks for a file to write. The dialog itself asks before it gives one that exists.
	Save
)

// Request describes a dialog. All but Want may be left out.
type Request struct {
	Want  Want
	Title string
	// In is the folder that it starts in.
	In string
	// Name is suggested for a file to save.
	Name string
	// X11Window is the window that the dialog stays above.
	X11Window uintptr
}

// Choose waits for the user, and gives full paths, or none if the dialog is dismissed. Call it off the UI thread.
func Choose(ctx context.Context, request Request) ([]string, error) { return choose(ctx, request) }
