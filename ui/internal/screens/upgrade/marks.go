package upgrade

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// marker keeps the marks of the listed rows.
type marker struct{ *planner }

func (m marker) IsReviewed(row int) bool {
	return m.planned.marksOf(m.listing.chosen.passing[row]).Reviewed
}
func (m marker) IsStarred(row int) bool {
	return m.planned.marksOf(m.listing.chosen.passing[row]).Starred
}

func (m marker) SetReviewed(rows []int, on bool) { m.annotate(saved.Reviewed(on), m.itemsAt(rows)...) }
func (m marker) SetStarred(rows []int, on bool)  { m.annotate(saved.Starred(on), m.itemsAt(rows)...) }

func (m marker) itemsAt(rows []int) []item {
	items := make([]item, len(rows))
	for i, row := range rows {
		items[i] = m.listing.chosen.passing[row]
	}
	return items
}

func (s *planner) annotate(edit saved.Edit, items ...item) { s.planned.annotate(s.host, edit, items) }

func (p planned) annotate(host screen.Host, edit saved.Edit, items []item) {
	var notes []*model.Note
	for _, it := range items {
		if it.finding != nil {
			p.project.EditFinding(*it.finding, edit)
		} else {
			notes = append(notes, it.entry.Note)
		}
	}
	if len(notes) > 0 {
		p.project.Marks.Edit(notes, edit)
	}
	host.App().Changed()
}

// current gives the row under the cursor.
func (s *planner) current() (item, bool) {
	if row := s.results.Cursor(); row >= 0 {
		return s.listing.chosen.passing[row], true
	}
	return item{}, false
}

func (s *planner) extrasOf(*model.Note) detail.Extras {
	it, _ := s.current()
	return detail.Extras{
		Remark: it.entry.Remark, Actions: s.markingControls(it), Standing: s.planned.plan.Standing,
		Draw: func(p *sheet.Pen, area sheet.Box) float32 { return s.drawComment(p, area, it) },
	}
}

func (s *planner) markingControls(it item) []sheet.Control {
	marks := s.planned.marksOf(it)
	star := sheet.Control{Label: "Add to our ticket", Do: func() { s.annotate(saved.Starred(!marks.Starred), it) }}
	if marks.Starred {
		star.Label = "Take off our ticket"
	}
	review := sheet.Control{Label: "Mark reviewed", Do: func() { s.annotate(saved.Reviewed(!marks.Reviewed), it) }}
	if marks.Reviewed {
		review.Label = "Mark not reviewed"
	}
	return []sheet.Control{star, review, {Label: "Comment…", Do: func() { s.askForComment(it) }}}
}

func (s *planner) drawComment(p *sheet.Pen, area sheet.Box, it item) float32 {
	comment := s.planned.marksOf(it).Comment
	if comment == "" {
		return area.Y
	}
	area.Y = p.Caption(area, "Your comment")
	return p.Say(area, comment, look.Body, p.Colours.Text) + 20
}

func (s *planner) askForComment(it item) {
	of := s.planned // the files may be read anew while the dialog is open
	screen.Ask(s.host, screen.Question{
		Title: "Comment", Hint: "A comment puts the item on our ticket, and goes into the plan's exports. An empty one is removed.",
		Placeholder: "Who does what, and by when", Text: of.marksOf(it).Comment, Verb: "Save",
		Answer: func(text string) string {
			of.annotate(s.host, saved.Comment(text), []item{it})
			if strings.TrimSpace(text) != "" {
				of.annotate(s.host, saved.Starred(true), []item{it})
			}
			return ""
		},
	})
}
