// Package watch tells of changes to the files that a source, a scan or a review was read from.
package watch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Options say what a Watcher watches, and whom it tells. The functions are called one at a time,
// mostly from another goroutine, and must not wait for a caller of Close.
type Options struct {
	// Sources are changelogs, or folders whose changelogs, guides and tags are watched.
	Sources []string
	// Trees are files, or folders with all below them but version control's and dependencies' folders.
	Trees []string
	// Matters chooses among the files in the trees' folders, by name. If it is nil, all do.
	Matters func(name string) bool
	// Changed is called once writing has paused, and now and then while it does not.
	Changed func()
	// Trouble, if set, is given the cause when changes may go unnoticed, and nil when that is over.
	Trouble func(error)

	pace        pace
	mostFolders int
}

type pace struct {
	// settle lets an editor finish saving, which may take several writes and a rename.
	// It is not prolonged past longest.
	settle, longest time.Duration
	// glance is how often the given paths are looked at. No event tells that a folder above one has been
	// moved or made again, or that a link on the way to it has changed.
	glance time.Duration
	retry  time.Duration
}

var usualPace = pace{
	settle:  200 * time.Millisecond,
	longest: 2 * time.Second,
	glance:  time.Second,
	retry:   10 * time.Second,
}

// Watcher tells of changes to local files, whether or not they exist yet.
// It watches their folders, because a file that is saved through a rename is a new file.
type Watcher struct {
	options Options
	stop    context.CancelFunc
	done    chan struct{}

	// events is nil while the system gives none.
	events *fsnotify.Watcher
	last   survey
	// surveyed is when last was made.
	surveyed time.Time
	trouble  error
}

// Start reads the disk, and misses no change made after it returns. The watcher must be closed.
func Start(options Options) *Watcher {
	if options.pace == (pace{}) {
		options.pace = usualPace
	}
	options.mostFolders = cmp.Or(options.mostFolders, mostWatched)
	options.Sources = fullPaths(options.Sources)
	options.Trees = fullPaths(options.Trees)
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{options: options, stop: stop, done: make(chan struct{})}
	w.renew(ctx)
	go w.run(ctx)
	return w
}

// Close ends the watching. Nothing is called after it returns.
func (w *Watcher) Close() {
	w.stop()
	<-w.done
}

func (w *Watcher) run(ctx context.Context) {
	defer close(w.done)
	defer w.closeEvents()
	if len(w.last.given) == 0 {
		return
	}
	pace := w.options.pace
	glance := time.NewTicker(pace.glance)
	defer glance.Stop()
	var settled <-chan time.Time
	var since time.Time
	written := false
	stir := func() {
		if settled == nil {
			since = time.Now()
		}
		settled = time.After(min(pace.settle, pace.longest-time.Since(since)))
	}
	for {
		events, failures := w.channels()
		select {
		case <-ctx.Done():
			return
		case event, open := <-events:
			switch {
			case !open:
				w.closeEvents()
				stir()
			case w.last.mayReshape(event):
				stir()
			case event.Op != fsnotify.Chmod && w.last.matters(event.Name):
				written = true
				stir()
			}
		case err := <-failures: // events were lost, so anything may have changed
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				w.closeEvents()
			}
			written = true
			stir()
		case <-glance.C:
			isTimeToRetry := w.trouble != nil && time.Since(w.surveyed) > pace.retry
			if settled == nil && (isTimeToRetry || w.last.isOutdated()) {
				stir()
			}
		case <-settled:
			before := w.last.files
			w.renew(ctx)
			if ctx.Err() == nil && (written || !maps.EqualFunc(before, w.last.files, sameVersion)) {
				w.options.Changed()
			}
			settled = nil
			written = false
		}
	}
}

func (w *Watcher) channels() (<-chan fsnotify.Event, <-chan error) {
	if w.events == nil {
		return nil, nil
	}
	return w.events.Events, w.events.Errors
}

func (w *Watcher) closeEvents() {
	if w.events != nil {
		_ = w.events.Close()
		w.events = nil
	}
}

// mostSurveys ends a chase after folders that are still being made. Their events bring another.
const mostSurveys = 3

// renew surveys the disk and watches what it finds.
// A file may come between the two, so it goes on until no folder is new.
func (w *Watcher) renew(ctx context.Context) {
	var trouble error
	for range mostSurveys {
		before := w.last.folders
		w.last = surveyOf(ctx, w.options, w.last)
		w.surveyed = time.Now()
		trouble = errors.Join(w.last.err, w.watchFolders(before))
		if maps.EqualFunc(before, w.last.folders, os.SameFile) {
			break
		}
	}
	changed := (trouble == nil) != (w.trouble == nil)
	w.trouble = trouble
	if changed && w.options.Trouble != nil && ctx.Err() == nil {
		w.options.Trouble(trouble)
	}
}

var errWatchLimit = errors.New(
	"the system allows no more watching; on Linux, raise fs.inotify.max_user_watches or max_user_instances")

func (w *Watcher) watchFolders(before map[string]fs.FileInfo) (trouble error) {
	if w.events == nil && len(w.last.folders) > 0 {
		w.events, trouble = fsnotify.NewWatcher()
	}
	if w.events == nil {
		return explained(trouble)
	}
	for folder, was := range before {
		if !os.SameFile(was, w.last.folders[folder]) {
			_ = w.events.Remove(folder) // the system may have dropped it already
		}
	}
	// All are added again, as a folder that is removed and made again can look like the same one.
	for folder := range w.last.folders {
		if err := w.events.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			trouble = fmt.Errorf("%s cannot be watched: %w", folder, explained(err))
		}
	}
	return trouble
}

func explained(err error) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EMFILE) {
		return errWatchLimit
	}
	return err
}
