package review

import (
	"changelens/model"
	"changelens/model/upgrade"
)

// Counts sorts a plan's changes, each under the first heading that fits.
type Counts struct {
	Breaking, Security, Removed int
	// MayBreak are changes in a major release that does not say which of them break.
	MayBreak                 int
	Deprecated, Fixes, Other int
}

func (c Counts) urgent() int { return c.Breaking + c.Security + c.Removed + c.MayBreak + c.Deprecated }

func countsOf(plan *upgrade.Plan) Counts {
	var counts Counts
	for _, entry := range plan.Changes {
		switch kinds := entry.Kinds(); {
		case kinds.Has(model.ActionRequired):
			counts.Breaking++
		case kinds.Has(model.Security):
			counts.Security++
		case kinds.Has(model.Removal):
			counts.Removed++
		case entry.Part == upgrade.ActionRequired:
			counts.MayBreak++
		case kinds.Has(model.Deprecation):
			counts.Deprecated++
		case entry.Part == upgrade.Fixes:
			counts.Fixes++
		default:
			counts.Other++
		}
	}
	return counts
}

// Tally is a count in words, such as "9 breaking". Kind tells its colour, and is Other for what is not urgent.
type Tally struct {
	Text string
	Kind model.Kind
}

// Tallies sums up the dependency: "9 breaking", "2 security notes", "61 more", and last any Shortfall.
func (d *Dependency) Tallies() []Tally {
	var tallies []Tally
	add := func(count int, one, many string, kind model.Kind) {
		if count == 1 {
			tallies = append(tallies, Tally{"1 " + one, kind})
		} else if count > 1 {
			tallies = append(tallies, Tally{model.Count(count) + " " + many, kind})
		}
	}
	c := d.Counts
	open := d.openAdvisories()
	add(open, "open advisory", "open advisories", model.Security)
	add(d.lost(), "fix lost", "fixes lost", model.KnownIssue)
	add(c.Breaking, "breaking", "breaking", model.ActionRequired)
	add(c.Security, "security note", "security notes", model.Security)
	add(len(d.Advisories)-open, "advisory fixed", "advisories fixed", model.Security)
	add(c.Removed, "removed", "removed", model.Removal)
	add(c.MayBreak, "may break", "may break", model.ActionRequired)
	add(c.Deprecated, "deprecated", "deprecated", model.Deprecation)
	switch {
	case c.urgent() > 0:
		add(c.Fixes+c.Other, "more", "more", model.Other)
	case c.Other == 0:
		add(c.Fixes, "fix", "fixes", model.Other)
	default:
		add(c.Fixes+c.Other, "change", "changes", model.Other)
	}
	if d.Shortfall != "" {
		tallies = append(tallies, Tally{d.Shortfall, model.Other})
	} else if d.Status == Read && c == (Counts{}) {
		tallies = append(tallies, Tally{"Its notes list no change", model.Other})
	}
	return tallies
}

func (d *Dependency) lost() int {
	if d.Plan == nil {
		return 0
	}
	return len(d.Plan.Lost)
}
