package ui

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/look"
	"changelens/ui/internal/saved"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// command is something that a menu, a key or a button does. Fyne fires a menu's keys at any time,
// so none is ever disabled: each says in the status bar why it cannot run.
type command struct {
	label string
	key   fyne.Shortcut
	run   func()
}

func (c command) item() *fyne.MenuItem {
	return &fyne.MenuItem{Label: c.label, Shortcut: c.key, Action: c.run}
}

type commands struct {
	open, openURL, kubernetes, sources, refresh, cancel, export, quit         command
	copy, copyAll, copyMarkdown, copyQuery, copyTicket, find, clear, reviewed command
	watchList, browse, upgrade, versions, kinds, topics, results, reading     command
	zoomIn, zoomOut, actualSize, help, about                                  command
}

const zoomStep = 0.1

func (w *window) newCommands() commands {
	with := func(modifier fyne.KeyModifier, key fyne.KeyName) fyne.Shortcut {
		return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | modifier}
	}
	ctrl := func(key fyne.KeyName) fyne.Shortcut { return with(0, key) }
	shift := func(key fyne.KeyName) fyne.Shortcut { return with(fyne.KeyModifierShift, key) }
	// do makes a command that waits for any dialog to be closed, and acts on the versions as they are typed.
	do := func(label string, key fyne.Shortcut, run func()) command {
		return command{label, key, func() {
			if w.dialog == nil {
				w.closeMenu()
				w.toolbar.from.commit()
				w.toolbar.to.commit()
				run()
			}
		}}
	}
	zoom := func(to func(float32) float32) func() {
		return func() { w.restyle(func(a *saved.Appearance) { a.Zoom = to(a.Zoom) }) }
	}
	return commands{
		open:       do("Open…", ctrl(fyne.KeyO), w.showOpen),
		openURL:    do("Open URL…", ctrl(fyne.KeyL), w.showOpenURL),
		kubernetes: do("Get Kubernetes changelogs", nil, func() { w.begin(opening{source: source.Source{source.Kubernetes}, fetch: fetchAll}) }),
		sources:    do("Switch source…", ctrl(fyne.KeyK), w.showSources),
		refresh:    do("Refresh", ctrl(fyne.KeyR), w.refresh),
		cancel:     do("Cancel loading", nil, w.cancelTask),
		export:     do("Export…", ctrl(fyne.KeyE), w.showExport),
		quit:       command{"Quit", ctrl(fyne.KeyQ), w.frame.Close},

		copy:         command{"Copy", &fyne.ShortcutCopy{}, w.copyFocused},
		copyAll:      do("Copy PR links of all results", shift(fyne.KeyC), func() { w.copyLinks(w.view.Notes) }),
		copyMarkdown: do("Copy as Markdown", shift(fyne.KeyM), func() { w.copyMarkdown(w.view.Selected()) }),
		copyQuery:    do("Copy the query", nil, w.copyQuery),
		copyTicket:   do("Copy the plan as a checklist", nil, w.copyTicket),
		find:         do("Search", ctrl(fyne.KeyF), func() { w.toolbar.search.Focus() }),
		clear:        do("Clear all filters", nil, func() { w.change(w.view.WithFilter(view.Filter{})) }),
		reviewed:     do("Mark reviewed, or not", ctrl(fyne.KeyD), w.toggleReviewed),
		watchList:    do("Watch list…", nil, w.showWatchList),

		browse:     do("Browse", ctrl(fyne.KeyB), func() { w.change(w.view.WithScreen(false)) }),
		upgrade:    do("Upgrade", ctrl(fyne.KeyU), w.showUpgrade),
		versions:   do("Go to versions or parts", ctrl(fyne.Key1), func() { w.focusFirst(w.trees[search.ByVersion].Sheet, w.parts.Sheet) }),
		kinds:      do("Go to kinds or watch list", ctrl(fyne.Key2), w.focusKinds),
		topics:     do("Go to SIGs and areas", ctrl(fyne.Key3), func() { w.focusFirst(w.trees[search.ByTopic].Sheet) }),
		results:    do("Go to the list", ctrl(fyne.Key4), w.focusList),
		reading:    do("Go to the detail", ctrl(fyne.Key5), func() { w.detail.Focus() }),
		zoomIn:     do("Zoom in", ctrl(fyne.KeyEqual), zoom(func(z float32) float32 { return z + zoomStep })),
		zoomOut:    do("Zoom out", ctrl(fyne.KeyMinus), zoom(func(z float32) float32 { return z - zoomStep })),
		actualSize: do("Actual size", ctrl(fyne.Key0), zoom(func(float32) float32 { return 1 })),

		help:  do("Keys and search syntax", nil, w.showHelp),
		about: do("About", nil, w.showAbout),
	}
}

