package view

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/search"
	"changelens/model/upgrade"
)

// Upgrade is the plan between the state's two versions.
type Upgrade struct {
	// Plan is nil until both versions are given, and if Err says why there is none.
	Plan *upgrade.Plan
	Err  error
	// Part is the one that is listed, and Entries has its rows.
	Part    upgrade.Part
	Entries []upgrade.Entry
	// Counts has the number of each part's entries that pass the filter.
	Counts map[upgrade.Part]int

	from, to string
}

func (v *View) listPlan(filter search.Filter) {
	u := &v.Upgrade
	if u.from != v.From || u.to != v.To {
		if *u = (Upgrade{from: v.From, to: v.To}); v.From != "" && v.To != "" {
			u.Plan, u.Err = upgrade.Between(v.Library, v.From, v.To, v.Watch)
		} else if v.From != "" {
			_, u.Err = upgrade.Resolve(v.Library, v.From)
		}
	}
	v.Notes, u.Entries, u.Counts = nil, nil, map[upgrade.Part]int{}
	inPart := map[*model.Change]bool{}
	if u.Plan != nil {
		u.Part = v.listedPart()
		passes := v.passing(filter)
		for _, part := range upgrade.Parts() {
			for _, entry := range u.Plan.Entries(part) {
				if part == u.Part {
					inPart[entry.Note.Change] = true
				}
				if !passes(entry.Note.Change) {
					continue
				}
				if u.Counts[part]++; part == u.Part {
					u.Entries, v.Notes = append(u.Entries, entry), append(v.Notes, entry.Note)
				}
			}
		}
	}
	filter.Within = func(change *model.Change) bool { return inPart[change] }
	v.Result = v.Index.Search(filter)
	for _, word := range v.Watch {
		v.Marked = v.Marked.And(search.Parse(`"` + strings.ReplaceAll(word, `"`, " ") + `"`))
	}
}

func (v *View) passing(filter search.Filter) func(*model.Change) bool {
	if filter.Query.IsEmpty() && len(filter.Ticks) == 0 {
		return func(*model.Change) bool { return true }
	}
	found := map[*model.Change]bool{}
	for _, note := range v.Index.Search(filter).Notes {
		found[note.Change] = true
	}
	return func(change *model.Change) bool { return found[change] }
}

func (v *View) listedPart() upgrade.Part {
	parts := upgrade.Parts()
	if at := slices.IndexFunc(parts, func(part upgrade.Part) bool { return PartName(part.String()) == v.Part }); at >= 0 {
		return parts[at]
	}
	if at := slices.IndexFunc(parts, func(part upgrade.Part) bool { return len(v.Upgrade.Plan.Entries(part)) > 0 }); at >= 0 {
		return parts[at]
	}
	return upgrade.ActionRequired
}

// Parts gives the parts to offer: those with entries, and those whose being empty is itself news.
func (v View) Parts() []upgrade.Part {
	if v.Upgrade.Plan == nil {
		return nil
	}
	return slices.DeleteFunc(upgrade.Parts(), func(part upgrade.Part) bool {
		always := part == upgrade.ActionRequired || part == upgrade.Security || part == upgrade.Deprecations ||
			part == upgrade.Watched && len(v.Watch) > 0 || part == v.Upgrade.Part
		return !always && len(v.Upgrade.Plan.Entries(part)) == 0
	})
}

// PlanFrom gives the state that plans from a version. The target stays if it is later, and is else the newest release.
func (v View) PlanFrom(version string) State {
	from, err := upgrade.Resolve(v.Library, version)
	if err != nil {
		return v.WithPlan(version, v.To)
	}
	if to, err := upgrade.Resolve(v.Library, v.To); err == nil && to.Package == from.Package && to.Version.Compare(from.Version) > 0 {
		return v.WithPlan(version, v.To)
	}
	return v.WithPlan(version, v.newest(from).Label())
}

// newest gives the newest final release that an upgrade from a release could aim at, or that release.
func (p *Project) newest(from *model.Release) *model.Release {
	for _, release := range p.Library.Releases {
		if release == from {
			break
		}
		if release.Package == from.Package && release.Version.Places() > 0 && !release.Version.IsPrerelease() && !release.Yanked {
			return release
		}
	}
	return from
}

// Suggest gives the releases whose names begin with, or else hold, what has been typed into a version picker.
func (p *Project) Suggest(typed string) []*model.Release {
	typed = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "v")
	var begin, hold []*model.Release
	for _, release := range p.Library.Releases {
		switch name := strings.ToLower(release.Name()); {
		case strings.HasPrefix(name, typed):
			begin = append(begin, release)
		case strings.Contains(name, typed):
			hold = append(hold, release)
		}
	}
	if len(begin) > 0 {
		return begin
	}
	if release, err := upgrade.Resolve(p.Library, typed); err == nil && len(hold) == 0 {
		return []*model.Release{release}
	}
	return hold
}
