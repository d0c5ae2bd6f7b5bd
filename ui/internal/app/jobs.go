package app

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"changelens/model/source"
)

// JobKey names a piece of work, of which only the newest asked for is wanted.
type JobKey string

// Prominence says where a job's progress shows.
type Prominence uint8

// The places.
const (
	Hidden Prominence = iota
	InStatusBar
	InBanner
)

// Job is slow work off the UI thread.
type Job struct {
	Key   JobKey
	Label string
	// Unit is what Done and Total count, in the plural. Total is 0 while it is not known.
	Unit        string
	Done, Total int
	Shown       Prominence
	// Awaited marks work that is over in a moment, and whose result the user's next command must see.
	Awaited bool
	// Settled is set by work that has begun to wait for ever, as watching files does.
	Settled bool
	// OnCancel, if set, runs when the user cancels the job.
	OnCancel func()

	cancel context.CancelFunc
}

// Work runs on a goroutine of its own. It gives what the UI thread is to do with its result, or nil.
type Work func(context.Context, source.Progress) (finish func())

// Jobs runs jobs side by side. A job replaces the one with its key, so a stale result is never shown.
// Its methods are for the UI thread, but for Later.
type Jobs struct {
	dispatch func(func())
	events   Events
	running  []*Job
	waiting  []func()
	working  sync.WaitGroup
	closed   atomic.Bool
}

const (
	// progressPace keeps repaints from slowing the work that they tell of.
	progressPace = 250 * time.Millisecond
	// closingPatience is for work that cannot be cancelled, such as a read from a drive that has gone.
	closingPatience = 5 * time.Second
)

// Later runs a function on the UI thread, unless the application has closed. Any goroutine may call it.
func (j *Jobs) Later(do func()) {
	j.dispatch(func() {
		if !j.closed.Load() {
			do()
		}
	})
}

// Start replaces any running job with the same key. The result of a job that was replaced or stopped is dropped.
func (j *Jobs) Start(described Job, work Work) {
	if j.closed.Load() {
		return
	}
	j.Stop(described.Key)
	job := &described
	var ctx context.Context
	ctx, job.cancel = context.WithCancel(context.Background())
	j.running = append(j.running, job)
	progress := j.progressOf(ctx, job)
	j.working.Go(func() {
		finish := work(ctx, progress)
		j.Later(func() {
			defer j.release()
			if ctx.Err() != nil {
				return
			}
			j.Stop(job.Key)
			if finish != nil {
				finish()
			}
			j.events.Redraw()
		})
	})
}

// WhenReady runs a function at once, or else when no awaited job is left.
func (j *Jobs) WhenReady(do func()) {
	j.waiting = append(j.waiting, do)
	j.release()
}

func (j *Jobs) release() {
	for len(j.waiting) > 0 && !slices.ContainsFunc(j.running, func(job *Job) bool { return job.Awaited }) {
		do := j.waiting[0]
		j.waiting = j.waiting[1:]
		do()
	}
}

// progressOf gives a function for the work's goroutine, which may touch the job only through Later.
func (j *Jobs) progressOf(ctx context.Context, job *Job) source.Progress {
	isHidden := job.Shown == Hidden
	shown := time.Now().Add(progressPace) // most reading ends before its progress is worth a repaint
	return func(done, total int) {
		if isHidden || time.Since(shown) < progressPace {
			return
		}
		shown = time.Now()
		j.Later(func() {
			if ctx.Err() == nil {
				job.Done, job.Total = done, total
				j.events.Progressed()
			}
		})
	}
}

// Find gives the running job with a key, or nil.
func (j *Jobs) Find(key JobKey) *Job {
	if at := slices.IndexFunc(j.running, func(job *Job) bool { return job.Key == key }); at >= 0 {
		return j.running[at]
	}
	return nil
}

// Running gives the jobs that show in one place, oldest first.
func (j *Jobs) Running(shown Prominence) []*Job {
	return slices.DeleteFunc(slices.Clone(j.running), func(job *Job) bool { return job.Shown != shown })
}

// Idle reports whether no job runs, but for those that have settled.
func (j *Jobs) Idle() bool {
	return !slices.ContainsFunc(j.running, func(job *Job) bool { return !job.Settled })
}

// Stop ends a job, if it runs.
func (j *Jobs) Stop(key JobKey) {
	if job := j.Find(key); job != nil {
		job.cancel()
		j.running = slices.DeleteFunc(j.running, func(other *Job) bool { return other == job })
	}
}

// Cancel ends a job because the user asked.
func (j *Jobs) Cancel(job *Job) {
	j.Stop(job.Key)
	if job.OnCancel != nil {
		job.OnCancel()
	}
	j.events.Refuse("Cancelled")
	j.events.Redraw()
}

// Silence drops all results from now on, as the window has gone.
func (j *Jobs) Silence() { j.closed.Store(true) }

func (j *Jobs) close() {
	j.Silence()
	for _, job := range j.running {
		job.cancel()
	}
	j.running = nil
	joined := make(chan struct{})
	go func() {
		j.working.Wait()
		close(joined)
	}()
	select {
	case <-joined:
	case <-time.After(closingPatience):
	}
}

// pause waits for a time, and reports whether the work is still wanted.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
