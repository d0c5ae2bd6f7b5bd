//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"changelens/ui/internal/xvfb"
)

// typing has a time for each key: to handle it, the UI thread's with the repaint, and that of all threads.
type typing struct{ handled, painted, inAll []time.Duration }

func (b bench) typeIn(screen *xvfb.Screen, into *typing, args ...string) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	output := must(screen.Command(ctx, must(os.MkdirTemp(b.scratch, "home")), b.program("keys"), args...).Output())
	for line := range strings.Lines(string(output)) {
		var handled, painted, inAll time.Duration
		must(fmt.Sscan(line, &handled, &painted, &inAll))
		into.handled = append(into.handled, handled)
		into.painted = append(into.painted, painted)
		into.inAll = append(into.inAll, inAll)
	}
}

func (b bench) keys() {
	screen := must(xvfb.Start(b.scratch))
	defer screen.Stop()
	var ours, label, still, uncached typing
	for range 2 {
		b.typeIn(screen, &ours, b.corpus)
		b.typeIn(screen, &label, "-label")
		b.typeIn(screen, &still, "-still", b.corpus)
		b.typeIn(screen, &uncached, "-uncached", b.corpus)
	}
	slow := func(times []time.Duration) figure { return millis(percentile(times, 0.95)) }
	usual := func(times []time.Duration) figure { return millis(percentile(times, 0.5)) }
	const oneLabel = "a window in which one label changes"
	ripgrep := millis(medians(51, b.ripgrep())[0])
	printRow("Handling a key, 95th percentile", slow(ours.handled), "ripgrep", ripgrep, 1)
	printRow("The same with Fyne's repaint after it", slow(ours.painted), "ripgrep", ripgrep, 1)
	printRow("A key with its repaint, 95th percentile", slow(ours.painted), oneLabel, slow(label.painted), 1.5)
	printRow("The same, median", usual(ours.painted), "that window", usual(label.painted), 1.8)
	printRow("A repaint with nothing changed, median", usual(still.painted), "that window", usual(label.painted), 0)
	printRow("A key, median, with the threads that paint and render", usual(ours.inAll), "that window", usual(label.inAll), 0)
	printRow("The same", usual(ours.inAll), "the glyph cache switched off", usual(uncached.inAll), 0)
}
