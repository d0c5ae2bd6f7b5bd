package upgrade

import (
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/panes/results"
)

// partName is what the route's Part holds: an upgrade.Part's name, or one of these.
type partName = string

const (
	findingsPart partName = "findings"
	ticketPart   partName = "ticket"
)

// part is a line of the sidebar.
type part struct {
	name  partName
	label string
	// all are its items, and passing those that the filter lets through.
	all, passing planlist.Groups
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

func (p part) isEmpty() bool { return len(p.all) == 0 }

// allParts gives what the user uses, the plan's own parts, and what the user has starred in any of them.
func allParts(plan *upgrade.Plan, rows *planlist.Plan) []part {
	parts := []part{{name: findingsPart, label: "What you use", all: rows.Findings(), isNews: true, isUrgent: true}}
	for _, own := range upgrade.Parts() {
		parts = append(parts, part{
			name:     own.String(),
			label:    own.Label(),
			all:      planlist.Groups{}.With("", rows.Part(own)),
			higher:   higherThan(own, plan),
			isNews:   own == upgrade.ActionRequired || own == upgrade.Security || own == upgrade.Deprecations,
			isUrgent: own.IsUrgent(),
		})
	}
	return append(parts, part{name: ticketPart, label: "Our ticket", all: starredIn(parts)})
}

// starredIn gives the starred rows under the names of their parts.
func starredIn(parts []part) planlist.Groups {
	var groups planlist.Groups
	taken := map[*model.Note]bool{} // a watched change may be in two parts
	for _, from := range parts {
		var starred []planlist.Item
		for item := range from.all.Items() {
			if !item.Marks().Starred {
				continue
			}
			if change, ok := item.(*planlist.Change); ok {
				if taken[change.Note] {
					continue
				}
				taken[change.Note] = true
			}
			starred = append(starred, item)
		}
		groups = groups.With(from.label, starred)
	}
	return groups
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

func (p planned) listingOf(route app.Route) listing {
	if p.plan == nil {
		return listing{}
	}
	rows := planlist.OfProject(p.project, p.plan, p.scan)
	parts := allParts(p.plan, rows)
	passes := rows.Passing(route)
	for i := range parts {
		parts[i].passing = parts[i].all.Where(passes)
	}
	chosen := choose(parts, route.Part)
	isLeftOut := func(it part) bool { return it.isEmpty() && !it.isNews && it.name != chosen.name }
	return listing{parts: slices.DeleteFunc(parts, isLeftOut), chosen: chosen}
}

// choose gives the part with a name or, failing that, the most urgent one that has something to read.
func choose(parts []part, name partName) part {
	at := indexOf(parts, name)
	if at < 0 {
		at = slices.IndexFunc(parts, part.hasSomethingToRead)
	}
	if at < 0 {
		at = indexOf(parts, upgrade.ActionRequired.String())
	}
	return parts[at]
}

func indexOf(parts []part, name partName) int {
	return slices.IndexFunc(parts, func(it part) bool { return it.name == name })
}

func (p part) hasSomethingToRead() bool {
	return p.all.Has(func(item planlist.Item) bool {
		finding, isFinding := item.(*planlist.Finding)
		return !isFinding || finding.Status != impact.NotMentioned
	})
}

// list shows the plan that there is under the route that there is.
func (s *planner) list(how results.Continuity) {
	project := s.planned.project
	s.route.Ticks = project.Known(s.route.Ticks)
	s.listing = s.planned.listingOf(s.route)
	s.topics.Show(project.Index, s.topicCounts(), s.route.Ticks)
	s.results.Show(s.rows(), how)
}

// topicCounts counts within the chosen part. It gives nil, which hides the tree, while there is no plan.
func (s *planner) topicCounts() *search.Result {
	if s.planned.plan == nil {
		return nil
	}
	inPart := map[*model.Change]bool{}
	for item := range s.listing.chosen.all.Items() {
		for _, note := range item.Notes() {
			inPart[note.Change] = true
		}
	}
	return s.planned.project.Index.Search(search.Filter{
		Query:  search.Parse(s.route.Text),
		Ticks:  s.route.Ticks,
		Within: func(change *model.Change) bool { return inPart[change] },
	})
}

// findingsInList gives the findings that the list shows now.
func (s *planner) findingsInList() []impact.Finding {
	var findings []impact.Finding
	for item := range s.listing.chosen.passing.Items() {
		if finding, ok := item.(*planlist.Finding); ok {
			findings = append(findings, *finding.Finding)
		}
	}
	return findings
}
