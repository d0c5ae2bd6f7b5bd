package app

import (
	"context"

	"changelens/model/review"
	"changelens/model/source"
)

// Fetch downloads the notes that are missing, and the advisories. What has come is kept if it is cancelled.
func (b *Bump) Fetch() {
	before := b.Reading
	b.app.Jobs.Stop(readingBump)
	b.app.forgetNotices(aboutFetch)
	job := Job{Key: fetchingBump, Label: "Fetching notes", Shown: InBanner, OnCancel: b.Reload}
	b.app.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		options := review.Options{Loader: b.app.Loader, Given: before.Kept.Given(), Progress: b.app.stepsOf(ctx, fetchingBump, progress)}
		read, problems, err := before.Fetch(ctx, options)
		if err != nil {
			return nil // it was cancelled
		}
		finish := b.finishing(Reading{Kept: before.Kept}, read, nil)
		return func() {
			finish()
			b.tellOfFetch(problems)
		}
	})
	b.app.events.Redraw()
}

func (b *Bump) tellOfFetch(problems []source.Problem) {
	if len(problems) > 0 {
		b.app.Notify(NoticeOf(aboutFetch, Cautioning, "Not all could be fetched; what came is kept.", problems))
	}
}

// Give remembers where a dependency's notes are, and downloads them if need be. An empty location forgets it.
func (b *Bump) Give(d *review.Dependency, location source.Location) {
	b.Reading.Kept.SetGiven(d.Package(), location)
	if !location.IsRemote() {
		b.Reload()
		return
	}
	given := source.Source{location}
	job := Job{Key: "give " + downloadKey(given), Label: "Downloading " + location.Name(), Shown: InBanner, OnCancel: b.Reload}
	b.app.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		results := b.app.Loader.Update(ctx, given, source.UpdateOptions{Progress: b.app.stepsOf(ctx, job.Key, progress)})
		return func() {
			b.tellOfFetch(fetchedOf(results).problems)
			b.Reload()
		}
	})
}