func (w *window) mainMenu() *fyne.MainMenu {
	c, line := w.commands, fyne.NewMenuItemSeparator()
	theme := func(label string, mode look.Mode) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: w.appearance.Theme == mode, Action: func() {
			w.restyle(func(a *saved.Appearance) { a.Theme = mode })
		}}
	}
	quit := c.quit.item()
	quit.IsQuit = true
	return fyne.NewMainMenu(
		fyne.NewMenu("File", c.open.item(), c.openURL.item(), c.kubernetes.item(), c.sources.item(), c.refresh.item(), line,
			c.export.item(), line, quit),
		fyne.NewMenu("Edit", c.copy.item(), c.copyAll.item(), c.copyMarkdown.item(), c.copyQuery.item(), c.copyTicket.item(), line,
			c.find.item(), c.clear.item(), line, c.reviewed.item(), c.watchList.item()),
		fyne.NewMenu("View", c.browse.item(), c.upgrade.item(), line,
			c.versions.item(), c.kinds.item(), c.topics.item(), c.results.item(), c.reading.item(), line,
			theme("System theme", look.System), theme("Light", look.Light), theme("Dark", look.Dark), line,
			c.zoomIn.item(), c.zoomOut.item(), c.actualSize.item()),
		fyne.NewMenu("Help", c.help.item(), c.about.item()),
	)
}

func (w *window) popUp(at fyne.Position, items ...*fyne.MenuItem) {
	w.menu = widget.NewPopUpMenu(fyne.NewMenu("", items...), w.frame.Canvas())
	w.menu.OnDismiss = w.closeMenu
	w.menu.ShowAtPosition(at)
}

func (w *window) closeMenu() {
	if w.menu != nil && w.menu.Visible() {
		w.menu.Hide()
		w.draw() // the focus comes back to a pane that may have gone
	}
}

// typedKey gets the keys that the focused widget has no use for.
func (w *window) typedKey(event *fyne.KeyEvent) {
	switch {
	case event.Name == fyne.KeyF1:
		w.commands.help.run()
	case event.Name != fyne.KeyEscape:
	case w.dialog != nil:
		w.closeDialog()
	case w.view.Filter().IsEmpty():
		w.choose(view.Selection{})
	default:
		w.change(w.view.Escaped())
	}
}

// typedRune starts a search from wherever the focus is.
func (w *window) typedRune(letter rune) {
	if w.dialog == nil && !unicode.IsSpace(letter) {
		w.toolbar.search.Focus()
		w.toolbar.search.TypedRune(letter)
	}
}

func (w *window) focusFirst(candidates ...*sheet.Sheet) {
	for _, candidate := range candidates {
		if candidate.Visible() && !candidate.Disabled() {
			candidate.Focus()
			return
		}
	}
}

func (w *window) focusKinds() {
	if w.view.Upgrading && len(w.view.Watch) == 0 {
		w.showWatchList()
	} else {
		w.focusFirst(w.trees[search.ByKind].Sheet, w.watchList.Sheet)
	}
}

func (w *window) focusList() {
	if w.view.Current() == nil && len(w.view.Notes) > 0 {
		w.choose(w.view.Selection.Only(0))
	}
	w.list.Focus()
}

// showUpgrade goes to the version pickers if the plan is shown already.
func (w *window) showUpgrade() {
	if w.view.Upgrading {
		w.toolbar.from.entry.Focus()
	} else {
		w.change(w.view.WithScreen(true))
	}
}
