package dependencies

import (
	"slices"
	"strings"

	"changelens/model/review"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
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
	rows := sorter{inParts: map[upgrade.Part][]planlist.Item{}, isAmongOthers: l.chosen == nil}
	for _, d := range reading.Shown {
		plan := planlist.OfDependency(&reading, d)
		passes := plan.Passing(l.routeFor(d, route))
		for _, part := range upgrade.Parts() {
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
				rows.add(d, part, items)
			}
		}
	}
	l.groups = rows.groups(!l.isSearch())
	return l
}

// routeFor drops a search that is the dependency's name, which finds all of its rows.
func (l listing) routeFor(d *review.Dependency, route app.Route) app.Route {
	if !l.isSearch() || isNamed(d, l.search) {
		return route.WithFilter(app.Filter{})
	}
	return route.WithFilter(app.Filter{Text: route.Text})
}

// sorter puts rows under their headings: what the checkout uses first, and then the plans' own parts.
type sorter struct {
	used, mayBeUsed, accepted []planlist.Item
	inParts                   map[upgrade.Part][]planlist.Item
	// isAmongOthers says that the rows are those of all the dependencies.
	isAmongOthers bool
	// hasUsedBreak says that some row has been taken from the part of breaking changes.
	hasUsedBreak bool
}

func (s *sorter) add(d *review.Dependency, part upgrade.Part, items []planlist.Item) {
	if s.isAmongOthers && d.Accepted != "" {
		s.accepted = append(s.accepted, items...)
		return
	}
	if part == upgrade.Used { // these are used too, but break nothing
		s.inParts[part] = append(s.inParts[part], items...)
		return
	}
	for _, item := range items {
		use := planlist.UseOf(item)
		switch use {
		case planlist.Used:
			s.used = append(s.used, item)
		case planlist.MayBeUsed:
			s.mayBeUsed = append(s.mayBeUsed, item)
		default:
			s.inParts[part] = append(s.inParts[part], item)
		}
		if use != planlist.Unused && part == upgrade.ActionRequired {
			s.hasUsedBreak = true
		}
	}
}

func red(colours *look.Palette) look.Colour    { return colours.Red }
func amber(colours *look.Palette) look.Colour  { return colours.Amber }
func purple(colours *look.Palette) look.Colour { return colours.Purple }

// groups may start a long list that has urgent rows with the others folded.
func (s *sorter) groups(mayFold bool) planlist.Groups {
	urgent := planlist.Groups{
		{Label: "You use these", Colour: red, Items: s.used},
		{Label: "You may use these", Colour: amber, Items: s.mayBeUsed},
	}
	var others planlist.Groups
	for _, part := range upgrade.Parts() {
		if part.IsUrgent() {
			urgent = append(urgent, s.urgentGroup(part))
		} else {
			others = others.With(part.Label(), s.inParts[part])
		}
	}
	urgent = slices.DeleteFunc(urgent, func(group planlist.Group) bool { return len(group.Items) == 0 })
	others = others.With("Accepted", s.accepted)
	isLong := urgent.Count()+others.Count() > fewItems
	for i := range others {
		others[i].StartsFolded = mayFold && isLong && len(urgent) > 0
	}
	return append(urgent, others...)
}

func (s *sorter) urgentGroup(part upgrade.Part) planlist.Group {
	group := planlist.Group{Label: part.Label(), Items: s.inParts[part]}
	if part == upgrade.ActionRequired {
		group.Label = "Breaking changes"
		group.Colour = purple
		if s.hasUsedBreak {
			group.Label = "Other breaking changes"
		}
	}
	return group
}
