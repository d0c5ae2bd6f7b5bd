//go:build linux

package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"changelens/model"
	"changelens/model/source"
)

// history opens a checkout that has tags and no changelog.
func (b bench) history() {
	const commits = 50_000
	usual := b.writeHistory(commits)
	large := b.writeHistory(10 * commits)
	times := medians(5, timed(openingHistory(usual, commits)), running("git", "-C", usual, "log"))
	what := "Opening a checkout of " + model.Count(commits) + " commits"
	printRow(what, millis(times[0]), "`git log`", millis(times[1]), 3)

	times = medians(1, timed(openingHistory(large, 10*commits)), timed(openingHistory(usual, commits)))
	printRow("The same with "+model.Count(10*commits), millis(times[0]), "a tenth as many", millis(times[1]), growthTarget)
}

func openingHistory(folder string, commits int) func() {
	return func() {
		loaded := must(source.NewLoader().Load(context.Background(), source.Of(folder), nil))
		expect(len(loaded.Problems) == 0, "no problems")
		expect(len(loaded.Library.Releases) == commits/commitsPerTag, "a release for each tag")
		expect(len(loaded.Library.Notes) > commits/2, "a note for most commits")
	}
}

const commitsPerTag = 250

// commitMessages have a commit's number in the place of %[1]d. The last is a merge's.
var commitMessages = []string{
	"fix(lid): keep hinge %[1]d shut while the kiln is hot (#%[1]d)\n\nIt opened at the first draught.\n",
	"Add a chart for cone %[1]d\n\nThe chart shows how far the cone has bent.\n\nSigned-off-by: Potter <potter@example.org>\n",
	"docs: say how shelf %[1]d is levelled (#%[1]d)\n",
	"Remove the deprecated `vent%[1]d` option\n\nUse the damper in its place.\n",
	"ci: cache the toolchain of job %[1]d\n",
	"feat: let the timer of oven %[1]d count down (#%[1]d)\n",
	"Make the probe of zone %[1]d read in kelvin\n",
	"chore(deps): bump glaze from 1.%[1]d.0 to 1.%[1]d.1 (#%[1]d)\n",
	"Try a stiffer spring in latch %[1]d\n",
	"Merge pull request #%[1]d from potter/latch\n\nKeep latch %[1]d from rattling\n",
}

// writeHistory makes a checkout in which each commit changes one file.
func (b bench) writeHistory(commits int) string {
	var stream strings.Builder
	for n := 1; n <= commits; n++ {
		message := fmt.Sprintf(commitMessages[(n-1)%len(commitMessages)], n)
		fmt.Fprintf(&stream, "commit refs/heads/main\nmark :%d\n", n)
		fmt.Fprintf(&stream, "committer Potter <potter@example.org> %d +0000\n", 1_500_000_000+600*n)
		fmt.Fprintf(&stream, "data %d\n%s", len(message), message)
		if n%len(commitMessages) == 0 {
			fmt.Fprintf(&stream, "from :%d\nmerge :%d\n", n-2, n-1)
		}
		fmt.Fprintf(&stream, "M 100644 inline count\ndata <<END\n%d\nEND\n\n", n)
		if tag := n / commitsPerTag; n%commitsPerTag == 0 {
			fmt.Fprintf(&stream, "reset refs/tags/v%d.%d.0\nfrom :%d\n\n", 1+tag/20, tag%20, n)
		}
	}
	folder := filepath.Join(b.scratch, fmt.Sprint("history-", commits))
	check(exec.Command("git", "init", "--quiet", "--initial-branch=main", folder).Run())
	importing := exec.Command("git", "-C", folder, "fast-import", "--quiet")
	importing.Stdin = strings.NewReader(stream.String())
	check(importing.Run())
	return folder
}
