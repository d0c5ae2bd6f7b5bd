package impact

import (
	"slices"

	"changelens/model"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// standing gives the claims of a stage that no later note takes back.
func (x *Index) standing(life *Life, claims []claim.Claim) []claim.Claim {
	outlived := slices.DeleteFunc(slices.Clone(claims), func(c claim.Claim) bool { return !x.isOutlived(c, life) })
	var kept []claim.Claim
	for i, c := range claims {
		isUndone := slices.ContainsFunc(claims[i+1:], func(later claim.Claim) bool { return undoes(later, c) })
		isVoid := slices.ContainsFunc(outlived, func(end claim.Claim) bool { return leadsTo(c, end) })
		if !c.Restores && !isUndone && !isVoid {
			kept = append(kept, c)
		}
	}
	return kept
}

// undoes reports whether a later claim shows that a removal or a rename did not hold.
func undoes(later, c claim.Claim) bool {
	if c.Replacement != "" && later.Restores && later.Replacement == c.Replacement {
		return true // it was renamed back
	}
	isApart := later.Mention.Note.Change != c.Mention.Note.Change && !later.At.ReachedBy(c.At.Version)
	switch {
	case !c.IsRemoval() || !isApart || !profile.Overlap(c.Programs, later.Programs):
		return false
	case later.Restores:
		return later.Replacement == ""
	}
	return later.Stage != model.StageRemoved && !later.Recalled && !later.At.SharesLine(c.At.Version)
}

// leadsTo reports whether a claim is a subject's end, or the way to it.
func leadsTo(c, end claim.Claim) bool {
	return c.Stage >= model.StageDeprecated && c.At.ReachedBy(end.At.Version) && profile.Overlap(c.Programs, end.Programs)
}

// isOutlived reports whether later lines' notes go on to speak of a removed subject as of one that works.
// Either the name came back with no word on that, or the removal was misread.
func (x *Index) isOutlived(c claim.Claim, life *Life) bool {
	// A mere word may stand for much besides what was deprecated.
	isEnd := c.Stage == model.StageRemoved || c.Stage == model.StageDeprecated && life.Sort == model.SortWord
	if !isEnd || c.Announced || life.Sort == model.SortAPI {
		return false
	}
	enough := 2
	if life.Sort == model.SortFlag && isCommon(life.Name) {
		enough = 1
	}
	alive := 0
	for _, mention := range life.Mentions {
		if x.isSignOfLife(mention, c, life.Subject) {
			alive++
		}
	}
	return alive >= enough
}

func (x *Index) isSignOfLife(mention model.Mention, end claim.Claim, subject model.Subject) bool {
	isOfFeature := subject.Sort == model.SortGate && mention.Spelling != subject.Name
	if isOfFeature || !end.At.IsOnEarlierLine(mention.Note.Release.Version) || claim.SpeaksOfEnd(mention.Sentence) {
		return false
	}
	programs := x.ProgramsFor(subject, mention)
	return len(end.Programs) == 0 || len(programs) > 0 && profile.Overlap(end.Programs, programs)
}

// markPartial marks a flag's removals after which the notes go on to name it for a program that never lost it.
func (x *Index) markPartial(events []Event, life *Life) {
	if life.Sort != model.SortFlag || !x.Programs.Complete || !slices.ContainsFunc(events, Event.isRemoval) {
		return
	}
	passesOn := func(name string) bool { return x.Programs.About(name).PassesOn }
	for _, mention := range life.Mentions {
		programs := slices.DeleteFunc(x.ProgramsFor(life.Subject, mention), passesOn)
		losesIt := func(e Event) bool { return e.Stage == model.StageRemoved && profile.Overlap(e.Programs, programs) }
		if slices.ContainsFunc(events, losesIt) {
			continue
		}
		for i, event := range events {
			if event.isRemoval() && event.at.IsOnEarlierLine(mention.Note.Release.Version) {
				events[i].partial = true
			}
		}
	}
}
