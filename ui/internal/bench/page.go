//go:build linux

package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"changelens/ui/internal/xvfb"
)

func (b bench) page() {
	screen := must(xvfb.Start(b.scratch))
	defer screen.Stop()
	longer := b.withLongerRelease(10)
	var usual, long typing
	for range 2 {
		b.typeIn(screen, &usual, "-pages", b.corpus)
		b.typeIn(screen, &long, "-pages", longer)
	}
	// The program's lines are an opening and a note's choosing, in turn.
	median := func(of typing, turn int) figure {
		var times []time.Duration
		for i := turn; i < len(of.painted); i += 2 {
			times = append(times, of.painted[i])
		}
		return millis(percentile(times, 0.5))
	}
	printRow("Opening v1.27.0's page, with its list", median(usual, 0), "choosing one note", median(usual, 1), 2)
	printRow("The same for a release ten times its size", median(long, 0), "choosing one note", median(long, 1), 2)
}

// withLongerRelease writes the corpus with so many times the notes in v1.27.0, and gives its folder.
func (b bench) withLongerRelease(times int) string {
	folder := filepath.Join(b.scratch, "longer")
	enlarge(b.corpus, folder, 1)
	name := filepath.Join(folder, "CHANGELOG-1.27.md")
	text := string(must(os.ReadFile(name)))
	_, release, _ := strings.Cut(text, "\n# v1.27.0\n")
	release, _, _ = strings.Cut(release, "\n# v1.27.0-")
	_, notes, found := strings.Cut(release, "\n## Urgent Upgrade Notes")
	if !found {
		log.Fatal(name, " has no notes of v1.27.0")
	}
	longer := release
	for i := 1; i < times; i++ {
		longer += "\n## Urgent Upgrade Notes" + reworded(notes, i)
	}
	check(os.WriteFile(name, []byte(strings.Replace(text, release, longer, 1)), 0o600))
	return folder
}
