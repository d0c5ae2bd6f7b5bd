package upgrade

import (
	"slices"
	"sync"
	"time"

	"changelens/model"
)

// lineage tells which releases contain which.
type lineage struct {
	library *model.Library
	// opened gives the day of each x.y.0. Only a history with backports needs it.
	opened func() map[opening]time.Time
}

type opening struct {
	of           string
	major, minor int
}

func lineageOf(library *model.Library) lineage {
	return lineage{library, sync.OnceValue(func() map[opening]time.Time { return openingsIn(library) })}
}

func openingsIn(library *model.Library) map[opening]time.Time {
	days := map[opening]time.Time{}
	for _, release := range library.Releases {
		if version := release.Version; version.Number(2) == 0 && version.Places() <= 3 && !release.Date.IsZero() {
			days[opening{release.Package, version.Number(0), version.Number(1)}] = release.Date
		}
	}
	return days
}

// contents marks, by rank, the releases that a release contains.
type contents []bool

func (l lineage) contentsOf(release *model.Release) contents {
	marks := make(contents, len(l.library.Releases))
	for rank, other := range l.library.Releases {
		marks[rank] = l.contains(release, other)
	}
	return marks
}

// contains knows that a higher version can lack fixes. With release branches, a release has its own line up to itself,
// and of each earlier line only the x.y.0. Without, it has every lower version that is not dated after it.
func (l lineage) contains(release, other *model.Release) bool {
	switch {
	case other == release:
		return true
	case other.Package != release.Package && other.Package != "":
		return false
	case other.Version.Places() == 0, other.Version.Compare(release.Version) > 0:
		return false
	case release.Version.SharesLine(other.Version):
		return true
	case l.library.Branched:
		return other.Version.Number(2) == 0
	}
	return !l.isBackport(other, release)
}

// isBackport reports whether a lower release came after a higher one, from a branch that was there before.
// If that branch too is dated after the higher one, a date is mistyped.
func (l lineage) isBackport(lower, higher *model.Release) bool {
	day := l.dayOf(higher)
	if day.IsZero() || !lower.Date.After(day) {
		return false
	}
	branch := opening{of: lower.Package, major: lower.Version.Number(0)}
	if branch.major == higher.Version.Number(0) {
		branch.minor = lower.Version.Number(1)
	}
	return !l.opened()[branch].After(day)
}

// dayOf mends the commonest slip: last year's number in January. It shows in a gap of a year to the next release.
func (l lineage) dayOf(release *model.Release) time.Time {
	if release.Date.IsZero() || release.Date.Month() != time.January || release.Rank() == 0 {
		return release.Date
	}
	mended := release.Date.AddDate(1, 0, 0)
	if next := l.library.Releases[release.Rank()-1]; next.Package == release.Package && !next.Date.Before(mended) {
		return mended
	}
	return release.Date
}

// first gives the change's oldest note in a final release that is contained, failing that in a pre-release, or nil.
func (c contents) first(change *model.Change) *model.Note {
	var early *model.Note
	for _, note := range slices.Backward(change.Notes) {
		switch {
		case !c[note.Release.Rank()]:
		case !note.Release.Version.IsPrerelease():
			return note
		case early == nil:
			early = note
		}
	}
	return early
}

// repeatingLines gives the lines whose x.y.0 is contained and repeats most of what its pre-releases list.
func repeatingLines(library *model.Library, contained contents) lineSet {
	balance := map[string]int{}
	for _, release := range library.Releases {
		if !release.Version.IsPrerelease() || !contained[release.Rank()] {
			continue
		}
		line := release.Line()
		for _, note := range release.Notes {
			switch {
			case note.Bump != nil:
			case contained.repeats(note):
				balance[line]++
			default:
				balance[line]--
			}
		}
	}
	repeating := lineSet{}
	for line, count := range balance {
		repeating[line] = count > 0
	}
	return repeating
}

// repeats reports whether the x.y.0 that a pre-release leads to is contained, and lists its note again.
func (c contents) repeats(early *model.Note) bool {
	own := early.Release.Version
	return slices.ContainsFunc(early.Change.Notes, func(other *model.Note) bool {
		version := other.Release.Version
		opensLine := !version.IsPrerelease() && version.Number(2) == 0
		sameLine := version.Number(0) == own.Number(0) && version.Number(1) == own.Number(1)
		return opensLine && sameLine && c[other.Release.Rank()]
	})
}

// onlyInPrerelease marks a change that may have been reverted before the final release.
func onlyInPrerelease(change *model.Change, repeating lineSet) bool {
	return !slices.ContainsFunc(change.Notes, func(note *model.Note) bool {
		return note.Bump != nil || !note.Release.Version.IsPrerelease() || !repeating[note.Release.Line()]
	})
}
