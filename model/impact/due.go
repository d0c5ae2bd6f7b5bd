package impact

import (
	"slices"

	"changelens/model"
	"changelens/model/usage"
	"changelens/model/wording"
	"changelens/model/wording/claim"
	"changelens/model/wording/subject"
)

// This file follows a deprecation in code to its end, which a release often tells of without a name.

// sweep is a note of the move that removes what was deprecated.
type sweep struct {
	wording.Sweep
	note *model.Note
}

// Sweeps reports whether a note removes what was deprecated. Only the earlier notes then tell what that is.
func Sweeps(note *model.Note) bool {
	if !note.Kinds.Has(model.Removal) {
		return false
	}
	_, found := wording.SweepIn(note.Text)
	return found
}

func (a *assessor) sweeps() []sweep {
	var all []sweep
	for _, note := range a.Notes {
		if a.Breaking[note.Change] && Sweeps(note) {
			said, _ := wording.SweepIn(note.Text)
			all = append(all, sweep{said, note})
		}
	}
	return all
}

// deprecationsBefore gives a library's notes that deprecate something, up to a release.
func deprecationsBefore(library *model.Library, from *model.Release) []*model.Note {
	var notes []*model.Note
	for _, note := range library.Notes {
		if note.Kinds.Has(model.Deprecation) && note.Release.Version.Compare(from.Version) <= 0 {
			notes = append(notes, note)
		}
	}
	return notes
}

// covers reports whether a sweep can mean what a note has deprecated.
func (s sweep) covers(deprecation *model.Note) bool {
	deprecated := claim.Final(deprecation.Release.Version)
	swept := s.note.Release.Version
	if last, isStated := model.ParseVersion(s.Version); isStated && last.Places() > 1 && isPast(deprecated, last) {
		return false
	}
	if due, isStated := dueIn(deprecation); isStated && !claim.During(due).ReachedBy(swept) {
		return false
	}
	return isPast(swept, deprecated)
}

// dueIn gives the version for which a note announces a removal.
func dueIn(note *model.Note) (model.Version, bool) {
	for _, statement := range wording.Statements(note.Text, note.Markdown) {
		due, isStated := model.ParseVersion(statement.Version)
		if isStated && statement.Fate == wording.ToBeRemoved && isPast(due, note.Release.Version) {
			return due, true
		}
	}
	return model.Version{}, false
}

// isSureOf is for a sweep of everything, in a major release. One that lists names may mean only those,
// and a name that has outlasted an earlier major release may outlast this one.
func (a *assessor) isSureOf(s sweep, deprecation *model.Note) bool {
	deprecated := deprecation.Release.Version
	isRecent := deprecated.Number(0) >= a.From.Version.Number(0)
	if last, isStated := model.ParseVersion(s.Version); isStated {
		isRecent = deprecated.SharesLine(last) || last.Places() == 1 && deprecated.Number(0) == last.Number(0)
	}
	namesNothing := len(a.code().about[s.note.Change]) == 0
	return !s.IsPartial && s.note.Release.Version.OpensMajor() && namesNothing && isRecent
}

// endOf gives what becomes of a deprecated subject, beyond what its own note does to the move.
func (a *assessor) endOf(sought subject.Subject, deprecation *model.Note, places []usage.Place) (Concern, bool) {
	isTold := func(later telling) bool { return later.fate == subject.Removed && !later.isOfMember }
	isReached := deprecation.Release.Version.Compare(a.To.Version) <= 0 && a.isOfPackage(deprecation)
	isDeprecation := deprecation.Change.Kinds().Has(model.Deprecation)
	if !isReached || !isDeprecation || slices.ContainsFunc(a.toldAfter(deprecation, sought), isTold) {
		return Concern{}, false
	}
	var found Concern
	for _, s := range a.allSweeps() {
		if found.Breaks || !s.covers(deprecation) {
			continue
		}
		found = Concern{Note: s.note, Status: Removed, Places: places, Deprecation: deprecation}
		if !a.isSureOf(s, deprecation) || a.livesOn(sought, deprecation) {
			found.Places = guesses(places)
		}
		found.Breaks = usage.AnySure(found.Places)
	}
	if found.Note != nil {
		return found, true
	}
	isEarlier := deprecation.Release.Version.Compare(a.From.Version) <= 0
	if !isEarlier || !usage.AnySure(places) || !a.mayDrop(deprecation) {
		return Concern{}, false
	}
	places = slices.DeleteFunc(slices.Clone(places), func(place usage.Place) bool { return place.MayUse })
	return Concern{Note: deprecation, Status: Deprecated, Places: places, Deprecation: deprecation}, true
}

// mayDrop reports whether the move may end a deprecation with no word: it is a major step, or the removal is due.
func (a *assessor) mayDrop(deprecation *model.Note) bool {
	from, to := a.From.Version, a.To.Version
	isMajor := to.Number(0) > from.Number(0) || to.Number(0) == 0 && to.Number(1) > from.Number(1)
	_, isDue := a.dueByTarget(deprecation)
	return isMajor || isDue
}

func (a *assessor) dueByTarget(deprecation *model.Note) (model.Version, bool) {
	due, isStated := dueIn(deprecation)
	return due, isStated && claim.During(due).ReachedBy(a.To.Version) && !claim.During(due).ReachedBy(a.From.Version)
}

// tellOfEnd words a finding that rests on a deprecation.
func (a *assessor) tellOfEnd(finding *Finding, lead Concern) {
	deprecated := "Deprecated in " + lead.Deprecation.Release.Version.String()
	switch due, isDue := a.dueByTarget(lead.Deprecation); {
	case lead.Status == Removed:
		finding.Verdict = deprecated + ", and " + finding.Version + " removes what is deprecated"
	case isDue:
		finding.Verdict = "Due to be removed in " + due.String() + "; no note confirms it"
		finding.Due = true
	default:
		finding.Verdict = deprecated + beforeYourVersion
	}
}
