// Package list is the pane of rows, with their selection and keys.
package list

import (
	"fyne.io/fyne/v2"

	"changelens/ui/internal/sheet"
)

// Callbacks are what a list reports.
type Callbacks struct {
	// Selected is told when the user has changed the selection, and must draw the list.
	Selected func()
	// Open is for Enter and a double click, and Mark for Space.
	Open func(row int)
	Mark func()
	Menu func(at fyne.Position, row int)
}

// Pane is a list.
type Pane struct {
	*sheet.Sheet
	on        Callbacks
	content   Content
	selection Selection
	layout    layout
	advice    *Advice
	// revealing says that the cursor is to come into view at the next placing, when the rows' heights are known.
	revealing bool
}

// New makes an empty list.
func New(on Callbacks) *Pane {
	l := &Pane{on: on}
	l.Sheet = sheet.New(l.draw)
	l.OnKey = l.typedKey
	l.OnPress = l.pressed
	l.OnMenu = l.showMenu
	l.OnSelectAll = func() { l.choose(l.selection.all(l.content.Count)) }
	return l
}

// Show replaces the rows. The list keeps its place, unless the cursor has moved out of view.
func (l *Pane) Show(content Content, selection Selection) {
	l.content = content
	l.layout = layout{}
	l.advice = nil
	if selection.Cursor() != l.selection.Cursor() {
		l.revealing = true
	}
	l.selection = selection
}

// Selection gives the selected rows.
func (l *Pane) Selection() Selection { return l.selection }

// Select replaces the selection without reporting it.
func (l *Pane) Select(selection Selection) {
	l.selection = selection
	l.revealing = true
}

// Place puts the list at a box and draws it.
func (l *Pane) Place(box sheet.Box) {
	if row := l.selection.Cursor(); l.revealing && row >= 0 {
		l.lay(box.W)
		top, bottom := l.layout.extentOf(row)
		if row == 0 {
			top = 0 // with its heading
		}
		l.Reveal(top, bottom)
	}
	l.revealing = false
	l.Sheet.Place(box)
}

func (l *Pane) choose(selection Selection) {
	l.Select(selection)
	l.on.Selected()
}

func (l *Pane) typedKey(key sheet.Key) bool {
	at := l.selection.Cursor()
	row, moved := l.Step(key, at, l.content.Count, l.layout.usualHeight())
	switch {
	case moved && key.Shift:
		l.choose(l.selection.extended(row))
	case moved:
		l.choose(Only(row))
	case key.IsEnter() && at >= 0:
		l.on.Open(at)
	case key.Name == fyne.KeySpace:
		l.on.Mark()
	default:
		return false
	}
	return true
}

func (l *Pane) pressed(press sheet.Press) {
	switch row := l.layout.rowAt(press.Y); {
	case row < 0:
		l.choose(Selection{})
	case press.Extend:
		l.choose(l.selection.extended(row))
	case press.Add:
		l.choose(l.selection.toggled(row))
	case press.Double:
		l.on.Open(row)
	default:
		l.choose(Only(row))
	}
}

func (l *Pane) showMenu(press sheet.Press) {
	if press.ByKey && l.content.Count > 0 {
		_, bottom := l.layout.extentOf(max(0, l.selection.Cursor()))
		press.X = 80
		press.Y = bottom - 6
	}
	row := l.layout.rowAt(press.Y)
	if row < 0 {
		return
	}
	if !l.selection.Has(row) {
		l.choose(Only(row))
	}
	l.on.Menu(l.OnCanvas(press.X, press.Y), row)
}
