package unplaced

import (
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	rowHeight = 48
	// longestRow is more letters than a row can show.
	longestRow = 200
)

// picker asks which note a mark belongs on.
type picker struct {
	screen.Dialog
	host  screen.Host
	mark  Mark
	then  func()
	notes []*model.Note
	// cursor is the chosen row, and isListed says that the first search has ended.
	cursor   int
	isListed bool
}

func pickNote(host screen.Host, mark Mark, then func()) {
	k := &picker{host: host, mark: mark, then: then}
	put := sheet.Control{Label: "Put it here", Style: sheet.Primary, Do: k.put}
	k.Dialog = screen.Dialog{
		Title: "Which note is it?", Width: width, Height: height,
		Hint:    func() string { return "It was on: " + startOf(mark.text()) },
		Entry:   sheet.NewEntry("The likeliest are listed. Type to search all notes"),
		Body:    sheet.New(k.draw),
		Buttons: screen.Buttons(screen.Cancel(host), put),
	}
	k.Entry.OnChanged = k.search
	k.Entry.OnKey = k.typedKey
	k.Entry.OnSubmitted = func(string) { k.put() }
	host.ShowDialog(&k.Dialog)
	k.search("")
}

func startOf(text string) string {
	if letters := []rune(text); len(letters) > longestRow {
		return string(letters[:longestRow]) + "…"
	}
	return text
}

func (k *picker) search(text string) {
	k.notes = nil // so that Enter cannot take a row of the search before
	k.host.App().Jobs.Start(app.Job{Key: "find a mark's note"}, func(context.Context, source.Progress) func() {
		notes := k.mark.Among.Candidates(k.mark.Unplaced, strings.Fields(text))
		return func() {
			k.notes = notes
			k.cursor = 0
			k.isListed = true
			k.Body.Rewind()
		}
	})
}

func (k *picker) put() {
	if len(k.notes) == 0 {
		return
	}
	k.mark.Among.PutBack(k.mark.Unplaced, k.notes[k.cursor])
	k.host.CloseDialog()
	k.then()
	k.host.Confirm("The mark is on its note again")
}

func (k *picker) typedKey(key sheet.Key) bool {
	if key.Name == fyne.KeyHome || key.Name == fyne.KeyEnd {
		return false
	}
	row, moved := k.Body.Step(key, k.cursor, len(k.notes), rowHeight)
	if moved {
		k.choose(row)
	}
	return moved
}

func (k *picker) choose(row int) {
	k.cursor = row
	k.Body.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
	k.Body.Redraw()
}

func (k *picker) draw(p *sheet.Pen) float32 {
	if len(k.notes) == 0 && k.isListed {
		area := sheet.Box{X: 4, Y: 8, W: p.Width - 8}
		return p.Say(area, "No note fits. Type other words.", look.Plain, p.Colours.Muted)
	}
	first, end := p.Rows(len(k.notes), rowHeight)
	for i := first; i < end; i++ {
		note := k.notes[i]
		row := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(4, 1)
		text := markup.Printable(startOf(note.Summary()))
		hot := p.Spot(row, sheet.RoleRow, text, func() { k.choose(i) })
		p.RowGround(row, i == k.cursor, hot)
		facts := note.Release.Label()
		if len(note.PRs) > 0 {
			facts += " · " + note.PRs[0].String()
		}
		p.TextUpTo(row.X+8, row.Right()-8, row.Y+14, text, look.Plain, p.Colours.Text)
		p.TextUpTo(row.X+8, row.Right()-8, row.Y+33, markup.Printable(facts), look.Small, p.Colours.Muted)
	}
	return float32(len(k.notes)) * rowHeight
}
