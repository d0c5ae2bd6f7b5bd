package dependencies

import (
	"slices"
	"strings"

	"changelens/model/review"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/planlist"
)

// fewItems are listed without folding the parts that are not urgent.
const fewItems = 12

// listing is a review under a route.
type listing struct {
	// chosen is nil for all the dependencies at once.
	chosen *review.Dependency
	groups planlist.Groups
	// inAll counts the rows that are listed for all the dependencies at once.
	inAll int
	// search is in lower case, and matches counts each dependency's rows that it finds.
	search  string
	matches map[*review.Dependency]int
}

func (l listing) isSearch() bool { return l.search != "" }

// offers reports whether the sidebar lists a dependency.
func (l listing) offers(d *review.Dependency) bool {
	return !l.isSearch() || l.matches[d] > 0 || d == l.chosen || isNamed(d, l.search)
}

// isNamed reports whether a text is part of the name of a dependency, or of one that is released with it.
func isNamed(d *review.Dependency, lower string) bool {
	if strings.Contains(strings.ToLower(d.Name), lower) {
		return true
	}
	return slices.ContainsFunc(d.With, func(other *review.Dependency) bool { return isNamed(other, lower) })
}

// listingOf lists the chosen dependency whole. With none chosen it lists what is urgent, or what is found, in all.
func listingOf(reading app.Reading, route app.Route) listing {
	if reading.Review == nil {
		return listing{}
	}
	l := listing{search: strings.ToLower(strings.TrimSpace(route.Text)), matches: map[*review.Dependency]int{}}
	isChosen := func(d *review.Dependency) bool { return d.Key() == route.Part }
	if at := slices.IndexFunc(reading.Shown, isChosen); at >= 0 {
		l.chosen = reading.Shown[at]
	}
	parts := upgrade.Parts()
	listed := map[upgrade.Part][]planlist.Item{}
	for _, d := range reading.Shown {
		plan := planlist.OfDependency(&reading, d)
		passes := plan.Passing(l.routeFor(d, route))
		for _, part := range parts {
			countsInAll := l.isSearch() || part.IsUrgent()
			if !countsInAll && d != l.chosen {
				continue
			}
			items := planlist.Where(plan.Part(part), passes)
			if countsInAll {
				l.inAll += len(items)
			}
			if l.isSearch() {
				l.matches[d] += len(items)
			}
			if l.chosen == nil || d == l.chosen {
				listed[part] = append(listed[part], items...)
			}
		}
	}
	l.groups = groupsOf(listed, !l.isSearch())
	return l
}

// routeFor drops a search that is the dependency's name, which finds all of its rows.
func (l listing) routeFor(d *review.Dependency, route app.Route) app.Route {
	if !l.isSearch() || isNamed(d, l.search) {
		return route.WithFilter(app.Filter{})
	}
	return route.WithFilter(app.Filter{Text: route.Text})
}

// groupsOf puts rows under their parts' headings. A long list that has urgent rows may start with the others folded.
func groupsOf(listed map[upgrade.Part][]planlist.Item, mayFold bool) planlist.Groups {
	var urgent, others planlist.Groups
	for _, part := range upgrade.Parts() {
		if part.IsUrgent() {
			urgent = urgent.With(part.Label(), listed[part])
		} else {
			others = others.With(part.Label(), listed[part])
		}
	}
	isLong := urgent.Count()+others.Count() > fewItems
	for i := range others {
		others[i].StartsFolded = mayFold && isLong && len(urgent) > 0
	}
	return append(urgent, others...)
}
