package typeset

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/bidi"
)

// longestParagraph is in bytes.
// A longer one is ordered in parts, because go-text's time grows with the square of the code spans.
const longestParagraph = 16 << 10

// Line sets plain text as one line that begins at zero, whatever its direction.
func (r *Ruler) Line(text string, font Font) *Document {
	whole := Run{Box: Box{W: r.Width(text, font), H: lineHeight(font.Size)}, End: len(text), Font: font}
	d := &Document{Text: text, Runs: []Run{whole}, Height: whole.H, ruler: r}
	if HasRightToLeft(text) {
		d.Runs = r.ordered(text, d.Runs, column{0, whole.W}, false)
	}
	return d
}

// ordered takes runs that were set from left to right, cuts them where the direction changes,
// and moves them to their places.
func (r *Ruler) ordered(text string, runs []Run, in column, verbatim bool) []Run {
	direction := bidi.Neutral
	if verbatim {
		direction = bidi.LeftToRight
	}
	var placed []Run
	for len(runs) > 0 {
		start := runs[0].Start
		paragraph := leading(runs, func(last, next Run) bool {
			if last.Y == next.Y {
				return true
			}
			return next.Start-start < longestParagraph && !strings.Contains(text[last.End:next.Start], "\n")
		})
		runs = runs[len(paragraph):]
		levels, base := levelsOf(text[start:paragraph[len(paragraph)-1].End], codeIn(paragraph), direction)
		for len(paragraph) > 0 {
			line := leading(paragraph, func(last, next Run) bool { return last.Y == next.Y })
			paragraph = paragraph[len(line):]
			parts := r.cutAtLevels(text, line, func(at int) level { return levels[at-start] })
			place(parts, in, base)
			for _, p := range parts {
				placed = append(placed, p.Run)
			}
		}
	}
	return placed
}

// leading gives the first runs, as far as each goes with the one before.
func leading(runs []Run, together func(last, next Run) bool) []Run {
	count := 1
	for count < len(runs) && together(runs[count-1], runs[count]) {
		count++
	}
	return runs[:count]
}

// codeIn gives the inline code of a paragraph, from its start. Code that wraps is one span.
func codeIn(paragraph []Run) (code []span) {
	start := paragraph[0].Start
	for i, run := range paragraph {
		switch {
		case run.Code && i > 0 && paragraph[i-1].Code:
			code[len(code)-1].end = run.End - start
		case run.Code:
			code = append(code, span{run.Start - start, run.End - start})
		}
	}
	return code
}

// part is a run with one level.
type part struct {
	Run
	level level
}

// cutAtLevels leaves out the spaces that end the line, which would otherwise come to stand within it.
func (r *Ruler) cutAtLevels(text string, line []Run, levelAt func(int) level) (parts []part) {
	first := line[0].Start
	last := first + len(strings.TrimRight(text[first:line[len(line)-1].End], " "))
	for _, run := range line {
		for end := min(last, run.End); run.Start < end; run.Start = run.End {
			own := levelAt(run.Start)
			run.End = run.Start + 1
			for run.End < end && levelAt(run.End) == own {
				run.End++
			}
			run.W = r.Width(text[run.Start:run.End], run.Font)
			run.RightToLeft = own.isRightToLeft()
			parts = append(parts, part{run, own})
		}
	}
	return parts
}

// place gives the parts of a line their X, against the side of the column where the paragraph begins.
func place(parts []part, in column, base level) {
	var x float32
	inCode := false
	for _, p := range leftToRight(parts) {
		if p.Code != inCode && x > 0 {
			x += codeMargin
		}
		p.X = x
		x += p.W
		inCode = p.Code
	}
	left := in.left
	if base.isRightToLeft() {
		left += max(0, in.width-x)
	}
	for i := range parts {
		parts[i].X += left
	}
}

// leftToRight is rule L2 of the bidirectional algorithm:
// from the deepest level up, each stretch that is at least so deep is reversed.
func leftToRight(parts []part) []*part {
	order := make([]*part, len(parts))
	var deepest level
	for i := range parts {
		order[i] = &parts[i]
		deepest = max(deepest, parts[i].level)
	}
	for depth := deepest; depth > 0; depth-- {
		for start := 0; start < len(order); start++ {
			end := start
			for end < len(order) && order[end].level >= depth {
				end++
			}
			slices.Reverse(order[start:end])
			start = end
		}
	}
	return order
}
