package app

import (
	"context"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/pace"
)

// Fetching says which remote locations are downloaded before a source is read.
type Fetching uint8

// The choices.
const (
	FetchMissing Fetching = iota
	FetchAll
	fetchNone
)

// OpenRequest is a request to open a source, or to read the open one again.
type OpenRequest struct {
	Source source.Source
	Fetch  Fetching
	// Repository, if not empty, is remembered as the one that the source's numbers link to.
	Repository string
	// Route, if set, is shown in place of where the user last was in the source.
	Route *Route
	// OnOpened, if set, is run by the window in place of showing a route.
	OnOpened func()
	// Transient keeps the source from becoming a recent one, or the one that the next start opens.
	Transient bool
	// AtStart marks the source that the last window had open.
	AtStart bool

	// target is the address that the source was given by.
	target source.Target
	// isFallback marks the sample that is shown because another source failed, whose notice stays.
	isFallback bool
	// stale says that its files changed while it was being read.
	stale bool
	// fetched is what its download gave, if it had one.
	fetched *fetched
	// preview has its newest releases until all are read.
	preview *model.Library
}

const (
	opening   JobKey = "open"
	reloading JobKey = "reload"
	indexing  JobKey = "index"
)

// Begin opens a window's first source: the one given, the last one, or the sample.
// It uses the network only for the first of these.
func (a *App) Begin(given source.Source, repository string) {
	switch {
	case len(given) > 0:
		a.openGiven(given, repository)
	case len(a.last) > 0:
		a.Open(OpenRequest{Source: a.last, Repository: repository, Fetch: fetchNone, AtStart: true})
	default:
		a.Open(OpenRequest{Source: source.Source{source.Sample}, AtStart: true})
	}
}

// IsOpening reports whether a source has been asked for that is not shown yet.
func (a *App) IsOpening() bool { return a.wanted != nil && !a.isOpen(a.wanted.Source) }

func (a *App) isOpen(s source.Source) bool { return slices.Equal(s, a.project.Source) }

// CancelOpen gives up the source that has been asked for. Its download goes on.
func (a *App) CancelOpen() {
	if a.IsOpening() {
		a.stopWatching(a.wanted.Source)
	}
	a.wanted = nil
	a.Jobs.Stop(opening)
}

// Open shows a source once it has been read. Until then the open one stays, and so it does if nothing can be read.
func (a *App) Open(o OpenRequest) {
	o.Source = o.Source.Absolute()
	a.CancelOpen()
	a.wanted = &o
	if !a.download(o) {
		a.read(o)
	}
	a.events.Redraw()
}

// Refresh downloads the open source again, and reads it anew.
func (a *App) Refresh() {
	switch {
	case a.Jobs.Find(downloadKey(a.project.Source)) != nil:
		a.events.Refuse("Its download is running")
	case a.project.Source != nil:
		a.Open(OpenRequest{Source: a.project.Source, Fetch: FetchAll})
	}
}

// NameRepository says where the open source's numbers link to. An empty address leaves that to its files again.
func (a *App) NameRepository(address string) {
	a.project.Review.SetRepository(address)
	a.reload()
}

func (a *App) read(o OpenRequest) {
	job := Job{Key: opening, Label: "Reading " + o.Source.Name(), Unit: "files", Shown: InStatusBar, OnCancel: a.giveUp}
	watched := a.watchSource(o.Source)
	work := a.reading(o, func(p *Project) {
		stale := a.wanted.stale
		a.opened(o, p)
		if p.isOnlyCheckout {
			a.reviewInstead(p)
			return
		}
		if p.IsEmpty() {
			a.giveUp()
			return
		}
		if a.isWanted(o.Source) {
			a.wanted = nil
		}
		if stale {
			a.reload()
		}
	})
	a.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		<-watched
		return work(ctx, progress)
	})
}

// giveUp leaves the window with the sample rather than with nothing.
func (a *App) giveUp() {
	atStart := a.wanted != nil && a.wanted.AtStart
	a.CancelOpen()
	if a.project.Source == nil {
		a.Open(OpenRequest{Source: source.Source{source.Sample}, AtStart: atStart, isFallback: true})
	}
}

func (a *App) reading(o OpenRequest, done func(*Project)) Work {
	again := a.isOpen(o.Source)
	isFirst := a.project.Source == nil
	return func(ctx context.Context, progress source.Progress) func() {
		review := a.store.Review(o.Source)
		if o.Repository != "" {
			review.SetRepository(o.Repository)
		}
		options := source.LoadOptions{Progress: progress}
		if isFirst {
			options.Preview = func(newest *model.Library) { a.paintFirst(ctx, newest) }
		}
		p, err := read(ctx, a.Loader, o.Source, review, options)
		if err != nil {
			p = newProject(o.Source, noProject().Loaded, review)
			p.Problems = []source.Problem{{File: o.Source.Name(), Err: err}}
		}
		p.unseen = a.unseenOf(o.Source)
		p.isOnlyCheckout = !again && !o.AtStart && isOnlyCheckout(ctx, p)
		p.Index.Tree(search.ByVersion)
		if again && ctx.Err() == nil {
			p.prepare()
		}
		return func() { done(p) }
	}
}

func (a *App) opened(o OpenRequest, p *Project) {
	again := a.isOpen(o.Source)
	if !o.isFallback {
		a.notifyOfProblems(o, p, again)
	}
	if p.IsEmpty() {
		a.notifyOfPackages(p)
		return
	}
	a.showsFallback = o.isFallback
	if o.Route == nil {
		o.Route = routeTo(o.target, p.Library)
	}
	if again {
		a.project = p
		a.events.Changed()
	} else {
		a.switchTo(o, p)
	}
	if again && o.Route != nil {
		a.events.Go(*o.Route)
	}
	a.notifyOfUnplaced(p.newlyUnplaced, a.events.ShowUnplaced)
	a.notifyOfReleases(o)
}

func (a *App) switchTo(o OpenRequest, p *Project) {
	if o.OnOpened == nil {
		a.events.Leaving()
	}
	a.forgetNotices(aboutReleases, aboutLabels, aboutMarks, aboutNews, aboutRefresh)
	if !o.isFallback {
		a.notifyOfPackages(p)
	}
	a.Jobs.Stop(reloading)
	a.stopWatching(a.project.Source)
	a.forgetNotices(Topic(downloadKey(p.Source)))
	a.offerSimilar(aboutSimilarSource, p.Review, a.reload)
	a.project = p
	a.stale = false
	a.inSource = a.store.Settings().ScreensOf(p.Source)
	if !o.Transient && !o.isFallback { // the source that has gone may be on a drive that comes back
		a.remember(p.Source)
	}
	a.events.Opened(o)
	// The first list needs no index of the text, so that is built once it has been painted.
	const firstPaint, fewNotes = 150 * time.Millisecond, 500
	a.Jobs.Start(Job{Key: indexing}, func(ctx context.Context, _ source.Progress) func() {
		if len(p.Library.Notes) < fewNotes || pause(ctx, firstPaint) {
			pace.ForOpenWindow()
			p.prepare()
		}
		return a.Changed
	})
}
