package typeset

import (
	"slices"
	"strings"
	"testing"

	"changelens/model/markup"
)

// hebrew turns capitals into Hebrew letters, and capitals turns them back, so that the cases read the same in any editor.
func hebrew(text string) string { return shifted(text, 'A', 'א') }

func capitals(text string) string { return shifted(text, 'א', 'A') }

func shifted(text string, from, to rune) string {
	return strings.Map(func(letter rune) rune {
		if from <= letter && letter < from+26 {
			return letter - from + to
		}
		return letter
	}, text)
}

func TestALineIsShownInReadingOrder(t *testing.T) {
	for text, want := range map[string]string{
		"ABC DEF.":               ".FED CBA",
		"ABC go fast DEF":        "FED go fast CBA",
		"the ABC DEF word":       "the FED CBA word",
		"the ABC 12 DEF word":    "the FED 12 CBA word",
		"the ABC 12 word":        "the 12 CBA word",
		"ABC pour(cup) (DE) 2.0": "2.0 (ED) pour(cup) CBA",
		"ABC --max-heat=9, DE":   "ED ,--max-heat=9 CBA",
		"ABC boil() /etc/pot/":   "/etc/pot/ boil() CBA",
		"--lid ABC DE":           "ED CBA --lid",
		"ABC\u2029DE":            "ED\u2029CBA",
	} {
		if got := capitals(picture(typewriter().Line(hebrew(text), Font{}))); got != want {
			t.Errorf("%q is shown as %q, want %q", text, got, want)
		}
	}
}

func TestParagraphsKeepTheirDirectionAcrossStylesAndLines(t *testing.T) {
	for markdown, want := range map[string]string{
		"AB **CD** EF":                     "            FE DC BA",
		"ABCDEF GHIJK one two three LM.":   "one two KJIHG FEDCBA\n           .ML three",
		"see **AB** [CD](https://a.b) now": "see DC BA now",
		"`*p++` AB":                        "             BA *p++",
		"AB CD\\\nnext EF":                 "               DC BA\nnext FE",
		"- AB CD\n- plain":                 "            DC BA •\n • plain",
		"```\nAB CD = 1;\n```":             " 1 = DC BA;",
	} {
		if got := capitals(picture(typewriter().Lay(markup.Parse(hebrew(markdown)), 14, 200))); got != want {
			t.Errorf("%q is set as\n%s\nwant\n%s", markdown, got, want)
		}
	}
}

func TestHitsAndClicksFallOnTheLettersThatAreShown(t *testing.T) {
	d := typewriter().Line(hebrew("ABC go DEF"), Font{Size: 14}) // FED go CBA
	at := func(part string) (start, end int) {
		start = strings.Index(d.Text, hebrew(part))
		return start, start + len(hebrew(part))
	}
	for part, want := range map[string][]Box{
		"AB": {{80, 0, 20, 21}}, "EF": {{0, 0, 20, 21}}, "C go D": {{20, 0, 60, 21}}, "C g": {{60, 0, 20, 21}, {40, 0, 10, 21}},
	} {
		if got := d.Boxes(at(part)); !slices.Equal(got, want) {
			t.Errorf("%q is marked at %v, want %v", part, got, want)
		}
	}
	for x, before := range map[float32]string{99: "A", 89: "B", 51: "o", 11: "F"} {
		if want, _ := at(before); d.OffsetAt(x, 5) != want {
			t.Errorf("a click at %v gives %d, want %d", x, d.OffsetAt(x, 5), want)
		}
	}
}

func TestChineseBreaksBetweenLettersButNotBeforeAStopOrWithinAFlag(t *testing.T) {
	for text, want := range map[string]string{
		"see 一二三四五六七八九十":   "see 一二三四五六七八\n九十",
		"一二三四五六七八九十百千。水":   "一二三四五六七八九十百\n千。水",
		"一二三四五六七 --lid-up": "一二三四五六七\n--lid-up",
	} {
		if got := picture(typewriter().Lay(markup.Parse(text), 14, 120)); got != want {
			t.Errorf("%q is set as\n%s", text, got)
		}
	}
}
