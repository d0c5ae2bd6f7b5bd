package app

import (
	"changelens/model"
	"changelens/model/impact"
	"changelens/model/policy"
	"changelens/model/source"
	"changelens/model/upgrade"
)

// Planning asks for a plan.
type Planning struct {
	From, To string
	Watch    []string
	// Scan, if there is one, comes from the project's Subjects.
	Scan *impact.Scan
	// Policy says what is accepted where there is no scan. It may be nil.
	Policy *policy.Policy
}

// Plan plans an upgrade, with its findings, and a caution for each file that was not read right.
func (p *Project) Plan(asked Planning) (*upgrade.Plan, error) {
	return upgrade.Make(upgrade.Request{
		Library:  p.Library,
		TagsSeen: p.TagsSeen,
		From:     asked.From,
		To:       asked.To,
		Watch:    asked.Watch,
		Cautions: source.Cautions(p.Problems),
		Scan:     asked.Scan,
		Subjects: p.Subjects,
		Policy:   asked.Policy,
	})
}

// PlanFrom gives the route that plans from a version. The target stays if it is later, and is else the newest release.
func (p *Project) PlanFrom(route Route, version string) Route {
	from, unknown := upgrade.Resolve(p.Library, version)
	to, err := upgrade.Resolve(p.Library, route.To)
	switch {
	case version == "" || p.IsEmpty(), unknown != nil && route.To != "":
	case unknown != nil:
		route.To = p.newest(p.Library.Releases[len(p.Library.Releases)-1]).Label()
	case err != nil || to.Package != from.Package || to.Version.Compare(from.Version) <= 0:
		route.To = p.newest(from).Label()
	}
	return route.WithVersions(version, route.To)
}

// newest gives the newest final release that an upgrade from a release could aim at, or that release.
func (p *Project) newest(from *model.Release) *model.Release {
	for _, release := range p.Library.Releases[:from.Rank()] {
		isFinal := release.Version.Places() > 0 && !release.Version.IsPrerelease()
		isUsable := !release.Yanked && !release.Pending
		if release.Package == from.Package && isFinal && isUsable {
			return release
		}
	}
	return from
}
