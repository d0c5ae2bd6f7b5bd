package detail

import (
	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

type layoutKey struct {
	note  *model.Note
	width float32
	theme *look.Theme
}

// briefNote is the most bytes of a note that is set in the larger size.
const briefNote = 240

func (d *Pane) lay(p *sheet.Pen, width float32) {
	if key := (layoutKey{d.note, width, p.Theme}); key != d.laidFor {
		blocks := d.note.Body()
		size := look.Body.Size
		if d.note.Title != "" {
			title := []markup.Span{{Text: d.note.Title, Style: markup.Bold}}
			blocks = append([]markup.Block{{Kind: markup.Heading, Spans: title}}, blocks...)
		} else if len(d.note.Text) <= briefNote && len(blocks) == 1 {
			size = look.Title.Size
		}
		d.text = p.Theme.Lay(blocks, size, width)
		d.laidFor = key
		d.subjects = d.findSubjects()
	}
	if d.hits == nil {
		d.hits = append([]search.Hit{}, d.marked.Hits(d.text.Text)...)
	}
}

func (d *Pane) drawText(p *sheet.Pen, area sheet.Box) float32 {
	passage := sheet.Passage{Document: d.text, Ink: p.Colours.Text, Follow: d.desk.Follow, Washes: p.Lit(d.hits)}
	if d.anchor != d.caret {
		start, end := d.selectedRange()
		passage.Washes = append(passage.Washes, sheet.Wash{Start: start, End: end, Colour: p.Colours.Selected})
	}
	d.textAt = sheet.Box{X: area.X, Y: area.Y, W: area.W, H: d.text.Height}
	p.Area(d.textAt, sheet.RoleText, "The note")
	d.drawSubjects(p)
	return p.Passage(area.X, area.Y, passage)
}

// SelectedText gives the part of the note that is selected.
func (d *Pane) SelectedText() string {
	if d.note == nil {
		return ""
	}
	start, end := d.selectedRange()
	return d.text.Text[start:end]
}

func (d *Pane) selectedRange() (start, end int) {
	return min(d.anchor, d.caret), max(d.anchor, d.caret)
}

func (d *Pane) selectText(anchor, caret int) {
	d.anchor = anchor
	d.caret = caret
	d.Redraw()
}

func (d *Pane) offsetAt(x, y float32) int { return d.text.OffsetAt(x-d.textAt.X, y-d.textAt.Y) }

func (d *Pane) pressed(press sheet.Press) {
	if d.note == nil {
		return
	}
	switch offset := d.offsetAt(press.X, press.Y); {
	case press.Double:
		d.selectText(d.text.WordAt(offset))
	case press.Extend:
		d.selectText(d.anchor, offset)
	default:
		d.selectText(offset, offset)
	}
}

func (d *Pane) dragged(x, y float32) {
	if d.note != nil {
		d.Reveal(y, y)
		d.selectText(d.anchor, d.offsetAt(x, y))
	}
}

func (d *Pane) showMenu(press sheet.Press) {
	if d.note == nil {
		return
	}
	if press.ByKey {
		press.X = d.textAt.X
		press.Y = d.textAt.Y
	}
	items := screen.SelectionMenu(d.desk, d.SelectedText(), d.hooks.Search, d.hooks.Watch)
	items = append(items, screen.LinkMenu(d.desk, d.text.LinkAt(press.X-d.textAt.X, press.Y-d.textAt.Y))...)
	notes := []*model.Note{d.note}
	text := d.text.Text
	items = append(items,
		fyne.NewMenuItem("Copy the note's text", func() { d.desk.Copy(text, "the note's text") }),
		fyne.NewMenuItem("Copy PR link", func() { screen.CopyLinks(d.desk, notes) }),
		fyne.NewMenuItem("Copy as Markdown", func() { screen.CopyMarkdown(d.desk, d.hooks.Title(), notes) }))
	d.desk.PopUp(d.OnCanvas(press.X, press.Y), items...)
}
