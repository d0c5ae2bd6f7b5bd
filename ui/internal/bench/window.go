//go:build linux

package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"os"
	"strings"
	"time"

	"changelens/ui/internal/xvfb"
)

var (
	// listArea has text only when rows are listed, and labelArea when the empty window is painted.
	listArea  = image.Rect(260, 500, 700, 560)
	labelArea = image.Rect(4, 4, 300, 40)
)

// showing is a program whose window has been painted.
type showing struct {
	pid   int
	took  time.Duration
	close func()
}

func (b bench) show(screen *xvfb.Screen, area image.Rectangle, program string, args ...string) showing {
	ctx, cancel := context.WithCancel(context.Background())
	command := screen.Command(ctx, must(os.MkdirTemp(b.scratch, "home")), b.program(program), args...)
	start := time.Now()
	check(command.Start())
	painted := xvfb.Await(time.Minute, func() bool { return screen.ShowsText(area) })
	s := showing{command.Process.Pid, time.Since(start), func() {
		cancel()
		_ = command.Wait() // it reports the kill
		xvfb.Await(time.Minute, func() bool { return !screen.ShowsText(area) })
	}}
	if !painted {
		s.close()
		log.Fatal(program, " painted nothing")
	}
	return s
}

// peakResident gives the most memory that the program has had resident.
func (s showing) peakResident() int {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid)))), "VmHWM:")
	var kibibytes int
	must(fmt.Sscan(rest, &kibibytes))
	return kibibytes << 10
}

func (b bench) window() {
	screen := must(xvfb.Start(b.scratch))
	defer screen.Stop()
	ours := func() showing { return b.show(screen, listArea, "changelens", b.corpus) }
	empty := func() showing { return b.show(screen, labelArea, "emptywindow") }
	starting := func(show func() showing) func() time.Duration {
		return func() time.Duration {
			s := show()
			s.close()
			return s.took
		}
	}
	times := medians(21, starting(ours), starting(empty))
	b.keys(screen)
	report("Start to a painted list", millis(times[0]), "a one-line Fyne window", millis(times[1]), 2.5)

	s := empty()
	yardstick := s.peakResident()
	s.close()
	s = ours()
	defer s.close()
	pages := pageThrough(screen)
	report(fmt.Sprintf("Peak resident memory over all %d pages", pages), megabytes(s.peakResident()), "that window", megabytes(yardstick), 3)
}

// pageThrough presses PageDown as soon as each page is painted, until the list stops moving.
func pageThrough(screen *xvfb.Screen) (pages int) {
	check(screen.Focus("Changelens"))
	must(screen.Run("xdotool", "key", "Down", "Next"))
	time.Sleep(time.Second)
	for moved := true; moved; pages++ {
		before := screen.Checksum(listArea)
		must(screen.Run("xdotool", "key", "--delay", "0", "Next"))
		moved = xvfb.Await(3*time.Second, func() bool { return screen.Checksum(listArea) != before })
	}
	return pages
}

func (b bench) keys(screen *xvfb.Screen) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	output := must(screen.Command(ctx, must(os.MkdirTemp(b.scratch, "home")), b.program("keys"), b.corpus).Output())
	var handled, painted []time.Duration
	for line := range strings.Lines(string(output)) {
		var first, second time.Duration
		must(fmt.Sscan(line, &first, &second))
		handled, painted = append(handled, first), append(painted, second)
	}
	ripgrep := millis(medians(51, b.ripgrep())[0])
	report("Handling a key, 95th percentile", millis(percentile(handled, 0.95)), "ripgrep", ripgrep, 1)
	report("The same with Fyne's repaint after it", millis(percentile(painted, 0.95)), "ripgrep", ripgrep, 1)
}
