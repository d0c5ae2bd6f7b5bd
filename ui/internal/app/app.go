// Package app opens, fetches and watches sources, runs slow work, and keeps the user's settings and reviews.
// It has no window: the window and the subcommands both use it.
package app

import (
	"context"

	"changelens/model/source"
	"changelens/ui/internal/app/browser"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/app/saved"
)

// Surroundings is what lies outside the program.
type Surroundings struct {
	Loader *source.Loader
	// Folder is where settings and reviews are kept.
	Folder string
	// Dispatch runs a function on the UI thread, without waiting for it.
	Dispatch func(func())
	// Browse opens a link, and Choose shows the system's file dialog. Both wait for the outcome.
	Browse func(context.Context, string) error
	Choose func(context.Context, chooser.Request) ([]string, error)
	// Crashes are the logs that earlier runs have left.
	Crashes []string
}

// Outside gives the user's own surroundings.
func Outside(dispatch func(func())) Surroundings {
	return Surroundings{Loader: source.NewLoader(), Folder: saved.Folder(), Dispatch: dispatch, Browse: browser.Open, Choose: chooser.Choose}
}

// Events are what the application tells its window, on the UI thread.
type Events interface {
	// Leaving is told before another source takes the open one's place, unless the opening has an Arrive. Opened is told after.
	Leaving()
	Opened(Opening)
	// Changed says that the open source has been read anew, or that a review has changed.
	Changed()
	// Redraw says that the notices or the jobs have changed, and Progressed that only a job's count has.
	Redraw()
	Progressed()
	Go(Route)
	Confirm(text string)
	Refuse(text string)
}

// App is the state of one window. Its methods are for the UI thread.
type App struct {
	Surroundings
	Jobs *Jobs

	events  Events
	store   *saved.Store
	notices []Notice
	settings

	project *Project
	// wanted is the opening that is under way, or nil.
	wanted *Opening
	// standingIn says that the sample is shown because the source that was wanted failed.
	standingIn bool
	// unsaved says that changes are waiting for the disk to take them.
	unsaved bool
	// stale says that the files changed while they were being read.
	stale bool
}

// New reads the settings. The application must be closed.
func New(around Surroundings, events Events) *App {
	a := &App{Surroundings: around, events: events}
	a.Jobs = &Jobs{dispatch: around.Dispatch, events: events}
	a.store = saved.Open(around.Folder, saved.Options{
		Trouble:  func(err error) { a.Jobs.Later(func() { a.tellOfStorage(err) }) },
		SetAside: func(file *saved.UnusableError) { a.Jobs.Later(func() { a.tellOfSetAside(file) }) },
		Changed:  func() { a.Jobs.Later(a.Changed) },
	})
	a.settings = settingsOf(a.store.Settings())
	a.project = noProject()
	a.tellOfCrashes()
	return a
}

// Close stops all work and saves what is not saved yet. An error says that changes are lost.
func (a *App) Close() error {
	a.Jobs.close()
	return a.store.Close()
}

// HasUnsaved reports whether closing now would lose settings or marks.
func (a *App) HasUnsaved() bool { return a.unsaved }

// Project gives the open source. Before one is open it is empty.
func (a *App) Project() *Project { return a.project }

// Changed must be called after a change to a review.
func (a *App) Changed() { a.events.Changed() }

// Reread takes in other windows' changes.
func (a *App) Reread() { a.store.Reread() }

// SetWatched puts a word on the open source's watch list, or takes it off.
func (a *App) SetWatched(word string, watched bool) {
	a.project.Review.SetWatched(word, watched)
	a.Changed()
}

// Follow opens a link, and says so only if a browser has started.
func (a *App) Follow(address string) {
	a.Jobs.Start(Job{Key: JobKey("follow " + address)}, func(ctx context.Context, _ source.Progress) func() {
		if err := a.Browse(ctx, address); err != nil {
			return func() { a.events.Refuse(Capitalised(err.Error()) + "; copy the link instead") }
		}
		return func() { a.events.Confirm("Opened " + address) }
	})
}
