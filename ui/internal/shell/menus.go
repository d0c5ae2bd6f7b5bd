package shell

import (
	"fyne.io/fyne/v2"

	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/shell/help"
	"changelens/ui/internal/shell/switcher"
)

// group is the items between two lines of a menu.
type group []*fyne.MenuItem

func menuOf(label string, groups ...group) *fyne.Menu {
	menu := fyne.NewMenu(label)
	for _, items := range groups {
		if len(menu.Items) > 0 && len(items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, items...)
	}
	return menu
}

func (c *commands) item(label string, key fyne.Shortcut, run func()) *fyne.MenuItem {
	return c.command(label, key, run).Item()
}

// screensItems gives what the screens add to a menu.
func (c *commands) screensItems(menu screen.Menu) group {
	var items group
	for _, it := range c.of.screens {
		for _, command := range it.Commands() {
			if command.Menu == menu {
				items = append(items, c.item(command.Label, command.Key, command.Run))
			}
		}
	}
	return items
}

func (c *commands) mainMenu() *fyne.MainMenu {
	about := c.item("About", nil, func() { help.ShowAbout(c.of) })
	return fyne.NewMainMenu(c.fileMenu(), c.editMenu(), c.viewMenu(), menuOf("Help", group{c.help.Item(), about}))
}

func (c *commands) fileMenu() *fyne.Menu {
	s := c.of
	return menuOf("File",
		group{
			c.item("Open files…", ctrl(fyne.KeyO), c.openFiles),
			c.item("Open a folder…", ctrlShift(fyne.KeyO), c.openFolder),
			c.item("Open a project by name or address…", ctrl(fyne.KeyL), func() { switcher.AskForAddress(s) }),
			c.kubernetes.Item(),
			c.sources.Item(),
		},
		group{
			c.refresh.Item(),
			c.item("Refresh all downloads", ctrlShift(fyne.KeyR), s.app.RefreshAll),
			c.repository.Item(),
		},
		c.screensItems(screen.File),
		group{c.item("Export…", ctrl(fyne.KeyE), s.ShowExport)},
		group{{Label: "Quit", Shortcut: ctrl(fyne.KeyQ), Action: s.quit, IsQuit: true}},
	)
}

func (c *commands) editMenu() *fyne.Menu {
	s := c.of
	return menuOf("Edit",
		group{
			{Label: "Copy", Shortcut: &fyne.ShortcutCopy{}, Action: c.copy},
			c.item("Copy PR links of all results", ctrlShift(fyne.KeyC), c.copyAllLinks),
			c.item("Copy as Markdown", ctrlShift(fyne.KeyM), c.copyMarkdown),
			c.item("Copy page", ctrlShift(fyne.KeyP), func() { c.results().CopyPage() }),
			c.item("Copy the query", nil, func() { s.copyQuery(s.route.Filter) }),
		},
		group{
			c.item("Search", ctrl(fyne.KeyF), s.FocusSearch),
			c.item("Clear all filters", nil, func() { s.Go(s.route.WithFilter(app.Filter{})) }),
		},
		group{
			c.item("Mark reviewed, or not", ctrlShift(fyne.KeyD), c.toggleReviewed),
			c.item("Add to our ticket, or take off", ctrl(fyne.KeyT), c.toggleStarred),
			c.item("Open in editor", ctrlShift(fyne.KeyE), c.onPlan(screen.PlanResults.OpenPlace)),
			c.item("Accept in CI…", ctrlShift(fyne.KeyA), c.onPlan(screen.PlanResults.Accept)),
			c.item("Marks without a note…", nil, c.showUnplaced),
		},
		c.screensItems(screen.Edit),
	)
}

func (c *commands) viewMenu() *fyne.Menu {
	places := group{c.back.Item(), c.forward.Item()}
	for _, command := range c.screens {
		places = append(places, command.Item())
	}
	return menuOf("View",
		places,
		group{
			c.item("Show in its page", ctrl(fyne.KeyP), func() { c.results().ShowInPage() }),
			c.item("Wide page, or not", ctrlShift(fyne.KeyW), func() { c.results().ToggleWide() }),
		},
		group{
			c.zoneItem("Go to versions, parts or dependencies", fyne.Key1, screen.Upper),
			c.zoneItem("Go to kinds or watch list", fyne.Key2, screen.Middle),
			c.zoneItem("Go to SIGs and areas", fyne.Key3, screen.Lower),
			c.zoneItem("Go to the list", fyne.Key4, screen.List),
			c.zoneItem("Go to the detail", fyne.Key5, screen.Detail),
		},
		group{
			c.themeItem("System theme", saved.System),
			c.themeItem("Light", saved.Light),
			c.themeItem("Dark", saved.Dark),
		},
		group{
			c.item("Zoom in", ctrl(fyne.KeyEqual), c.zoomBy(zoomStep)),
			c.item("Zoom out", ctrl(fyne.KeyMinus), c.zoomBy(-zoomStep)),
			c.item("Actual size", ctrl(fyne.Key0), c.resetZoom),
		},
	)
}

func (c *commands) zoneItem(label string, key fyne.KeyName, zone screen.Zone) *fyne.MenuItem {
	return c.item(label, ctrl(key), func() { c.of.current.Focus(zone) })
}

func (c *commands) themeItem(label string, theme saved.Theme) *fyne.MenuItem {
	return &fyne.MenuItem{
		Label:   label,
		Checked: c.of.app.Appearance().Theme == theme,
		Action:  func() { c.of.restyle(func(a *app.Appearance) { a.Theme = theme }) },
	}
}
