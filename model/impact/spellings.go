package impact

import (
	"cmp"
	"slices"

	"changelens/model/internal/spelling"
	"changelens/model/usage"
)

// joinSpellings makes one finding of those that notes spell in several ways, such as Oven.vent, vent and VENT.
// The worst takes in each other one whose lines it has too.
func (a *assessor) joinSpellings() {
	if a.Profile.Regular {
		return
	}
	slices.SortStableFunc(a.findings, func(one, other Finding) int {
		return cmp.Or(byGravity(one, other), len(other.Places)-len(one.Places), len(one.Name)-len(other.Name))
	})
	var kept []Finding
	byName := map[string][]int{}
	for _, finding := range a.findings {
		name := spelling.Squash(spelling.LastPart(finding.Name))
		at := slices.IndexFunc(byName[name], func(i int) bool { return kept[i].covers(finding) })
		if at < 0 {
			byName[name] = append(byName[name], len(kept))
			kept = append(kept, finding)
			continue
		}
		finding.Places = nil
		kept[byName[name][at]].absorb(finding)
	}
	a.findings = kept
}

// covers reports whether a finding says all that another spelling's does.
func (f Finding) covers(other Finding) bool {
	isOtherSpelling := f.Name != other.Name && other.Watched == ""
	// That a line may use something which is gone is more than that it surely uses something changed.
	isAsGrave := other.Doubt == "" || f.Doubt != "" || f.Breaks()
	lacks := func(place usage.Place) bool {
		at, has := slices.BinarySearchFunc(f.Places, place, usage.Place.CompareLines)
		return !has || f.Places[at].MayUse && !place.MayUse && other.Breaks()
	}
	return isOtherSpelling && isAsGrave && !slices.ContainsFunc(other.Places, lacks)
}
