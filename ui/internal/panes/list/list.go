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
	advice    *Advice
	// stack has an item for each row with the headings above it, and one more for any headings after the last.
	stack *sheet.Stack
	layout
	// onlyChooses holds while the list is drawn for a change of the selection and of nothing else.
	onlyChooses bool
}

// New makes an empty list.
func New(on Callbacks) *Pane {
	l := &Pane{on: on}
	l.Sheet = sheet.New(l.draw)
	l.stack = sheet.NewStack(l.Sheet, usualHeight, func(i int) float32 { return l.rowOf(i).height })
	l.OnKey = l.typedKey
	l.OnPress = l.pressed
	l.OnMenu = l.showMenu
	l.OnSelectAll = func() { l.choose(l.selection.all(l.content.Count)) }
	return l
}

// Show replaces the rows. The list keeps its place, unless the cursor has moved out of view.
func (l *Pane) Show(content Content, selection Selection) {
	l.content = content
	l.advice = nil
	l.forgetRows()
	if selection.Cursor() != l.selection.Cursor() {
		l.reveal(selection.Cursor())
	}
	l.selection = selection
}

// Rewind goes back to the top at the next drawing.
func (l *Pane) Rewind() { l.stack.Rewind() }

// Selection gives the selected rows.
func (l *Pane) Selection() Selection { return l.selection }

// Select replaces the selection without reporting it.
func (l *Pane) Select(selection Selection) {
	l.selection = selection
	l.reveal(selection.Cursor())
}

// reveal keeps a row clear of the pinned heading. The last row brings the folded groups below it into view.
func (l *Pane) reveal(row int) {
	if row < 0 {
		return
	}
	last := row
	if row == l.content.Count-1 {
		last++
	}
	var margin float32
	if _, pinned := l.content.headingOver(row); pinned {
		margin = max(0, barHeight-heightOf(l.content.headingsAbove(row)))
	}
	l.stack.Reveal(row, last, margin)
}

func (l *Pane) choose(selection Selection) {
	l.Select(selection)
	l.onlyChooses = true
	l.on.Selected()
	l.onlyChooses = false
}

func (l *Pane) typedKey(key sheet.Key) bool {
	at := l.selection.Cursor()
	row, moved := l.step(key, at)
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

// step gives the row that a key leads to, and whether it is such a key.
func (l *Pane) step(key sheet.Key, from int) (int, bool) {
	direction, turnsPage := map[fyne.KeyName]int{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[key.Name]
	if !turnsPage || l.content.Count == 0 {
		return l.Step(key, from, l.content.Count, usualHeight)
	}
	within := func(row int) int { return max(0, min(row, l.content.Count-1)) }
	row := within(from + direction)
	room := l.ViewHeight() - barHeight - l.rowOf(row).height
	for next := within(row + direction); next != row; next = within(row + direction) {
		if room -= l.rowOf(next).height; room < 0 {
			break
		}
		row = next
	}
	return row, true
}

func (l *Pane) pressed(press sheet.Press) {
	switch row := l.rowAt(press.Y); {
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
		row := max(0, l.selection.Cursor())
		l.reveal(row)
		l.Redraw()
		press.X = 80
		press.Y = l.stack.Top(row+1) - 6
	}
	row := l.rowAt(press.Y)
	if row < 0 {
		return
	}
	if !l.selection.Has(row) {
		l.choose(Only(row))
	}
	l.on.Menu(l.OnCanvas(press.X, press.Y), row)
}
