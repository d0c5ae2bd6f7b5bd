package review

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"changelens/model/ecosystem/lock"
	"changelens/model/gate"
)

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// attention gives what a dependency is ranked by, the weightiest first. More comes sooner.
func (d *Dependency) attention() [13]int {
	return [...]int{
		oneIf(d.hasMoved()),
		-slices.Index(gate.Verdicts(), d.Verdict),
		oneIf(d.Accepted == ""),
		-int(d.Group()),
		oneIf(len(d.uses) > 0),
		d.openAdvisories(),
		d.Counts.Breaking + d.lost(),
		d.Counts.Security + len(d.Advisories),
		d.Counts.Removed + d.Counts.MayBreak,
		oneIf(d.Step == lock.Major || d.Step == lock.Downgrade),
		d.Counts.Deprecated,
		oneIf(d.Status != Read),
		oneIf(d.Step == lock.Minor),
	}
}

func byRank(a, b *Dependency) int {
	ours := a.attention()
	theirs := b.attention()
	if order := cmp.Or(slices.Compare(theirs[:], ours[:]), strings.Compare(a.Name, b.Name)); order != 0 {
		return order
	}
	return strings.Compare(a.Key(), b.Key())
}

// arrange sorts the dependencies, and shows those of one release as one.
func (r *Review) arrange() {
	slices.SortFunc(r.Dependencies, byRank)
	r.Shown = nil
	shownAt := map[string]int{}
	for _, dependency := range r.Dependencies {
		at, seen := shownAt[dependency.release]
		if dependency.release == "" || !seen {
			shownAt[dependency.release] = len(r.Shown)
			r.Shown = append(r.Shown, dependency)
			continue
		}
		if r.Shown[at].With == nil {
			r.Shown[at] = r.Shown[at].leading()
		}
		r.Shown[at].join(dependency)
	}
	slices.SortFunc(r.Shown, byRank)
}

// leading gives a copy that others may join.
func (d *Dependency) leading() *Dependency {
	leader := *d
	leader.Advisories = slices.Clone(d.Advisories)
	leader.uses = map[noteKey]use{}
	maps.Copy(leader.uses, d.uses)
	return &leader
}

func (d *Dependency) join(other *Dependency) {
	d.With = append(d.With, other)
	for _, advisory := range other.Advisories {
		isSame := func(a Advisory) bool { return a.ID == advisory.ID && a.Fixed == advisory.Fixed }
		if !slices.ContainsFunc(d.Advisories, isSame) {
			d.Advisories = append(d.Advisories, advisory)
		}
	}
	slices.SortFunc(d.Advisories, byGravity)
	for key, used := range other.uses {
		d.uses[key] = d.uses[key].with(used)
	}
	if other.Checked.Before(d.Checked) {
		d.Checked = other.Checked
	}
}

// releaseOf tells packages from one changelog by their having the same notes, in one repository or under one scope.
func releaseOf(d *Dependency) string {
	if d.Plan == nil || len(d.Plan.Changes) == 0 {
		return ""
	}
	family := d.Name[:strings.IndexAny(d.Name+"/", "/-_")]
	sum := sha256.New()
	_, _ = fmt.Fprintln(sum, d.Ecosystem, cmp.Or(strings.ToLower(d.Repository), family))
	_, _ = fmt.Fprintln(sum, d.From, d.To, d.Status, d.Accepted)
	for _, entry := range d.Plan.Changes {
		_, _ = fmt.Fprintln(sum, entry.Note.Title, entry.Note.Markdown)
	}
	return string(sum.Sum(nil))
}
