//go:build linux && cgo && !ci

package rest

import (
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/unix"
)

// onUIThread drops the work if Fyne has stopped, which then runs it on the caller's thread.
func onUIThread(work func()) {
	fyne.Do(func() {
		if unix.Gettid() == unix.Getpid() {
			work()
		}
	})
}

// waitForEvents also hands the events that come to Fyne.
func waitForEvents(longest time.Duration) { glfw.WaitEventsTimeout(longest.Seconds()) }

func interruptWait() { glfw.PostEmptyEvent() }
