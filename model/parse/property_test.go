package parse_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/internal/invent"
	"changelens/model/parse"
)

func TestMain(m *testing.M) {
	// The fuzzer would spend a minute on shortening each input that reaches new code, which at first most do.
	if err := flag.Set("test.fuzzminimizetime", "0"); err != nil {
		panic(err)
	}
	invent.RunSeeded(m)
}

// Each % in these becomes a word that stands nowhere else.
var bodyPieces = []string{
	"- % %", "* % (#12)", "+ **%:** %", "1. % %", "- %\n  %", "- %\n%", "- %:\n  - %\n    - %", " - %\n  - %", "- %\n\n  % %",
	"- % ([#7](https://github.com/example/kettle/pull/7), [@ex](https://github.com/ex)) [SIG Node]",
	"- [%](https://example.com/a) `%` _%_ <%>", "- % by @ex in https://github.com/example/kettle/pull/8", "- fix(lid)!: %",
	"% %.", "% %:", "> % %", "```\n% %\n```", "    % %", "| % | % |\n|---|---|\n| % | % |", "<details><summary>%</summary>\n\n% %\n\n</details>",
	"### Fixed", "### Dependencies", "#### % %\n- %", "#### % % % %\n% %.", "### Major Themes", "**Features**", "BUG FIXES:", "\n---", "### CVE-2099-0001: %",
}

func TestNoWordIsLost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		var words []string
		releaseOf := map[string]string{}
		for minor := range rapid.IntRange(1, 3).Draw(t, "releases") {
			version := fmt.Sprintf("1.%d.0", minor)
			fmt.Fprintf(&text, rapid.SampledFrom([]string{"\n## %s\n", "\n# v%s (2020-01-02)\n\n", "\n## [%s] - 2021-03-04\n"}).Draw(t, "heading"), version)
			for _, piece := range rapid.SliceOfN(rapid.SampledFrom(bodyPieces), 1, 8).Draw(t, "body") {
				for strings.Contains(piece, "%") {
					word := fmt.Sprintf("zq%c%cx", 'a'+len(words)/26, 'a'+len(words)%26)
					piece, words, releaseOf[word] = strings.Replace(piece, "%", word, 1), append(words, word), version
				}
				text.WriteString(piece + rapid.SampledFrom([]string{"\n", "\n\n"}).Draw(t, "gap"))
			}
		}
		releases, err := parse.Read(model.File{}, text.String())
		if err != nil {
			t.Fatal(err)
		}
		said := map[string]string{}
		for _, release := range releases {
			for _, note := range release.Notes {
				said[release.Name()] += fmt.Sprintln(note.Section, note.Title, note.Text, note.Areas)
			}
		}
		for _, word := range words {
			if !strings.Contains(said[releaseOf[word]], word) {
				t.Fatalf("%s is lost from\n%s\nwhich reads as\n%s", word, text.String(), describe(releases))
			}
		}
	})
}

func TestMangledCasesAreReadOrRefused(t *testing.T) {
	cases := caseFiles(t)
	names := slices.Sorted(maps.Keys(cases))
	scraps := []string{"", " ", "\n", "\n\n", "  ", "`", "``", "*", "** ", "-", "- ", "--", "[", "]", "(", ")", "<", ">", "::", ":", "#", "..", "====", "_", "+", "é", "1.0", "\\", "{", "|"}
	rapid.Check(t, func(t *rapid.T) {
		for _, name := range names {
			text := []rune(cases[name])
			for range rapid.IntRange(1, 6).Draw(t, "edits") {
				start := rapid.IntRange(0, len(text)).Draw(t, "start")
				end := min(len(text), start+rapid.IntRange(0, 40).Draw(t, "length"))
				text = slices.Replace(text, len(text)-end, len(text)-start, []rune(rapid.SampledFrom(scraps).Draw(t, "scrap"))...)
			}
			releases, _ := parse.Read(model.File{Name: name}, string(text))
			for _, note := range fold.Library(releases).Notes {
				if note.Kinds == 0 || note.Line < 1 || !utf8.ValidString(note.Title+note.Text) {
					t.Fatalf("bad note %+v in\n%s", note, string(text))
				}
			}
		}
	})
}
