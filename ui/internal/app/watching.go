package app

import (
	"context"

	"changelens/model/source"
)

// Watching asks to be told of changes to files. It replaces the one before it with the same key.
type Watching struct {
	Key JobKey
	// What names the files in "Edits to WHAT will not show".
	What string
	source.WatchOptions
}

// Watch calls the request's Changed on the UI thread, until its key is stopped. If watching fails, a notice says so.
func (a *App) Watch(w Watching) {
	topic, changed := Topic(w.Key), w.Changed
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
				} else {
					a.Notify(Notice{Topic: topic, Tone: Cautioning, Headline: "Edits to " + w.What + " may not show until you refresh.", Detail: err.Error()})
				}
			})
		}
		watcher := source.StartWatching(w.WatchOptions)
		whileWanted(func() { a.Jobs.Find(w.Key).Settled = true })
		<-ctx.Done()
		watcher.Close()
		return nil
	})
}

func (a *App) watchSource() {
	a.Watch(Watching{Key: "watch the source", What: "these files", WatchOptions: source.WatchOptions{Source: a.project.Source, Changed: a.reload}})
}
