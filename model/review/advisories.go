package review

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/ecosystem/lock"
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
	// Verdict says what the bump does to it, for display.
	Verdict string
}

func byGravity(a, b Advisory) int {
	return cmp.Or(oneIf(a.Fixed)-oneIf(b.Fixed), cmp.Compare(b.Score, a.Score), strings.Compare(a.ID, b.ID))
}

func (d *Dependency) openAdvisories() int {
	if at := slices.IndexFunc(d.Advisories, func(a Advisory) bool { return a.Fixed }); at >= 0 {
		return at
	}
	return len(d.Advisories)
}

func (b *Bump) versionOf(pin lock.Pin) depsdev.Version {
	return depsdev.Version{Ecosystem: b.Ecosystem, Name: pin.Name, Version: pin.Version}
}

func (d *Dependency) advise(before, after depsdev.Facts) {
	// A public package of the same name is another package.
	if d.Private != "" && d.Private != invented || d.Step == lock.Removed {
		return
	}
	if after.Known {
		d.Checked = after.Asked
	} else if !after.Asked.IsZero() {
		text := "deps.dev does not know " + d.To + ", so its advisories are not known."
		d.Cautions = slices.Concat(d.Cautions, model.AdvisoriesUnknown.Caution(text))
	}
	d.noteDeprecation(before, after)
	had := joined(before.Advisories)
	has := joined(after.Advisories)
	for _, advisory := range has {
		advisory.Verdict = "still open"
		if (before.Known || d.Step == lock.Added) && !slices.ContainsFunc(had, advisory.isSame) {
			advisory.Verdict = "comes with this bump"
		}
		d.Advisories = append(d.Advisories, advisory)
	}
	for _, advisory := range had {
		advisory.Fixed = after.Known
		advisory.Verdict = "may still be open"
		if advisory.Fixed {
			advisory.Verdict = "fixed by this bump"
		}
		if !slices.ContainsFunc(has, advisory.isSame) {
			d.Advisories = append(d.Advisories, advisory)
		}
	}
	slices.SortFunc(d.Advisories, byGravity)
}

// noteDeprecation casts no doubt on a move within a package that was deprecated already, as many indirect ones are.
func (d *Dependency) noteDeprecation(before, after depsdev.Facts) {
	if !after.Deprecated {
		return
	}
	d.becomesDeprecated = !before.Deprecated
	text := d.To + " is deprecated by its publisher"
	if reason := strings.Join(strings.Fields(after.DeprecatedReason), " "); reason != "" {
		text += ": " + reason
	}
	d.warn(model.TargetUnfit, sentence(text))
}

// isSame goes by one's naming the other, or by the same aliases: two flaws can share just one.
func (a Advisory) isSame(other Advisory) bool {
	namesOther := slices.Contains(a.Aliases, other.ID) || slices.Contains(other.Aliases, a.ID)
	hasSameAliases := len(a.Aliases) > 0 && slices.Equal(a.Aliases, other.Aliases)
	return a.ID == other.ID || namesOther || hasSameAliases
}

// joined makes one advisory of a flaw that two databases list.
func joined(told []depsdev.Advisory) []Advisory {
	var all []Advisory
	for _, it := range told {
		aliases := slices.Sorted(slices.Values(it.Aliases))
		advisory := Advisory{ID: it.ID, Title: it.Title, URL: it.URL, Aliases: aliases, Score: it.Score}
		if at := slices.IndexFunc(all, advisory.isSame); at >= 0 {
			all[at].absorb(advisory)
		} else {
			all = append(all, advisory)
		}
	}
	return all
}

func (a *Advisory) absorb(other Advisory) {
	a.Title = cmp.Or(a.Title, other.Title)
	a.URL = cmp.Or(a.URL, other.URL)
	a.Score = max(a.Score, other.Score)
	names := slices.Concat(a.Aliases, other.Aliases, []string{other.ID})
	names = slices.DeleteFunc(names, func(name string) bool { return name == a.ID })
	slices.Sort(names)
	a.Aliases = slices.Compact(names)
}
