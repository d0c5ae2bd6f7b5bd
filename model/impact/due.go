package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/markup/ascii"
	"changelens/model/usage"
	"changelens/model/wording"
	"changelens/model/wording/claim"
)

// This file follows a deprecation in code to its end, which a release often tells of without a name.

// sweep is a note that removes what was deprecated.
type sweep struct {
	wording.Sweep
	note *model.Note
}

// IsSweep reports whether a note removes what was deprecated. Only the earlier notes then tell what that is.
func IsSweep(note *model.Note) bool {
	_, found := sweepIn(note)
	return found
}

func sweepIn(note *model.Note) (sweep, bool) {
	if !note.Kinds.Has(model.Removal) {
		return sweep{}, false
	}
	said, found := wording.SweepIn(note.Text)
	if !found && !note.Inferred.Has(model.Removal) { // the verb is in the heading
		said, found = wording.SweepIn("Remove " + note.Text)
	}
	isOfInsides := note.Kinds&model.KindsOf(model.Test, model.Documentation) != 0 ||
		strings.Contains(strings.ToLower(note.Section), "internal")
	said.IsPartial = said.IsPartial || isOfInsides || len(note.Areas) > 0
	return sweep{said, note}, found
}

// findSweeps gives the move's, of which a real one has a handful at most.
func (a *assessor) findSweeps() []sweep {
	const most = 100
	var all []sweep
	for _, note := range a.Notes {
		if s, found := sweepIn(note); found && a.Breaking[note.Change] && len(all) < most {
			all = append(all, s)
		}
	}
	return all
}

// deprecation is a note's word on one name.
type deprecation struct {
	note    *model.Note
	name    string
	version model.Version
	// due is the version for which its removal is announced, or zero.
	due model.Version
}

func deprecationOf(name string, note *model.Note) deprecation {
	d := deprecation{note: note, name: name, version: claim.Final(note.Release.Version)}
	for _, statement := range wording.Statements(note.Text, note.Markdown) {
		due, isStated := model.ParseVersion(statement.Version)
		if isStated && statement.Fate == wording.ToBeRemoved && isPast(due, d.version) {
			d.due = due
		}
	}
	return d
}

// isDueBy reports whether its removal is announced for a release, or for an earlier one.
func (d deprecation) isDueBy(release *model.Release) bool {
	return d.due.Places() > 0 && claim.During(d.due).ReachedBy(release.Version)
}

func (d deprecation) outlasts(release *model.Release) bool {
	return d.due.Places() > 0 && !d.isDueBy(release)
}

// endOf gives what becomes of a deprecated subject, beyond what its own note does to the move.
func (a *assessor) endOf(name string, note *model.Note, places []usage.Place) (Concern, bool) {
	isEarlier := note.Release.Version.Compare(a.From.Version) <= 0
	isReached := isEarlier || a.gained[note.Change] != nil
	if !isReached || !a.isOfPackage(note) || !note.Change.Kinds().Has(model.Deprecation) {
		return Concern{}, false
	}
	d := deprecationOf(name, note)
	if swept, found := a.sweptAway(d, places); found {
		return swept, true
	}
	if !isEarlier || !usage.AnySure(places) || !a.mayEndUnsaid(d) {
		return Concern{}, false
	}
	places = slices.DeleteFunc(slices.Clone(places), func(place usage.Place) bool { return place.MayUse })
	return Concern{Note: note, Status: Deprecated, Places: places, deprecation: &d}, true
}

// sweptAway gives the surest of the move's sweeps that can mean a deprecation.
func (a *assessor) sweptAway(d deprecation, places []usage.Place) (Concern, bool) {
	covering := slices.DeleteFunc(slices.Clone(a.sweeps()), func(s sweep) bool { return !s.covers(d) })
	if len(covering) == 0 {
		return Concern{}, false
	}
	at := slices.IndexFunc(covering, func(s sweep) bool { return a.meansAll(s, d) })
	if at < 0 || a.isSpared(d, covering[at]) {
		places = guesses(places)
	}
	note := covering[max(0, at)].note
	return Concern{Note: note, Status: Removed, Places: places, Breaks: usage.AnySure(places), deprecation: &d}, true
}

