package ui

import (
	"fyne.io/fyne/v2"

	"changelens/model"
	"changelens/ui/internal/saved"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/view"
)

// scene is all that panes draw.
type scene struct {
	view   view.View
	review saved.Review
	// reviewed remembers what review has said of each note.
	reviewed map[*model.Note]bool
	task     *task
	notices  []notice
	message  message
	commands commands
}

func (s *scene) setReview(review saved.Review) { s.review, s.reviewed = review, map[*model.Note]bool{} }

func (s *scene) isReviewed(note *model.Note) bool {
	reviewed, known := s.reviewed[note]
	if !known {
		reviewed = s.review.Has(note)
		s.reviewed[note] = reviewed
	}
	return reviewed
}

func (s *scene) countReviewed(notes []*model.Note) int {
	count := 0
	for _, note := range notes {
		if s.isReviewed(note) {
			count++
		}
	}
	return count
}

// events is what panes report to the window.
type events interface {
	change(view.State)
	choose(view.Selection)
	mark(notes []*model.Note, reviewed bool)
	watch(word string, watched bool)
	copyText(text, what string)
	copyLinks([]*model.Note)
	copyMarkdown([]*model.Note)
	follow(address string)
	openPR(*model.Note)
	dismiss(topic)
	afterwards(func())
	popUp(at fyne.Position, items ...*fyne.MenuItem)
}

// pane is the part that all panes share.
type pane struct {
	*sheet.Sheet
	*scene
	on events
}

// changeTo gives an action that goes to a state.
func (p pane) changeTo(state view.State) func() { return func() { p.on.change(state) } }

type box = sheet.Box

// margin is the room between a pane's edge and its contents.
const margin = 12
