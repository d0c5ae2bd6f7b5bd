package ui

import (
	"errors"
	"slices"
	"sync"
	"time"

	"changelens/model"
	"changelens/ui/internal/saved"
)

// storage runs the writes in order, off the UI thread.
type storage struct {
	// last is closed when the newest job is done.
	last    chan struct{}
	waiting sync.WaitGroup
	timer   *time.Timer
	// reviews counts the changes of the review, so that only the last one's result is shown.
	reviews int
}

// saveDelay gathers a burst of typing or resizing into one write.
const saveDelay = time.Second

func newStorage() *storage {
	s := &storage{last: make(chan struct{})}
	close(s.last)
	return s
}

func (s *storage) run(job func()) {
	before, done := s.last, make(chan struct{})
	s.last = done
	s.waiting.Go(func() {
		<-before
		defer close(done)
		job()
	})
}

func (s *storage) finish() {
	if s.timer != nil {
		s.timer.Stop()
	}
	s.waiting.Wait()
}

func (w *window) saveSoon() {
	if w.storage.timer == nil {
		w.storage.timer = time.AfterFunc(saveDelay, func() { w.afterwards(w.saveSettings) })
	}
	w.storage.timer.Reset(saveDelay)
}

func (w *window) saveSettings() {
	w.appearance.Width, w.appearance.Height = w.frame.Canvas().Size().Components()
	appearance, open, state := w.appearance, w.view.Source, w.view.State
	// A source that has gone may be on a drive that comes back.
	keepLast := open == nil || w.standingIn
	w.updateSettings(func(s *saved.Settings) {
		if s.Appearance = appearance; !keepLast {
			s.Source, s.View = open, state
		}
	})
}

func (w *window) updateRecent(change func(*saved.Settings)) {
	now := saved.Settings{Recent: w.recent}
	change(&now)
	w.recent = now.Recent
	w.updateSettings(change)
}

func (w *window) updateSettings(change func(*saved.Settings)) {
	w.storage.run(func() {
		if _, err := saved.SettingsIn(w.folder).Update(change); err != nil {
			w.afterwards(func() { w.tellOfStorage(err) })
		}
	})
}

// updateReview shows a change at once and then makes it on disk, which brings in other windows' changes.
// With no change it only does the latter.
func (w *window) updateReview(change func(*saved.Review)) {
	of := w.view.Source
	if of == nil {
		return
	}
	if change != nil {
		change(&w.review)
		w.showReview(w.review)
	}
	w.storage.reviews++
	turn, file := w.storage.reviews, saved.ReviewIn(w.folder, of)
	w.storage.run(func() {
		var review saved.Review
		var err error
		if change == nil {
			review, err = file.Read()
		} else {
			review, err = file.Update(change)
		}
		w.afterwards(func() {
			if w.tellOfStorage(err); err == nil && turn == w.storage.reviews && slices.Equal(of, w.view.Source) {
				w.showReview(review)
			}
		})
	})
}

func (w *window) showReview(review saved.Review) {
	w.setReview(review)
	if !slices.Equal(w.review.Watch, w.view.Watch) {
		w.show(w.view.Watching(w.review.Watch))
	}
	w.draw()
	if w.dialog != nil {
		w.dialog.group.Arrange()
	}
}

func (w *window) mark(notes []*model.Note, reviewed bool) {
	w.updateReview(func(r *saved.Review) { r.Mark(notes, reviewed) })
}

func (w *window) watch(word string, watched bool) {
	w.updateReview(func(r *saved.Review) { r.SetWatched(word, watched) })
}

func (w *window) toggleReviewed() {
	switch notes := w.view.Selected(); {
	case !w.view.Upgrading:
		w.refuse("Changes are marked in an upgrade plan")
	case len(notes) == 0:
		w.refuse(selectFirst)
	default:
		w.mark(notes, w.countReviewed(notes) < len(notes))
	}
}

func (w *window) tellOfStorage(err error) {
	if _, setAside := errors.AsType[*saved.SetAsideError](err); setAside {
		w.notify(notice{topic: aboutStorage, tone: cautioning, text: saying("Saved data was set aside.", err.Error())})
	} else if err != nil {
		w.notify(notice{topic: aboutStorage, tone: alarming, text: saying("Settings and marks are not being kept.", err.Error())})
	}
}
