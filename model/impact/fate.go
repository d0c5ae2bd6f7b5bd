package impact

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/spelling"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// fate is what becomes of a subject by a move's target, for those who give it to one program.
type fate struct {
	Finding
	// programs are those that the deciding notes say it of.
	programs []string
	// parts gives its part in the changes that only name it. It is the topic of any other.
	parts map[*model.Change]claim.Part
	// settled says that a gate becomes stable, and is on.
	settled bool
	// lock is the event from which a gate cannot be set against its default, or nil.
	lock *Event
}

// turns are the events that decide a fate. Each may be nil.
type turns struct {
	// removal and announced may lie past the target.
	removal, announced *Event
	deprecation        *Event
	// step is the last stage before those that it has entered.
	step *Event
	// lost is the last removal from only some programs, before the start.
	lost *Event
}

// fateOf gives NotMentioned where nothing happens to the subject. The program may be empty.
func (a *assessor) fateOf(life *Life, program string) fate {
	var programs []string
	if program != "" && a.Programs.Complete {
		programs = []string{program}
	}
	events := a.events(life, a.claimsFor(life, programs), programs)
	t := a.turnsAmong(events, programs)
	f := fate{Finding: Finding{Subject: life.Subject, Status: NotMentioned, Verdict: "Not mentioned"}}
	f.lock = a.lockOf(life, events)
	switch {
	case t.removal != nil && t.removal.ReachedBy(a.To):
		a.decideRemoval(&f, t.removal, programs)
	case t.removal == nil && a.isDue(life, t.announced):
		f.decide(Deprecated, t.announced)
		f.Verdict = dueVerdict(t.announced.Version)
		f.Due = true
	case t.deprecation != nil:
		a.decideDeprecation(&f, life, t, programs)
	default:
		a.decideChange(&f, life, t, programs)
		return f
	}
	for _, event := range slices.Backward(events) {
		if event.Stage >= model.StageDeprecated {
			f.Replacement = cmp.Or(f.Replacement, event.Replacement)
			f.cite(event.Mentions)
		}
	}
	if life.Sort == model.SortAPI && len(a.Reference.Steps(life.Subject)) > 0 {
		f.Replacement = a.Reference.Replacement(life.Subject, claim.Final(a.To.Version))
	}
	return f
}

func (a *assessor) claimsFor(life *Life, programs []string) []claim.Claim {
	return slices.DeleteFunc(slices.Clone(life.claims), func(c claim.Claim) bool {
		comesBackLater := c.Restores && !c.At.ReachedBy(a.To.Version)
		return comesBackLater || !profile.Overlap(c.Programs, programs) || !a.isOfPackage(c.Mention.Note)
	})
}

func (a *assessor) isOfPackage(note *model.Note) bool {
	return note.Release.Package == "" || note.Release.Package == a.To.Package
}

func (a *assessor) turnsAmong(events []Event, programs []string) turns {
	var t turns
	// That one program lost a flag long ago is not the fate of all who use it.
	var lost []Event
	for i, event := range events {
		if len(programs) == 0 && event.partial && event.ReachedBy(a.From) {
			lost = append(lost, event)
			t.lost = &events[i]
		}
	}
	for i := range events {
		event := &events[i]
		leadsToLoss := func(loss Event) bool {
			return event.at.ReachedBy(loss.at.Version) && profile.Overlap(loss.Programs, event.Programs)
		}
		switch {
		case slices.ContainsFunc(lost, leadsToLoss):
		case event.isRemoval():
			t.removal = cmp.Or(t.removal, event)
		case event.Stage == model.StageRemoved:
			t.announced = event
		case !event.ReachedBy(a.To):
		case event.Stage == model.StageDeprecated:
			t.deprecation = cmp.Or(t.deprecation, event)
		case !event.Announced:
			t.deprecation = nil // it has moved on since
			t.step = event
		}
	}
	return t
}

// isDue reports whether a removal was announced for the target or before, and the reference does not know better.
func (a *assessor) isDue(life *Life, announced *Event) bool {
	if announced == nil || !announced.ReachedBy(a.To) {
		return false
	}
	isKnown := len(a.Reference.Steps(life.Subject)) > 0 && !isPast(a.To.Version, a.Reference.Reach)
	return announced.Basis == Reference || !isKnown
}

// isPast reports whether a version is on a later line.
func isPast(version, line model.Version) bool { return claim.During(line).IsOnEarlierLine(version) }

const beforeYourVersion = ", before your version"

func dueVerdict(version string) string {
	return "Due to be removed in " + version + "; no note confirms it"
}

func (a *assessor) decideRemoval(f *fate, removal *Event, programs []string) {
	f.decide(Removed, removal)
	f.Before = a.lineBefore(removal)
	switch {
	case removal.partial && len(programs) == 0:
		f.Verdict = removal.loss()
	case f.Sort == model.SortGate:
		f.Verdict = "Gate removed in " + removal.Version
	default:
		f.Verdict = "Removed in " + removal.Version
	}
	if removal.ReachedBy(a.From) {
		f.Verdict += beforeYourVersion
	}
}

func (a *assessor) decideDeprecation(f *fate, life *Life, t turns, programs []string) {
	f.decide(Deprecated, t.deprecation)
	f.Verdict = "Deprecated in " + t.deprecation.Version + t.outlook(a.To)
	if t.removal != nil {
		return
	}
	if warnings := a.laterWarnings(life, t.deprecation, programs); len(warnings) > 0 {
		f.Verdict += "; a later note speaks of a removal"
		f.cite(warnings)
	}
}

