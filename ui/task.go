package ui

import (
	"context"
	"time"

	"changelens/model/source"
)

// task is slow work off the UI thread. One runs at a time.
type task struct {
	label string
	// prominent puts its progress in the banner, and not in the status bar.
	prominent   bool
	done, total int
	cancel      context.CancelFunc
}

// progressPace keeps repaints from slowing the work that they tell of.
const progressPace = 250 * time.Millisecond

// start replaces the running task. Work gives what the UI thread is to do with its result, which is dropped if it is stale.
func (w *window) start(t *task, work func(context.Context, source.Progress) (finish func())) {
	if w.task != nil {
		w.task.cancel()
	}
	var ctx context.Context
	ctx, t.cancel = context.WithCancel(context.Background())
	w.task = t
	w.draw()
	whileCurrent := func(do func()) {
		w.afterwards(func() {
			if w.task == t {
				do()
			}
		})
	}
	go func() {
		shown := time.Now()
		finish := work(ctx, func(done, total int) {
			if time.Since(shown) < progressPace {
				return
			}
			shown = time.Now()
			whileCurrent(func() {
				t.done, t.total = done, total
				w.banner.Redraw()
				w.status.Redraw()
			})
		})
		if ctx.Err() != nil {
			return
		}
		whileCurrent(func() {
			t.cancel()
			w.task = nil
			finish()
			w.draw()
			w.catchUp()
		})
	}()
}

func (w *window) cancelTask() {
	if w.task == nil {
		return
	}
	w.task.cancel()
	w.task = nil
	w.refuse("Cancelled")
	w.draw()
	w.catchUp()
}

// catchUp does what had to wait for a task to end.
func (w *window) catchUp() {
	switch {
	case w.task != nil:
	case w.view.Source == nil:
		w.begin(opening{source: source.Source{source.Sample}, standIn: true})
	case w.stale:
		w.stale = false
		w.begin(opening{source: w.view.Source})
	}
}
