//go:build linux

package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/parse"
	"changelens/model/report"
	"changelens/model/upgrade"
	"changelens/ui/internal/app/saved"
)

// growthTarget leaves room for the processor's caches, which only the small input fits. A square law gives 100.
const growthTarget = 20

// growth has the strange inputs that could cost more than their size warrants.
func (b bench) growth() {
	for _, row := range []struct {
		what  string
		size  int
		trial func(size int) func()
	}{
		{"Reading a note that thanks %s people", 40_000, thanking},
		{"Reading lines of %s `[SIG A]`", 7_500, tagging},
		{"A plan that loses %s patch releases", 4_000, losing},
		{"The first mark in a release of %s notes", 40_000, marking},
	} {
		times := medians(11, collected(row.trial(row.size)), collected(row.trial(row.size/10)))
		what := fmt.Sprintf(row.what, model.Count(row.size))
		printRow(what, millis(times[0]), "a tenth as many", millis(times[1]), growthTarget)
	}
	const notes = 1_000_000
	large := b.writeNotes(notes)
	small := b.writeNotes(notes / 10)
	peak := b.peakOfPlan(large, report.JSON)
	printRow("Peak memory of a million notes' JSON plan", peak, "a tenth as many", b.peakOfPlan(small, report.JSON), 12)
	printRow("The same", peak, "that plan as text", b.peakOfPlan(large, report.Text), 1.5)
	printRow("The same", peak, "its budget", megabytes(800e6), 1)
}

// collected gives the processor time of some work, without that for the garbage of the trial before it.
func collected(work func()) func() time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return func() time.Duration {
		runtime.GC()
		before := used()
		work()
		return used() - before
	}
}

// numbered repeats a text, with each number from first on in the place of its %[1]d.
func numbered(format string, first, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, first+i)
	}
	return text.String()
}

func libraryOf(text string) *model.Library {
	return fold.Library(must(parse.Read(model.File{Name: "CHANGELOG.md"}, text)))
}

func expect(holds bool, what string) {
	if !holds {
		log.Fatal("expected ", what)
	}
}

func thanking(people int) func() {
	text := "## 1.0.0\n- Mend the lid. Thanks to\n" + numbered("  @person%[1]d,\n", 1, people) + "  who all saw it leak\n"
	return func() { expect(len(libraryOf(text).Notes[0].Authors) > 1, "those thanked as authors") }
}

func tagging(tags int) func() {
	note := "- Mend lid %[1]d (#%[1]d, @potter) " + strings.Repeat("[SIG A] ", tags) + "\n"
	text := "## 1.0.0\n" + numbered(note, 1, 100)
	return func() { expect(len(libraryOf(text).Notes[0].SIGs) == 1, "one SIG") }
}

// losing plans a move to 1.1.0 from the last patch of 1.0, each of whose fixes came in a patch of 1.1.
func losing(patches int) func() {
	const first = 10_000 // 1.1.2000 would be a date
	const fix = "- Mend hinge %[1]d (#%[1]d, @potter)\n"
	library := libraryOf("## 1.0.0\n- First\n## 1.1.0\n### Changelog since v1.0.0\n- Add a spout\n" +
		numbered("## 1.0.%[1]d\n"+fix+"## 1.1.%[1]d\n"+fix, first, patches))
	request := upgrade.Request{Library: library, From: fmt.Sprint("1.0.", first+patches-1), To: "1.1.0"}
	return func() {
		plan := must(upgrade.Make(request))
		expect(len(plan.Lost) == patches, "each patch's fix to be lost")
		must(report.OfPlan(plan, report.PlanOptions{}).Write(io.Discard, report.Text))
	}
}

// marking ticks a change and then counts the ticks, as the Upgrade screen does.
func marking(notes int) func() {
	library := libraryOf("## 1.0.0\n" + numbered("- Mend hinge %[1]d\n", 1, notes))
	return func() {
		marks, _ := must(saved.ReadReview("", nil)).Bind("", library)
		marks.Edit(library.Notes[:1], saved.Reviewed(true))
		reviewed := 0
		for _, note := range library.Notes {
			if marks.Reviewed(note) {
				reviewed++
			}
		}
		expect(reviewed == 1, "one tick")
	}
}

// writeNotes makes a folder with the releases 1.0.0 to 1.10.0, of which the last ten share the notes.
func (b bench) writeNotes(count int) string {
	folder := filepath.Join(b.scratch, fmt.Sprint("notes-", count))
	check(os.Mkdir(folder, 0o700))
	for minor := range 11 {
		notes := min(minor, 1) * count / 10
		text := fmt.Sprintf("## 1.%d.0\n### Fixed\n", minor)
		text += numbered("- Mend the hinge of lid %[1]d (#%[1]d, @potter)\n", 1+minor*notes, notes)
		check(os.WriteFile(filepath.Join(folder, fmt.Sprintf("CHANGELOG-1.%d.md", minor)), []byte(text), 0o600))
	}
	return folder
}

// peakOfPlan asks while the program still waits to write.
// What it reports at its exit would include this process's peak.
func (b bench) peakOfPlan(folder string, format report.Format) figure {
	args := []string{"upgrade", "-s", folder, "1.0.0", "1.10.0", "--format", string(format)}
	command := exec.Command(b.program("changelens"), args...)
	output := must(command.StdoutPipe())
	check(command.Start())
	peak := 0
	for {
		_, err := io.CopyN(io.Discard, output, 1<<18)
		if err != nil {
			break
		}
		peak = max(peak, residentPeakOf(command.Process.Pid))
	}
	check(command.Wait())
	expect(peak > 0, "a long plan")
	return megabytes(peak)
}

// residentPeakOf gives 0 for a process that has ended.
func residentPeakOf(pid int) int {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))), "VmHWM:")
	var kilobytes int
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes << 10
}
