//go:build linux

// Keys opens the real window on a folder, types and presses Down in it, and prints a line for each key.
// That has, in nanoseconds, what the UI thread took to handle the key,
// that thread's processor time until the next frame was painted, and all threads'.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime/pprof"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/sys/unix"

	"changelens/model/source"
	"changelens/ui"
	"changelens/ui/internal/letters"
	"changelens/ui/internal/pace"
)

// pause is a fast typist's, and leaves time for a frame.
const pause = 80 * time.Millisecond

func main() {
	profile := flag.String("profile", "", "write a profile of the typing to this file")
	yardstick := flag.Bool("label", false, "open a window in which each key only changes one label")
	pages := flag.Bool("pages", false, "open a release's page and choose notes, in place of typing")
	still := flag.Bool("still", false, "have the window repainted with nothing changed, in place of typing")
	flag.BoolVar(&letters.Uncached, "uncached", false, "switch the glyph cache off")
	flag.Parse()
	pace.ForStart()
	app.SetMetadata(fyne.AppMetadata{Migrations: map[string]bool{"fyneDo": true}})
	a := app.New()
	defer pprof.StopCPUProfile()
	operate := func(u user) {
		defer fyne.Do(a.Quit)
		u.awaitSource()
		if *profile != "" {
			startProfile(*profile)
		}
		switch {
		case *pages:
			u.openPages()
		case *still:
			u.repaint()
		default:
			u.searchAndStep()
		}
	}
	a.Lifecycle().SetOnStarted(func() { go operate(user{a.Driver().AllWindows()[0]}) })
	if *yardstick {
		showCounter(a)
	} else {
		ui.Run(a, ui.Options{Source: source.Of(flag.Arg(0))})
	}
}

// counter is a label that counts keys.
type counter struct {
	widget.Label
	keys int
}

func (c *counter) TypedRune(rune) {
	c.keys++
	c.SetText("Keys so far: " + strconv.Itoa(c.keys))
}

func (c *counter) TypedKey(*fyne.KeyEvent) { c.TypedRune(0) }
func (*counter) FocusGained()              {}
func (*counter) FocusLost()                {}

func showCounter(a fyne.App) {
	label := &counter{}
	label.ExtendBaseWidget(label)
	window := a.NewWindow("Keys – one label")
	window.SetContent(label)
	window.Resize(fyne.NewSize(1280, 800))
	window.Canvas().Focus(label)
	window.ShowAndRun()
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

func timeOn(clock int32) time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(clock, &now); err != nil {
		log.Fatal(err)
	}
	return time.Duration(now.Nano())
}

// user works the window from a goroutine of its own.
type user struct{ window fyne.Window }

func (u user) awaitSource() {
	for opened := false; !opened; time.Sleep(time.Second) {
		fyne.DoAndWait(func() { opened = strings.Contains(u.window.Title(), "–") })
	}
}

func (user) unmeasured(act func()) {
	fyne.DoAndWait(act)
	time.Sleep(pause)
}

func (user) measured(act func()) {
	var handled, thread, process time.Duration
	fyne.DoAndWait(func() {
		start := time.Now()
		thread = timeOn(unix.CLOCK_THREAD_CPUTIME_ID)
		process = timeOn(unix.CLOCK_PROCESS_CPUTIME_ID)
		act()
		handled = time.Since(start)
	})
	time.Sleep(pause)
	fyne.DoAndWait(func() {
		thread = timeOn(unix.CLOCK_THREAD_CPUTIME_ID) - thread
		process = timeOn(unix.CLOCK_PROCESS_CPUTIME_ID) - process
		fmt.Println(handled.Nanoseconds(), thread.Nanoseconds(), process.Nanoseconds())
	})
}

// repaint gives the least that a key can cost, as Fyne draws every object again after any change.
func (u user) repaint() {
	const repaints = 60
	u.unmeasured(func() { u.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown}) })
	for range repaints {
		u.measured(func() { u.window.Canvas().Refresh(&canvas.Rectangle{}) })
	}
}

func (u user) searchAndStep() {
	focused := u.window.Canvas().Focused
	press := func(name fyne.KeyName) { u.measured(func() { focused().TypedKey(&fyne.KeyEvent{Name: name}) }) }
	queries := []string{"pod deletion", "--grace-period", "kubelet kind:bug", "finalizer", "volume -csi", "CVE"}
	for _, query := range queries {
		for _, letter := range query {
			u.measured(func() { focused().TypedRune(letter) })
		}
		for range 15 {
			press(fyne.KeyDown)
		}
		press(fyne.KeyEscape)
	}
}
