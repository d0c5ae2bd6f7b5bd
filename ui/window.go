// Package ui is the window. Panes draw one shared scene and report events; only the window changes the scene.
package ui

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/assets"
	"changelens/model/source"
	_ "changelens/ui/internal/locale" // for its init
	"changelens/ui/internal/look"
	"changelens/ui/internal/saved"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// Options says what a window begins with.
type Options struct {
	// Source is opened in place of the last one, if it is not empty.
	Source source.Source
	// Query is put into the search box.
	Query string
	// Repository is the web address that the source's numbers link to, if the user names it.
	Repository string
}

// Run shows the window, and returns when it has been closed. It must be called on the main goroutine.
func Run(app fyne.App, options Options) {
	surroundings := surroundings{app: app, loader: source.NewLoader(), dispatch: fyne.Do, folder: ".changelens"}
	if config, err := os.UserConfigDir(); err == nil {
		surroundings.folder = filepath.Join(config, "changelens")
	}
	w := newWindow(surroundings, options)
	w.frame.ShowAndRun()
	w.close()
}

// surroundings is what tests replace.
type surroundings struct {
	app    fyne.App
	loader *source.Loader
	// folder is where settings and reviews are kept.
	folder string
	// dispatch runs a function on the UI thread.
	dispatch func(func())
}

type window struct {
	surroundings
	scene
	panes
	frame   fyne.Window
	content *sheet.Group
	dialog  *dialog
	menu    *widget.PopUpMenu
	storage *storage
	closed  atomic.Bool

	appearance   saved.Appearance
	recent       []source.Source
	stopWatching context.CancelFunc
	// stale says that the files changed while another task was running.
	stale bool
	// standingIn says that the sample is shown because the source that was wanted failed.
	standingIn bool
	// lastFolder is where the last file was opened or saved.
	lastFolder string
}

func newWindow(around surroundings, options Options) *window {
	w := &window{surroundings: around, storage: newStorage(), stopWatching: func() {}}
	settings, err := saved.SettingsIn(w.folder).Read()
	w.tellOfStorage(err)
	w.appearance, w.recent = settings.Appearance.Sane(), settings.Recent
	w.view = view.New(view.NoProject(), view.State{}, nil)
	// Reading begins before the toolkit starts, which takes as long.
	w.begin(firstOpening(settings, options))

	w.app.Settings().SetTheme(look.New(w.appearance.Theme, w.appearance.Zoom))
	w.frame = w.app.NewWindow(assets.Name)
	w.commands = w.newCommands()
	w.build()
	w.frame.SetPadded(false)
	w.frame.SetMainMenu(w.mainMenu())
	w.frame.SetContent(w.content)
	w.frame.Resize(fyne.NewSize(w.appearance.Width, w.appearance.Height))
	w.frame.SetMaster()
	w.frame.SetOnClosed(func() { w.closed.Store(true) })
	w.frame.SetOnDropped(w.dropped)
	w.frame.Canvas().SetOnTypedKey(w.typedKey)
	w.frame.Canvas().SetOnTypedRune(w.typedRune)
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.updateReview(nil) })
	w.toolbar.search.Focus()
	return w
}

// close stops all work and saves what is not saved yet.
func (w *window) close() {
	w.closed.Store(true)
	w.stopWatching()
	if w.task != nil {
		w.task.cancel()
	}
	w.saveSettings()
	w.storage.finish()
}

// afterwards runs a function on the UI thread, unless the window has closed. Any goroutine may call it.
func (w *window) afterwards(do func()) {
	w.dispatch(func() {
		if !w.closed.Load() {
			do()
		}
	})
}

func (w *window) change(state view.State) {
	old := w.view
	w.show(old.With(state))
	if old.Upgrading != state.Upgrading {
		w.focusScreen()
	}
}

// show replaces the view by one with other rows.
func (w *window) show(fresh view.View) {
	w.view, w.message = fresh, message{}
	w.list.rowsChanged()
	for _, tree := range w.trees {
		tree.rowsChanged()
	}
	w.draw()
	w.saveSoon()
}

func (w *window) choose(selection view.Selection) {
	w.view.Selection, w.message = selection, message{}
	w.list.revealCursor()
	w.drawResults()
	w.status.Redraw()
}

// draw places and draws every pane.
func (w *window) draw() {
	if w.content == nil {
		return
	}
	w.content.Arrange()
	// The keys must not be left with something that has gone.
	if focused, ok := w.frame.Canvas().Focused().(fyne.CanvasObject); ok && w.dialog == nil {
		if s, isSheet := focused.(*sheet.Sheet); !focused.Visible() || isSheet && s.Disabled() {
			w.toolbar.search.Focus()
		}
	}
}

func (w *window) focusScreen() {
	switch {
	case !w.view.Upgrading:
		w.toolbar.search.Focus()
	case w.parts.Visible():
		w.parts.Focus()
	default:
		w.toolbar.from.entry.Focus()
	}
}

func (w *window) restyle(change func(*saved.Appearance)) {
	change(&w.appearance)
	w.appearance = w.appearance.Sane()
	w.app.Settings().SetTheme(look.New(w.appearance.Theme, w.appearance.Zoom))
	w.frame.SetMainMenu(w.mainMenu())
	w.draw()
	w.saveSoon()
}
