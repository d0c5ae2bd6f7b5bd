package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

const (
	readingBump  JobKey = "read the bump"
	fetchingBump JobKey = "fetch the bump's notes"
	indexingBump JobKey = "index the bump"
	watchingBump JobKey = "watch the lock files"
	aboutFetch   Topic  = "fetch"
)

// Bump follows a checkout, or two lock files, as they change. It tells of each new Reading through Events.Changed.
type Bump struct {
	Input   review.Input
	Reading Reading
	app     *App
	// stale says that the files changed while they were being read or fetched for.
	stale bool
}

// NewBump makes one that follows nothing yet.
func (a *App) NewBump() *Bump { return &Bump{app: a} }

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
	b.Input, b.Reading, b.stale = input, Reading{}, false
	for _, key := range []JobKey{readingBump, fetchingBump, indexingBump, watchingBump} {
		b.app.Jobs.Stop(key)
	}
	b.app.forgetNotices(aboutFetch)
	b.Reload()
}

// Reload compares and reads anew. The first time, the list shows before all of it is read.
func (b *Bump) Reload() {
	b.stale = b.app.Jobs.Find(readingBump) != nil || b.IsFetching()
	if b.stale || len(b.Input.Paths) == 0 {
		return
	}
	input, first := b.Input, b.Reading.Review == nil
	job := Job{Key: readingBump, Label: "Reading the dependencies' notes", Unit: "dependencies", Shown: InStatusBar, OnCancel: b.cancelled}
	b.app.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		compared, err := review.Compare(ctx, input)
		if err != nil {
			return func() { b.finish(Reading{Err: err}, nil) }
		}
		reading := Reading{Review: compared, Kept: b.app.store.CheckoutReview(input.Paths...)}
		var batch []*review.Dependency
		var dropped, lost []saved.Dropped
		var shown time.Time
		show := func() {
			reading, lost = reading.with(reading.With(batch...))
			sofar := reading
			batch, dropped, shown = nil, append(dropped, lost...), time.Now()
			b.app.amend(ctx, readingBump, func(*Job) { b.take(sofar) })
		}
		if first {
			show()
		}
		done := 0
		read, err := compared.Read(ctx, review.Options{Loader: b.app.Loader, Given: reading.Kept.Given(), Each: func(d *review.Dependency) {
			done++
			progress(done, len(compared.Dependencies))
			batch = append(batch, d)
			if first && time.Since(shown) > progressPace {
				show()
			}
		}})
		if err != nil {
			return nil // it was cancelled
		}
		return b.finishing(reading, read, dropped)
	})
}

// finishing does the slow part of taking a review that has been read, and gives the rest.
func (b *Bump) finishing(before Reading, read *review.Review, dropped []saved.Dropped) func() {
	reading, lost := before.with(read)
	reading.Disclosure = read.Disclosure()
	return func() { b.finish(reading, append(dropped, lost...)) }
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

func (b *Bump) finish(reading Reading, dropped []saved.Dropped) {
	watched := b.Reading.Review != nil && reading.Review != nil && slices.Equal(b.Reading.Watch, reading.Watch) && b.app.Jobs.Find(watchingBump) != nil
	b.take(reading)
	b.app.tellOfMarks(dropped)
	if reading.Review != nil && len(reading.Watch) > 0 && !watched {
		b.app.Watch(Watching{Key: watchingBump, What: "the lock files", WatchOptions: source.WatchOptions{Trees: reading.Watch, Changed: b.Reload}})
	}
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
