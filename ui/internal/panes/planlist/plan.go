package planlist

import (
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/review"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/app/saved"
)

// Plan is an upgrade's plan with what its rows need: where their notes are searched, and where their marks are kept.
type Plan struct {
	// plan is nil for a dependency with no notes, which may still have advisories.
	plan    *upgrade.Plan
	library *model.Library
	index   *search.Index
	marks   *saved.Marks

	// project and scan are set for the open source's plan.
	project *app.Project
	scan    *impact.Scan
	// dependency and reading are set for one of a review's plans.
	dependency *review.Dependency
	reading    *app.Reading
}

// OfProject gives the open source's plan. The scan, if any, is the one that its findings come from.
func OfProject(project *app.Project, plan *upgrade.Plan, scan *impact.Scan) *Plan {
	return &Plan{
		plan:    plan,
		library: project.Library,
		index:   project.Index,
		marks:   project.Marks,
		project: project,
		scan:    scan,
	}
}

// OfDependency gives the plan of a dependency that has moved.
func OfDependency(reading *app.Reading, dependency *review.Dependency) *Plan {
	return &Plan{
		plan:       dependency.Plan,
		library:    dependency.Library,
		index:      reading.IndexOf(dependency),
		marks:      reading.MarksOf(dependency),
		dependency: dependency,
		reading:    reading,
	}
}

// Part gives the rows of one of the plan's parts. A dependency's advisories come first among its security fixes.
func (p *Plan) Part(part upgrade.Part) []Item {
	var items []Item
	if p.dependency != nil && part == upgrade.Security {
		for i := range p.dependency.Advisories {
			items = append(items, &Advisory{Advisory: &p.dependency.Advisories[i], plan: p})
		}
	}
	if p.plan == nil {
		return items
	}
	entries := p.plan.Entries(part)
	changes := make([]Change, len(entries)) // one allocation, as a plan is listed anew at each key
	items = slices.Grow(items, len(entries))
	for i := range entries {
		changes[i] = Change{Entry: &entries[i], plan: p}
		items = append(items, &changes[i])
	}
	return items
}

// Findings gives what the user uses, by when it must be mended.
func (p *Plan) Findings() Groups {
	var groups Groups
	for _, group := range impact.Grouped(p.plan.Findings) {
		var items []Item
		for i := range group.Findings {
			items = append(items, &Finding{Finding: &group.Findings[i], plan: p})
		}
		groups = groups.With(group.Title, items)
	}
	return groups
}

// prefix gives what a row's facts begin with: the dependency's name, where the list has several.
func (p *Plan) prefix(in *Listing) string {
	if !in.NamesDependencies {
		return ""
	}
	return p.dependency.Name + " "
}

// acceptance is empty for the open source's plan, in which only findings can be accepted.
func (p *Plan) acceptance() Acceptance {
	if p.dependency == nil {
		return Acceptance{}
	}
	return AcceptanceOf(p.reading.Review, p.dependency)
}
