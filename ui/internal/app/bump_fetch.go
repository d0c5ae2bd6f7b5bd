package app

import (
	"context"

	"changelens/model/review"
	"changelens/model/source"
)

// Fetch downloads the notes that are missing, and the advisories. What has come is kept if it is cancelled.
func (b *Bump) Fetch() {
	input := b.Input
	kept := b.Reading.Kept
	b.app.Jobs.Stop(readingBump)
	b.app.forgetNotices(aboutFetch)
	job := Job{Key: fetchingBump, Label: "Fetching notes", Shown: InBanner, OnCancel: b.Reload}
	b.app.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		// Comparing anew takes in a name that has just been made private, or has just been let go.
		compared, err := review.Compare(ctx, input)
		if err != nil {
			return func() { b.finish(Reading{Err: err}) }
		}
		fetched, problems, err := Withhold(compared, kept).Fetch(ctx, review.Options{
			Loader:   b.app.Loader,
			Given:    kept.Given(),
			Progress: b.app.stepsOf(ctx, fetchingBump, progress),
		})
		if err != nil {
			return nil // it was cancelled
		}
		reading := Reading{Kept: kept}.completedBy(fetched)
		return func() {
			b.finish(reading)
			b.notifyOfFetch(problems)
		}
	})
	b.app.events.Redraw()
}

func (b *Bump) notifyOfFetch(problems []source.Problem) {
	if len(problems) > 0 {
		b.app.Notify(NoticeOf(aboutFetch, Warning, "Not all could be fetched; what came is kept.", problems))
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
	key := "give " + downloadKey(given)
	job := Job{Key: key, Label: "Downloading " + location.Name(), Shown: InBanner, OnCancel: b.Reload}
	b.app.Jobs.Start(job, func(ctx context.Context, progress source.Progress) func() {
		results := b.app.Loader.Update(ctx, given, source.UpdateOptions{Progress: b.app.stepsOf(ctx, key, progress)})
		return func() {
			b.notifyOfFetch(fetchedOf(results).problems)
			b.Reload()
		}
	})
}
