//go:build linux

// Keys opens the real window on a folder, types and presses Down in it, and prints a line for each key:
// the nanoseconds that the UI thread took to handle it, and its processor time until the next frame was painted.
// A second argument names a file for a profile of the typing.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"runtime/pprof"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"golang.org/x/sys/unix"

	"changelens/model/source"
	"changelens/ui"
)

// pause is a fast typist's, and leaves time for a frame.
const pause = 80 * time.Millisecond

func main() {
	debug.SetGCPercent(300) // as the program does
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	a := app.New()
	defer pprof.StopCPUProfile()
	a.Lifecycle().SetOnStarted(func() { go operate(a, a.Driver().AllWindows()[0]) })
	ui.Run(a, ui.Options{Source: source.Of(os.Args[1])})
}

func startProfile(name string) {
	file, err := os.Create(name)
	if err == nil {
		err = pprof.StartCPUProfile(file)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		log.Fatal(err)
	}
	return time.Duration(now.Nano())
}

func operate(a fyne.App, window fyne.Window) {
	for opened := false; !opened; time.Sleep(time.Second) {
		fyne.DoAndWait(func() { opened = strings.Contains(window.Title(), "–") })
	}
	if len(os.Args) > 2 {
		startProfile(os.Args[2])
	}
	send := func(key func(fyne.Focusable)) {
		var handled, before time.Duration
		fyne.DoAndWait(func() {
			start := time.Now()
			before = threadTime()
			key(window.Canvas().Focused())
			handled = time.Since(start)
		})
		time.Sleep(pause)
		fyne.DoAndWait(func() { fmt.Println(handled.Nanoseconds(), (threadTime() - before).Nanoseconds()) })
	}
	press := func(name fyne.KeyName) { send(func(to fyne.Focusable) { to.TypedKey(&fyne.KeyEvent{Name: name}) }) }
	for _, query := range []string{"pod deletion", "--grace-period", "kubelet kind:bug", "finalizer", "volume -csi", "CVE"} {
		for _, letter := range query {
			send(func(to fyne.Focusable) { to.TypedRune(letter) })
		}
		for range 15 {
			press(fyne.KeyDown)
		}
		press(fyne.KeyEscape)
	}
	fyne.Do(a.Quit)
}
