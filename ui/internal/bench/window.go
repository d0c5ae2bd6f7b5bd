//go:build linux

package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"changelens/ui/internal/xvfb"
)

var (
	// listArea has text only when rows are listed, and labelArea when the empty window is painted.
	listArea = image.Rect(260, 500, 700, 560)
	// treeArea has text only when the whole source has been read.
	treeArea  = image.Rect(40, 105, 200, 200)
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

func (b bench) start() {
	screen := must(xvfb.Start(b.scratch))
	defer screen.Stop()
	ours := func() showing { return b.show(screen, listArea, "changelens", b.corpus) }
	whole := func() showing { return b.show(screen, treeArea, "changelens", b.corpus) }
	empty := func() showing { return b.show(screen, labelArea, "emptywindow") }
	starting := func(show func() showing) func() time.Duration {
		return func() time.Duration {
			s := show()
			s.close()
			return s.took
		}
	}
	times := medians(21, starting(ours), starting(empty), starting(whole))
	printRow("Start to a painted list", millis(times[0]), "a one-line Fyne window", millis(times[1]), 1.5)
	printRow("Start to the whole source, with its trees", millis(times[2]), "that window", millis(times[1]), 0)
}

func (b bench) memory() {
	screen := must(xvfb.Start(b.scratch))
	defer screen.Stop()
	s := b.show(screen, labelArea, "emptywindow")
	yardstick := residentPeakOf(s.pid)
	s.close()
	s = b.show(screen, listArea, "changelens", b.corpus)
	check(screen.Focus("Changelens"))
	s.idle()
	pages := pageThrough(screen)
	peak := megabytes(residentPeakOf(s.pid))
	what := fmt.Sprintf("Peak resident memory over all %d pages", pages)
	printRow(what, peak, "that window", megabytes(yardstick), 2.2)
	s.close()

	if fonts, _ := exec.Command("fc-list", ":lang=zh").Output(); len(fonts) == 0 {
		log.Print("No Chinese font is installed, so that row is left out.")
		return
	}
	s = b.show(screen, listArea, "changelens", b.chineseNotes())
	defer s.close()
	check(screen.Focus("Changelens"))
	pages = pageThrough(screen)
	peak = megabytes(residentPeakOf(s.pid))
	printRow(fmt.Sprintf("The same over %d pages of Chinese", pages), peak, "that window", megabytes(yardstick), 0)
}

// processorTime is that of all the program's threads.
func (s showing) processorTime() time.Duration {
	const userAt, tick = 11, 10 * time.Millisecond
	_, afterName, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.pid)))), ") ")
	fields := strings.Fields(afterName)
	return time.Duration(must(strconv.Atoi(fields[userAt]))+must(strconv.Atoi(fields[userAt+1]))) * tick
}

// idle watches a window that has just opened, and so has the cursor in its search box.
func (s showing) idle() {
	const settling, watched = 3 * time.Second, 10 * time.Second
	time.Sleep(settling)
	before := s.processorTime()
	time.Sleep(watched)
	used := s.processorTime() - before
	printRow("An untouched window with the search box focused", millis(used), "one core", millis(watched), 0.03)
}

// chineseNotes writes a changelog of random letters, drawn from as many as are in everyday use.
func (b bench) chineseNotes() string {
	const releases, notes, firstLetter, letters = 100, 60, 0x4e00, 3500
	random := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	for minor := releases; minor > 0; minor-- {
		fmt.Fprintf(&text, "\n## 1.%d.0\n\n", minor)
		for range notes {
			text.WriteString("- ")
			for range 30 + random.IntN(90) {
				text.WriteRune(firstLetter + random.Int32N(letters))
			}
			text.WriteString("。\n")
		}
	}
	name := filepath.Join(b.scratch, "chinese.md")
	check(os.WriteFile(name, []byte(text.String()), 0o600))
	return name
}

// pageThrough presses PageDown as soon as each page is painted, until the list stops moving.
func pageThrough(screen *xvfb.Screen) (pages int) {
	must(screen.Run("xdotool", "key", "Down", "Next"))
	time.Sleep(time.Second)
	for moved := true; moved; pages++ {
		before := screen.Checksum(listArea)
		must(screen.Run("xdotool", "key", "--delay", "0", "Next"))
		moved = xvfb.Await(3*time.Second, func() bool { return screen.Checksum(listArea) != before })
	}
	return pages
}
