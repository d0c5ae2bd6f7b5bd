// Package shell is the window around the screens: toolbar, banner, status bar, menus, dialogs, and Back and Forward.
package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/assets"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Options says what a window is made of and begins with.
type Options struct {
	app.Surroundings
	Toolkit fyne.App
	// Screens stand in the toolbar in this order.
	Screens []screen.Maker
	// Source is opened in place of the last one, if it is not empty. Repository names its repository.
	Source     source.Source
	Repository string
	Query      string
}

// Shell is the window. It is the screens' host.
type Shell struct {
	toolkit fyne.App
	app     *app.App
	frame   fyne.Window
	content *sheet.Group

	screens []screen.Screen
	current screen.Screen
	route   app.Route
	history history
	// typedMeanwhile says that the search was typed after another source was asked for, and so is meant for that one.
	typedMeanwhile bool

	toolbar  *toolbar
	banner   *sheet.Sheet
	status   *sheet.Sheet
	message  message
	commands commands
	dialogs  []*dialog
	menu     *widget.PopUpMenu
	// lastFolder is where the last file was opened or saved.
	lastFolder string
}

// New makes the window, and begins to open its first source.
func New(options Options) *Shell {
	s := &Shell{toolkit: options.Toolkit}
	s.app = app.New(options.Surroundings, events{s})
	// Reading begins before the toolkit starts, which takes as long.
	s.app.Begin(options.Source, options.Repository)

	appearance := s.app.Appearance()
	s.toolkit.Settings().SetTheme(look.New(look.Mode(appearance.Theme), appearance.Zoom))
	s.frame = s.toolkit.NewWindow(assets.Name)
	for _, newScreen := range options.Screens {
		s.screens = append(s.screens, newScreen(s))
	}
	s.commands = s.newCommands()
	s.toolbar, s.banner, s.status = newToolbar(s), sheet.New(s.drawBanner), sheet.New(s.drawStatus)
	s.content = sheet.NewGroup(fyne.NewSize(640, 400), s.arrange)
	s.typedMeanwhile = options.Query != ""
	s.show(app.Route{Screen: s.screens[0].Tab().Name}.WithText(options.Query))

	s.frame.SetPadded(false)
	s.frame.SetMainMenu(s.mainMenu())
	s.frame.SetContent(s.content)
	s.frame.Resize(fyne.NewSize(appearance.Width, appearance.Height))
	s.frame.SetMaster()
	s.frame.SetCloseIntercept(s.quit)
	s.frame.SetOnClosed(s.app.Jobs.Silence)
	s.frame.SetOnDropped(s.dropped)
	s.frame.Canvas().SetOnTypedKey(s.typedKey)
	s.frame.Canvas().SetOnTypedRune(s.typedRune)
	s.toolkit.Lifecycle().SetOnEnteredForeground(s.app.Reread)
	s.FocusSearch()
	return s
}

// Window gives the toolkit's window.
func (s *Shell) Window() fyne.Window { return s.frame }

// Close stops all work and saves what is not saved yet. An error says that changes are lost.
func (s *Shell) Close() error { return s.app.Close() }

// quit asks first if marks would be lost.
func (s *Shell) quit() {
	if !s.app.HasUnsaved() {
		s.frame.Close()
		return
	}
	s.closeDialogs()
	s.ShowDialog(&screen.Dialog{
		Title: "Your last marks are not saved", Width: 520, Height: 180,
		Hint: func() string {
			return "They cannot be written to " + s.app.Folder + ". Stay, and they are saved as soon as they can be."
		},
		Buttons: func() []sheet.Control {
			return []sheet.Control{{Label: "Stay", Style: sheet.Primary, Do: s.CloseDialog}, {Label: "Quit and lose them", Do: s.frame.Close}}
		},
	})
}

// App implements screen.Host.
func (s *Shell) App() *app.App { return s.app }

// Later implements screen.Desk.
func (s *Shell) Later(do func()) { s.app.Jobs.Later(do) }

// FocusSearch implements screen.Host.
func (s *Shell) FocusSearch() { s.toolbar.search.Focus() }

// Redraw implements screen.Desk.
func (s *Shell) Redraw() {
	if s.content == nil {
		return
	}
	s.hold()
	s.content.Arrange()
	if d := s.topDialog(); d != nil {
		d.group.Arrange()
	} else if focused, ok := s.frame.Canvas().Focused().(fyne.CanvasObject); ok && s.content.HasLost(focused) {
		s.FocusSearch()
	}
}

func (s *Shell) arrange(width, height float32) {
	bottom := height - statusHeight
	top := s.toolbar.place(width, bottom)
	top = s.banner.Fit(sheet.Box{Y: top, W: width, H: height * 0.3})
	s.status.Place(sheet.Box{Y: bottom, W: width, H: statusHeight})
	s.current.Place(sheet.Box{Y: top, W: width, H: bottom - top})
	s.app.Restyle(func(a *app.Appearance) { a.Width, a.Height = s.frame.Canvas().Size().Components() })
}

// hold puts the current screen's panes in the window, in the order that Tab visits them.
func (s *Shell) hold() {
	objects := append(s.toolbar.objects(), s.banner)
	objects = append(append(objects, s.current.Objects()...), s.status)
	for _, field := range s.current.Toolbar().Fields {
		if choices := field.Choices(); choices != nil {
			objects = append(objects, choices)
		}
	}
	s.content.Hold(objects...)
}

func (s *Shell) restyle(change func(*app.Appearance)) {
	s.app.Restyle(change)
	appearance := s.app.Appearance()
	s.toolkit.Settings().SetTheme(look.New(look.Mode(appearance.Theme), appearance.Zoom))
	s.frame.SetMainMenu(s.mainMenu())
	s.Redraw()
}

// events is the shell as the application sees it.
type events struct{ *Shell }

func (e events) Progressed() {
	e.banner.Redraw()
	e.status.Redraw()
}

func (e events) Changed() {
	e.current.Show(e.route)
	e.Redraw()
}
