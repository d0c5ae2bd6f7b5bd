package impact

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"changelens/model"
)

// fate is what becomes of a subject by a plan's target, for those who give it to one program.
type fate struct {
	Finding
	// programs are those that the deciding notes say it of.
	programs []string
	// settled says that a gate becomes stable, and is on.
	settled bool
}

// fateOf gives NotMentioned where nothing happens to the subject. The program may be empty.
func (a *assessor) fateOf(life *Life, program string) fate {
	var programs []string
	if program != "" && a.programs.complete {
		programs = []string{program}
	}
	to := a.plan.To
	claims := slices.DeleteFunc(slices.Clone(life.claims), func(c claim) bool {
		release := c.mention.Note.Release
		return !overlap(c.programs, programs) || release.Package != to.Package && release.Package != "" || c.restores && !c.at.reachedBy(to.Version)
	})
	events := a.events(life, claims)
	f := fate{Finding: Finding{Subject: life.Subject, Status: NotMentioned, Verdict: "Not mentioned"}}
	// That one program lost a flag long ago is not the fate of all who use it.
	var lost []Event
	if len(programs) == 0 {
		lost = slices.DeleteFunc(slices.Clone(events), func(e Event) bool { return !e.partial || !e.ReachedBy(a.plan.From) })
	}
	var removal, announced, deprecation, step *Event
	for i := range events {
		switch event := &events[i]; {
		case slices.ContainsFunc(lost, func(e Event) bool { return event.at.reachedBy(e.at.version) && overlap(e.Programs, event.Programs) }):
		case event.Stage == model.StageRemoved && event.Announced:
			announced = event
		case event.Stage == model.StageRemoved:
			removal = cmp.Or(removal, event)
		case !event.ReachedBy(to):
		case event.Stage == model.StageDeprecated:
			deprecation = cmp.Or(deprecation, event)
		case !event.Announced:
			deprecation, step = nil, event // it has moved on since
		}
	}
	switch {
	case removal != nil && removal.ReachedBy(to):
		f.decide(Removed, removal)
		f.Verdict, f.Before = "Removed in "+removal.Version, a.lineBefore(removal)
		if life.Sort == Gate {
			f.Verdict = "Gate removed in " + removal.Version
		}
		if removal.partial && len(programs) == 0 {
			f.Verdict = removal.loss()
		}
		if removal.ReachedBy(a.plan.From) {
			f.Verdict += ", before your version"
		}
	case removal == nil && announced != nil && announced.ReachedBy(to) && !a.isDisproved(life, announced):
		f.decide(Deprecated, announced)
		f.Verdict, f.Due = "Due to be removed in "+announced.Version+"; no note confirms it", true
	case deprecation != nil:
		f.decide(Deprecated, deprecation)
		f.Verdict = "Deprecated in " + deprecation.Version + outlook(removal, announced, to)
		if omens := a.omens(life, deprecation, programs); removal == nil && len(omens) > 0 {
			f.Verdict += "; a later note speaks of a removal"
			f.cite(omens)
		}
	default:
		a.decideChange(&f, life, programs, step)
		if f.Status == Changed {
			f.Verdict += outlook(removal, announced, to)
		} else if len(lost) > 0 {
			f.decide(Changed, &lost[len(lost)-1])
			f.Verdict = lost[len(lost)-1].loss() + "; other programs keep it"
		}
		return f
	}
	for _, event := range slices.Backward(events) {
		if event.Stage >= model.StageDeprecated {
			f.Replacement = cmp.Or(f.Replacement, event.Replacement)
			f.cite(event.Mentions)
		}
	}
	if len(a.steps(life.Subject)) > 0 && life.Sort == API {
		f.Replacement = a.replacementAt(life.Subject, to.Version)
	}
	return f
}

func (e Event) loss() string {
	return "Removed from " + strings.Join(e.Programs, " and ") + " in " + e.Version
}

// isDisproved reports whether the reference knows that an announced removal did not happen by the target.
func (a *assessor) isDisproved(life *Life, announced *Event) bool {
	return announced.Basis == Notes && len(a.steps(life.Subject)) > 0 && final(a.plan.To.Version).Number(1) <= a.reference.Reach.Number(1)
}

func outlook(removal, announced *Event, to *model.Release) string {
	switch {
	case removal != nil:
		return "; goes in " + removal.Version
	case announced != nil && !announced.ReachedBy(to):
		return "; due to go in " + announced.Version
	}
	return ""
}

func (f *fate) decide(status Status, event *Event) {
	f.Status, f.Version, f.programs, f.Replacement = status, event.Version, event.Programs, event.Replacement
	f.cite(event.Mentions)
}

func (f *fate) cite(mentions []Mention) {
	for _, mention := range mentions {
		if !slices.ContainsFunc(f.Notes, func(note *model.Note) bool { return note.Change == mention.Note.Change }) {
			f.Notes = append(f.Notes, mention.Note)
		}
	}
}

// shown gives the note of the first final release that repeats a pre-release's.
func shown(note *model.Note) *model.Note {
	for _, other := range slices.Backward(note.Change.Notes) {
		if note.Release.Version.IsPrerelease() && !other.Release.Version.IsPrerelease() && other.Release.Line() == note.Release.Line() {
			return other
		}
	}
	return note
}

// decideChange looks for a new stage, and for notes in the plan's range.
func (a *assessor) decideChange(f *fate, life *Life, programs []string, step *Event) {
	ominous := false
	for _, mention := range slices.Backward(life.Mentions) {
		note := a.gained[mention.Note.Change]
		if note == nil || note.Release.Package != a.plan.To.Package && note.Release.Package != "" {
			continue
		}
		if named := a.programsFor(life.Subject, mention); overlap(named, programs) {
			f.Notes, f.programs = append(f.Notes, note), withoutGeneral(append(f.programs, named...))
			f.Status, f.Version = Changed, cmp.Or(f.Version, mention.Note.Release.Version.String())
			ominous = ominous || stageWords[model.StageRemoved].MatchString(mention.Sentence)
		}
	}
	if ominous { // it may be a removal that was not understood
		f.Verdict = "Changed; a note speaks of a removal"
	} else if f.Status == Changed {
		f.Verdict = "Changed"
	}
	if step != nil && !step.ReachedBy(a.plan.From) && life.Sort != API {
		f.Status, f.Version, f.Verdict = Changed, step.Version, step.Stage.Label()+" in "+step.Version
		if step.Default != "" {
			f.Verdict += ", " + step.Detail()
		}
		f.settled = step.Stage == model.StageStable && strings.HasSuffix(step.Default, "on")
		f.cite(step.Mentions)
	}
}

// lineBefore gives the line that a removal must be mended before. What is gone already must be mended before the first step.
func (a *assessor) lineBefore(removal *Event) string {
	from, to := a.plan.From.Version, a.plan.To.Version
	switch {
	case !removal.ReachedBy(a.plan.From):
		return removal.at.version.Line()
	case a.isKubernetes() && from.Number(1) < to.Number(1):
		return strconv.Itoa(from.Number(0)) + "." + strconv.Itoa(from.Number(1)+1)
	}
	first := to
	for _, release := range a.library.Releases {
		if version := release.Version; release.Package == a.plan.To.Package && version.Compare(from) > 0 && version.Line() != from.Line() && version.Compare(first) < 0 {
			first = version
		}
	}
	return first.Line()
}
