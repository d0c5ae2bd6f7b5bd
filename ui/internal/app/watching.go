package app

import (
	"context"

	"changelens/model/source"
	"changelens/model/source/watch"
)

// WatchRequest asks to be told of changes to files. It replaces the one before it with the same key.
type WatchRequest struct {
	Key JobKey
	// What names the files in "Edits to WHAT will not show".
	What string
	watch.Options
}

// Watch calls the request's Changed on the UI thread, until its key is stopped. If watching fails, a notice says so.
// The channel is closed once changes are being noticed.
func (a *App) Watch(w WatchRequest) <-chan struct{} {
	topic := Topic(w.Key)
	changed := w.Changed
	begun := make(chan struct{})
	a.forgetNotices(topic)
	a.Jobs.Start(Job{Key: w.Key}, func(ctx context.Context, _ source.Progress) func() {
		whileWanted := func(do func()) {
			a.Jobs.Later(func() {
				if ctx.Err() == nil {
					do()
				}
			})
		}
		w.Changed = func() { whileWanted(changed) }
		w.Trouble = func(err error) {
			whileWanted(func() {
				if err == nil {
					a.Dismiss(topic)
					return
				}
				headline := "Edits to " + w.What + " may not show until you refresh."
				a.Notify(Notice{Topic: topic, Tone: Warning, Headline: headline, Detail: err.Error()})
			})
		}
		watcher := watch.Start(w.Options)
		close(begun)
		whileWanted(func() { a.Jobs.Find(w.Key).Settled = true })
		<-ctx.Done()
		watcher.Close()
		return nil
	})
	return begun
}

func watchKey(of source.Source) JobKey { return "watch " + downloadKey(of) }

// watchSource begins before a source is read, or an edit made meanwhile would be missed.
func (a *App) watchSource(s source.Source) <-chan struct{} {
	changed := func() {
		if a.isOpen(s) {
			a.reload()
		} else if a.isWanted(s) {
			a.wanted.stale = true
		}
	}
	options := watch.Options{Sources: s.Paths(), Changed: changed}
	return a.Watch(WatchRequest{Key: watchKey(s), What: "these files", Options: options})
}

func (a *App) stopWatching(s source.Source) {
	a.Jobs.Stop(watchKey(s))
	a.forgetNotices(Topic(watchKey(s)))
}

// reload reads the open source anew.
// A reading that is under way is let finish, or a file that is rewritten constantly would never show.
func (a *App) reload() {
	if a.Jobs.Find(reloading) != nil {
		a.stale = true
	} else {
		a.reloadAfter(nil)
	}
}

func (a *App) reloadAfter(download *fetched) {
	o := OpenRequest{Source: a.project.Source, Fetch: fetchNone, isFallback: a.showsFallback, fetched: download}
	a.Jobs.Start(Job{Key: reloading}, a.reading(o, func(p *Project) {
		a.opened(o, p)
		if a.stale {
			a.stale = false
			a.reload()
		}
	}))
}
