package report

import (
	"slices"

	"changelens/model"
	"changelens/model/report/internal/inert"
)

// block is a piece of Markdown as the fitter sees it: a frame, and lines that may be shortened or left out.
type block struct {
	// heading comes first, unless the block is folded.
	heading string
	// summary, if set, folds the block and is what shows of it. It is HTML.
	summary string
	// head and foot stand before and after the lines, if any line is shown.
	head, foot string
	lines      []line
	// rank orders blocks for cutting, the highest first.
	rank int
	// isOptional is set where nothing of the block is written once all its lines are left out.
	isOptional bool

	// omissions counts the lines that shorten has left out.
	omissions int
}

// line is an item of a list, a row of a table, or a caution.
type line struct {
	write  func(length) string
	size   int
	sort   lineSort
	weight weight
	length length
}

type lineSort uint8

const (
	cautionLine lineSort = iota
	changeLine
	tableLine
)

var lineNouns = [...]string{cautionLine: "caution", changeLine: "change", tableLine: "row"}

// roomForCount is kept for a block's line on what it leaves out.
const roomForCount = 80

func (b *block) add(sort lineSort, w weight, write func(length) string) {
	defused := func(to length) string { return inert.WithoutCommands(write(to)) }
	b.lines = append(b.lines, line{write: defused, sort: sort, weight: w})
}

func (b *block) frame(isFolded bool) (opening, closing string) {
	if isFolded {
		return "\n<details>\n<summary>" + inert.WithoutCommands(b.summary) + "</summary>\n\n", "\n</details>\n"
	}
	return inert.WithoutCommands(b.heading), ""
}

func (b *block) frameSize() int {
	opening, closing := b.frame(b.summary != "")
	return len(opening) + len(b.head) + len(b.foot) + len(closing)
}

// measure gives the size of the whole block, and notes that of each line.
func (b *block) measure() int {
	size := b.frameSize()
	for i := range b.lines {
		b.lines[i].size = len(b.lines[i].write(whole))
		size += b.lines[i].size
	}
	return size
}

// shorten gives the bytes that it saved. It leaves a line alone that would not get shorter.
func (b *block) shorten(l *line, to length) (saved int) {
	if to == omitted {
		return b.omit(l)
	}
	saved = l.size - len(l.write(to))
	if saved <= 0 {
		return 0
	}
	l.size -= saved
	l.length = to
	return saved
}

func (b *block) omit(l *line) (saved int) {
	saved = l.size
	l.length = omitted
	b.omissions++
	if b.omissions == 1 {
		saved -= roomForCount
	}
	if b.omissions == len(b.lines) && b.isOptional {
		saved += b.frameSize() + roomForCount
	}
	return saved
}

func (b *block) writeTo(out *output) {
	showsLines := slices.ContainsFunc(b.lines, func(l line) bool { return l.length != omitted })
	if !showsLines && b.isOptional {
		return
	}
	opening, closing := b.frame(b.summary != "" && showsLines)
	out.put(opening)
	if showsLines {
		out.put(b.head)
		for _, l := range b.lines {
			if l.length != omitted {
				out.put(l.write(l.length))
			}
		}
		out.put(b.foot)
	}
	if omissions := b.countOmissions(); omissions != "" {
		if showsLines {
			out.put("\n")
		}
		out.put("_" + omissions + " left out to fit._\n")
	}
	out.put(closing)
}

// countOmissions gives such as "1 caution and 12 changes", or "".
func (b *block) countOmissions() string {
	var counts [len(lineNouns)]int
	for _, l := range b.lines {
		if l.length == omitted {
			counts[l.sort]++
		}
	}
	var phrases []string
	for sort, count := range counts {
		if count > 0 {
			phrases = append(phrases, model.Plural(count, lineNouns[sort]))
		}
	}
	return joinSome(" and ", phrases...)
}
