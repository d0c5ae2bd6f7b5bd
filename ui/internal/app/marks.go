package app

import (
	"context"

	"changelens/model"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// notifyOfUnplaced tells of the marks that have just lost their notes.
func (a *App) notifyOfUnplaced(lost []saved.Unplaced, show func()) {
	if len(lost) == 0 {
		return
	}
	n := Notice{
		Topic:    aboutMarks,
		Tone:     Warning,
		Headline: model.Plural(len(lost), "mark") + " of yours could not be placed.",
		Detail:   "Nothing is lost: each is kept until you put it back or delete it.",
		Actions: []Action{{Label: "Put back…", Primary: true, Do: func() {
			a.Dismiss(aboutMarks)
			show()
		}}},
	}
	a.Notify(n)
}

// offerSimilar leaves it to the user whether a project is one that has a review. Reload is called once it is copied.
func (a *App) offerSimilar(topic Topic, review *saved.Review, reload func()) {
	a.forgetNotices(topic)
	path := review.Similar()
	if path == "" {
		return
	}
	copyHere := func() {
		a.Dismiss(topic)
		a.Jobs.Start(Job{Key: JobKey(topic)}, func(context.Context, source.Progress) func() {
			if err := review.CopySimilar(); err != nil {
				return func() { a.events.Refuse("The marks could not be copied: " + err.Error()) }
			}
			return reload
		})
	}
	a.Notify(Notice{
		Topic:    topic,
		Headline: "You made marks in " + path + " earlier.",
		Detail:   "That may have been another project, so they are not shown here.",
		Actions:  []Action{{Label: "Copy them here", Do: copyHere}},
	})
}

func (a *App) notifyOfStorage(err error) {
	if err == nil {
		a.Dismiss(aboutStorage)
		a.events.Confirm("Settings and marks are saved again")
		return
	}
	a.Notify(Notice{
		Topic:    aboutStorage,
		Tone:     Alarm,
		Headline: "Settings and marks are not being saved.",
		Detail:   err.Error() + ". They are kept while this window is open, and saved as soon as that can be done.",
	})
}

func (a *App) notifyOfSetAside(file *saved.UnusableError) {
	// Each file has its own topic, or the second would hide the first.
	topic := aboutSetAside + Topic(file.KeptAs)
	a.Notify(Notice{Topic: topic, Tone: Warning, Headline: "Saved data was set aside.", Detail: file.Error()})
}
