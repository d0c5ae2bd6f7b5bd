package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"changelens/model/review"
	"changelens/model/source"
	"changelens/model/source/watch"
)

const (
	readingBump  JobKey = "read the bump"
	fetchingBump JobKey = "fetch the bump's notes"
	indexingBump JobKey = "index the bump"
	watchingBump JobKey = "watch the lock files"
)

// Bump follows a checkout, or two lock files, as they change. It tells of each new Reading through Events.Changed.
type Bump struct {
	Input   review.Input
	Reading Reading
	app     *App
	// showUnplaced lists the marks that have lost their notes.
	showUnplaced func()
	// stale says that the files changed while they were being read or fetched for.
	stale bool
}

// NewBump makes one that follows nothing yet.
func (a *App) NewBump(showUnplaced func()) *Bump { return &Bump{app: a, showUnplaced: showUnplaced} }

// IsReading reports whether some notes are still to be read for the first time.
func (b *Bump) IsReading() bool {
	return b.app.Jobs.Find(readingBump) != nil && (b.Reading.Review == nil || b.Reading.HasUnread())
}

// IsFetching reports whether notes are being downloaded.
func (b *Bump) IsFetching() bool { return b.app.Jobs.Find(fetchingBump) != nil }

// Follow turns to other paths or another base. With no paths it follows nothing.
func (b *Bump) Follow(input review.Input) {
	if slices.Equal(input.Paths, b.Input.Paths) && input.Base == b.Input.Base {
		return
	}
	b.Input = input
	b.Reading = Reading{}
	for _, key := range []JobKey{readingBump, fetchingBump, indexingBump, watchingBump} {
		b.app.Jobs.Stop(key)
	}
	b.app.forgetNotices(aboutFetch, aboutSimilarCheckout)
	b.Reload()
}

// Reload compares and reads anew. The first time, the list shows before all of it is read.
func (b *Bump) Reload() {
	b.stale = b.app.Jobs.Find(readingBump) != nil || b.IsFetching()
	if b.stale || len(b.Input.Paths) == 0 {
		return
	}
	r := bumpReader{bump: b, input: b.Input, isFirst: b.Reading.Review == nil}
	b.app.Jobs.Start(Job{
		Key:      readingBump,
		Label:    "Reading the dependencies' notes",
		Unit:     "dependencies",
		Shown:    InStatusBar,
		OnCancel: b.cancelled,
	}, r.read)
}

// bumpReader is one reading, off the UI thread.
type bumpReader struct {
	bump    *Bump
	input   review.Input
	isFirst bool

	reading Reading
	// unshown are the dependencies that have been read since shownAt.
	unshown []*review.Dependency
	shownAt time.Time
}

func (r *bumpReader) read(ctx context.Context, progress source.Progress) func() {
	b := r.bump
	compared, err := review.Compare(ctx, r.input)
	if err != nil {
		return func() { b.finish(Reading{Err: err}) }
	}
	kept := b.app.store.CheckoutReview(r.input.Paths...)
	compared = Withhold(compared, kept)
	r.reading = Reading{Review: compared, Kept: kept}
	r.showSoFar(ctx)
	done := 0
	each := func(d *review.Dependency) {
		done++
		progress(done, len(compared.Dependencies))
		r.unshown = append(r.unshown, d)
		r.showSoFar(ctx)
	}
	read, err := compared.Read(ctx, review.Options{Loader: b.app.Loader, Given: kept.Given(), Each: each})
	if err != nil {
		return nil // it was cancelled
	}
	whole := r.reading.completedBy(read)
	return func() {
		b.finish(whole)
		if r.isFirst {
			b.app.offerSimilar(aboutSimilarCheckout, kept, b.Reload)
		}
	}
}

func (r *bumpReader) showSoFar(ctx context.Context) {
	if !r.isFirst || time.Since(r.shownAt) < progressPace {
		return
	}
	r.reading = r.reading.with(r.reading.With(r.unshown...))
	r.unshown = nil
	r.shownAt = time.Now()
	soFar := r.reading
	r.bump.app.amend(ctx, readingBump, func(*Job) { r.bump.take(soFar) })
}

func (b *Bump) take(reading Reading) {
	b.Reading = reading
	b.app.Changed()
}

var errCancelled = errors.New("the comparison was cancelled; refresh to begin it again")

func (b *Bump) cancelled() {
	if b.Reading.Review == nil {
		b.take(Reading{Err: errCancelled})
	}
}

func (b *Bump) finish(reading Reading) {
	b.watch(reading.Review)
	b.take(reading)
	b.app.notifyOfUnplaced(reading.newlyUnplaced, b.showUnplaced)
	b.app.Jobs.Start(Job{Key: indexingBump}, func(ctx context.Context, _ source.Progress) func() {
		for _, notes := range reading.notes {
			if ctx.Err() == nil {
				notes.index.Prepare()
			}
		}
		return nil
	})
	if b.stale {
		b.Reload()
	}
}

// watch follows the files of the review that is about to be shown.
func (b *Bump) watch(next *review.Review) {
	if next == nil || len(next.Watch) == 0 {
		return
	}
	isWatching := b.app.Jobs.Find(watchingBump) != nil && b.Reading.Review != nil
	if isWatching && slices.Equal(b.Reading.Watch, next.Watch) {
		return
	}
	options := watch.Options{Trees: next.Watch, Changed: b.Reload}
	b.app.Watch(WatchRequest{Key: watchingBump, What: "the lock files", Options: options})
}
