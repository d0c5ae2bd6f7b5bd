package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/shell/help"
	"changelens/ui/internal/shell/switcher"
)

// commands feed the menus. Those with names of their own are on buttons too.
type commands struct {
	of *Shell

	kubernetes, sources, refresh, repository, back, forward, help screen.Command
	// screens has one for each screen.
	screens []screen.Command
}

const zoomStep = 0.1

var (
	ctrl      = screen.Ctrl
	ctrlShift = screen.CtrlShift
)

func alt(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierAlt}
}

func newCommands(s *Shell) *commands {
	c := &commands{of: s}
	c.kubernetes = c.command("Get Kubernetes changelogs", nil, func() {
		s.app.Open(app.OpenRequest{Source: source.Source{source.Kubernetes}, Fetch: app.FetchAll})
	})
	c.sources = c.command("Switch source…", ctrl(fyne.KeyK), c.showSwitcher)
	c.refresh = c.command("Refresh", ctrl(fyne.KeyR), c.refreshScreen)
	c.repository = c.command("Name the repository…", nil, func() { switcher.AskForRepository(s) })
	c.back = c.command("Back", alt(fyne.KeyLeft), s.goBack)
	c.forward = c.command("Forward", alt(fyne.KeyRight), s.goForward)
	c.help = c.command("Keys and search syntax", nil, func() { help.ShowKeys(s) })
	for _, it := range s.screens {
		c.screens = append(c.screens, c.command(it.Tab().Label, ctrl(it.Tab().Key), func() { s.turnTo(it) }))
	}
	return c
}

func (c *commands) command(label string, key fyne.Shortcut, run func()) screen.Command {
	return screen.Command{Label: label, Key: key, Run: func() { c.run(run) }}
}

// run runs a command, unless a dialog is open, on the versions as they are typed.
func (c *commands) run(command func()) {
	s := c.of
	if s.HasDialog() {
		return
	}
	s.CloseMenu()
	for _, field := range s.current.Toolbar().Fields {
		field.Commit()
	}
	s.app.Jobs.WhenReady(command)
}

func (c *commands) results() screen.Results { return c.of.current.Results() }

func (c *commands) openFiles()  { c.chooseSource(false) }
func (c *commands) openFolder() { c.chooseSource(true) }

func (c *commands) chooseSource(folder bool) {
	const hint = "A changelog, a folder of them, or a repository's checkout."
	c.of.Choose(screen.Choosing{Title: "Open", Hint: hint, Folder: folder}, c.of.openPaths)
}

func (c *commands) showSwitcher() {
	switcher.Show(c.of, switcher.Actions{
		Open:       c.of.open,
		OpenFiles:  c.openFiles,
		OpenFolder: c.openFolder,
		RefreshAll: c.of.app.RefreshAll,
	})
}

func (c *commands) refreshScreen() {
	if own, ok := c.of.current.(screen.Refresher); ok {
		own.Refresh()
	} else {
		c.of.app.Refresh()
	}
}

// copy also runs while a dialog is open, for its entry.
func (c *commands) copy() {
	s := c.of
	if !s.copyEntry(s.frame.Canvas().Focused()) && !s.HasDialog() {
		s.copySelection(c.results())
	}
}

func (c *commands) copyAllLinks() { screen.CopyLinks(c.of, c.results().All()) }
func (c *commands) copyMarkdown() {
	screen.CopyMarkdown(c.of, c.results().Title(), c.results().Selected())
}

func (c *commands) toggleReviewed() {
	if !c.results().ToggleReviewed() {
		c.of.Refuse("Changes are marked in an upgrade plan")
	}
}

func (c *commands) toggleStarred() {
	if !c.results().ToggleStarred() {
		c.of.Refuse("A ticket is made from an upgrade plan")
	}
}

func (c *commands) onPlan(do func(screen.PlanResults)) func() {
	return func() {
		if plan, ok := c.results().(screen.PlanResults); ok {
			do(plan)
		} else {
			c.of.Refuse("That is done in Upgrade and in Dependencies")
		}
	}
}

func (c *commands) showUnplaced() {
	if own, ok := c.of.current.(screen.MarkKeeper); ok {
		own.ShowUnplaced()
	} else {
		events{c.of}.ShowUnplaced()
	}
}

func (c *commands) zoomBy(step float32) func() {
	return func() { c.of.restyle(func(a *app.Appearance) { a.Zoom += step }) }
}

func (c *commands) resetZoom() { c.of.restyle(func(a *app.Appearance) { a.Zoom = 1 }) }
