package results

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/sheet"
)

var facets = [...]search.Facet{search.ByVersion, search.ByKind, search.ByTopic}

// Filtering is a filter with the means to try another, and to put it in force.
type Filtering struct {
	app.Filter
	// Index is needed only where there are ticks.
	Index *search.Index
	Count func(app.Filter) int
	Apply func(app.Filter)
}

// removable is a filter that can be taken away.
type removable struct {
	label   string
	without app.Filter
	gives   int
}

// mostChips is how many ticks of one tree get a chip each.
const mostChips = 3

// Chips gives the ticks for display.
func (f Filtering) Chips() []sheet.Control {
	var chips []sheet.Control
	add := func(tick removable) {
		remove := func() { f.Apply(tick.without) }
		chips = append(chips, sheet.Control{Label: tick.label, Style: sheet.Removable, Do: remove})
	}
	for _, facet := range facets {
		own := f.Ticks.In(facet)
		if len(own) > mostChips {
			add(f.wholeTree(facet))
			continue
		}
		for _, id := range own {
			node := f.Index.Node(id)
			add(removable{label: node.Title, without: app.Filter{Text: f.Text, Ticks: f.Ticks.Toggle(node)}})
		}
	}
	return chips
}

func (f Filtering) wholeTree(facet search.Facet) removable {
	own := f.Ticks.In(facet)
	label := f.Index.Node(own[0]).Title
	if len(own) > 1 {
		label += fmt.Sprintf(" and %d more", len(own)-1)
	}
	return removable{label: label, without: app.Filter{Text: f.Text, Ticks: f.Ticks.Clear(facet)}}
}

// mostTried bounds the searches that are made for a pasted paragraph.
const mostTried = 8

// obstacles gives the filters whose removal alone would bring results, the mildest removal first.
func (f Filtering) obstacles() []removable {
	var tried []removable
	for _, facet := range facets {
		if len(f.Ticks.In(facet)) > 0 {
			tried = append(tried, f.wholeTree(facet))
		}
	}
	var words []string
	for _, part := range search.Parse(f.Text).Parts() {
		words = append(words, part.String())
	}
	for i := max(0, len(words)-mostTried); i < len(words); i++ {
		rest := strings.Join(slices.Delete(slices.Clone(words), i, i+1), " ")
		label := "“" + strings.Trim(words[i], `"`) + "”"
		tried = append(tried, removable{label: label, without: app.Filter{Text: rest, Ticks: f.Ticks}})
	}
	for i := range tried {
		tried[i].gives = f.Count(tried[i].without)
	}
	tried = slices.DeleteFunc(tried, func(filter removable) bool { return filter.gives == 0 })
	slices.SortStableFunc(tried, func(a, b removable) int { return cmp.Compare(a.gives, b.gives) })
	return tried
}

// Advise says which filter to drop for want of results.
func (f Filtering) Advise(headline string) list.Advice {
	a := list.Advice{Headline: headline, Detail: "Dropping one filter is not enough."}
	for _, obstacle := range f.obstacles() {
		a.Detail = "Drop a filter to get results."
		a.Actions = append(a.Actions, sheet.Control{
			Label: "Drop " + obstacle.label + ": " + model.Plural(obstacle.gives, "change"),
			Do:    func() { f.Apply(obstacle.without) },
		})
	}
	if len(a.Actions) == 0 {
		a.Actions = []sheet.Control{{Label: "Clear all filters", Do: func() { f.Apply(app.Filter{}) }}}
	}
	return a
}
