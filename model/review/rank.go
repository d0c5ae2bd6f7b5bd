package review

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"changelens/model/lockfile"
)

// attention gives what a dependency is ranked by, the weightiest first. What is unread comes before what is known to be mild.
func (d *Dependency) attention() [9]int {
	weigh := func(holds bool) int {
		if holds {
			return 1
		}
		return 0
	}
	return [...]int{
		weigh(len(d.places) > 0), d.openAdvisories(), d.Counts.Breaking + d.lost(), d.Counts.Security + len(d.Advisories), d.Counts.Removed + d.Counts.MayBreak,
		weigh(d.Step == lockfile.Major || d.Step == lockfile.Downgrade), d.Counts.Deprecated, weigh(d.Status != Read), weigh(d.Step == lockfile.Minor),
	}
}

func byRank(a, b *Dependency) int {
	ours, theirs := a.attention(), b.attention()
	if order := cmp.Or(cmp.Compare(a.Group(), b.Group()), slices.Compare(theirs[:], ours[:]), strings.Compare(a.Name, b.Name)); order != 0 {
		return order
	}
	return strings.Compare(a.Key(), b.Key())
}

func (r *Review) arrange() {
	slices.SortFunc(r.Dependencies, byRank)
	r.Shown = nil
	places := map[string]int{}
	for _, dependency := range r.Dependencies {
		at, seen := places[dependency.release]
		if dependency.release == "" || !seen {
			places[dependency.release], r.Shown = len(r.Shown), append(r.Shown, dependency)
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
	leader.Advisories, leader.places = slices.Clone(d.Advisories), map[noteKey][]Place{}
	maps.Copy(leader.places, d.places)
	return &leader
}

func (d *Dependency) join(other *Dependency) {
	d.With = append(d.With, other)
	for _, advisory := range other.Advisories {
		if !slices.ContainsFunc(d.Advisories, func(a Advisory) bool { return a.ID == advisory.ID && a.Fixed == advisory.Fixed }) {
			d.Advisories = append(d.Advisories, advisory)
		}
	}
	slices.SortFunc(d.Advisories, byGravity)
	for key, places := range other.places {
		d.places[key] = inOrder(slices.Concat(d.places[key], places))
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
	_, _ = fmt.Fprintln(sum, d.Ecosystem, cmp.Or(strings.ToLower(d.Repository), family), d.From, d.To, d.Status)
	for _, entry := range d.Plan.Changes {
		_, _ = fmt.Fprintln(sum, entry.Note.Title, entry.Note.Markdown)
	}
	return string(sum.Sum(nil))
}
