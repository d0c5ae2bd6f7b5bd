// Package upgrade plans the move from one release to another. It claims only what the notes show.
package upgrade

import (
	"fmt"
	"slices"

	"changelens/model"
	"changelens/model/impact"
)

// Plan is what an upgrade brings and what it gives up.
type Plan struct {
	From, To *model.Release
	// Changes are those that To contains and From does not, most urgent first.
	Changes []Entry
	// AlreadyHave are listed in the releases gained, but From has them by a backport.
	AlreadyHave []Entry
	// Lost are in From and not in To, and a later release on To's line lists them.
	Lost []Entry
	// Advisories are sections on CVEs that concern the upgrade but are in none of the other lists.
	Advisories []Entry
	// Recommended is the first release on To's line that is out and has all that is lost, or nil.
	Recommended *model.Release
	// Dependencies has one entry a module. Its note's Bump holds the versions that From and To have.
	Dependencies []Entry
	// Missing names the lines between From and To that are not loaded.
	Missing []string
	// Findings are the things that the user depends on, worst first.
	Findings []impact.Finding
	// Cautions are sentences on what the plan cannot tell. Whoever knows of more appends them.
	Cautions model.Cautions

	library  *model.Library
	from, to contents
	// later are the releases after To on its line, oldest first.
	later  []*model.Release
	yanked bool
}

// Entry is a change in a plan.
type Entry struct {
	// Note stands for the change.
	Note *model.Note
	Part Part
	// Yours is the release by which From has the change, or nil.
	Yours *model.Release
	// Remark says in a few words why the entry is here, where its part does not.
	Remark string
	// Watched says that the change mentions a watched word.
	Watched bool

	// later is the release after To, on its line, that has the change, or nil.
	later *model.Release
	// laterFix is the version after To that an advisory names, which need not be loaded.
	laterFix *model.Version
}

// contents marks, by rank, the releases that a release contains.
type contents []bool

func contentsOf(library *model.Library, release *model.Release) contents {
	marks := make(contents, len(library.Releases))
	for rank, other := range library.Releases {
		marks[rank] = contains(library, release, other)
	}
	return marks
}

func contains(library *model.Library, release, other *model.Release) bool {
	switch {
	case other == release:
		return true
	case other.Package != release.Package && other.Package != "", other.Version.Places() == 0, other.Version.Compare(release.Version) > 0:
		return false
	case release.Version.Line() == other.Version.Line():
		return true
	case library.Branched:
		return other.Version.Number(2) == 0
	}
	return release.Date.IsZero() || !other.Date.After(release.Date)
}

// first gives the change's oldest note in a final release that is contained, failing that in a pre-release, or nil.
func (c contents) first(change *model.Change) *model.Note {
	var found *model.Note
	for _, note := range slices.Backward(change.Notes) {
		if c[note.Release.Rank()] && (found == nil || found.Release.Version.IsPrerelease() && !note.Release.Version.IsPrerelease()) {
			found = note
		}
	}
	return found
}

// compare sorts the changes between two releases into parts. From and to need not be in the library.
// A change that mentions a watched word is in Watched, and stays in its own part too if that is urgent.
func compare(library *model.Library, from, to *model.Release, watched []string) (*Plan, error) {
	if from.Package != to.Package && from.Package != "" && to.Package != "" {
		return nil, fmt.Errorf("%s and %s are releases of different packages", from.Label(), to.Label())
	}
	if to.Version.Compare(from.Version) < 0 {
		return nil, reversedError(library, from, to)
	}
	p := &Plan{From: from, To: to, library: library, from: contentsOf(library, from), to: contentsOf(library, to)}
	p.later, p.yanked = p.laterReleases(), isYanked(library, to)
	repeating, breaking := repeatingLines(library, p.to), p.breakingMajors()
	var unsure []*model.Note
	for _, change := range library.Changes {
		yours, theirs := p.from.first(change), p.to.first(change)
		entry := Entry{Note: theirs}
		if yours != nil {
			entry.Yours = yours.Release
		}
		switch {
		case yours == nil && theirs != nil:
			entry.Watched = slices.ContainsFunc(change.Notes, func(note *model.Note) bool { return mentions(note, watched) })
			entry.Part = partOf(change)
			if !entry.Part.IsUrgent() && changesWithMajor(theirs, breaking) {
				entry.Part, entry.Remark = ActionRequired, "changed in a major release, so it may break"
			}
			if !entry.Part.IsUrgent() && entry.Watched {
				entry.Part = Watched
			}
			if onlyInPrerelease(change, repeating) {
				entry.Remark = "listed only in a pre-release"
			}
			p.Changes = append(p.Changes, entry)
		case yours != nil && p.gained(change) != nil:
			entry.Note, entry.Part, entry.Remark = p.gained(change), AlreadyHave, "yours since "+entry.Yours.Label()
			p.AlreadyHave = append(p.AlreadyHave, entry)
		case yours != nil && theirs == nil && p.returnOf(change) != nil:
			entry.Note, entry.Part, entry.later = yours, Lost, p.returnOf(change)
			entry.Remark = "yours since " + entry.Yours.Label() + " · back in " + entry.later.Label()
			if entry.later.Pending {
				entry.Remark += ", which is not out yet"
			}
			p.Lost = append(p.Lost, entry)
		default:
			p.advise(change, entry)
			if yours != nil && theirs == nil && p.mayLack(yours) {
				unsure = append(unsure, yours)
			}
		}
	}
	for _, entries := range [][]Entry{p.Changes, p.AlreadyHave, p.Lost, p.Advisories} {
		slices.SortStableFunc(entries, byUrgency)
	}
	dependencies, unknown := p.netDependencies()
	p.Recommended, p.Dependencies, p.Missing = p.recommend(), dependencies, p.missingLines()
	p.Cautions = p.cautions(unsure, unknown)
	return p, nil
}

func (p *Plan) gains(release *model.Release) bool {
	return p.to[release.Rank()] && !p.from[release.Rank()]
}

// gained gives the change's newest note in a release that is gained, or nil.
func (p *Plan) gained(change *model.Change) *model.Note {
	for _, note := range change.Notes {
		if p.gains(note.Release) {
			return note
		}
	}
	return nil
}
