//go:build linux

package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	_ "changelens/ui/internal/locale"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

var queries = []string{"e", "deletion", "--grace-period", `"marked for deletion"`, "kind:bug version:1.24..1.27"}

func load(folder string) *app.Project {
	from := source.Source{source.Location(folder)}
	project := must(app.Read(context.Background(), source.NewLoader(), from, must(saved.ReadReview("", from)), nil))
	if source.Failed(project.Problems) {
		log.Fatal(project.Problems[0])
	}
	project.Index.Prepare()
	return project
}

// searches gives a trial for each query. A search counts for all three trees.
func searches(project *app.Project) []func() time.Duration {
	var trials []func() time.Duration
	for _, query := range queries {
		trials = append(trials, timed(func() { project.Index.Search(search.Filter{Query: search.Parse(query)}) }))
	}
	return trials
}

func (b bench) query() {
	times := medians(101, append(searches(load(b.corpus)), b.ripgrep())...)
	slowest := slices.Max(times[:len(queries)])
	printRow("Slowest of five queries, with counts", millis(slowest), "ripgrep", millis(times[len(queries)]), 0.1)
}

// layout times both from Markdown to positioned text, with the fonts loaded and no word measured yet.
func (b bench) layout() {
	const width = 440
	app := test.NewApp()
	byLength := func(a, b *model.Note) int { return len(a.Markdown) - len(b.Markdown) }
	longest := slices.MaxFunc(load(b.corpus).Library.Notes, byLength)
	cold := func(lay func(*look.Theme)) func() time.Duration {
		return func() time.Duration {
			theme := look.New(look.Light, 1)
			app.Settings().SetTheme(theme) // which empties Fyne's caches
			for _, style := range []fyne.TextStyle{{}, {Bold: true}, {Italic: true}, {Monospace: true}} {
				fyne.MeasureText("x", 10, style)
				theme.Width("x", typeset.Font{Bold: style.Bold, Italic: style.Italic, Mono: style.Monospace})
			}
			return timed(func() { lay(theme) })()
		}
	}
	ours := cold(func(theme *look.Theme) { theme.Lay(longest.Body(), look.Body.Size, width) })
	richText := cold(func(*look.Theme) {
		text := widget.NewRichTextFromMarkdown(longest.Markdown)
		text.Wrapping = fyne.TextWrapWord
		text.Resize(fyne.NewSize(width, 600))
		text.MinSize()
	})
	times := medians(5, ours, richText)
	printRow("Layout of the longest note", millis(times[0]), "Fyne's RichText", millis(times[1]), 0.1)
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func heapOf(folder string) int {
	before := liveHeap()
	project := load(folder)
	defer runtime.KeepAlive(project)
	return liveHeap() - before
}

func changelogsIn(folder string) []string {
	return must(filepath.Glob(filepath.Join(folder, "CHANGELOG*.md")))
}

func (b bench) heap() {
	size := 0
	for _, name := range changelogsIn(b.corpus) {
		size += int(must(os.Stat(name)).Size())
	}
	heap := heapOf(b.corpus)
	printRow("Live heap of the notes and their index", megabytes(heap), "the corpus's bytes", megabytes(size), 4)
}

func (b bench) scale() {
	const target = 12
	large := filepath.Join(b.scratch, "large")
	enlarge(b.corpus, large, 10)
	loading := func(folder string) func() time.Duration {
		return func() time.Duration {
			debug.FreeOSMemory() // or the small load would reuse pages that the large one had to fault in
			return timed(func() { load(folder) })()
		}
	}
	times := medians(11, loading(large), loading(b.corpus))
	printRow("Ten times the corpus: load", millis(times[0]), "the corpus", millis(times[1]), target)
	printRow("Ten times the corpus: heap", megabytes(heapOf(large)), "the corpus", megabytes(heapOf(b.corpus)), target)
	times = medians(51, slices.Concat(searches(load(large)), searches(load(b.corpus)))...)
	inLarge := slices.Max(times[:len(queries)])
	inCorpus := slices.Max(times[len(queries):])
	printRow("Ten times the corpus: slowest query", millis(inLarge), "the corpus", millis(inCorpus), target)
}
