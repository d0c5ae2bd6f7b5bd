package shell

import (
	"slices"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
)

func items(commands ...screen.Command) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, command := range commands {
		items = append(items, command.Item())
	}
	return items
}

// menuOf parts groups of items by lines.
func menuOf(label string, groups ...[]*fyne.MenuItem) *fyne.Menu {
	menu := fyne.NewMenu(label)
	for _, group := range groups {
		if len(menu.Items) > 0 && len(group) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, group...)
	}
	return menu
}

// screensItems gives what the screens add to a menu.
func (s *Shell) screensItems(menu screen.Menu) []*fyne.MenuItem {
	var added []screen.Command
	for _, it := range s.screens {
		for _, c := range it.Commands() {
			if c.Menu == menu {
				added = append(added, s.command(c.Label, c.Key, c.Run))
			}
		}
	}
	return items(added...)
}

func (s *Shell) mainMenu() *fyne.MainMenu {
	c := s.commands
	theme := func(label string, mode look.Mode) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: look.Mode(s.app.Appearance().Theme) == mode, Action: func() {
			s.restyle(func(a *app.Appearance) { a.Theme = saved.Theme(mode) })
		}}
	}
	quit := items(c.quit)
	quit[0].IsQuit = true
	return fyne.NewMainMenu(
		menuOf("File", items(c.open, c.openFolder, c.openRemote, c.kubernetes, c.sources), items(c.refresh, c.refreshAll, c.repository),
			s.screensItems(screen.File), items(c.export), quit),
		menuOf("Edit", items(c.copy, c.copyAll, c.copyMarkdown, c.copyQuery), items(c.find, c.clear), items(c.reviewed, c.starred),
			s.screensItems(screen.Edit)),
		menuOf("View", items(slices.Concat([]screen.Command{c.back, c.forward}, c.screens)...), items(c.zones...),
			[]*fyne.MenuItem{theme("System theme", look.System), theme("Light", look.Light), theme("Dark", look.Dark)},
			items(c.zoomIn, c.zoomOut, c.actualSize)),
		menuOf("Help", items(c.help, c.about)),
	)
}

// PopUp implements screen.Desk.
func (s *Shell) PopUp(at fyne.Position, items ...*fyne.MenuItem) {
	s.closeMenu()
	s.menu = widget.NewPopUpMenu(fyne.NewMenu("", items...), s.frame.Canvas())
	s.menu.OnDismiss = s.closeMenu
	s.menu.ShowAtPosition(at)
}

func (s *Shell) closeMenu() {
	if s.menu != nil && s.menu.Visible() {
		s.menu.Hide()
		s.Redraw() // the focus comes back to a pane that may have gone
	}
}

// typedKey gets the keys that the focused widget has no use for.
func (s *Shell) typedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyF1:
		s.commands.help.Run()
	case event.Name != fyne.KeyEscape:
	case len(s.dialogs) > 0:
		s.CloseDialog()
	case s.route.IsEmpty():
		s.current.Results().Select(-1)
	default:
		s.Go(s.route.Escaped())
	}
}

// typedRune starts a search from wherever the focus is.
func (s *Shell) typedRune(letter rune) {
	switch d := s.topDialog(); {
	case unicode.IsSpace(letter):
	case d == nil:
		s.FocusSearch()
		s.toolbar.search.TypedRune(letter)
	case d.Entry != nil:
		d.Entry.Focus()
		d.Entry.TypedRune(letter)
	}
}
