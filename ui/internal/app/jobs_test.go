package app

import (
	"context"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"changelens/model/source"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// quiet has only the events that jobs tell of.
type quiet struct{ Events }

func (quiet) Redraw()       {}
func (quiet) Refuse(string) {}

// thread plays the UI thread, and records which work has finished.
type thread struct {
	*Jobs
	queue    chan func()
	finished []string
}

func newThread(t *testing.T) *thread {
	th := &thread{queue: make(chan func(), 10)}
	th.Jobs = &Jobs{dispatch: func(do func()) { th.queue <- do }, events: quiet{}}
	t.Cleanup(th.close)
	return th
}

// work goes on until it is let go, or is no longer wanted.
func (th *thread) work(name string) (work Work, finish func()) {
	released := make(chan struct{})
	work = func(ctx context.Context, _ source.Progress) func() {
		select {
		case <-released:
		case <-ctx.Done():
		}
		return func() { th.finished = append(th.finished, name) }
	}
	return work, func() {
		close(released)
		(<-th.queue)()
	}
}

func TestAJobReplacesOnlyTheOneWithItsKey(t *testing.T) {
	th := newThread(t)
	download, finishDownload := th.work("download")
	old, _ := th.work("old")
	fresh, finishFresh := th.work("fresh")
	th.Start(Job{Key: "download"}, download)
	th.Start(Job{Key: "open"}, old)
	th.Start(Job{Key: "open"}, fresh)
	(<-th.queue)()
	finishFresh()
	finishDownload()
	if !slices.Equal(th.finished, []string{"fresh", "download"}) || !th.Idle() {
		t.Errorf("finished %v", th.finished)
	}
}

func TestACommandWaitsForAnAwaitedJobEvenIfThatIsCancelled(t *testing.T) {
	th := newThread(t)
	command := func() { th.finished = append(th.finished, "command") }
	plan, finishPlan := th.work("plan")
	th.Start(Job{Key: "plan", Awaited: true}, plan)
	th.WhenReady(command)
	finishPlan()

	cancelled, _ := th.work("cancelled")
	th.Start(Job{Key: "plan", Awaited: true}, cancelled)
	th.WhenReady(command)
	th.Cancel(th.Find("plan"))
	(<-th.queue)()
	if !slices.Equal(th.finished, []string{"plan", "command", "command"}) {
		t.Errorf("the order is %v", th.finished)
	}
}

func TestClosingJoinsTheWorkAndDropsItsResult(t *testing.T) {
	th := newThread(t)
	endless, _ := th.work("endless")
	th.Start(Job{Key: "watch"}, endless)
	th.close()
	if len(th.queue) != 1 {
		t.Fatal("the work had not ended")
	}
	(<-th.queue)()
	if len(th.finished) > 0 {
		t.Errorf("finished %v", th.finished)
	}
}
