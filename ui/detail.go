package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

// detailPane shows the selected note in full, or else an overview. This file has the note's own text.
type detailPane struct {
	pane
	// current is the list's note. The note that is shown may be another wording of it.
	current, note *model.Note
	shipments     []model.Shipment
	wordings      []*model.Note

	text    *typeset.Document
	laidFor layoutKey
	// textAt is where the text was last drawn.
	textAt box
	hits   []search.Hit
	// anchor and caret are the ends of the selected text.
	anchor, caret int

	overviewOf *search.Result
	bars       []search.Bar
}

type layoutKey struct {
	note  *model.Note
	width float32
	theme *look.Theme
}

const (
	detailMargin = 20
	widestText   = 760
	// briefNote is the most bytes of a note that is set in the larger size.
	briefNote = 240
)

func newDetailPane(base pane) *detailPane {
	d := &detailPane{pane: base}
	d.Sheet = sheet.New(d.draw)
	d.OnKey, d.OnPress, d.OnDrag, d.OnMenu = d.ScrollByKey, d.pressed, d.dragged, d.showMenu
	d.OnSelectAll = func() {
		if d.note != nil {
			d.selectText(0, len(d.text.Text))
		}
	}
	return d
}

func (d *detailPane) place(room box) {
	if current := d.view.Current(); current != d.current {
		d.current = current
		d.showNote(current)
	}
	if d.overviewOf != d.view.Result {
		if d.overviewOf, d.bars, d.hits = d.view.Result, nil, nil; d.note == nil {
			d.Rewind()
		}
	}
	d.Place(room)
}

func (d *detailPane) showNote(note *model.Note) {
	d.note, d.anchor, d.caret, d.hits = note, 0, 0, nil
	if d.Rewind(); note != nil {
		d.shipments, d.wordings = note.Change.Shipments(), note.Change.OtherWordings(note)
	}
}

func (d *detailPane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	area := box{X: detailMargin, Y: 16, W: min(widestText, p.Width-2*detailMargin)}
	switch {
	case d.note != nil:
		area.Y = d.drawNote(p, area)
	case d.view.Upgrading:
		area.Y = d.drawPlan(p, area)
	default:
		area.Y = d.drawChart(p, area)
	}
	return area.Y + detailMargin
}

func (d *detailPane) lay(p *sheet.Pen, width float32) {
	if key := (layoutKey{d.note, width, p.Theme}); key != d.laidFor {
		blocks, size := d.note.Body(), look.Body.Size
		if d.note.Title != "" {
			title := markup.Block{Kind: markup.Heading, Spans: []markup.Span{{Text: d.note.Title, Style: markup.Bold}}}
			blocks = append([]markup.Block{title}, blocks...)
		} else if len(d.note.Text) <= briefNote && len(blocks) == 1 {
			size = look.Title.Size
		}
		d.text, d.laidFor = p.Theme.Lay(blocks, size, width), key
	}
	if d.hits == nil {
		d.hits = append([]search.Hit{}, d.view.Marked.Hits(d.text.Text)...)
	}
}

func (d *detailPane) drawText(p *sheet.Pen, area box) float32 {
	passage := sheet.Passage{Document: d.text, Ink: p.Colours.Text, Follow: d.on.follow}
	for _, hit := range d.hits {
		passage.Washes = append(passage.Washes, sheet.Wash{Start: hit.Start, End: hit.End, Colour: p.Colours.Mark})
	}
	if d.anchor != d.caret {
		passage.Washes = append(passage.Washes, sheet.Wash{Start: min(d.anchor, d.caret), End: max(d.anchor, d.caret), Colour: p.Colours.Selected})
	}
	d.textAt = box{X: area.X, Y: area.Y, W: area.W, H: d.text.Height}
	p.Area(d.textAt, sheet.RoleText, "The note")
	return p.Passage(area.X, area.Y, passage)
}

func (d *detailPane) selectedText() string {
	if d.note == nil {
		return ""
	}
	return d.text.Text[min(d.anchor, d.caret):max(d.anchor, d.caret)]
}

func (d *detailPane) selectText(anchor, caret int) {
	d.anchor, d.caret = anchor, caret
	d.Redraw()
}

func (d *detailPane) offsetAt(x, y float32) int { return d.text.OffsetAt(x-d.textAt.X, y-d.textAt.Y) }

func (d *detailPane) pressed(press sheet.Press) {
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

func (d *detailPane) dragged(x, y float32) {
	if d.note != nil {
		d.Reveal(y, y)
		d.selectText(d.anchor, d.offsetAt(x, y))
	}
}

func (d *detailPane) showMenu(press sheet.Press) {
	if d.note == nil {
		return
	}
	if press.ByKey {
		press.X, press.Y = d.textAt.X, d.textAt.Y
	}
	var items []*fyne.MenuItem
	if text := d.selectedText(); text != "" {
		items = append(items, d.commands.copy.item())
		if words := strings.Join(strings.Fields(text), " "); len(words) <= 60 && words != "" {
			items = append(items,
				fyne.NewMenuItem("Search for “"+words+"”", d.changeTo(d.view.WithText(phrase(words)))),
				fyne.NewMenuItem("Add “"+words+"” to the watch list", func() { d.on.watch(words, true) }))
		}
	}
	for _, run := range d.text.Runs {
		if markup.SafeURL(run.URL) && run.Has(press.X-d.textAt.X, press.Y-d.textAt.Y) {
			items = append(items, fyne.NewMenuItem("Copy link address", func() { d.on.copyText(run.URL, run.URL) }))
		}
	}
	notes := []*model.Note{d.note}
	d.on.popUp(d.OnCanvas(press.X, press.Y), append(items,
		fyne.NewMenuItem("Copy the note's text", func() { d.on.copyText(d.text.Text, "the note's text") }),
		fyne.NewMenuItem("Copy PR link", func() { d.on.copyLinks(notes) }),
		fyne.NewMenuItem("Copy as Markdown", func() { d.on.copyMarkdown(notes) }))...)
}
