package page

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

// moveCursor chooses a piece, or none, and reports it.
func (g *Pane) moveCursor(piece int) {
	g.cursor = piece
	g.frame.Chose(g.Chosen())
}

// goTo chooses a note that may be out of sight.
func (g *Pane) goTo(note *model.Note) {
	g.Choose(note)
	g.ScrollTo(note)
	g.frame.Chose(g.Chosen())
	g.Focus()
}

// readFrom goes to the headings above a note, and chooses nothing.
func (g *Pane) readFrom(note *model.Note) {
	piece := g.page.Find(note)
	for piece > 0 && g.page.IsHeading(piece-1) {
		piece--
	}
	g.goToEntry(entry{piece: piece})
}

func (g *Pane) typedKey(key sheet.Key) bool {
	switch {
	case key.Name == fyne.KeyDown && g.step(1), key.Name == fyne.KeyUp && g.step(-1):
	case key.Name == fyne.KeyLeft:
		g.turn(-1)
	case key.Name == fyne.KeyRight:
		g.turn(1)
	case key.Name == fyne.KeySpace && key.Shift:
		g.body.ScrollByKey(sheet.Key{Name: fyne.KeyPageUp})
	case key.Name == fyne.KeySpace:
		g.body.ScrollByKey(sheet.Key{Name: fyne.KeyPageDown})
	case key.IsEnter() && g.Chosen() != nil:
		screen.OpenPR(g.desk, g.Chosen())
	case key.Name == fyne.KeyEscape:
		return g.escape()
	default:
		return g.body.ScrollByKey(key)
	}
	return true
}

func (g *Pane) turn(direction int) {
	if release := g.neighbour(direction); release != nil {
		g.frame.Turn(release)
	}
}

// escape undoes one thing, and reports whether there was any.
func (g *Pane) escape() bool {
	switch leave := g.frame.Closer(); {
	case g.frame.IsWide():
		g.frame.ToggleWide()
	case leave != nil:
		leave()
	case g.cursor != none:
		g.moveCursor(none)
	default:
		return false
	}
	return true
}

// step moves the cursor to the next piece that can be chosen.
// It reports false where that would skip text that has not been in sight, and the page is to scroll instead.
func (g *Pane) step(direction int) bool {
	const margin = 8
	next := g.cursor + direction
	switch inSight := g.first <= g.cursor && g.cursor < g.end; {
	case inSight && g.runsOn(g.cursor, direction):
		return false
	case !inSight && direction > 0:
		next = g.first
	case !inSight:
		next = g.end - 1
	}
	for ; max(0, g.first-1) <= next && next < min(g.page.Len(), g.end+1); next += direction {
		if g.canChoose(next) {
			g.stack.Reveal(itemOf(next), itemOf(next), margin)
			g.caret = g.anchor
			g.moveCursor(next)
			return true
		}
	}
	return false
}

// runsOn reports whether a piece reaches beyond the view in a direction.
func (g *Pane) runsOn(piece, direction int) bool {
	if direction < 0 {
		return g.textBox(piece).Y < g.body.Top()
	}
	return g.textBox(piece).Bottom() > g.body.Top()+g.body.ViewHeight()
}

// canChoose holds for a note, and for text with links, so that Tab can come to those.
func (g *Pane) canChoose(piece int) bool {
	isLink := func(run typeset.Run) bool { return run.URL != "" }
	return g.page.Note(piece) != nil || slices.ContainsFunc(g.pieceAt(piece).text.Runs, isLink)
}

// pieceUnder gives the piece at a height, or none.
func (g *Pane) pieceUnder(y float32) int {
	if piece := g.stack.At(y) - 1; 0 <= piece && piece < g.page.Len() {
		return piece
	}
	return none
}

// noteUnder gives the piece at a height if it is a note, or none.
func (g *Pane) noteUnder(y float32) int {
	if piece := g.pieceUnder(y); piece != none && g.page.Note(piece) != nil {
		return piece
	}
	return none
}

func (g *Pane) showMenu(press sheet.Press) {
	switch {
	case !press.ByKey:
		g.moveCursor(g.noteUnder(press.Y))
	case g.first <= g.cursor && g.cursor < g.end:
		box := g.textBox(g.cursor)
		press = sheet.Press{X: box.X - 1, Y: min(box.Bottom(), g.body.Top()+g.body.ViewHeight()/2)}
	default:
		press = sheet.Press{X: g.column.X - 1, Y: g.body.Top()}
	}
	items := screen.SelectionMenu(g.desk, g.SelectedText(), g.frame.Search, nil)
	if piece := g.pieceUnder(press.Y); piece != none {
		box := g.textBox(piece)
		items = append(items, screen.LinkMenu(g.desk, g.pieceAt(piece).text.LinkAt(press.X-box.X, press.Y-box.Y))...)
	}
	if note := g.Chosen(); note != nil {
		for _, action := range g.actionsOn(note) {
			items = append(items, fyne.NewMenuItem(action.Label, action.Do))
		}
	}
	if len(items) > 0 {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	at := g.body.OnCanvas(press.X, press.Y)
	items = append(items,
		fyne.NewMenuItem("Contents…", func() { g.desk.PopUp(at, g.contentsMenu()...) }),
		fyne.NewMenuItem("Copy page", g.Copy),
		fyne.NewMenuItem(g.widthLabel(), g.frame.ToggleWide))
	g.desk.PopUp(at, items...)
}
