// Package rest lets the UI thread sleep while the window is untouched.
// Fyne polls for events sixty times a second, and waking up for that can take 4% of a core.
package rest

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// calm is how long a window must have been still.
	calm = 2 * time.Second
	// nap is the longest sleep. Only what Fyne queues for itself, such as a change of the system's theme, waits for it.
	nap = 500 * time.Millisecond
	// turn lets Fyne do such work between two naps.
	turn = 20 * time.Millisecond
)

// Sleeper has the UI thread sleep until there is an event, or work for it.
type Sleeper struct {
	lock sync.Mutex
	// isWanted says that work has been queued since the last try to sleep.
	isAsleep, isWanted bool
}

// Do is fyne.Do, and wakes the thread.
func (s *Sleeper) Do(work func()) {
	fyne.Do(work)
	s.lock.Lock()
	defer s.lock.Unlock()
	s.isWanted = true
	if s.isAsleep {
		interruptWait()
	}
}

// Watch begins to look out for a still window. The function is called on the UI thread.
func (s *Sleeper) Watch(lastPainted func() time.Time) { s.watchAfter(calm, lastPainted) }

func (s *Sleeper) watchAfter(pause time.Duration, lastPainted func() time.Time) {
	time.AfterFunc(pause, func() {
		onUIThread(func() {
			if time.Since(lastPainted()) >= calm && s.sleep() {
				s.watchAfter(turn, lastPainted)
			} else {
				s.watchAfter(calm, lastPainted)
			}
		})
	})
}

// sleep reports whether nothing cut it short.
func (s *Sleeper) sleep() bool {
	if !s.fallAsleep() {
		return false
	}
	start := time.Now()
	waitForEvents(nap)
	s.lock.Lock()
	defer s.lock.Unlock()
	s.isAsleep = false
	return time.Since(start) >= nap
}

func (s *Sleeper) fallAsleep() bool {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.isAsleep = !s.isWanted
	s.isWanted = false
	return s.isAsleep
}
