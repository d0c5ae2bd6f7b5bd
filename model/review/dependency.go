package review

import (
	"strings"
	"time"

	"changelens/model"
	"changelens/model/lockfile"
	"changelens/model/source"
	"changelens/model/upgrade"
)

// Status says how much of a dependency's notes was found.
type Status string

// The statuses.
const (
	// Pending is that of a dependency that Read has not reached.
	Pending Status = "pending"
	Read    Status = "read"
	// Partial says that the notes cover only a part of the move.
	Partial Status = "partial"
	None    Status = "none"
)

// Group is a part of the list of dependencies.
type Group uint8

// The groups, in display order.
const (
	Direct Group = iota
	Indirect
	AddedOrRemoved
)

// Label gives the name for display.
func (g Group) Label() string { return [...]string{"Direct", "Indirect", "Added and removed"}[g] }

// Dependency is one package's move.
type Dependency struct {
	Ecosystem lockfile.Ecosystem
	Name      string
	// From and To are as the lock file writes them. From is empty if it is added, and To if it is removed.
	From, To  string
	Direct    bool
	Step      lockfile.Step
	LockFiles []string
	// Private is a clause on why its name is never sent, or empty.
	Private string

	Status Status
	// Reason says why notes are missing, and what would help. Shortfall says it in a few words.
	Reason, Shortfall string
	// Gist is Reason for readers on other machines. For a missing copy or a failed fetch, it is the same for all that fared alike.
	Gist string
	// Cautions are sentences on what else cannot be told. They include the plan's.
	Cautions model.Cautions
	// ReadFrom names the file or address of the notes, and Source opens all of it. Both are empty if there is none.
	ReadFrom string
	Source   source.Source
	// Repository is the project's web address, if known.
	Repository string
	// Library may be there without a Plan. It need not have the notes of lines before the move; Source opens those.
	Library *model.Library
	// Plan is nil for None. For a downgrade it runs from To to From, and so tells what is taken away.
	Plan   *upgrade.Plan
	Counts Counts
	// Advisories run open before fixed, and then by score.
	Advisories []Advisory
	// Checked is when deps.dev last told of To's advisories. If it is zero, they are not known.
	Checked time.Time
	// With has the packages that were released with this one, from the same changelog. It is set only in Review.Shown.
	With []*Dependency

	move lockfile.Move
	// homes are the folders of its lock files.
	homes []*home
	// folder is its place in the repository, if known.
	folder string
	// given is the source that the user named.
	given source.Location
	// fetched says that what Fetch would download has been before.
	fetched bool
	// onlyCommits says that what is missing is in no release.
	onlyCommits bool
	// failure is why the last fetch brought nothing.
	failure error
	// release is the same for packages whose notes for the move are the same.
	release string
	places  map[noteKey][]Place
}

// Key names the move, the same in every run: "npm:kiln 1.0.0 2.0.0".
func (d *Dependency) Key() string { return d.Package() + " " + d.From + " " + d.To }

// Package names the package whatever its versions: "npm:kiln".
func (d *Dependency) Package() string { return string(d.Ecosystem) + ":" + d.Name }

// IsNamed reports whether a user's word means this package, with its ecosystem or without.
func (d *Dependency) IsNamed(name string) bool {
	return d.Ecosystem.Canonical(strings.TrimPrefix(name, string(d.Ecosystem)+":")) == d.Name
}

// Group gives the part of the list that it is in.
func (d *Dependency) Group() Group {
	switch {
	case d.From == "" || d.To == "":
		return AddedOrRemoved
	case d.Direct:
		return Direct
	}
	return Indirect
}

// Versions gives "1.0.0 → 2.0.0", or the one version of what is added or removed.
func (d *Dependency) Versions() string {
	if d.Group() == AddedOrRemoved {
		return d.From + d.To
	}
	return d.From + " → " + d.To
}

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
		switch kinds := entry.Note.Change.Kinds(); {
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

// Tallies sums up the dependency: "9 breaking", "2 security", "61 more", and last any Shortfall.
func (d *Dependency) Tallies() []Tally {
	var tallies []Tally
	add := func(count int, one, many string, kind model.Kind) {
		if count == 1 {
			tallies = append(tallies, Tally{"1 " + one, kind})
		} else if count > 1 {
			tallies = append(tallies, Tally{model.Count(count) + " " + many, kind})
		}
	}
	c, open := d.Counts, d.openAdvisories()
	add(open, "open advisory", "open advisories", model.Security)
	add(d.lost(), "fix lost", "fixes lost", model.ActionRequired)
	add(c.Breaking, "breaking", "breaking", model.ActionRequired)
	add(c.Security, "security", "security", model.Security)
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
