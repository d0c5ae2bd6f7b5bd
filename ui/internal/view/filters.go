package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model/search"
)

// Facets are the trees, from top to bottom.
var Facets = [...]search.Facet{search.ByVersion, search.ByKind, search.ByTopic}

// Removable is a filter that can be taken away.
type Removable struct {
	Label string
	// Without is the state that lacks it, and Gives the number of rows there, where that has been counted.
	Without State
	Gives   int
}

// mostChips is how many ticks of one tree get a chip each.
const mostChips = 3

// Chips gives the ticks for display.
func (v View) Chips() []Removable {
	var chips []Removable
	ticks := v.Filter().Ticks
	for _, facet := range Facets {
		own := ticks.In(facet)
		if len(own) > mostChips {
			chips = append(chips, v.wholeTree(facet))
			continue
		}
		for _, id := range own {
			node := v.Index.Node(id)
			chips = append(chips, Removable{Label: node.Title, Without: v.WithTicks(ticks.Toggle(node))})
		}
	}
	return chips
}

func (v View) wholeTree(facet search.Facet) Removable {
	own := v.Filter().Ticks.In(facet)
	label := v.Index.Node(own[0]).Title
	if len(own) > 1 {
		label += fmt.Sprintf(" and %d more", len(own)-1)
	}
	return Removable{Label: label, Without: v.WithTicks(v.Filter().Ticks.Clear(facet))}
}

// mostTried bounds the searches that Culprits makes for a pasted paragraph.
const mostTried = 8

// Culprits gives the filters whose removal alone would bring results, the mildest removal first.
func (v View) Culprits() []Removable {
	var tried []Removable
	for _, facet := range Facets {
		if len(v.Filter().Ticks.In(facet)) > 0 {
			tried = append(tried, v.wholeTree(facet))
		}
	}
	parts := search.Parse(v.Filter().Text).Parts()
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = part.String()
	}
	for i, word := range words[max(0, len(words)-mostTried):] {
		i += max(0, len(words)-mostTried)
		rest := strings.Join(slices.Delete(slices.Clone(words), i, i+1), " ")
		tried = append(tried, Removable{Label: "“" + strings.Trim(word, `"`) + "”", Without: v.WithText(rest)})
	}
	for i := range tried {
		tried[i].Gives = len(v.With(tried[i].Without).Notes)
	}
	tried = slices.DeleteFunc(tried, func(filter Removable) bool { return filter.Gives == 0 })
	slices.SortStableFunc(tried, func(a, b Removable) int { return cmp.Compare(a.Gives, b.Gives) })
	return tried
}

// Patches gives the nodes of a line's final releases after its first.
func Patches(line *search.Node) []*search.Node {
	return slices.DeleteFunc(slices.Clone(line.Children), func(node *search.Node) bool {
		return node.Release == nil || node.Release.Version.IsPrerelease() || node.Release.Version.IsDate() || node.Release.Version.Number(2) == 0
	})
}
