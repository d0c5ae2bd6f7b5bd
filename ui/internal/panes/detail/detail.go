// Package detail is the pane that shows one note in full, or else whatever its screen draws there.
package detail

import (
	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const (
	padding    = 20
	widestText = 760
)

// Hooks tie the pane to its screen. Overview, Library and Search must be set.
type Hooks struct {
	// Overview draws the pane while it has no note, and gives its bottom.
	Overview func(*sheet.Pen, sheet.Box) float32
	Library  func(*model.Note) *model.Library
	// Title names the results that a copied note is one of.
	Title func() string
	// Page shows the note in its release's page.
	Page   func()
	Search func(text string)
	// Tick filters by one of the note's labels.
	Tick  func(*search.Node)
	Watch func(word string)
	// Subjects gives the flags, gates and APIs that a note names. Trace shows the life of one.
	Subjects func(*model.Note) []model.Named
	Trace    func(subject string)
	// Extras gives what the screen adds to the listed note.
	Extras func(*model.Note) Extras
}

// Extras is what a screen adds to a note.
type Extras struct {
	// Project goes before the release's name, and Remark above the text.
	Project, Remark string
	// File replaces the bare name of the note's file.
	File    string
	Actions []sheet.Control
	// Draw draws below the text, and gives its bottom.
	Draw func(*sheet.Pen, sheet.Box) float32
	// Standing says what a release that lists the change means to the user.
	Standing func(*model.Release) string
}

// Pane is the detail.
type Pane struct {
	*sheet.Sheet
	desk   screen.Desk
	hooks  Hooks
	index  *search.Index
	marked search.Query

	// listed is the list's note. The note that is shown may be another wording of it.
	listed, note *model.Note
	extras       Extras
	shipments    []model.Arrival
	wordings     []*model.Note

	text    *typeset.Document
	laidFor layoutKey
	// textAt is where the text was last drawn.
	textAt   sheet.Box
	hits     []search.Hit
	subjects []mention
	// anchor and caret are the ends of the selected text.
	anchor, caret int
}

// New makes the pane.
func New(desk screen.Desk, hooks Hooks) *Pane {
	d := &Pane{desk: desk, hooks: hooks}
	d.Sheet = sheet.New(d.draw)
	d.OnKey = d.ScrollByKey
	d.OnPress = d.pressed
	d.OnDrag = d.dragged
	d.OnMenu = d.showMenu
	d.OnSelectAll = func() {
		if d.note != nil {
			d.selectText(0, len(d.text.Text))
		}
	}
	return d
}

// Mark gives the query whose words are marked, and the index whose nodes the labels stand for.
func (d *Pane) Mark(index *search.Index, marked search.Query) {
	d.index = index
	d.marked = marked
	d.hits = nil
	d.laidFor = layoutKey{}
}

// Show gives the note, or nil for the overview.
func (d *Pane) Show(note *model.Note) {
	if note != d.listed {
		d.listed = note
		d.showNote(note)
	}
}

// Shown gives the note that is shown, or nil, and the name of its project if that is not the open one.
func (d *Pane) Shown() (note *model.Note, project string) { return d.note, d.extras.Project }

func (d *Pane) showNote(note *model.Note) {
	d.note = note
	d.anchor = 0
	d.caret = 0
	d.hits = nil
	d.Rewind()
	if note != nil {
		d.shipments = d.hooks.Library(d.listed).ShippedIn(note.Change)
		d.wordings = note.Change.OtherWordings(note)
	}
}

func (d *Pane) draw(p *sheet.Pen) float32 {
	p.Clear(p.Colours.Page)
	area := sheet.Box{X: padding, Y: 16, W: min(widestText, p.Width-2*padding)}
	if d.note == nil {
		return d.hooks.Overview(p, area) + padding
	}
	if d.hooks.Extras != nil {
		d.extras = d.hooks.Extras(d.listed)
	}
	return d.drawNote(p, area) + padding
}
