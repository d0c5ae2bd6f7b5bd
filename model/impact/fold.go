package impact

import (
	"cmp"
	"slices"

	"changelens/model"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// events folds claims into the reference's events, as those who use some programs see them.
func (x *Index) events(life *Life, claims []claim.Claim, programs []string) []Event {
	steps := x.Reference.Steps(life.Subject)
	var events []Event
	for _, step := range steps {
		events = append(events, x.eventOfStep(step))
	}
	events = append(events, x.factEvents(life.Subject, programs)...)
	for _, c := range x.standing(life, claims) {
		if same := slices.IndexFunc(events, func(event Event) bool { return event.isToldBy(c) }); same >= 0 {
			events[same].absorb(c)
		} else if !x.isOverruled(c, life.Subject, steps) {
			events = append(events, x.eventOfClaim(c))
		}
	}
	for i := range steps {
		events[i].illustrate(life.Mentions)
	}
	x.markPartial(events, life)
	slices.SortStableFunc(events, func(a, b Event) int {
		return cmp.Or(claim.Final(a.at.Version).Compare(claim.Final(b.at.Version)), cmp.Compare(a.Stage, b.Stage))
	})
	return events
}

// isOverruled reports whether the reference's steps leave no room for a claim.
func (x *Index) isOverruled(c claim.Claim, subject model.Subject, steps []profile.Step) bool {
	if len(steps) == 0 {
		return false
	}
	_, isClosed := profile.Removal(steps)
	// The reference often lacks the last step of a gate, and never has an announcement.
	awaitsRemoval := !isClosed && subject.Sort == model.SortGate && steps[len(steps)-1].Stage >= model.StageStable
	if c.Stage == model.StageRemoved && (c.Announced || awaitsRemoval) {
		return false
	}
	return isClosed || c.At.ReachedBy(x.Reference.Reach)
}

func (x *Index) eventOfStep(step profile.Step) Event {
	return Event{
		Version:   step.Line.String(),
		Stage:     step.Stage,
		Default:   step.Default,
		Announced: step.Line.Compare(x.Reference.Reach) > 0,
		Basis:     Reference,
		at:        claim.During(step.Line),
		reference: x.referenceName(),
	}
}

func (x *Index) factEvents(subject model.Subject, programs []string) []Event {
	var events []Event
	for _, fact := range x.Reference.Facts[subject] {
		if !profile.Overlap(fact.Programs, programs) {
			continue
		}
		for _, step := range fact.Steps {
			event := x.eventOfStep(step)
			event.Programs = fact.Programs
			event.Replacement = fact.Replacement
			event.illustrate(x.cuedOn(step.Line, fact.Cue))
			events = append(events, event)
		}
	}
	return events
}

// cuedOn gives a mention for each change of a line's first release that has all of a cue's words in one sentence.
func (x *Index) cuedOn(line model.Version, cue string) []model.Mention {
	var mentions []model.Mention
	for _, release := range x.library.Releases {
		if claim.Final(release.Version).Compare(line) != 0 {
			continue
		}
		for _, note := range release.Notes {
			mentions = append(mentions, x.MentionsIn(note, model.Subject{Name: cue})...)
		}
	}
	return mentions
}

func (x *Index) eventOfClaim(c claim.Claim) Event {
	return Event{
		Version:     x.label(c),
		Stage:       c.Stage,
		Default:     c.Default,
		Announced:   c.Announced,
		Basis:       Notes,
		Programs:    slices.Clone(c.Programs),
		Replacement: c.Replacement,
		Mentions:    []model.Mention{c.Mention},
		at:          c.At,
	}
}

// label names a pre-release by its release, and on a project with release branches x.y.0 by its line.
func (x *Index) label(c claim.Claim) string {
	version := c.At.Version
	if x.library.Branched || len(c.Mention.Note.Change.Notes) > 1 {
		version = claim.Final(version)
	}
	if x.library.Branched && version.Places() == 3 && version.Number(2) == 0 {
		return version.Line()
	}
	return version.String()
}

// isToldBy reports whether a claim is of this event.
func (e Event) isToldBy(c claim.Claim) bool {
	sameLine := e.at.SharesLine(c.At.Version)
	samePrograms := profile.Overlap(e.Programs, c.Programs)
	switch {
	case e.Stage != c.Stage:
		return false
	case e.Basis == Reference:
		return sameLine && samePrograms
	case c.Announced:
		return sameLine && (e.Announced || samePrograms)
	}
	return !e.Announced && (sameLine || samePrograms)
}

func (e *Event) absorb(c claim.Claim) {
	e.Replacement = cmp.Or(e.Replacement, c.Replacement)
	e.mention(c.Mention)
	if e.Basis != Notes || !e.at.SharesLine(c.At.Version) {
		return
	}
	for _, program := range c.Programs {
		if !slices.Contains(e.Programs, program) {
			e.Programs = append(e.Programs, program)
		}
	}
}

func (e *Event) mention(next model.Mention) {
	isSame := func(known model.Mention) bool { return known.Note.Change == next.Note.Change }
	if !slices.ContainsFunc(e.Mentions, isSame) {
		e.Mentions = append(e.Mentions, next)
	}
}

// illustrate finds the notes for an event of the reference, where none states it in so many words.
func (e *Event) illustrate(mentions []model.Mention) {
	if len(e.Mentions) > 0 {
		return
	}
	isOnLine := func(note *model.Note) bool { return note.Release.Version.SharesLine(e.at.Version) }
	for _, mention := range mentions {
		if slices.ContainsFunc(mention.Note.Change.Notes, isOnLine) && claim.SpeaksOf(e.Stage, mention.Sentence) {
			e.mention(mention)
		}
	}
}