func (s sweep) covers(d deprecation) bool {
	last, isStated := model.ParseVersion(s.Version)
	isTooLate := isStated && last.Places() > 1 && isPast(d.version, last)
	return isPast(s.note.Release.Version, d.version) && !isTooLate && !d.outlasts(s.note.Release)
}

// meansAll is for a sweep of everything, in a major release. One that lists names may mean only those,
// and a name that has outlasted an earlier major release may outlast this one.
func (a *assessor) meansAll(s sweep, d deprecation) bool {
	isRecent := d.version.Number(0) >= a.From.Version.Number(0)
	if last, isStated := model.ParseVersion(s.Version); isStated {
		isRecent = d.version.SharesLine(last) || last.Places() == 1 && d.version.Number(0) == last.Number(0)
	}
	namesNothing := len(a.code().about[s.note.Change]) == 0
	return !s.IsPartial && s.note.Release.Version.OpensMajor() && namesNothing && isRecent
}

// isSpared reports whether a note puts the removal off, or speaks of the name as still there after the sweep.
func (a *assessor) isSpared(d deprecation, s sweep) bool {
	return slices.ContainsFunc(a.naming(d), func(note *model.Note) bool {
		isAfter := claim.Final(note.Release.Version).Compare(claim.Final(s.note.Release.Version)) >= 0
		isPutOff := wording.Reprieves(note.Text) || deprecationOf(d.name, note).outlasts(s.note.Release)
		return isPutOff || isAfter && !note.Kinds.Has(model.Removal)
	})
}

// mayEndUnsaid reports whether no note tells of a removal, though the step is major or the removal is due in it.
func (a *assessor) mayEndUnsaid(d deprecation) bool {
	from, to := a.From.Version, a.To.Version
	isMajor := to.Number(0) > from.Number(0) || to.Number(0) == 0 && to.Number(1) > from.Number(1)
	settlesIt := func(note *model.Note) bool {
		return note.Release != d.note.Release && note.Kinds.Has(model.Removal) || wording.Reprieves(note.Text)
	}
	return (isMajor || a.fallsDue(d)) && !slices.ContainsFunc(a.naming(d), settlesIt)
}

func (a *assessor) fallsDue(d deprecation) bool { return d.isDueBy(a.To) && !d.isDueBy(a.From) }

// naming gives the notes that have a deprecated name, from its deprecation up to the target.
func (a *assessor) naming(d deprecation) []*model.Note {
	return slices.DeleteFunc(slices.Clone(a.code().notesWith(d.name)), func(note *model.Note) bool {
		version := note.Release.Version
		return version.Compare(d.note.Release.Version) < 0 || version.Compare(a.To.Version) > 0
	})
}

// notesByWord is made only for a move that has a deprecation to follow.
func notesByWord(notes []*model.Note) map[string][]*model.Note {
	byWord := map[string][]*model.Note{}
	isApart := func(r rune) bool { return r != '_' && (r > 0x7f || !ascii.IsAlphanumeric(byte(r))) }
	for _, note := range notes {
		for word := range strings.FieldsFuncSeq(note.Title+" "+note.Text, isApart) {
			if earlier := byWord[word]; len(earlier) == 0 || earlier[len(earlier)-1] != note {
				byWord[word] = append(earlier, note)
			}
		}
	}
	return byWord
}

func (c *codeIndex) notesWith(name string) []*model.Note {
	first, _, _ := strings.Cut(name, "-")
	return slices.DeleteFunc(slices.Clone(c.byWord()[first]), func(note *model.Note) bool {
		return first != name && !spelling.HasWord(note.Text, name)
	})
}

// verdictOn words a finding that rests on a deprecation.
func (a *assessor) verdictOn(d deprecation, lead Concern) string {
	deprecated := "Deprecated in " + d.note.Release.Version.String()
	switch {
	case lead.Status == Removed:
		return deprecated + ", removed in " + lead.Note.Release.Version.String()
	case a.fallsDue(d):
		return dueVerdict(d.due.String())
	}
	return deprecated + beforeYourVersion
}
