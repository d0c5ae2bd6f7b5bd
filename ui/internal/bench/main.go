//go:build linux

// Bench measures Changelens beside yardsticks, in one run, and prints the ratios. `make bench` runs it.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"changelens/ui/internal/pace"
)

// bench knows where the corpus and the built programs are.
type bench struct{ programs, corpus, scratch string }

// parts can be chosen by name. They run in this order.
var parts = []struct {
	name string
	run  func(bench)
}{
	{"process", bench.process},
	{"query", bench.query},
	{"start", bench.start},
	{"keys", bench.keys},
	{"page", bench.page},
	{"memory", bench.memory},
	{"layout", bench.layout},
	{"heap", bench.heap},
	{"scale", bench.scale},
	{"growth", bench.growth},
	{"scan", bench.scan},
	{"review", bench.review},
	{"api", bench.api},
	{"history", bench.history},
}

func main() {
	log.SetFlags(0)
	pace.ForStart()
	if len(os.Args) < 3 || slices.ContainsFunc(os.Args[3:], isUnknownPart) {
		log.Fatal("usage: bench PROGRAM_FOLDER CORPUS_FOLDER [" + strings.Join(partNames(), "|") + "]...")
	}
	b := bench{programs: os.Args[1], corpus: os.Args[2], scratch: must(os.MkdirTemp("", "changelens-bench"))}
	defer func() { check(os.RemoveAll(b.scratch)) }()
	fmt.Println("| What | Changelens | Against | Yardstick | Ratio | Target |\n|---|---|---|---|---|---|")
	chosen := os.Args[3:]
	for _, part := range parts {
		if len(chosen) == 0 || slices.Contains(chosen, part.name) {
			part.run(b)
		}
	}
}

func isUnknownPart(name string) bool { return !slices.Contains(partNames(), name) }

func partNames() []string {
	var names []string
	for _, part := range parts {
		names = append(names, part.name)
	}
	return names
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (b bench) program(name string) string { return filepath.Join(b.programs, name) }

// figure is a measurement in a unit.
type figure struct {
	value float64
	unit  string
}

func millis(d time.Duration) figure { return figure{d.Seconds() * 1000, "ms"} }
func megabytes(bytes int) figure    { return figure{float64(bytes) / 1e6, "MB"} }

func (f figure) String() string {
	if f.value >= 100 {
		return fmt.Sprintf("%.0f %s", f.value, f.unit)
	}
	return fmt.Sprintf("%.3g %s", f.value, f.unit)
}

// printRow prints a row. A target of zero means that there is none.
func printRow(what string, ours figure, against string, theirs figure, target float64) {
	ratio := ours.value / theirs.value
	verdict := fmt.Sprintf("%g×, met", target)
	if target == 0 {
		verdict = "none"
	} else if ratio > target {
		verdict = fmt.Sprintf("%g×, MISSED", target)
	}
	fmt.Printf("| %s | %s | %s | %s | %.3g× | %s |\n", what, ours, against, theirs, ratio, verdict)
}

func percentile(times []time.Duration, share float64) time.Duration {
	return slices.Sorted(slices.Values(times))[int(share*float64(len(times)))]
}

// medians runs the trials in turn, so that a busy moment hits all alike. The first round only warms caches.
func medians(rounds int, trials ...func() time.Duration) []time.Duration {
	times := make([][]time.Duration, len(trials))
	for range rounds + 1 {
		for i, trial := range trials {
			times[i] = append(times[i], trial())
		}
	}
	middles := make([]time.Duration, len(trials))
	for i := range trials {
		middles[i] = percentile(times[i][1:], 0.5)
	}
	return middles
}

func timed(work func()) func() time.Duration {
	return func() time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	}
}

func running(program string, args ...string) func() time.Duration {
	return timed(func() { must(exec.Command(program, args...).Output()) })
}

func (b bench) ripgrep() func() time.Duration { return running("rg", "-i", "-c", "deletion", b.corpus) }

func (b bench) process() {
	searching := running(b.program("changelens"), "search", "-s", b.corpus, "#110482")
	times := medians(31, searching, running(b.program("goldmarkonly"), b.corpus))
	printRow("Whole process: `search '#110482'`", millis(times[0]), "goldmark alone", millis(times[1]), 0.5)
}
