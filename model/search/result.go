package search

import (
	"strings"

	"changelens/model"
)

// Filter is all that narrows a list.
type Filter struct {
	Query Query
	// Ticks that name no node are passed over.
	Ticks Ticks
	// Within, if set, limits the search to the changes that it accepts.
	Within func(*model.Change) bool
}

// Result is what a filter finds, with the counts for the trees.
type Result struct {
	// Notes are as Find gives them.
	Notes []*model.Note

	index  *Index
	found  noteSet
	counts tally
}

// Count gives the number of results that there would be with only this node ticked in its tree.
func (r *Result) Count(node *Node) int { return int(r.counts[node.number].count) }

// tally counts changes. It relies on each change's notes coming together.
type tally []struct{ count, lastChange int32 }

func (t tally) add(slot, change int32) {
	if entry := &t[slot]; entry.lastChange != change+1 {
		entry.count, entry.lastChange = entry.count+1, change+1
	}
}

// Search finds changes and counts them for every node, in one pass.
func (x *Index) Search(filter Filter) *Result {
	f := x.facets()
	ticked := make([]bool, len(f.nodes))
	var active [facetCount]bool
	for _, id := range filter.Ticks {
		if node := f.byID[id]; node != nil {
			ticked[node.number], active[node.Facet] = true, true
		}
	}
	result := &Result{index: x, found: newNoteSet(len(x.notes)), counts: make(tally, len(f.nodes))}
	for note := range x.match(filter.Query).all() {
		if filter.Within != nil && !filter.Within(x.notes[note].Change) {
			continue
		}
		failures, failed := 0, facetCount
		for facet := range facetCount {
			if active[facet] && !anyTicked(ticked, f.membersOf(note, facet)) {
				failures, failed = failures+1, facet
			}
		}
		// A note that fails in one tree only is what a tick in that tree would bring.
		var counted []int32
		switch failures {
		case 0:
			result.found.add(note)
			counted = f.members[f.starts[note*int(facetCount)]:f.starts[(note+1)*int(facetCount)]]
		case 1:
			counted = f.membersOf(note, failed)
		}
		for _, node := range counted {
			result.counts.add(node, x.changes[note])
		}
	}
	result.Notes = filter.Query.ownAdvisoriesFirst(x.representatives(result.found))
	return result
}

func anyTicked(ticked []bool, nodes []int32) bool {
	for _, node := range nodes {
		if ticked[node] {
			return true
		}
	}
	return false
}

// Bar is the results under one node of the version tree.
type Bar struct {
	Node  *Node
	Total int
	// Groups has a count for each top node of the kind tree. A change with several kinds is in several.
	Groups []int
}

// Chart divides the results by line and kind. Where they are all in one line, it divides that by release;
// where they are in many lines of many major versions, by major version.
func (r *Result) Chart() []Bar {
	x, f := r.index, r.index.facets()
	groups := f.roots[ByKind]
	width := int32(len(groups) + 1)
	counts := make(tally, len(f.nodes)*int(width))
	for note := range r.found.all() {
		kinds, change := x.notes[note].Kinds, x.changes[note]
		for _, node := range f.membersOf(note, ByVersion) {
			counts.add(node*width, change)
			for g, group := range groups {
				if kinds&group.Kinds != 0 {
					counts.add(node*width+int32(g)+1, change)
				}
			}
		}
	}
	barsOf := func(nodes []*Node) []Bar {
		var bars []Bar
		for _, node := range nodes {
			if row := counts[node.number*width:][:width]; row[0].count > 0 {
				bar := Bar{Node: node, Total: int(row[0].count)}
				for _, cell := range row[1:] {
					bar.Groups = append(bar.Groups, int(cell.count))
				}
				bars = append(bars, bar)
			}
		}
		return bars
	}
	bars := barsOf(f.roots[ByVersion])
	for len(bars) == 1 && len(bars[0].Node.Children) > 0 {
		bars = barsOf(bars[0].Node.Children)
	}
	if len(bars) > fewMajors {
		return bars
	}
	var lines []Bar
	for _, bar := range bars {
		if isMajor(bar.Node) {
			lines = append(lines, barsOf(bar.Node.Children)...)
		} else {
			lines = append(lines, bar)
		}
	}
	return lines
}

// fewMajors is the most major versions that make too coarse a chart.
const fewMajors = 6

func isMajor(node *Node) bool { return len(node.Children) > 0 && strings.HasSuffix(node.Label, ".x") }
