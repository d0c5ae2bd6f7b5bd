package typeset

import (
	"iter"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"changelens/assets"
	"changelens/model/markup"
)

// typewriter makes every letter ten points wide.
func typewriter() *Ruler { return NewRuler(evenLetters{}) }

type evenLetters struct{}

func (evenLetters) Width(word string, _ Font) float32 {
	return 10 * float32(utf8.RuneCountInString(word))
}

func (e evenLetters) Letters(word string, font Font) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		for end := 1; end <= len(word); end++ {
			if (end == len(word) || utf8.RuneStart(word[end])) && !yield(end, e.Width(word[:end], font)) {
				return
			}
		}
	}
}

// picture draws a document as a typewriter would, a row for each height that has text.
func picture(d *Document) string {
	rows := map[float32][]rune{}
	var tops []float32
	for _, run := range d.Runs {
		if rows[run.Y] == nil {
			tops = append(tops, run.Y)
			rows[run.Y] = []rune(strings.Repeat(" ", 60))
		}
		letters := []rune(d.Text[run.Start:run.End])
		if run.RightToLeft {
			letters = []rune(bidi.ReverseString(string(letters)))
		}
		copy(rows[run.Y][int(run.X/10+0.5):], letters)
	}
	slices.Sort(tops)
	var lines []string
	for _, top := range tops {
		lines = append(lines, strings.TrimRight(string(rows[top]), " "))
	}
	return strings.Join(lines, "\n")
}

func TestLay(t *testing.T) {
	for markdown, want := range map[string]string{
		"one two three four five six":                           "one two three four\nfive six",
		"aaaaaaaaaa bbbbb **ccc**ddd":                           "aaaaaaaaaa bbbbb\ncccddd",
		"see example.org/a/very/long/path/to/somewhere":         "see example.org/a/\nvery/long/path/to/\nsomewhere",
		"- outer\n  - inner words that wrap\n- last":            " • outer\n   • inner words\n     that wrap\n • last",
		"```\nif a {\n\tb()\n}\n```":                            " if a {\n     b()\n }",
		"| a | b |\n|--|--|\n| one | two three four five six |": "a    b\none  two three four\n     five six",
	} {
		if got := picture(typewriter().Lay(markup.Parse(markdown), 14, 200)); got != want {
			t.Errorf("%q is set as\n%s\nwant\n%s", markdown, got, want)
		}
	}
}

func TestPointsAndRangesMeet(t *testing.T) {
	d := typewriter().Lay(markup.Parse("pass the --boil-time flag. Then wait"), 14, 200)
	if start, end := d.WordAt(d.OffsetAt(135, 5)); d.Text[start:end] != "--boil-time" {
		t.Errorf("the word is %q", d.Text[start:end])
	}
	start := strings.Index(d.Text, "time")
	if got, want := d.Boxes(start, start+len("time fl")), []Box{{160, 0, 40, 21}, {0, 21, 20, 21}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if d.OffsetAt(0, -5) != 0 || d.OffsetAt(0, 999) != len(d.Text) {
		t.Error("points outside do not give the ends")
	}
}

func TestExcerptShowsTheHit(t *testing.T) {
	const text = "one two three four five six seven eight nine ten eleven twelve"
	for hit, want := range map[string]string{
		"two": "one two three four five…", "seven": "…six seven eight nine te…", "twelve": "…nine ten eleven twelve",
	} {
		start := strings.Index(text, hit)
		if got := typewriter().Excerpt(text, start, start+len(hit), Font{}, 250); got != want {
			t.Errorf("for %q got %q, want %q", hit, got, want)
		}
	}
}

func TestShareServesTheModestFirst(t *testing.T) {
	if got := Share([]float32{500, 20, 300}, 220); !slices.Equal(got, []float32{100, 20, 100}) {
		t.Errorf("got %v", got)
	}
}

func FuzzLay(f *testing.F) {
	for section := range strings.SplitSeq(assets.Sample, "\n#") {
		f.Add(section, uint16(300))
	}
	f.Add(hebrew("- ABC `x()` **DEF** 12 go [GH](https://example.org)\n\n> `a ABC`  \n> DEF\n\n| AB | c |\n|-|-|\n| 水壶，`d`。 | E |"), uint16(130))
	f.Fuzz(func(t *testing.T, markdown string, room uint16) {
		width, ruler := float32(room%900), typewriter()
		blocks := markup.Parse(strings.ToValidUTF8(markdown, "?"))
		d := ruler.Lay(blocks, 14, width)
		var drawn strings.Builder
		end := 0
		for _, run := range d.Runs {
			text := d.Text[run.Start:run.End]
			if run.Start < end || !utf8.ValidString(text) || run.X < 0 || run.Right() > max(width, narrowest)+1 || run.Bottom() > d.Height {
				t.Fatalf("bad run %+v %q in %v by %v", run, text, width, d.Height)
			}
			drawn.WriteString(text)
			end = run.End
		}
		squash := func(text string) string { return strings.Join(strings.Fields(text), "") }
		if squash(drawn.String()) != squash(d.Text) || len(squash(d.Text)) < len(squash(markup.Text(blocks))) {
			t.Fatalf("%q is drawn as %q", d.Text, drawn.String())
		}
		start, end := d.WordAt(d.OffsetAt(width/2, d.Height/2))
		d.Boxes(start, end)
		if line := strings.Join(strings.Fields(d.Text), " "); !utf8.ValidString(ruler.Excerpt(line, len(line), len(line), Font{}, width)) {
			t.Fatal("an excerpt cuts a letter")
		}
	})
}

func TestClampEndsWithAnEllipsisWithinItsLines(t *testing.T) {
	for markdown, want := range map[string]string{
		"one two three four five":                  "one two\nthree four\nfive",
		"one two three four five six, seven eight": "one two\nthree four\nfive six…",
		strings.Repeat("x", 5000):                  "xxxxxxxxxxxx\nxxxxxxxxxxxx\nxxxxxxxxxx…",
		"一二三四五六七八九十百千" + strings.Repeat("水", 99):   "一二三四五六七八九十百千\n水水水水水水水水水水水水\n水水水水水水水水水水…",
	} {
		if got := picture(typewriter().Clamp(markup.Parse(markdown)[0].Spans, 14, 120, 3)); got != want {
			t.Errorf("%.40q is set as\n%s", markdown, got)
		}
	}
}

func TestTheLinesOfADiffAreTold(t *testing.T) {
	for markdown, want := range map[string][]Tone{
		"```diff\n--- a\n-old\n same\n+a new line that wraps\n```": {Ordinary, Removed, Ordinary, Added, Added},
		"```\n- old\n+ new\n```":                                   {Removed, Added},
		"```\n- an item\n- another\n```":                           {Ordinary, Ordinary},
		"```yaml\n- old\n+ new\n```":                               {Ordinary, Ordinary},
	} {
		var got []Tone
		for _, run := range typewriter().Lay(markup.Parse(markdown), 14, 200).Runs {
			got = append(got, run.Tone)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q has %v", markdown, got)
		}
	}
}
