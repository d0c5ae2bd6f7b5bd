package ui

import (
	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/export"
	"changelens/ui/internal/sheet"
)

// listPane is the results: its selection, keys and menu.
type listPane struct {
	pane
	excerpts excerpts
	// advice is what the list says while it is empty.
	advice *advice
}

func newListPane(base pane) *listPane {
	l := &listPane{pane: base}
	l.Sheet = sheet.New(l.draw)
	l.OnKey, l.OnPress, l.OnMenu = l.typedKey, l.pressed, l.showMenu
	l.OnSelectAll = func() { l.on.choose(l.view.Selection.All(len(l.view.Notes))) }
	return l
}

func (l *listPane) rowsChanged() {
	l.excerpts, l.advice = excerpts{}, nil
	if l.view.Current() == nil {
		l.Rewind()
	}
	l.revealCursor()
}

func (l *listPane) revealCursor() {
	if row, ok := l.view.Selection.Cursor(); ok {
		l.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
	}
}

func (l *listPane) typedKey(key sheet.Key) bool {
	selection := l.view.Selection
	at, selected := selection.Cursor()
	if !selected {
		at = -1
	}
	row, moved := l.Step(key, at, len(l.view.Notes), rowHeight)
	switch {
	case moved && key.Shift:
		l.on.choose(selection.Extended(row))
	case moved:
		l.on.choose(selection.Only(row))
	case key.IsEnter() && selected:
		l.on.openPR(l.view.Current())
	case key.Name == fyne.KeySpace && l.view.Upgrading:
		l.commands.reviewed.run()
	default:
		return false
	}
	return true
}

func (l *listPane) pressed(press sheet.Press) {
	switch row, selection := int(press.Y/rowHeight), l.view.Selection; {
	case row >= len(l.view.Notes):
		l.on.choose(selection.Only(-1))
	case press.Extend:
		l.on.choose(selection.Extended(row))
	case press.Add:
		l.on.choose(selection.Toggled(row))
	case press.Double:
		l.on.openPR(l.view.Notes[row])
	default:
		l.on.choose(selection.Only(row))
	}
}

func (l *listPane) showMenu(press sheet.Press) {
	if row, _ := l.view.Selection.Cursor(); press.ByKey {
		press.X, press.Y = 80, (float32(row)+0.9)*rowHeight
	}
	row := int(press.Y / rowHeight)
	if row >= len(l.view.Notes) {
		return
	}
	if !l.view.Selection.Has(row) {
		l.on.choose(l.view.Selection.Only(row))
	}
	note, notes, label := l.view.Notes[row], l.view.Selected(), "Copy PR link"
	if count := len(export.PRLinks(notes)); count > 1 {
		label = "Copy " + model.Plural(count, "PR link")
	}
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(label, func() { l.on.copyLinks(notes) }),
		l.commands.copyMarkdown.item(), l.commands.copyAll.item(), l.commands.copyQuery.item(), fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Open PR", func() { l.on.openPR(note) }), l.commands.export.item(),
	}
	if l.view.Upgrading {
		items = append(items, l.commands.reviewed.item())
	}
	l.on.popUp(l.OnCanvas(press.X, press.Y), items...)
}
