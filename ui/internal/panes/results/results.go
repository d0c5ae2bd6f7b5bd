// Package results ties a header, a list and a detail together, as every screen has them.
package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Rows is what the panes show.
type Rows struct {
	list.Content
	// Notes has each row's note, or nil for a row that is something else.
	Notes []*model.Note
	// Other describes a row that has no note.
	Other func(row int) Other
	// Index is the one whose nodes the notes' labels stand for.
	Index *search.Index
	// Title names the rows in an export.
	Title  string
	Header Header
	// Marks is nil if the rows cannot be marked.
	Marks Marks
}

// Other is a row that is not a note.
type Other struct {
	// Key finds it again among other rows.
	Key string
	// Notes are what is copied and exported for it.
	Notes []*model.Note
}

// Marks keeps the user's marks on rows.
type Marks interface {
	IsReviewed(row int) bool
	SetReviewed(rows []int, reviewed bool)
}

// Stars are Marks that also put rows on the user's ticket.
type Stars interface {
	IsStarred(row int) bool
	SetStarred(rows []int, starred bool)
}

// Pane is the three panes.
type Pane struct {
	desk   screen.Desk
	header *header
	list   *list.Pane
	detail *detail.Pane
	rows   Rows
	// current is the cursor's row as it was when the rows were listed.
	current              chosen
	listRoom, detailRoom sheet.Box
}

// New makes the panes.
func New(desk screen.Desk, hooks detail.Hooks) *Pane {
	r := &Pane{desk: desk}
	hooks.Title = r.Title
	r.header = newHeader(r)
	r.detail = detail.New(desk, hooks)
	r.list = list.New(list.Callbacks{
		Selected: r.selected,
		Open:     r.open,
		Mark:     func() { r.ToggleReviewed() },
		Menu:     r.showMenu,
	})
	return r
}

// Objects gives the panes in the order that Tab visits them.
func (r *Pane) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.header.Sheet, r.list.Sheet, r.detail.Sheet}
}

// Show lists other rows.
func (r *Pane) Show(rows Rows, how Continuity) {
	selection := r.carriedOver(rows, how)
	r.rows = rows
	if how == Filtered && selection.Count() == 0 {
		r.list.Rewind()
		r.detail.Rewind()
	}
	r.list.Show(rows.Content, selection)
	r.detail.Mark(rows.Index, rows.Marked)
	r.header.forget()
	r.follow()
}

// Place draws the panes.
func (r *Pane) Place(listRoom, detailRoom sheet.Box) {
	r.listRoom = listRoom
	r.detailRoom = detailRoom
	top := r.header.Fit(sheet.Box{X: listRoom.X, Y: listRoom.Y, W: listRoom.W, H: listRoom.H / 2})
	r.list.Place(sheet.Box{X: listRoom.X, Y: top, W: listRoom.W, H: listRoom.Bottom() - top})
	r.detail.Place(detailRoom)
}

// follow makes the detail that of the cursor's row.
func (r *Pane) follow() {
	now := r.rows.chosenAt(r.Cursor())
	if now.key != r.current.key {
		r.detail.Rewind()
	}
	r.current = now
	r.detail.Show(now.note)
}

func (r *Pane) selected() {
	r.follow()
	r.Place(r.listRoom, r.detailRoom)
	r.desk.Confirm("")
}

// Focus gives the keys to the list or the detail.
func (r *Pane) Focus(zone screen.Zone) {
	if zone == screen.Detail {
		r.detail.Focus()
		return
	}
	if r.Cursor() < 0 {
		r.Select(0)
	}
	r.list.Focus()
}

// Title implements screen.Results.
func (r *Pane) Title() string { return r.rows.Title }

// Cursor implements screen.Results.
func (r *Pane) Cursor() int { return r.list.Selection().Cursor() }

// Select implements screen.Results.
func (r *Pane) Select(row int) {
	if row < r.rows.Count {
		r.list.Select(list.Only(row))
		r.selected()
	}
}

// All implements screen.Results.
func (r *Pane) All() []*model.Note {
	if r.rows.Other == nil {
		return r.rows.Notes
	}
	var notes []*model.Note
	for row := range r.rows.Count {
		notes = append(notes, r.rows.notesAt(row)...)
	}
	return notes
}

// Selected implements screen.Results.
func (r *Pane) Selected() []*model.Note {
	var notes []*model.Note
	for _, row := range r.list.Selection().Rows() {
		notes = append(notes, r.rows.notesAt(row)...)
	}
	return notes
}

// AreNotes implements screen.Results.
func (r *Pane) AreNotes() bool { return !slices.Contains(r.rows.Notes, nil) }

// SelectsSeveral implements screen.Results.
func (r *Pane) SelectsSeveral() bool { return r.list.Selection().Count() > 1 }

// SelectedText implements screen.Results.
func (r *Pane) SelectedText() string {
	if !r.detail.HasFocus() {
		return ""
	}
	return r.detail.SelectedText()
}

func (r Rows) noteAt(row int) *model.Note {
	if row < len(r.Notes) {
		return r.Notes[row]
	}
	return nil
}

func (r Rows) notesAt(row int) []*model.Note {
	if note := r.noteAt(row); note != nil {
		return []*model.Note{note}
	}
	return r.Other(row).Notes
}
