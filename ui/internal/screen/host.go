package screen

import (
	"io"

	"fyne.io/fyne/v2"

	"changelens/model/report"
	"changelens/ui/internal/app"
)

// Desk is the small services of the window, which panes may use too.
type Desk interface {
	// Confirm and Refuse answer in the status bar. Confirming nothing clears it.
	Confirm(text string)
	Refuse(text string)
	// Copy puts text on the clipboard, and says what it is.
	Copy(text, what string)
	CopyExport(Scope, report.Format)
	// ShowExport offers the screen's scopes and results in all formats.
	ShowExport()
	// Follow opens a web or mail address.
	Follow(address string)
	PopUp(at fyne.Position, items ...*fyne.MenuItem)
	// Redraw places and draws everything.
	Redraw()
	// Later runs a function once the present event is handled.
	Later(func())
}

// Host is all that a screen may ask for.
type Host interface {
	Desk
	App() *app.App
	// Go shows a route, on whichever screen it names, as a step that Back undoes.
	Go(app.Route)
	// RouteOf gives where a screen was last.
	RouteOf(app.ScreenName) app.Route
	FocusSearch()
	ShowDialog(*Dialog)
	CloseDialog()
	// Choose asks for files or a folder, and tells chosen unless the user cancels.
	Choose(request Choosing, chosen func(paths []string))
}

// Choosing is a request for paths.
type Choosing struct {
	Title, Hint string
	// Folder asks for one folder, and not for any number of files.
	Folder bool
	// Start, if set, is the folder to begin in.
	Start string
}

// Scope is something that can be exported. Its functions may run on any goroutine.
type Scope struct {
	// Label is its button, and What its name in "Copied the plan".
	Label, What, FileName string
	Write                 func(io.Writer, report.Format) error
	// Ticket, if set, is the Markdown for the clipboard: what it is called, and the text,
	// which may have been cut to fit.
	Ticket func() (what, text string)
}
