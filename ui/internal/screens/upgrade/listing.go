package upgrade

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
	"changelens/ui/internal/panes/results"
)

// partName is what the route's Part holds: an upgrade.Part's name, or one of these.
type partName = string

const (
	findingsPart partName = "findings"
	ticketPart   partName = "ticket"
)

// item is a row: a change or a finding.
type item struct {
	entry   *upgrade.Entry
	finding *upgrade.Finding
	// group is the heading that it stands under, if any.
	group string
}

// part is a line of the sidebar.
type part struct {
	name  partName
	label string
	// all are its items, and passing those that the filter lets through.
	all, passing []item
	// higher counts the changes of its kinds that stand in a more urgent part.
	higher int
	// isNews says that its being empty is worth showing.
	isNews, isUrgent bool
}

// listing is a plan under a route.
type listing struct {
	parts  []part
	chosen part
}

func (p planned) marksOf(it item) saved.Annotation {
	if it.finding != nil {
		return p.project.FindingMarks(*it.finding)
	}
	return p.project.Marks.Of(it.entry.Note)
}

// allParts gives what the user uses, the plan's own parts, and what the user has starred in any of them.
func (p planned) allParts() []part {
	found := part{name: findingsPart, label: "What you use", isNews: true, isUrgent: true}
	for _, group := range p.plan.FindingGroups() {
		for i := range group.Findings {
			found.all = append(found.all, item{finding: &group.Findings[i], group: group.Title})
		}
	}
	parts := []part{found}
	for _, own := range upgrade.Parts() {
		entries := p.plan.Entries(own)
		listed := part{
			name: own.String(), label: own.Label(), all: make([]item, len(entries)), isUrgent: own.IsUrgent(),
			isNews: own == upgrade.ActionRequired || own == upgrade.Security || own == upgrade.Deprecations,
		}
		listed.higher = higherThan(own, p.plan)
		for i := range entries {
			listed.all[i].entry = &entries[i]
		}
		parts = append(parts, listed)
	}
	return append(parts, part{name: ticketPart, label: "Our ticket", all: p.starredIn(parts)})
}

// alarmingKinds are those of the parts whose being empty would reassure.
var alarmingKinds = map[upgrade.Part]model.Kinds{
	upgrade.Security:     model.KindsOf(model.Security),
	upgrade.Deprecations: model.KindsOf(model.Deprecation, model.Removal),
}

func higherThan(own upgrade.Part, plan *upgrade.Plan) (count int) {
	if kinds := alarmingKinds[own]; kinds != 0 {
		for _, entry := range plan.Changes {
			if entry.Part < own && entry.Note.Change.Kinds()&kinds != 0 {
				count++
			}
		}
	}
	return count
}

func (p planned) starredIn(parts []part) []item {
	var starred []item
	taken := map[*model.Note]bool{}
	for _, from := range parts {
		for _, it := range from.all {
			if !p.marksOf(it).Starred || it.entry != nil && taken[it.entry.Note] {
				continue
			}
			if it.entry != nil {
				taken[it.entry.Note] = true // a watched change may be in two parts
			}
			it.group = from.label
			starred = append(starred, it)
		}
	}
	return starred
}

// passes gives the test of a route's filter.
func (p planned) passes(route app.Route) func(item) bool {
	found, query := map[*model.Change]bool{}, search.Parse(route.Text)
	if !route.IsEmpty() {
		for _, note := range p.project.Index.Search(search.Filter{Query: query, Ticks: route.Ticks}).Notes {
			found[note.Change] = true
		}
	}
	return func(it item) bool {
		switch {
		case route.HideReviewed && p.marksOf(it).Reviewed:
			return false
		case route.IsEmpty():
			return true
		case it.entry != nil:
			return found[it.entry.Note.Change]
		}
		return len(route.Ticks) == 0 && mentions(*it.finding, route.Text) ||
			slices.ContainsFunc(it.finding.Notes, func(note *model.Note) bool { return found[note.Change] })
	}
}

// mentions reports whether a finding's own words and places have all of a search's words.
func mentions(finding upgrade.Finding, text string) bool {
	words := []string{finding.Subject, finding.Watched, finding.Verdict, finding.Replacement}
	for _, place := range finding.Places {
		words = append(words, place.File)
	}
	own := strings.ToLower(strings.Join(words, " "))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool { return !strings.Contains(own, strings.Trim(word, `"`)) })
}

func (p planned) listingOf(route app.Route) listing {
	if p.plan == nil {
		return listing{}
	}
	parts, passes := p.allParts(), p.passes(route)
	for i, it := range parts {
		parts[i].passing = slices.DeleteFunc(slices.Clone(it.all), func(it item) bool { return !passes(it) })
	}
	at := slices.IndexFunc(parts, func(it part) bool { return it.name == route.Part })
	if at < 0 {
		at = slices.IndexFunc(parts, part.hasSomethingToRead)
	}
	if at < 0 {
		at = slices.IndexFunc(parts, func(it part) bool { return it.name == upgrade.ActionRequired.String() })
	}
	chosen := parts[at]
	return listing{slices.DeleteFunc(parts, func(it part) bool { return len(it.all) == 0 && !it.isNews && it.name != chosen.name }), chosen}
}

func (p part) hasSomethingToRead() bool {
	return slices.ContainsFunc(p.all, func(it item) bool { return it.finding == nil || it.finding.Status != upgrade.NotMentioned })
}

// list shows the plan that there is under the route that there is.
func (s *planner) list(how results.Continuity) {
	project := s.planned.project
	s.route.Ticks = project.Known(s.route.Ticks)
	s.listing = s.planned.listingOf(s.route)
	var counts *search.Result
	if s.planned.plan != nil {
		inPart := map[*model.Change]bool{}
		for _, it := range s.listing.chosen.all {
			for _, note := range it.notes() {
				inPart[note.Change] = true
			}
		}
		counts = project.Index.Search(search.Filter{
			Query: search.Parse(s.route.Text), Ticks: s.route.Ticks, Within: func(change *model.Change) bool { return inPart[change] },
		})
	}
	s.topics.Show(project.Index, counts, s.route.Ticks)
	s.results.Show(s.rows(), how)
}

func (it item) notes() []*model.Note {
	if it.finding != nil {
		return it.finding.Notes
	}
	return []*model.Note{it.entry.Note}
}

// findingsInList gives the findings that the list shows now.
func (s *planner) findingsInList() []upgrade.Finding {
	var findings []upgrade.Finding
	for _, it := range s.listing.chosen.passing {
		if it.finding != nil {
			findings = append(findings, *it.finding)
		}
	}
	return findings
}