// laterWarnings gives the move's later notes that speak of a removal beside a deprecated subject.
func (a *assessor) laterWarnings(life *Life, deprecation *Event, programs []string) []model.Mention {
	mentions := slices.Clone(life.Mentions)
	// Notes call a provisioner such as example.io/wellfs by its last word.
	domain, word, _ := strings.Cut(life.Name, "/")
	if life.Sort == model.SortAnnotation && strings.Count(domain, ".") == 1 && len(word) > len("name") {
		for _, note := range a.Notes {
			if spelling.HasWord(note.Text, word) {
				mentions = append(mentions, a.MentionsIn(note, model.Subject{Name: word})...)
			}
		}
	}
	return slices.DeleteFunc(mentions, func(mention model.Mention) bool {
		isLater := deprecation.at.IsOnEarlierLine(mention.Note.Release.Version) && a.gained[mention.Note.Change] != nil
		if !isLater || !claim.SpeaksOf(model.StageRemoved, mention.Sentence) {
			return true
		}
		return !profile.Overlap(a.ProgramsFor(life.Subject, mention), programs)
	})
}

func (t turns) outlook(target *model.Release) string {
	switch {
	case t.removal != nil:
		return "; goes in " + t.removal.Version
	case t.announced != nil && !t.announced.ReachedBy(target):
		return "; due to go in " + t.announced.Version
	}
	return ""
}

// decideChange looks for notes in the move's range, and for a new stage.
func (a *assessor) decideChange(f *fate, life *Life, t turns, programs []string) {
	a.citeChanges(f, life, programs)
	if step := t.step; step != nil && !step.ReachedBy(a.From) && life.Sort != model.SortAPI {
		f.Status = Changed
		f.Version = step.Version
		f.Verdict = step.Stage.Label() + " in " + step.Version
		if step.Default != "" {
			f.Verdict += ", " + step.Detail()
		}
		f.settled = step.Stage == model.StageStable && step.Default.IsOn()
		f.cite(step.Mentions)
	}
	if f.Status == Changed {
		f.Verdict += t.outlook(a.To)
	} else if t.lost != nil {
		f.decide(Changed, t.lost)
		f.Verdict = t.lost.loss() + "; other programs keep it"
	}
}

func (a *assessor) citeChanges(f *fate, life *Life, programs []string) {
	f.parts = map[*model.Change]claim.Part{}
	for _, mention := range slices.Backward(life.Mentions) {
		note := a.gained[mention.Note.Change]
		if note == nil || !a.isOfPackage(note) {
			continue
		}
		named := a.ProgramsFor(life.Subject, mention)
		if !profile.Overlap(named, programs) {
			continue
		}
		if f.Status != Changed {
			f.Status = Changed
			f.Version = mention.Note.Release.Version.String()
			f.Verdict = "Changed"
		}
		f.Notes = append(f.Notes, note)
		f.programs = profile.MostExact(append(f.programs, named...))
		f.parts[note.Change] = a.PartOf(note, life.Subject)
		// It may be a removal that was not understood.
		if f.parts[note.Change] != claim.Offered && claim.SpeaksOf(model.StageRemoved, mention.Sentence) {
			f.Verdict = "Changed; a note speaks of a removal"
		}
	}
}

// lockOf finds where a gate was locked, by the reference or by a note, if it still is at the target.
func (a *assessor) lockOf(life *Life, events []Event) *Event {
	var lock, last *Event
	for i := range events {
		event := &events[i]
		if event.Default == "" || event.Announced || !event.ReachedBy(a.To) {
			continue
		}
		last = event
		if !event.Default.IsLocked() {
			lock = nil
		} else if lock == nil {
			lock = event
		}
	}
	if lock != nil || last == nil || last.Stage < model.StageStable {
		return lock
	}
	for _, mention := range life.locks {
		at := claim.During(claim.Final(mention.Note.Release.Version))
		if last.ReachedBy(mention.Note.Release) && at.ReachedBy(a.To.Version) {
			return &Event{Version: at.Line(), Default: last.Default, Mentions: []model.Mention{mention}, at: at}
		}
	}
	return nil
}

func (f *fate) decide(status Status, event *Event) {
	f.Status = status
	f.Version = event.Version
	f.Replacement = event.Replacement
	f.programs = event.Programs
	f.cite(event.Mentions)
}

func (f *fate) cite(mentions []model.Mention) {
	for _, mention := range mentions {
		f.citeNote(mention.Note)
	}
}

// lineBefore gives the line that a removal must be mended before.
// What is gone already must be mended before the first step.
func (a *assessor) lineBefore(removal *Event) string {
	from := a.From.Version
	first := a.To.Version
	switch {
	case !removal.ReachedBy(a.From):
		return removal.at.Line()
	case a.Profile.OneLineAtATime && from.Number(1) < first.Number(1):
		return fmt.Sprintf("%d.%d", from.Number(0), from.Number(1)+1)
	}
	for _, release := range a.library.Releases {
		if release.Package == a.To.Package && isPast(release.Version, from) && release.Version.Compare(first) < 0 {
			first = release.Version
		}
	}
	return first.Line()
}
