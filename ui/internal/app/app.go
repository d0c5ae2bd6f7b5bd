// Package app opens, fetches and watches sources, runs slow work, and keeps the user's settings and reviews.
// It has no window: the window and the subcommands both use it.
package app

import (
	"context"

	"changelens/model/source"
	"changelens/ui/internal/app/chooser"
	"changelens/ui/internal/app/launch"
	"changelens/ui/internal/app/saved"
)

// Environment is what lies outside the program.
type Environment struct {
	Loader *source.Loader
	// Folder is where settings and reviews are kept.
	Folder string
	// Dispatch runs a function on the UI thread, without waiting for it.
	Dispatch func(func())
	// Browse opens a link, Edit a file, and Choose the system's file dialog. All wait for the outcome.
	Browse func(ctx context.Context, address string) error
	Edit   func(ctx context.Context, path string, line int) error
	Choose func(context.Context, chooser.Request) ([]string, error)
	// Crashes are the logs that earlier runs have left.
	Crashes []string
}

// UserEnvironment gives the real one.
func UserEnvironment(dispatch func(func())) Environment {
	return Environment{
		Loader:   source.NewLoader(),
		Folder:   saved.Folder(),
		Dispatch: dispatch,
		Browse:   launch.Browser,
		Edit:     launch.Editor,
		Choose:   chooser.Choose,
	}
}

// Events are what the application tells its window, on the UI thread.
type Events interface {
	// Leaving is told before another source takes the open one's place, unless the request has an OnOpened.
	// Opened is told afterwards.
	Leaving()
	Opened(OpenRequest)
	// Changed says that the open source has been read anew, or that a review has changed.
	Changed()
	// Redraw says that the notices or the jobs have changed, and Progressed that only a job's count has.
	Redraw()
	Progressed()
	// AtNextPaint asks to have a function called while the window is next painted.
	AtNextPaint(func())
	Go(Route)
	// ShowUnplaced lists the open source's marks that have lost their notes.
	ShowUnplaced()
	Confirm(text string)
	Refuse(text string)
}

// App is the state of one window. Its methods are for the UI thread.
type App struct {
	Environment
	Jobs *Jobs

	events  Events
	store   *saved.Store
	notices []Notice
	settings

	project *Project
	// wanted is the opening that is under way, or nil.
	wanted *OpenRequest
	// showsFallback says that the sample is shown because the source that was wanted failed.
	showsFallback bool
	// stale says that the files changed while they were being read.
	stale bool
}

// New reads the settings. The application must be closed.
func New(environment Environment, events Events) *App {
	a := &App{Environment: environment, events: events}
	a.Jobs = &Jobs{dispatch: environment.Dispatch, events: events}
	a.store = saved.Open(environment.Folder, saved.Options{
		Trouble:  func(err error) { a.Jobs.Later(func() { a.notifyOfStorage(err) }) },
		SetAside: func(file *saved.UnusableError) { a.Jobs.Later(func() { a.notifyOfSetAside(file) }) },
		Changed:  func() { a.Jobs.Later(a.Changed) },
	})
	a.settings = settingsOf(a.store.Settings())
	a.project = noProject()
	a.notifyOfCrashes()
	return a
}

// Close stops all work and saves what is not saved yet. An error says that changes are lost.
func (a *App) Close() error {
	a.Jobs.close()
	return a.store.Close()
}

// Save writes what is not saved yet, and waits for the disk. An error says that closing now would lose changes.
func (a *App) Save() error { return a.store.Flush() }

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

// OpenInEditor shows a line of one of the user's files, and says so only if an editor has started.
func (a *App) OpenInEditor(path string, line int) {
	a.Jobs.Start(Job{Key: JobKey("edit " + path)}, func(ctx context.Context, _ source.Progress) func() {
		if err := a.Edit(ctx, path, line); err != nil {
			return func() { a.events.Refuse(Capitalised(err.Error())) }
		}
		return func() { a.events.Confirm("Opened " + path + " in your editor") }
	})
}

// notifyOfCrashes comes before there is a window to tell.
func (a *App) notifyOfCrashes() {
	if count := len(a.Crashes); count > 0 {
		a.notices = append(a.notices, Notice{
			Topic:    aboutCrash,
			Tone:     Warning,
			Headline: "Changelens crashed the last time it ran.",
			Detail:   "Its log is " + a.Crashes[count-1],
			All:      a.Crashes,
		})
	}
}
