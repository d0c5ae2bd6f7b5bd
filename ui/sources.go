package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/saved"
	"changelens/ui/internal/sheet"
)

// showSources drops the source switcher's menu.
func (w *window) showSources() {
	choice := func(label string, of source.Source) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: slices.Equal(of, w.view.Source), Action: func() { w.open(of) }}
	}
	kubernetes := "Kubernetes"
	if !w.loader.IsKept(source.Kubernetes) {
		kubernetes += " (download)"
	}
	line := fyne.NewMenuItemSeparator()
	items := []*fyne.MenuItem{choice(kubernetes, source.Source{source.Kubernetes}), choice("Sample", source.Source{source.Sample}), line}
	forget := &fyne.MenuItem{Label: "Forget", ChildMenu: fyne.NewMenu("")}
	for _, recent := range w.recent {
		label := w.labelOf(recent)
		items = append(items, choice(label, recent))
		forget.ChildMenu.Items = append(forget.ChildMenu.Items, fyne.NewMenuItem(label, func() {
			w.updateRecent(func(s *saved.Settings) { s.Forget(recent) })
			w.confirm("Forgot " + label)
		}))
	}
	if len(w.recent) > 0 {
		items = append(items, forget, line)
	}
	w.popUp(w.toolbar.OnCanvas(margin, toolbarRow-4), append(items, w.commands.open.item(), w.commands.openURL.item())...)
}

// labelOf names a recent source, by the end of its path if another has the same name.
func (w *window) labelOf(recent source.Source) string {
	const mostLetters = 60
	label := recent.Name()
	if slices.ContainsFunc(w.recent, func(other source.Source) bool { return other.Name() == label && !slices.Equal(other, recent) }) && recent[0].IsLocal() {
		label = string(recent[0])
	}
	if letters := []rune(label); len(letters) > mostLetters {
		label = "…" + string(letters[len(letters)-mostLetters:])
	}
	return markup.Printable(label)
}

func (w *window) dropped(_ fyne.Position, items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	if len(paths) > 0 {
		w.closeDialog()
		w.open(source.Of(paths...))
	}
}

func (w *window) showOpenURL() {
	entry := sheet.NewEntry("https://github.com/owner/project")
	hint := "A changelog's address, a GitHub repository, or a page that links to changelog files. The download is kept, and opens offline."
	submit := func() {
		address := strings.TrimSpace(entry.Text)
		if !strings.Contains(address, "://") && strings.Contains(address, ".") {
			address = "https://" + address
		}
		if !source.Location(address).IsRemote() {
			hint = "That is not a web address. Give one that begins with https:// or http://."
			w.dialog.group.Arrange()
			return
		}
		w.closeDialog()
		w.begin(opening{source: source.Source{source.Location(address)}, fetch: fetchAll})
	}
	entry.OnSubmitted = func(string) { submit() }
	w.showDialog(&dialog{
		title: "Open a URL", width: 600, height: 200, entry: entry, hint: func() string { return hint },
		buttons: func() []sheet.Control {
			return []sheet.Control{w.cancelButton(), {Label: "Open", Style: sheet.Primary, Do: submit}}
		},
	})
}
