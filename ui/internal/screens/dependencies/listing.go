package dependencies

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/panes/results"
)

// item is a row: a change of a dependency, or an advisory on it.
type item struct {
	dependency *review.Dependency
	entry      upgrade.Entry
	advisory   *review.Advisory
}

// listing is a review under a route.
type listing struct {
	// chosen is nil for all the dependencies at once.
	chosen *review.Dependency
	items  []item
	groups []list.Group
	// all counts the items, folded or not, and first those that are listed for all the dependencies at once.
	all, first int
	// matches counts each dependency's items that a search finds. It is nil where nothing is searched for.
	matches map[*review.Dependency]int
}

// fewItems are listed without folding the parts that are not urgent.
const fewItems = 12

func itemsOf(d *review.Dependency) []item {
	var items []item
	for i := range d.Advisories {
		items = append(items, item{dependency: d, entry: upgrade.Entry{Part: upgrade.Security}, advisory: &d.Advisories[i]})
	}
	if d.Plan == nil {
		return items
	}
	for _, part := range upgrade.Parts() {
		for _, entry := range d.Plan.Entries(part) {
			entry.Part = part
			items = append(items, item{dependency: d, entry: entry})
		}
	}
	return items
}

// matching gives the items of a dependency that a search finds. Its name finds them all.
func (s *reviewer) matching(d *review.Dependency, text string) []item {
	items, lower := itemsOf(d), strings.ToLower(strings.TrimSpace(text))
	if lower == "" || isNamed(d, lower) {
		return items
	}
	found := map[*model.Change]bool{}
	if index := s.shown.IndexOf(d); index != nil {
		for _, note := range index.Find(search.Parse(text)) {
			found[note.Change] = true
		}
	}
	return slices.DeleteFunc(items, func(it item) bool {
		if it.advisory != nil {
			return !strings.Contains(strings.ToLower(it.advisory.ID+" "+it.advisory.Title+" "+strings.Join(it.advisory.Aliases, " ")), lower)
		}
		return !found[it.entry.Note.Change]
	})
}

func isNamed(d *review.Dependency, lower string) bool {
	return strings.Contains(strings.ToLower(d.Name), lower) || slices.ContainsFunc(d.With, func(other *review.Dependency) bool { return isNamed(other, lower) })
}

func (s *reviewer) listingOf(route app.Route) listing {
	var l listing
	if s.shown.Review == nil {
		return l
	}
	searching := strings.TrimSpace(route.Text) != ""
	if searching {
		l.matches = map[*review.Dependency]int{}
	}
	var own, first []item
	for _, d := range s.shown.Shown {
		items := s.matching(d, route.Text)
		if route.HideReviewed {
			items = slices.DeleteFunc(items, s.isReviewed)
		}
		if searching {
			l.matches[d] = len(items)
		}
		if d.Key() == route.Part {
			l.chosen, own = d, items
		}
		for _, it := range items {
			if searching || it.entry.Part.IsUrgent() {
				first = append(first, it)
			}
		}
	}
	l.first = len(first)
	if l.chosen == nil {
		own = first
	}
	slices.SortStableFunc(own, func(a, b item) int { return cmp.Compare(a.entry.Part, b.entry.Part) })
	s.group(&l, own, !searching && len(own) > fewItems && own[0].entry.Part.IsUrgent())
	return l
}

// group puts sorted items under their parts' headings, and leaves out those of a folded one.
func (s *reviewer) group(l *listing, items []item, foldsTheRest bool) {
	l.all = len(items)
	for len(items) > 0 {
		part := items[0].entry.Part
		count := slices.IndexFunc(items, func(it item) bool { return it.entry.Part != part })
		if count < 0 {
			count = len(items)
		}
		group := list.Group{Label: part.Label(), First: len(l.items), Count: count, Folded: (foldsTheRest && !part.IsUrgent()) != s.toggled[part.String()]}
		group.Fold = func() {
			s.toggled[part.String()] = !s.toggled[part.String()]
			s.list(results.Thinned)
			s.host.Redraw()
		}
		if !group.Folded {
			l.items = append(l.items, items[:count]...)
		}
		l.groups, items = append(l.groups, group), items[count:]
	}
}

// current gives the row under the cursor, or an item with no dependency.
func (s *reviewer) current() item {
	if row := s.results.Cursor(); row >= 0 {
		return s.listing.items[row]
	}
	return item{}
}

// advisoryKey has the move in it, as another move may leave open what this one fixes.
func (it item) advisoryKey() string { return it.dependency.Key() + " " + it.advisory.ID }

func (s *reviewer) isReviewed(it item) bool {
	if it.advisory != nil {
		return s.shown.Kept.Bump(it.advisoryKey()).Reviewed
	}
	return s.shown.MarksOf(it.dependency).Reviewed(it.entry.Note)
}

func (s *reviewer) setReviewed(on bool, items ...item) {
	for _, it := range items {
		if it.advisory != nil {
			s.shown.Kept.EditBump(it.advisoryKey(), saved.Reviewed(on))
		} else {
			s.shown.MarksOf(it.dependency).Edit([]*model.Note{it.entry.Note}, saved.Reviewed(on))
		}
	}
	s.host.App().Changed()
}

func (s *reviewer) toggleDependency(d *review.Dependency) {
	edit := saved.Reviewed(!s.shown.IsReviewed(d))
	for _, each := range append([]*review.Dependency{d}, d.With...) {
		s.shown.Kept.EditBump(each.Key(), edit)
	}
	s.host.App().Changed()
}

// marker keeps the marks of the listed rows.
type marker struct{ *reviewer }

func (m marker) IsReviewed(row int) bool { return m.isReviewed(m.listing.items[row]) }

func (m marker) SetReviewed(rows []int, on bool) {
	items := make([]item, len(rows))
	for i, row := range rows {
		items[i] = m.listing.items[row]
	}
	m.setReviewed(on, items...)
}
