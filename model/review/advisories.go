package review

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/lockfile"
	"changelens/model/review/internal/depsdev"
)

// Advisory is a published flaw in the old version, the new one or both.
type Advisory struct {
	ID, Title, URL string
	// Aliases are its other names, such as a CVE's.
	Aliases []string
	// Score is its CVSS 3 rating, or zero.
	Score float64
	// Fixed says that the new version is known not to have it.
	Fixed bool
	// Verdict says what the bump does to it: "fixed by this bump", "still open", "comes with this bump" or "may still be open".
	Verdict string
}

func byGravity(a, b Advisory) int {
	if a.Fixed != b.Fixed {
		if a.Fixed {
			return 1
		}
		return -1
	}
	return cmp.Or(cmp.Compare(b.Score, a.Score), strings.Compare(a.ID, b.ID))
}

func (d *Dependency) openAdvisories() int {
	if at := slices.IndexFunc(d.Advisories, func(a Advisory) bool { return a.Fixed }); at >= 0 {
		return at
	}
	return len(d.Advisories)
}

func (d *Dependency) versionOf(pin lockfile.Pin) depsdev.Version {
	return depsdev.Version{Ecosystem: d.Ecosystem, Name: pin.Name, Version: pin.Version}
}

func (d *Dependency) advise(before, after depsdev.Facts) {
	// A public package of the same name is another package.
	if d.Private != "" && d.Private != invented || d.Step == lockfile.Removed {
		return
	}
	if after.Known {
		d.Checked = after.Asked
	} else if !after.Asked.IsZero() {
		d.Cautions = append(slices.Clip(d.Cautions), model.AdvisoriesUnknown.Caution("deps.dev does not know "+d.To+", so its advisories are not known.")...)
	}
	had, has := joined(before.Advisories), joined(after.Advisories)
	for _, advisory := range has {
		advisory.Verdict = "still open"
		if (before.Known || d.Step == lockfile.Added) && !slices.ContainsFunc(had, advisory.isSame) {
			advisory.Verdict = "comes with this bump"
		}
		d.Advisories = append(d.Advisories, advisory)
	}
	for _, advisory := range had {
		advisory.Fixed, advisory.Verdict = true, "fixed by this bump"
		if !after.Known {
			advisory.Fixed, advisory.Verdict = false, "may still be open"
		}
		if !slices.ContainsFunc(has, advisory.isSame) {
			d.Advisories = append(d.Advisories, advisory)
		}
	}
	slices.SortFunc(d.Advisories, byGravity)
}

// isSame goes by one's naming the other, or by the same aliases: two flaws can share just one.
func (a Advisory) isSame(other Advisory) bool {
	return a.ID == other.ID || slices.Contains(a.Aliases, other.ID) || slices.Contains(other.Aliases, a.ID) ||
		len(a.Aliases) > 0 && slices.Equal(a.Aliases, other.Aliases)
}

// joined makes one advisory of a flaw that two databases list.
func joined(told []depsdev.Advisory) []Advisory {
	var all []Advisory
	for _, it := range told {
		advisory := Advisory{ID: it.ID, Title: it.Title, URL: it.URL, Aliases: slices.Sorted(slices.Values(it.Aliases)), Score: it.Score}
		at := slices.IndexFunc(all, advisory.isSame)
		if at < 0 {
			all = append(all, advisory)
			continue
		}
		first := &all[at]
		first.Title, first.URL, first.Score = cmp.Or(first.Title, it.Title), cmp.Or(first.URL, it.URL), max(first.Score, it.Score)
		names := slices.DeleteFunc(slices.Concat(first.Aliases, it.Aliases, []string{it.ID}), func(name string) bool { return name == first.ID })
		first.Aliases = slices.Compact(slices.Sorted(slices.Values(names)))
	}
	return all
}
