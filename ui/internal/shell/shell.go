// Package shell is the window around the screens: toolbar, banner, status bar, menus, and Back and Forward.
package shell

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"

	"changelens/assets"
	"changelens/model/report"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/shell/dialogs"
	"changelens/ui/internal/shell/export"
)

// Options says what a window is made of and begins with.
type Options struct {
	app.Environment
	Toolkit fyne.App
	// Screens stand in the toolbar in this order.
	Screens []screen.Maker
	// Source is opened in place of the last one, if it is not empty. Lock files are reviewed.
	// Repository names the source's repository.
	Source     source.Source
	Repository string
	Query      string
}

// Shell is the window. With its embedded parts it is the screens' host.
type Shell struct {
	*navigator
	*dialogs.Stack
	*statusBar
	*fileChooser
	clipboard

	toolkit  fyne.App
	app      *app.App
	frame    fyne.Window
	content  *sheet.Group
	toolbar  *toolbar
	banner   *banner
	commands *commands
	// hasBeenLeft says that another window has had the focus since the start.
	hasBeenLeft bool
}

// New makes the window, and begins to open its first source.
func New(options Options) *Shell {
	s := &Shell{toolkit: options.Toolkit}
	on := events{s}
	s.app = app.New(options.Environment, on)
	bump, isBump := app.ReviewOf(options.Source)
	if isBump {
		options.Source = nil // the other screens keep the last source
	}
	// Reading begins before the toolkit starts, which takes as long.
	s.app.Begin(options.Source, options.Repository)

	s.applyTheme()
	s.frame = s.toolkit.NewWindow(assets.Name)
	s.navigator = &navigator{host: s, shown: on.routeShown, typedMeanwhile: options.Query != "" && !isBump}
	s.Stack = dialogs.New(s.frame.Canvas(), on.uncovered)
	s.statusBar = newStatusBar(s)
	s.fileChooser = &fileChooser{host: s, window: s.frame}
	s.clipboard = clipboard{toolkit: s.toolkit, desk: s}
	for _, newScreen := range options.Screens {
		s.screens = append(s.screens, newScreen(s))
	}
	s.commands = newCommands(s)
	s.toolbar = newToolbar(s)
	s.banner = newBanner(s)
	s.content = sheet.NewGroup(fyne.NewSize(640, 400), s.arrange)
	if isBump {
		s.show(bump.WithText(options.Query))
	} else {
		s.show(s.searchOnFirstScreen(options.Query))
	}

	appearance := s.app.Appearance()
	s.frame.SetPadded(false)
	s.setMenus()
	s.frame.SetContent(s.content)
	s.frame.Resize(fyne.NewSize(appearance.Width, appearance.Height))
	s.frame.SetMaster()
	s.frame.SetCloseIntercept(s.quit)
	s.frame.SetOnClosed(s.app.Jobs.Silence)
	s.frame.SetOnDropped(on.dropped)
	s.frame.Canvas().SetOnTypedKey(on.typedKey)
	s.frame.Canvas().SetOnTypedRune(on.typedRune)
	s.toolkit.Lifecycle().SetOnEnteredForeground(on.enteredForeground)
	s.toolkit.Lifecycle().SetOnExitedForeground(func() { s.hasBeenLeft = true })
	s.FocusSearch()
	return s
}

// Window gives the toolkit's window.
func (s *Shell) Window() fyne.Window { return s.frame }

// LastPainted gives when the window was.
func (s *Shell) LastPainted() time.Time { return s.content.LastPainted() }

// Close stops all work and saves what is not saved yet. An error says that changes are lost.
func (s *Shell) Close() error { return s.app.Close() }

// quit saves first, and asks if marks would be lost.
func (s *Shell) quit() {
	err := s.app.Save()
	if err == nil {
		s.frame.Close()
		return
	}
	s.CloseDialogs()
	s.ShowDialog(&screen.Dialog{
		Title: "Your last marks are not saved", Width: 520, Height: 200,
		Hint: func() string {
			return app.Capitalised(err.Error()) + ". Stay, and they are saved as soon as they can be."
		},
		Buttons: screen.Buttons(
			sheet.Control{Label: "Stay", Style: sheet.Primary, Do: s.CloseDialog},
			sheet.Control{Label: "Quit and lose them", Do: s.frame.Close},
		),
	})
}

// Drop takes paths as if they had been dropped on the window. The screen that is shown is asked first.
func (s *Shell) Drop(paths ...string) {
	if len(paths) == 0 {
		return
	}
	s.CloseDialogs()
	if !s.current.Drop(paths, true) {
		s.openPaths(paths)
	}
}

// App implements screen.Host.
func (s *Shell) App() *app.App { return s.app }

// Later implements screen.Desk.
func (s *Shell) Later(do func()) { s.app.Jobs.Later(do) }

// Follow implements screen.Desk.
func (s *Shell) Follow(address string) { s.app.Follow(address) }

// ShowExport implements screen.Desk.
func (s *Shell) ShowExport() { export.Show(s, s.current, s.chooseTarget) }

// CopyExport implements screen.Desk.
func (s *Shell) CopyExport(scope screen.Scope, format report.Format) { export.Copy(s, scope, format) }

// FocusSearch implements screen.Host.
func (s *Shell) FocusSearch() { s.toolbar.search.Focus() }

// Redraw implements screen.Desk.
func (s *Shell) Redraw() {
	if s.content == nil {
		return
	}
	s.hold()
	s.retitle()
	s.content.Arrange()
	if d := s.TopDialog(); d != nil {
		d.Group.Arrange()
	} else if focused, ok := s.frame.Canvas().Focused().(fyne.CanvasObject); ok && s.content.HasLost(focused) {
		s.FocusSearch()
	}
}

// retitle names the window after what its screen shows, which for a review is not the open source.
func (s *Shell) retitle() {
	name := cmp.Or(s.current.Toolbar().Switcher.Label, s.app.Project().Name())
	if title := name + " – " + assets.Name; name != "" && title != s.frame.Title() {
		s.frame.SetTitle(title)
	}
}

func (s *Shell) arrange(width, height float32) {
	bottom := height - statusHeight
	top := s.toolbar.place(width, bottom)
	top = s.banner.Fit(sheet.Box{Y: top, W: width, H: height * 0.3})
	s.bar.Place(sheet.Box{Y: bottom, W: width, H: statusHeight})
	s.current.Place(sheet.Box{Y: top, W: width, H: bottom - top})
	s.app.Restyle(func(a *app.Appearance) { a.Width, a.Height = s.frame.Canvas().Size().Components() })
}

// hold puts the current screen's panes in the window, in the order that Tab visits them.
func (s *Shell) hold() {
	objects := append(s.toolbar.objects(), s.banner.Sheet)
	objects = append(append(objects, s.current.Objects()...), s.bar)
	for _, field := range s.current.Toolbar().Fields {
		if choices := field.Choices(); choices != nil {
			objects = append(objects, choices)
		}
	}
	s.content.Hold(objects...)
}

func (s *Shell) restyle(change func(*app.Appearance)) {
	s.app.Restyle(change)
	s.applyTheme()
	s.setMenus()
	s.Redraw()
}

func (s *Shell) setMenus() {
	s.frame.SetMainMenu(s.commands.mainMenu())
	s.content.AtNextPaint(func() { look.FlattenMenuBar(s.frame.Canvas()) }) // a new window has no bar yet
}

func (s *Shell) applyTheme() {
	appearance := s.app.Appearance()
	s.toolkit.Settings().SetTheme(look.New(look.Mode(appearance.Theme), appearance.Zoom))
}
