package search

import (
	"slices"
	"strings"
)

// Ticks are the ticked nodes of all trees. A ticked branch stands for all below it.
// Its methods give new values and leave the old ones alone.
type Ticks []NodeID

// Covers reports whether the node, or a branch above it, is ticked.
func (t Ticks) Covers(node *Node) bool {
	for ; node != nil; node = node.Parent {
		if slices.Contains(t, node.ID) {
			return true
		}
	}
	return false
}

// Touches reports whether anything below the node is ticked.
func (t Ticks) Touches(node *Node) bool {
	hasTick := func(child *Node) bool { return slices.Contains(t, child.ID) || t.Touches(child) }
	return len(t) > 0 && slices.ContainsFunc(node.Children, hasTick)
}

// Toggle ticks a node, or unticks it. Unticking part of a ticked branch leaves the rest ticked.
func (t Ticks) Toggle(node *Node) Ticks {
	if !t.Covers(node) {
		return append(t.without(node), node.ID)
	}
	ticks := slices.Clone(t)
	for ; !slices.Contains(t, node.ID); node = node.Parent {
		for _, sibling := range node.Parent.Children {
			if sibling != node {
				ticks = append(ticks, sibling.ID)
			}
		}
	}
	return slices.DeleteFunc(ticks, func(id NodeID) bool { return id == node.ID })
}

func (t Ticks) without(node *Node) Ticks {
	below := map[NodeID]bool{}
	for rest := []*Node{node}; len(rest) > 0; rest = append(rest[1:], rest[0].Children...) {
		below[rest[0].ID] = true
	}
	return slices.DeleteFunc(slices.Clone(t), func(id NodeID) bool { return below[id] })
}

// Only ticks the nodes, which are of one tree, and nothing else in that tree.
func (t Ticks) Only(nodes ...*Node) Ticks {
	for i, node := range nodes {
		if i == 0 {
			t = t.Clear(node.Facet)
		}
		t = append(t, node.ID)
	}
	return t
}

// Clear unticks one tree.
func (t Ticks) Clear(facet Facet) Ticks {
	return slices.DeleteFunc(slices.Clone(t), func(id NodeID) bool { return id.facet() == facet })
}

// In gives the ticks of one tree.
func (t Ticks) In(facet Facet) Ticks {
	return slices.DeleteFunc(slices.Clone(t), func(id NodeID) bool { return id.facet() != facet })
}

func (id NodeID) facet() Facet {
	switch name, _, _ := strings.Cut(string(id), ":"); field(name) {
	case inVersion:
		return ByVersion
	case inKind:
		return ByKind
	default:
		return ByTopic
	}
}

// Query gives the query that finds what the ticks do.
func (t Ticks) Query() Query {
	var query Query
	for facet := range facetCount {
		var either clause
		for _, id := range t.In(facet) {
			name, value, _ := strings.Cut(string(id), ":")
			at := slices.IndexFunc(either, func(have term) bool { return have.field == field(name) })
			if at < 0 {
				at = len(either)
				either = append(either, term{field: field(name)})
			}
			either[at].values = append(either[at].values, value)
		}
		if len(either) > 0 {
			query.clauses = append(query.clauses, either)
		}
	}
	return query
}
