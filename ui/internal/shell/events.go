package shell

import (
	"unicode"

	"fyne.io/fyne/v2"

	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/unplaced"
	"changelens/ui/internal/screen"
)

// events is the shell as the application and the toolkit see it.
type events struct{ *Shell }

func (e events) Leaving() {
	if e.app.Project().Source != nil {
		e.leave()
	}
}

func (e events) Opened(request app.OpenRequest) {
	e.opened(request)
	e.retitle()
}

func (e events) Progressed() {
	e.banner.Redraw()
	e.bar.Redraw()
}

func (e events) AtNextPaint(do func()) { e.content.AtNextPaint(do) }

func (e events) Changed() {
	e.current.Show(e.route)
	e.Redraw()
}

func (e events) ShowUnplaced() {
	unplaced.Show(e.Shell, func() []unplaced.Mark { return unplaced.In(e.app.Project().Marks, "") })
}

func (e events) routeShown(isOtherScreen bool) {
	e.message = message{}
	e.Redraw()
	if isOtherScreen && !e.HasDialog() {
		e.current.Focus(screen.Start)
	}
}

func (e events) uncovered() {
	if !e.HasDialog() && e.frame.Canvas().Focused() == nil {
		e.FocusSearch()
	}
	e.Redraw()
}

// enteredForeground takes in what the user has done in other windows and in their editor.
func (e events) enteredForeground() {
	e.app.Reread()
	if own, ok := e.current.(screen.Refresher); ok && e.hasBeenLeft {
		own.Refresh()
	}
}

func (e events) dropped(_ fyne.Position, items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	e.Drop(paths...)
}

// typedKey gets the keys that the focused widget has no use for.
func (e events) typedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyF1:
		e.commands.help.Run()
	case event.Name != fyne.KeyEscape:
	case e.HasDialog():
		e.CloseDialog()
	case e.route.IsEmpty():
		e.current.Results().Select(-1)
	default:
		e.Go(e.route.Escaped())
	}
}

// typedRune starts a search from wherever the focus is.
func (e events) typedRune(letter rune) {
	switch d := e.TopDialog(); {
	case unicode.IsSpace(letter):
	case d == nil:
		e.FocusSearch()
		e.toolbar.search.TypedRune(letter)
	case d.Entry != nil:
		d.Entry.Focus()
		d.Entry.TypedRune(letter)
	}
}
