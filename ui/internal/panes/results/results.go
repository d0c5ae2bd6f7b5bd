// Package results ties a header, a list and a detail together, as every screen has them.
package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/page"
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
	// Front, if set, is the release of the open project whose page is shown while no row is selected.
	// Turn makes another release that one.
	Front *model.Release
	Turn  func(*model.Release)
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

// Pane is a header and a list, and beside them a note's detail or a release's page.
type Pane struct {
	host   screen.Host
	hooks  detail.Hooks
	header *header
	list   *list.Pane
	detail *detail.Pane
	page   *page.Pane
	rows   Rows
	reading
	// current is the cursor's row as it was when the rows were listed.
	current              chosen
	listRoom, detailRoom sheet.Box
}

// New makes the panes.
func New(host screen.Host, hooks detail.Hooks) *Pane {
	r := &Pane{host: host, hooks: hooks}
	hooks.Page = r.ShowInPage
	hooks.Title = r.Title
	r.header = newHeader(r)
	r.detail = detail.New(host, hooks)
	r.page = page.New(host, frame{r})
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
	return append([]fyne.CanvasObject{r.header.Sheet, r.list.Sheet, r.detail.Sheet}, r.page.Objects()...)
}

// Show lists other rows.
func (r *Pane) Show(rows Rows, how Continuity) {
	selection := r.carriedOver(rows, how)
	r.rows = rows
	if how == Filtered {
		r.opened = page.Subject{}
	}
	r.reopen()
	if how == Filtered && selection.Count() == 0 {
		r.list.Rewind()
		r.detail.Rewind()
	}
	r.list.Show(rows.Content, selection)
	r.detail.Mark(rows.Index, rows.Marked)
	r.header.forget()
	r.follow()
}

// Place draws the panes. A list with no room is hidden.
func (r *Pane) Place(listRoom, detailRoom sheet.Box) {
	r.listRoom = listRoom
	r.detailRoom = detailRoom
	if listRoom.W == 0 {
		r.header.Conceal()
		r.list.Conceal()
	} else {
		top := r.header.Fit(sheet.Box{X: listRoom.X, Y: listRoom.Y, W: listRoom.W, H: listRoom.H / 2})
		r.list.Place(sheet.Box{X: listRoom.X, Y: top, W: listRoom.W, H: listRoom.Bottom() - top})
	}
	r.placeDetail()
}

func (r *Pane) placeDetail() {
	if r.showsPage() {
		r.detail.Conceal()
		r.page.Place(r.detailRoom)
	} else {
		r.page.Conceal()
		r.detail.Place(r.detailRoom)
	}
}

// follow makes the detail that of the cursor's row, and the page the one that is to be shown.
func (r *Pane) follow() {
	now := r.rows.chosenAt(r.Cursor())
	if now.key != r.current.key {
		r.detail.Rewind()
	}
	r.current = now
	r.detail.Show(now.note)
	if !r.showsPage() {
		r.wide = false
		return
	}
	r.page.Show(r.subject(), r.rows.Marked)
	if r.opened.Release == nil {
		r.page.Choose(nil)
	}
}

func (r *Pane) selected() {
	hadKeys := r.page.HasFocus() || r.detail.HasFocus()
	r.opened = page.Subject{}
	r.follow()
	switch {
	case hadKeys || r.listRoom.W == 0: // the window has to place the columns, or the focus, anew
		r.host.Redraw()
	case r.header.isCurrent():
		r.list.Redraw()
		r.placeDetail()
	default:
		r.Place(r.listRoom, r.detailRoom)
	}
	r.host.Confirm("")
}

// Focus gives the keys to the list or the detail.
func (r *Pane) Focus(zone screen.Zone) {
	switch {
	case zone == screen.Detail && r.showsPage():
		r.page.Focus()
		return
	case zone == screen.Detail:
		r.detail.Focus()
		return
	}
	r.Narrow()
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
	if note := r.page.Chosen(); note != nil && r.showsPage() {
		return []*model.Note{note}
	}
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
	switch {
	case r.detail.HasFocus():
		return r.detail.SelectedText()
	case r.page.HasFocus():
		return r.page.SelectedText()
	}
	return ""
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
