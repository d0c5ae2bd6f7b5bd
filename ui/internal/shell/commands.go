package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
)

type commands struct {
	open, openFolder, openRemote, kubernetes, sources, refresh, refreshAll, repository, export, quit screen.Command
	copy, copyAll, copyMarkdown, copyQuery, find, clear, reviewed, starred                           screen.Command
	back, forward, zoomIn, zoomOut, actualSize, help, about                                          screen.Command
	// screens has one for each screen, and zones one for each place of the keyboard.
	screens, zones []screen.Command
}

const zoomStep = 0.1

// act runs a command, unless a dialog is open, on the versions as they are typed.
func (s *Shell) act(run func()) {
	if len(s.dialogs) > 0 {
		return
	}
	s.closeMenu()
	for _, field := range s.current.Toolbar().Fields {
		field.Commit()
	}
	s.app.Jobs.WhenReady(run)
}

func (s *Shell) command(label string, key fyne.Shortcut, run func()) screen.Command {
	return screen.Command{Label: label, Key: key, Run: func() { s.act(run) }}
}

func (s *Shell) newCommands() commands {
	do, ctrl, shift := s.command, screen.Ctrl, screen.CtrlShift
	alt := func(key fyne.KeyName) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierAlt}
	}
	zoom := func(to func(float32) float32) func() {
		return func() { s.restyle(func(a *app.Appearance) { a.Zoom = to(a.Zoom) }) }
	}
	zone := func(label string, key fyne.KeyName, to screen.Zone) screen.Command {
		return do(label, ctrl(key), func() { s.current.Focus(to) })
	}
	c := commands{
		open:       do("Open files…", ctrl(fyne.KeyO), func() { s.chooseSource(false) }),
		openFolder: do("Open a folder…", shift(fyne.KeyO), func() { s.chooseSource(true) }),
		openRemote: do("Open a project by name or address…", ctrl(fyne.KeyL), s.askForAddress),
		kubernetes: do("Get Kubernetes changelogs", nil, func() { s.app.Open(app.Opening{Source: source.Source{source.Kubernetes}, Fetch: app.FetchAll}) }),
		sources:    do("Switch source…", ctrl(fyne.KeyK), s.showSources),
		refresh:    do("Refresh", ctrl(fyne.KeyR), s.refresh),
		refreshAll: do("Refresh all downloads", shift(fyne.KeyR), s.app.RefreshAll),
		repository: do("Name the repository…", nil, s.askForRepository),
		export:     do("Export…", ctrl(fyne.KeyE), s.ShowExport),
		quit:       screen.Command{Label: "Quit", Key: ctrl(fyne.KeyQ), Run: s.quit},

		copy:         screen.Command{Label: "Copy", Key: &fyne.ShortcutCopy{}, Run: s.copyFocused},
		copyAll:      do("Copy PR links of all results", shift(fyne.KeyC), func() { screen.CopyLinks(s, s.current.Results().All()) }),
		copyMarkdown: do("Copy as Markdown", shift(fyne.KeyM), s.copyMarkdown),
		copyQuery:    do("Copy the query", nil, s.copyQuery),
		find:         do("Search", ctrl(fyne.KeyF), s.FocusSearch),
		clear:        do("Clear all filters", nil, func() { s.Go(s.route.WithFilter(app.Filter{})) }),
		reviewed:     do("Mark reviewed, or not", shift(fyne.KeyD), s.toggleReviewed),
		starred:      do("Add to our ticket, or take off", ctrl(fyne.KeyT), s.toggleStarred),

		back:       do("Back", alt(fyne.KeyLeft), s.goBack),
		forward:    do("Forward", alt(fyne.KeyRight), s.goForward),
		zoomIn:     do("Zoom in", ctrl(fyne.KeyEqual), zoom(func(z float32) float32 { return z + zoomStep })),
		zoomOut:    do("Zoom out", ctrl(fyne.KeyMinus), zoom(func(z float32) float32 { return z - zoomStep })),
		actualSize: do("Actual size", ctrl(fyne.Key0), zoom(func(float32) float32 { return 1 })),
		zones: []screen.Command{
			zone("Go to versions, parts or dependencies", fyne.Key1, screen.Upper), zone("Go to kinds or watch list", fyne.Key2, screen.Middle),
			zone("Go to SIGs and areas", fyne.Key3, screen.Lower), zone("Go to the list", fyne.Key4, screen.List),
			zone("Go to the detail", fyne.Key5, screen.Detail),
		},

		help:  do("Keys and search syntax", nil, s.showHelp),
		about: do("About", nil, s.showAbout),
	}
	for _, it := range s.screens {
		c.screens = append(c.screens, do(it.Tab().Label, ctrl(it.Tab().Key), func() { s.turnTo(it) }))
	}
	return c
}

// turnTo goes to a screen's fields if it is shown already.
func (s *Shell) turnTo(it screen.Screen) {
	if it == s.current {
		it.Focus(screen.Fields)
	} else {
		s.Go(s.RouteOf(it.Tab().Name))
	}
}

func (s *Shell) refresh() {
	if own, ok := s.current.(screen.Refresher); ok {
		own.Refresh()
	} else {
		s.app.Refresh()
	}
}

func (s *Shell) toggleReviewed() {
	if !s.current.Results().ToggleReviewed() {
		s.Refuse("Changes are marked in an upgrade plan")
	}
}

func (s *Shell) toggleStarred() {
	if !s.current.Results().ToggleStarred() {
		s.Refuse("A ticket is made from an upgrade plan")
	}
}
