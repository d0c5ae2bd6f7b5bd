package planlist

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/app"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Passing gives the test of which of the plan's rows a route lists.
func (p *Plan) Passing(route app.Route) func(Item) bool {
	matches := p.matching(route.Filter)
	return func(item Item) bool {
		isHidden := route.HideReviewed && IsReviewed(item)
		return !isHidden && matches(item)
	}
}

// matching finds a row by any of its notes or, as ticks are on notes alone, by its own words where nothing is ticked.
func (p *Plan) matching(filter app.Filter) func(Item) bool {
	if filter.IsEmpty() {
		return func(Item) bool { return true }
	}
	found := map[*model.Change]bool{}
	for _, note := range p.search(filter) {
		found[note.Change] = true
	}
	isFound := func(note *model.Note) bool { return found[note.Change] }
	words := strings.Fields(strings.ToLower(filter.Text))
	return func(item Item) bool {
		if change, ok := item.(*Change); ok {
			return isFound(change.Note)
		}
		return slices.ContainsFunc(item.Notes(), isFound) || len(filter.Ticks) == 0 && hasAll(item.ownWords(), words)
	}
}

func (p *Plan) search(filter app.Filter) []*model.Note {
	query := search.Parse(filter.Text)
	switch {
	case p.index == nil:
		return nil
	case len(filter.Ticks) == 0:
		return p.index.Find(query) // which spares the counts for the trees
	}
	return p.index.Search(search.Filter{Query: query, Ticks: filter.Ticks}).Notes
}

// hasAll reports whether each of a search's words, in lower case, is part of some text.
func hasAll(texts, words []string) bool {
	joined := strings.ToLower(strings.Join(texts, " "))
	for _, word := range words {
		if !strings.Contains(joined, strings.Trim(word, `"`)) {
			return false
		}
	}
	return true
}

// HideReviewed gives the header's box that leaves reviewed rows out.
func HideReviewed(host screen.Host, route app.Route) sheet.Control {
	toggle := func() { host.Go(route.WithReviewedHidden(!route.HideReviewed)) }
	return screen.Checkbox("Hide reviewed", route.HideReviewed, toggle)
}
