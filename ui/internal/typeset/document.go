package typeset

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Document is laid-out text. Selections and hits are ranges of its Text.
type Document struct {
	Text string
	// Runs are in the order of the text, which is not always that of the screen.
	Runs   []Run
	Shapes []Shape
	Height float32

	ruler *Ruler
}

// Run is text in one style and direction on one line.
type Run struct {
	Box
	Start, End int
	Font       Font
	URL        string
	// Code is set on inline code, which has a background of its own.
	Code, Struck bool
	Tone         Tone
	// RightToLeft says that the text begins at the box's right side.
	RightToLeft bool
}

// Tone chooses a run's ink.
type Tone uint8

// The tones.
const (
	Ordinary Tone = iota
	Faint
	// Added and Removed are the lines of a diff.
	Added
	Removed
)

// ShapeKind says what a shape is for.
type ShapeKind uint8

// The kinds of shape.
const (
	// Panel lies behind a block of code.
	Panel ShapeKind = iota
	// Stroke is a rule, a table's line or a quotation's bar.
	Stroke
	// AddedLine and RemovedLine lie behind the lines of a diff.
	AddedLine
	RemovedLine
)

// Shape is a rectangle that is drawn under the text.
type Shape struct {
	Box
	Kind ShapeKind
}

// Boxes gives the rectangles that a range of the text covers.
func (d *Document) Boxes(start, end int) []Box {
	var boxes []Box
	first := sort.Search(len(d.Runs), func(i int) bool { return d.Runs[i].End > start })
	for _, run := range d.Runs[first:] {
		if run.Start >= end {
			break
		}
		text := d.Text[run.Start:run.End]
		from := float32(0)
		to := run.W
		if start > run.Start {
			from = d.ruler.widthTo(text, start-run.Start, run.Font)
		}
		if end < run.End {
			to = d.ruler.widthTo(text, end-run.Start, run.Font)
		}
		if run.RightToLeft {
			from, to = run.W-to, run.W-from
		}
		boxes = joined(boxes, Box{run.X + from, run.Y, to - from, run.H})
	}
	return boxes
}

// joined adds a box, as part of the last one if only the margins of code are between them.
func joined(boxes []Box, box Box) []Box {
	if len(boxes) > 0 {
		last := &boxes[len(boxes)-1]
		if last.Y == box.Y && max(box.X-last.Right(), last.X-box.Right()) <= 2*codeMargin+0.5 {
			left := min(last.X, box.X)
			right := max(last.Right(), box.Right())
			last.X = left
			last.W = right - left
			return boxes
		}
	}
	return append(boxes, box)
}

// OffsetAt gives the place in the text that is nearest to a point.
func (d *Document) OffsetAt(x, y float32) int {
	if y < 0 || len(d.Runs) == 0 {
		return 0
	}
	if y >= d.Height {
		return len(d.Text)
	}
	// A run on the point's line beats any on another.
	const lineWeight = 1000
	distance := func(run Run) float32 {
		return lineWeight*max(0, run.Y-y, y-run.Bottom()) + max(0, run.X-x, x-run.Right())
	}
	nearest := d.Runs[0]
	for _, run := range d.Runs[1:] {
		if distance(run) < distance(nearest) {
			nearest = run
		}
	}
	halfLetter := nearest.Font.Size / 4
	along := x - nearest.X
	if nearest.RightToLeft {
		along = nearest.Right() - x
	}
	return nearest.Start + d.ruler.Fit(d.Text[nearest.Start:nearest.End], nearest.Font, along+halfLetter)
}

// LinkAt gives the address of the link at a point, or "".
func (d *Document) LinkAt(x, y float32) string {
	for _, run := range d.Runs {
		if run.Has(x, y) {
			return run.URL
		}
	}
	return ""
}

// LineHeight gives the height of the first line.
func (d *Document) LineHeight() float32 {
	if len(d.Runs) == 0 {
		return d.Height
	}
	return d.Runs[0].H
}

// WholeWord gives where a name first stands in the text, or -1. It passes over --lid in --lid-size.
func (d *Document) WholeWord(name string) int {
	for from := 0; name != ""; {
		at := strings.Index(d.Text[from:], name)
		if at < 0 {
			break
		}
		from += at + len(name)
		if _, end := d.WordAt(from); end <= from {
			return from - len(name)
		}
	}
	return -1
}

// WordAt gives the word, flag or path around an offset.
func (d *Document) WordAt(offset int) (start, end int) {
	joins := func(r rune) bool { return r == '-' || r == '_' || r == '.' || r == '/' }
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || joins(r) }
	for start = offset; start > 0; {
		r, size := utf8.DecodeLastRuneInString(d.Text[:start])
		if !inWord(r) {
			break
		}
		start -= size
	}
	for end = offset; end < len(d.Text); {
		r, size := utf8.DecodeRuneInString(d.Text[end:])
		if !inWord(r) {
			break
		}
		end += size
	}
	for end > start && d.Text[end-1] == '.' {
		end--
	}
	return start, end
}
