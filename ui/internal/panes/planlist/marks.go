package planlist

import (
	"strings"

	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/results"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// edit changes what the user has noted on some rows.
func (l *Pane) edit(edit saved.Edit, items ...Item) {
	for _, item := range items {
		item.editMarks(edit)
	}
	l.host.App().Changed()
}

// reviewMarks lets the list's keys and menu tick rows.
type reviewMarks struct {
	pane  *Pane
	items []Item
}

// ticketMarks lets them star rows too.
type ticketMarks struct{ reviewMarks }

func (l *Pane) marksOfRows() results.Marks {
	marks := reviewMarks{pane: l, items: l.items}
	if l.options.HasTicket {
		return ticketMarks{marks}
	}
	return marks
}

func (m reviewMarks) IsReviewed(row int) bool         { return IsReviewed(m.items[row]) }
func (m reviewMarks) SetReviewed(rows []int, on bool) { m.edit(rows, saved.Reviewed(on)) }
func (m ticketMarks) IsStarred(row int) bool          { return m.items[row].Marks().Starred }
func (m ticketMarks) SetStarred(rows []int, on bool)  { m.edit(rows, saved.Starred(on)) }

func (m reviewMarks) edit(rows []int, edit saved.Edit) {
	items := make([]Item, len(rows))
	for i, row := range rows {
		items[i] = m.items[row]
	}
	m.pane.edit(edit, items...)
}

func (l *Pane) markingButtons(item Item) []sheet.Control {
	marks := item.Marks()
	review := sheet.Control{Label: "Mark reviewed", Do: func() { l.edit(saved.Reviewed(!marks.Reviewed), item) }}
	if marks.Reviewed {
		review.Label = "Mark not reviewed"
	}
	accept := l.AcceptButton(item.acceptance())
	if !l.options.HasTicket {
		if !marks.Reviewed {
			review.Style = sheet.Primary
		}
		return append([]sheet.Control{review}, accept...)
	}
	star := sheet.Control{Label: "Add to our ticket", Do: func() { l.edit(saved.Starred(!marks.Starred), item) }}
	if marks.Starred {
		star.Label = "Take off our ticket"
	} else {
		star.Style = sheet.Primary
	}
	comment := sheet.Control{Label: "Comment…", Do: func() { l.askForComment(item) }}
	return append([]sheet.Control{star, review, comment}, accept...)
}

func drawComment(p *sheet.Pen, area sheet.Box, item Item) float32 {
	comment := item.Marks().Comment
	if comment == "" {
		return area.Y
	}
	area.Y = p.Caption(area, "Your comment")
	return p.Say(area, comment, look.Body, p.Colours.Text) + 20
}

// askForComment still reaches the item's marks if the files are read anew while the dialog is open.
func (l *Pane) askForComment(item Item) {
	const hint = "A comment puts the item on our ticket, and goes into the plan's exports. An empty one is removed."
	screen.Ask(l.host, screen.Question{
		Title:       "Comment",
		Hint:        hint,
		Placeholder: "Who does what, and by when",
		Text:        item.Marks().Comment,
		Verb:        "Save",
		Answer: func(text string) string {
			l.edit(saved.Comment(text), item)
			if strings.TrimSpace(text) != "" {
				l.edit(saved.Starred(true), item)
			}
			return ""
		},
	})
}
