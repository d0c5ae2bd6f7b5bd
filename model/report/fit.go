package report

import (
	"cmp"
	"slices"

	"changelens/model"
)

// Fit says what was done to meet a limit. The zero value says that all was written whole.
type Fit struct {
	// Shortened lines have only their deciding words, and Omitted ones are only counted.
	Shortened, Omitted int
	// Over says that what is never left out of a ticket passes the limit alone. It is all there.
	Over bool
}

// weight is how much a line would be missed.
type weight uint8

const (
	background weight = iota
	// urgent should be read before upgrading.
	urgent
	// listed is a folded line of an overview.
	listed
	// cautionary is a caution on one section.
	cautionary
	// risky concerns security, or may break.
	risky
	// breaking is a required action, a removal, a lost fix, or a caution on the whole document.
	breaking
	// essential is a finding, an open line of an overview, or what the user starred.
	essential
)

// length is how much of a line is written.
type length uint8

const (
	whole length = iota
	// brief is the deciding words.
	brief
	// bare has no links and no remarks.
	bare
	// terse is only the start of that.
	terse
	omitted
)

// cut shortens the lines up to a weight.
type cut struct {
	upTo weight
	to   length
}

// The cuts are made in this order until the document fits. Only a strict limit gets the last resorts.
var (
	cuts = []cut{
		{background, brief}, {background, omitted},
		{urgent, brief}, {essential, brief},
		{urgent, bare}, {essential, bare},
		{urgent, terse}, {urgent, omitted},
		{essential, terse},
	}
	lastResorts = []cut{
		{listed, omitted}, {cautionary, omitted}, {risky, omitted}, {breaking, omitted}, {essential, omitted},
	}
)

// roomForNotice is kept for the caution that says what was cut.
const roomForNotice = 400

// turn is a line, with what decides when it is cut.
type turn struct {
	block *block
	line  *line
	// number is its place among the block's lines of its weight.
	number int
}

// fitter knows by how many bytes some blocks are too long.
type fitter struct {
	turns  []turn
	excess int
}

// fit shortens and omits lines until the blocks are within the limit.
func fit(blocks []*block, to posting) Fit {
	if to.limit == 0 {
		return Fit{}
	}
	f := fitter{excess: -to.limit}
	for _, b := range blocks {
		f.excess += b.measure()
	}
	if f.excess <= 0 {
		return Fit{}
	}
	f.excess += roomForNotice
	f.turns = turnsOf(blocks)
	f.make(cuts)
	if to.isStrict {
		f.make(lastResorts)
	}
	if f.excess > 0 {
		f.giveUp()
	}
	return f.result()
}

// turnsOf orders the lines for cutting. The least urgent blocks go first. Blocks of one rank take turns from their
// ends, so that one long changelog does not crowd out the others.
func turnsOf(blocks []*block) []turn {
	var turns []turn
	for _, b := range blocks {
		var numbers [essential + 1]int
		for i := range b.lines {
			l := &b.lines[i]
			numbers[l.weight]++
			turns = append(turns, turn{block: b, line: l, number: numbers[l.weight]})
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.block.rank, b.block.rank), cmp.Compare(a.number, b.number))
	})
	slices.Reverse(turns)
	return turns
}

func (f *fitter) make(cuts []cut) {
	for _, c := range cuts {
		for _, t := range f.turns {
			if f.excess <= 0 {
				return
			}
			switch {
			case t.line.weight > c.upTo || t.line.length >= c.to:
			case c == cut{background, omitted}:
				f.omitBackground(t.block)
			default:
				f.excess -= t.block.shorten(t.line, c.to)
			}
		}
	}
}

// omitBackground takes all of a block's at once, since half of the fixes would read as all of them.
func (f *fitter) omitBackground(b *block) {
	for i := range b.lines {
		if b.lines[i].weight == background {
			f.excess -= b.shorten(&b.lines[i], omitted)
		}
	}
}

// giveUp brings back what is urgent: where the limit cannot be met, cutting it would only lose words.
func (f *fitter) giveUp() {
	for _, t := range f.turns {
		if t.line.weight > background && t.line.length != whole {
			t.line.length = brief
		}
	}
}

func (f *fitter) result() Fit {
	result := Fit{Over: f.excess > 0}
	for _, t := range f.turns {
		if t.line.length == omitted {
			result.Omitted++
		} else if t.line.length != whole {
			result.Shortened++
		}
	}
	return result
}

// fitNotice says what was cut, for the top of the document.
func fitNotice(blocks []*block, result Fit, to posting) string {
	var losses []string
	if result.Omitted > 0 {
		losses = append(losses, "leaves out "+model.Plural(result.Omitted, "line")+graveOmissions(blocks))
	}
	if result.Shortened > 0 {
		losses = append(losses, "has only the deciding words of "+model.Plural(result.Shortened, "note"))
	}
	if losses == nil {
		return ""
	}
	return "To fit " + to.place + ", this " + joinSome("; it ", losses...) + ". The HTML report has all."
}

func graveOmissions(blocks []*block) string {
	var cautions, grave int
	for _, b := range blocks {
		for _, l := range b.lines {
			switch {
			case l.length != omitted:
			case l.sort == cautionLine:
				cautions++
			case l.weight >= risky:
				grave++
			}
		}
	}
	text := ", none on a removal, a required action or security"
	if grave > 0 {
		text = ", " + model.Count(grave) + " of them on breaking changes or security"
	}
	if cautions > 0 {
		text += ", and among them " + model.Plural(cautions, "caution")
	}
	return text
}
