package sheet

import (
	"slices"
	"sort"
)

// Stack is a sheet's content as a column of items of unlike heights. It measures one unbroken run of them,
// which holds those in view, and takes all others to be of a usual height. So its cost does not grow with their number.
type Stack struct {
	sheet   *Sheet
	measure func(item int) float32
	usual   float32
	count   int
	// first begins the run. edges has the top of each item in it, and then the bottom of the last.
	first int
	edges []float32
	// goal is where the next drawing scrolls to, or nil.
	goal *goal
}

// goal is items that are to come into view, below a margin.
type goal struct {
	first, last int
	margin      float32
	// raised puts them at the top even if they are in view.
	raised bool
}

// nearItems is how far the run grows to reach an item. For one further off it begins anew.
const nearItems = 16

// NewStack makes an empty stack. Measure gives an item's height in whole points.
func NewStack(sheet *Sheet, usual float32, measure func(item int) float32) *Stack {
	return &Stack{sheet: sheet, usual: usual, measure: measure, edges: []float32{0}}
}

// Reset forgets all heights. The item at the top of the view stays there.
func (k *Stack) Reset(count int) {
	if top := k.At(k.sheet.offset); top >= 0 && k.sheet.offset > 0 && k.goal == nil {
		k.Raise(top, k.Top(top)-k.sheet.offset)
	}
	k.count = count
	k.restart(0)
}

// Rewind goes back to the first item at the next drawing.
func (k *Stack) Rewind() {
	k.goal = nil
	k.sheet.Rewind()
}

// Reveal scrolls, at the next drawing, as little as will show some items with a margin above them.
func (k *Stack) Reveal(first, last int, margin float32) { k.goal = &goal{first, last, margin, false} }

// Raise brings an item to a margin below the top, at the next drawing.
func (k *Stack) Raise(item int, margin float32) { k.goal = &goal{item, item, margin, true} }

// Height gives that of all items, as far as it is known.
func (k *Stack) Height() float32 { return k.Top(k.count) }

// Top gives where an item begins. It is exact for those in view.
func (k *Stack) Top(item int) float32 {
	switch {
	case item < k.first:
		return float32(item) * k.usual
	case item > k.end():
		return k.bottom() + float32(item-k.end())*k.usual
	}
	return k.edges[item-k.first]
}

// At gives the measured item at a height, or -1.
func (k *Stack) At(y float32) int {
	if y < k.edges[0] || y >= k.bottom() {
		return -1
	}
	return k.first + sort.Search(len(k.edges), func(i int) bool { return k.edges[i] > y }) - 1
}

// InView measures what the view shows, and gives the range of those items. It may scroll, so call it before drawing.
func (k *Stack) InView(p *Pen) (first, end int) {
	if k.count == 0 {
		return 0, 0
	}
	top := k.fill(k.aim(p.Height), p.Height)
	k.sheet.offset = top
	p.Top = top
	first = max(k.first, k.At(top))
	for end = first; end < k.end() && k.Top(end) < top+p.Height; {
		end++
	}
	return first, end
}

func (k *Stack) end() int        { return k.first + len(k.edges) - 1 }
func (k *Stack) bottom() float32 { return k.edges[len(k.edges)-1] }

func (k *Stack) restart(item int) {
	k.first = item
	k.edges = append(k.edges[:0], float32(item)*k.usual)
}

func (k *Stack) growDown() { k.edges = append(k.edges, k.bottom()+k.measure(k.end())) }

// growUp gives how far the run has moved, as the item was not of the usual height.
func (k *Stack) growUp() (moved float32) {
	k.first--
	moved = k.measure(k.first) - k.usual
	for i := range k.edges {
		k.edges[i] += moved
	}
	k.edges = slices.Insert(k.edges, 0, float32(k.first)*k.usual)
	return moved
}

// reach measures an item. It gives the view's top after that.
func (k *Stack) reach(item int, top float32) float32 {
	switch {
	case item < k.first-nearItems:
		k.restart(item)
		top = k.Height()
	case item > k.end()+nearItems:
		k.restart(item)
		top = 0
	}
	for item < k.first {
		top += k.growUp()
	}
	for item >= k.end() {
		k.growDown()
	}
	return top
}

// aim gives the top of the view that is asked for, and moves the run there.
func (k *Stack) aim(view float32) float32 {
	top := k.sheet.offset
	last := k.count - 1
	switch {
	case k.goal != nil && view > 0:
		return k.pursue(top, view)
	case top == 0:
		k.reach(0, top)
	case top >= k.Height()-view-1 && k.end() <= last:
		k.reach(last, top)
		return k.Height() - view
	case top < k.edges[0]-view || top > k.bottom()+view:
		item := min(last, sort.Search(k.count, func(item int) bool { return k.Top(item) >= top }))
		k.restart(item)
		return k.Top(item)
	}
	return top
}

func (k *Stack) pursue(top, view float32) float32 {
	goal := *k.goal
	k.goal = nil
	first := min(goal.first, k.count-1)
	last := min(goal.last, k.count-1)
	top = k.reach(last, k.reach(first, top))
	highest := k.Top(first) - goal.margin
	if goal.raised {
		return highest
	}
	return min(highest, max(top, k.Top(last+1)-view))
}

// fill grows the run over the view, and keeps the view within the content.
func (k *Stack) fill(top, view float32) float32 {
	growDown := func() {
		for k.end() < k.count && k.bottom() < top+view {
			k.growDown()
		}
	}
	growDown()
	top = min(top, k.Height()-view)
	for k.first > 0 && k.edges[0] > top {
		top += k.growUp()
	}
	top = float32(whole(max(0, top)))
	growDown()
	return top
}
