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
	counts []int32
}

// Count gives the number of results that there would be with only this node ticked in its tree.
func (r *Result) Count(node *Node) int { return int(r.counts[node.number]) }

// Search finds changes and counts them for every node.
func (x *Index) Search(filter Filter) *Result {
	f := x.facets()
	matched := x.match(filter.Query)
	if filter.Within != nil {
		matched = x.where(func(note *model.Note) bool { return filter.Within(note.Change) }).among(matched)
	}
	var ticked [facetCount]noteSet // nil for a tree with no ticks
	for _, id := range filter.Ticks {
		node := f.byID[id]
		if node == nil {
			continue
		}
		if ticked[node.Facet] == nil {
			ticked[node.Facet] = newNoteSet(len(x.notes))
		}
		f.members[node.number].addTo(ticked[node.Facet])
	}
	// A tree's own ticks do not narrow its counts.
	counted := [facetCount]noteSet{
		ByVersion: matched.and(ticked[ByKind]).and(ticked[ByTopic]),
		ByKind:    matched.and(ticked[ByVersion]).and(ticked[ByTopic]),
		ByTopic:   matched.and(ticked[ByVersion]).and(ticked[ByKind]),
	}
	result := &Result{index: x, found: counted[ByTopic].and(ticked[ByTopic]), counts: make([]int32, len(f.nodes))}
	for number, node := range f.nodes {
		result.counts[number] = int32(x.countChanges(f.members[number], counted[node.Facet]))
	}
	result.Notes = filter.Query.ownAdvisoriesFirst(x.representatives(result.found))
	return result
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
	x := r.index
	f := x.facets()
	var groups []noteSet
	for _, group := range f.roots[ByKind] {
		groups = append(groups, x.ofKinds(group.Kinds).among(r.found))
	}
	barsOf := func(nodes []*Node) []Bar {
		var bars []Bar
		for _, node := range nodes {
			members := f.members[node.number]
			bar := Bar{Node: node, Total: x.countChanges(members, r.found)}
			if bar.Total == 0 {
				continue
			}
			for _, group := range groups {
				bar.Groups = append(bar.Groups, x.countChanges(members, group))
			}
			bars = append(bars, bar)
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
