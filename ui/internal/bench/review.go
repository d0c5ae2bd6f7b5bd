//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"changelens/model/review"
)

// inventedChangelog has thirty releases as release tools write them, in 20 kB. The bump passes six, and one breaks.
func inventedChangelog(name string) string {
	var text strings.Builder
	site := "https://github.com/example/" + name
	for release := 29; release >= 0; release-- {
		version := fmt.Sprintf("%d.%d.0", 1+release/5, release%5)
		date := fmt.Sprintf("%d-%02d-01", 2020+release/12, 1+release%12)
		fmt.Fprintf(&text, "## [%s](%s/compare/a...b) (%s)\n\n", version, site, date)
		if release%5 == 0 {
			fmt.Fprintf(&text, "### Breaking changes\n\n* `moor%d()` is gone; call `berth()` instead\n\n", release)
		}
		for i, section := range []string{"### Features\n\n", "", "\n### Bug Fixes\n\n", ""} {
			number := 100 + 4*release + i
			note := fmt.Sprintf("keep load %d of %s steady when the `wind` turns during a lift", number, name)
			fmt.Fprintf(&text, "%s* **crane:** %s ([#%d](%s/issues/%d))\n", section, note, number, site, number)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// inventedModule is a copy's code, in 10 kB.
func inventedModule() string {
	var text strings.Builder
	for i := range 100 {
		fmt.Fprintf(&text, "export function lift%d(load, options = {}) {\n", i)
		text.WriteString("  return hoist(load, {...options, steady: true})\n}\n\n")
	}
	return text.String()
}

// inventBump makes a checkout with an uncommitted bump, and a folder of the same changelogs for the yardstick.
func (b bench) inventBump(count int) (checkout, changelogs string) {
	checkout = filepath.Join(b.scratch, fmt.Sprint("bump", count))
	changelogs = filepath.Join(b.scratch, fmt.Sprint("changelogs", count))
	write := func(text string, name ...string) {
		check(os.MkdirAll(filepath.Dir(filepath.Join(name...)), 0o700))
		check(os.WriteFile(filepath.Join(name...), []byte(text), 0o600))
	}
	lock := `{"lockfileVersion": 3, "packages": {"": {}`
	for i := range count {
		name := fmt.Sprint("crane", i)
		lock += `, "node_modules/` + name + `": {"version": "VERSION"}`
		write(inventedChangelog(name), changelogs, "CHANGELOG-"+name+".md")
		write(inventedChangelog(name), checkout, "node_modules", name, "CHANGELOG.md")
		manifest := `{"name": "` + name + `", "version": "6.4.0", "repository": "example/` + name + `"}`
		write(manifest, checkout, "node_modules", name, "package.json")
		if i%10 == 0 {
			write(inventedModule(), checkout, "node_modules", name, "index.js")
			write("import * as crane from '"+name+"'\n\ncrane.moor25()\ncrane.lift1()\n", checkout, "src", name+".js")
		}
	}
	write("node_modules\n", checkout, ".gitignore")
	write(strings.ReplaceAll(lock, "VERSION", "5.3.0")+"}}", checkout, "package-lock.json")
	const committer = "-c user.name=Bench -c user.email=bench@example.org -c commit.gpgsign=false"
	for _, command := range []string{"init -q", "add .", committer + " commit -qm Begin"} {
		check(exec.Command("git", append([]string{"-C", checkout}, strings.Fields(command)...)...).Run())
	}
	write(strings.ReplaceAll(lock, "VERSION", "6.4.0")+"}}", checkout, "package-lock.json")
	return checkout, changelogs
}

func (b bench) review() {
	const count = 500
	checkout, changelogs := b.inventBump(count)
	large, _ := b.inventBump(10 * count)
	compare := func() *review.Review {
		return must(review.Compare(context.Background(), review.Input{Paths: []string{checkout}}))
	}
	read := func() *review.Review { return must(compare().Read(context.Background(), review.Options{})) }
	if done := read(); done.Gaps() != "" || len(done.Shown) != count {
		log.Fatal("the invented bump is not read whole: ", done.Summary(), "; ", done.Gaps())
	}
	reviewing := running(b.program("changelens"), "review", checkout)
	times := medians(11, reviewing, running(b.program("goldmarkonly"), changelogs))
	printRow("Whole process: `review` of 500 dependencies", millis(times[0]), "goldmark alone", millis(times[1]), 1)
	times = medians(11, timed(func() { compare() }), timed(func() { read() }))
	printRow("Their list, before any notes", millis(times[0]), "all of them read", millis(times[1]), 0.5)
	times = medians(5, running(b.program("changelens"), "review", large), reviewing)
	printRow("Ten times the dependencies", millis(times[0]), "500", millis(times[1]), 12)
}
