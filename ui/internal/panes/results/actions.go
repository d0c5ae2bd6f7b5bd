package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/model/report"
	"changelens/ui/internal/screen"
)

func (r *Pane) open(row int) {
	if note := r.rows.noteAt(row); note != nil {
		screen.OpenPR(r.host, note)
	} else {
		r.detail.Focus()
	}
}

// ToggleReviewed implements screen.Results.
func (r *Pane) ToggleReviewed() bool {
	if r.rows.Marks != nil {
		r.toggle(r.rows.Marks.IsReviewed, r.rows.Marks.SetReviewed)
	}
	return r.rows.Marks != nil
}

// ToggleStarred implements screen.Results.
func (r *Pane) ToggleStarred() bool {
	stars, ok := r.rows.Marks.(Stars)
	if ok {
		r.toggle(stars.IsStarred, stars.SetStarred)
	}
	return ok
}

// toggle sets a mark on the selected rows, unless all of them have it.
func (r *Pane) toggle(has func(row int) bool, set func(rows []int, on bool)) {
	rows := r.list.Selection().Rows()
	if len(rows) == 0 {
		r.host.Refuse(screen.SelectFirst)
		return
	}
	set(rows, slices.ContainsFunc(rows, func(row int) bool { return !has(row) }))
}

// showMenu keeps the notes that it was opened on, as a reload may replace the rows under it.
func (r *Pane) showMenu(at fyne.Position, row int) {
	notes := r.Selected()
	all := r.All()
	label := "Copy PR link"
	if count := len(report.PRLinks(notes)); count > 1 {
		label = "Copy " + model.Plural(count, "PR link")
	}
	items := []*fyne.MenuItem{
		fyne.NewMenuItem(label, func() { screen.CopyLinks(r.host, notes) }),
		fyne.NewMenuItem("Copy as Markdown", func() { screen.CopyMarkdown(r.host, r.Title(), notes) }),
		fyne.NewMenuItem("Copy PR links of all results", func() { screen.CopyLinks(r.host, all) }),
		fyne.NewMenuItemSeparator(),
	}
	if note := r.rows.noteAt(row); note != nil {
		items = append(items, fyne.NewMenuItem("Open PR", func() { screen.OpenPR(r.host, note) }))
		items = append(items, fyne.NewMenuItem("Show in its page", r.ShowInPage))
	}
	items = append(items, fyne.NewMenuItem("Export…", r.host.ShowExport))
	if r.rows.Marks != nil {
		items = append(items, fyne.NewMenuItem("Mark reviewed, or not", func() { r.ToggleReviewed() }))
	}
	if _, ok := r.rows.Marks.(Stars); ok {
		items = append(items, fyne.NewMenuItem("Add to our ticket, or take off", func() { r.ToggleStarred() }))
	}
	r.host.PopUp(at, items...)
}
