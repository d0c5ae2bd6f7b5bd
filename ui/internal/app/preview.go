package app

import (
	"context"
	"runtime"
	"time"

	"changelens/model"
)

// Preview gives the newest releases of the window's first source while the rest of it is being read, or nil.
// Nothing may be counted, searched or planned from them.
func (a *App) Preview() *model.Library {
	if a.wanted == nil || a.project.Source != nil {
		return nil
	}
	return a.wanted.preview
}

func (a *App) showPreview(ctx context.Context, newest *model.Library) {
	if ctx.Err() == nil && a.wanted != nil {
		a.wanted.preview = newest
		a.events.Changed()
	}
}

// paintFirst shows a preview. With few processors it also holds the reading back until that has been painted,
// after which the reading has them all.
func (a *App) paintFirst(ctx context.Context, newest *model.Library) {
	const fewProcessors, patience = 2, 500 * time.Millisecond
	waiting, goOn := context.WithTimeout(ctx, patience)
	defer goOn()
	a.Jobs.Later(func() {
		a.showPreview(ctx, newest)
		// The UI thread comes to this only when it has finished the frame.
		a.events.AtNextPaint(func() { a.Jobs.Later(goOn) })
	})
	if runtime.GOMAXPROCS(0) <= fewProcessors {
		<-waiting.Done()
	}
}
