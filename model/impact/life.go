package impact

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// Life is what is known of a subject.
type Life struct {
	Subject
	// Events run oldest first.
	Events []Event
	// Mentions has one for each change that names the subject, oldest first.
	Mentions []Mention

	claims []claim
	// Reference names the one that has a say in it, and Reach is how far that reaches.
	Reference, Reach string
}

// Event is a subject's entry into a stage, or a change of a gate's default.
type Event struct {
	// Version is a line or a release.
	Version string
	Stage   Stage
	// Default is a gate's: "on", "off", "locked on" or "locked off". It is empty where it is not known.
	Default string
	// Announced says that it was only foretold. If it then happened, that is another event.
	Announced bool
	Basis     Basis
	// Programs are those that the notes say it of, such as "kubelet". None means that they do not say.
	Programs []string
	// Replacement is what the notes say to use instead, or empty.
	Replacement string
	// Mentions are the notes that say so.
	Mentions []Mention

	at moment
	// partial says that a flag leaves its programs, and others keep it.
	partial bool
}

// ReachedBy reports whether the event lies at or before a release.
func (e Event) ReachedBy(release *model.Release) bool { return e.at.reachedBy(release.Version) }

// moment is a place in the order of versions.
type moment struct {
	version model.Version
	// whole says that the version stands for its pre-releases too.
	whole bool
}

func (m moment) reachedBy(version model.Version) bool {
	if m.whole {
		version = final(version)
	}
	return m.version.Compare(version) <= 0
}

func final(version model.Version) model.Version {
	if !version.IsPrerelease() {
		return version
	}
	text := version.String()
	version, _ = model.ParseVersion(text[:len(text)-len(version.Suffix())])
	return version
}

// Life tells a subject's life. That of a Word takes a search through all the notes.
func (x *Index) Life(subject Subject) *Life {
	life := &Life{Subject: subject}
	told := map[*model.Change]bool{}
	for _, note := range x.notesOn(subject) {
		mentions := x.mentionsIn(note, subject)
		if len(mentions) == 0 {
			continue
		}
		claims := x.claimsIn(note, subject, mentions)
		life.claims = append(life.claims, claims...)
		if len(claims) > 0 {
			mentions[0] = claims[0].mention
		}
		if !told[note.Change] {
			told[note.Change] = true
			life.Mentions = append(life.Mentions, mentions[0])
		}
	}
	if x.isKubernetes() && (subject.Sort == API || subject.Sort == Gate) {
		life.Reach = x.reference.Reach.String()
		life.Reference = "Kubernetes' reference"
	}
	life.Events = x.events(life, life.claims)
	return life
}

// LifeOf tells the life of any text: a subject's if it is one, else a Word's.
func (x *Index) LifeOf(text string) *Life {
	subject, found := x.Subject(text)
	if !found {
		subject = Subject{Name: strings.Join(strings.Fields(text), " ")}
	}
	if !found && strings.HasPrefix(subject.Name, "-") {
		subject.Name, _, _ = strings.Cut(subject.Name, "=")
	}
	return x.Life(subject)
}

// LifeBehind tells the life of what a finding is about.
func (x *Index) LifeBehind(finding Finding) *Life {
	return x.LifeOf(finding.Name)
}

// events folds claims into the reference's events, which overrule them as far as the reference reaches.
func (x *Index) events(life *Life, claims []claim) []Event {
	events := x.referenceEvents(life.Subject)
	_, closed := removalIn(x.steps(life.Subject))
	referenced := len(events)
	outlived := slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return !x.isOutlived(c, life) })
	for i, claim := range claims {
		if claim.restores || claim.isUndoneBy(claims[i+1:]) || slices.ContainsFunc(outlived, claim.endsWith) {
			continue
		}
		same := slices.IndexFunc(events, claim.tells)
		switch {
		case same >= 0:
			events[same].absorb(claim)
		case referenced == 0, claim.stage == model.StageRemoved && (claim.announced || !closed && events[referenced-1].Stage >= model.StageStable && life.Sort == Gate),
			!claim.at.reachedBy(x.reference.Reach) && !closed:
			events = append(events, x.eventOf(claim))
		}
	}
	for i := range events[:referenced] {
		events[i].illustrate(life.Mentions)
	}
	x.markPartial(events, life)
	slices.SortStableFunc(events, func(a, b Event) int {
		return cmp.Or(final(a.at.version).Compare(final(b.at.version)), cmp.Compare(a.Stage, b.Stage))
	})
	return events
}

// tells reports whether a claim is of an event that is known already.
func (c claim) tells(event Event) bool {
	sameLine := event.at.version.Line() == c.at.version.Line()
	switch {
	case event.Stage != c.stage:
		return false
	case event.Basis == Reference:
		return sameLine
	case c.announced:
		return sameLine && (event.Announced || overlap(event.Programs, c.programs))
	}
	return !event.Announced && (sameLine || overlap(event.Programs, c.programs))
}

func (x *Index) eventOf(c claim) Event {
	return Event{
		Version: x.label(c), Stage: c.stage, Default: c.byDefault, Announced: c.announced, Basis: Notes, Programs: slices.Clone(c.programs),
		Replacement: c.replacement, Mentions: []Mention{c.mention}, at: c.at,
	}
}

// label names a pre-release by its release, and on a project with release branches x.y.0 by its line.
func (x *Index) label(c claim) string {
	version := c.at.version
	if x.library.Branched || len(c.mention.Note.Change.Notes) > 1 {
		version = final(version)
	}
	if x.library.Branched && version.Places() == 3 && version.Number(2) == 0 {
		return version.Line()
	}
	return version.String()
}

func (e *Event) absorb(c claim) {
	e.Replacement = cmp.Or(e.Replacement, c.replacement)
	if !slices.ContainsFunc(e.Mentions, func(m Mention) bool { return m.Note.Change == c.mention.Note.Change }) {
		e.Mentions = append(e.Mentions, c.mention)
	}
	for _, program := range c.programs {
		if e.Basis == Notes && e.at.version.Line() == c.at.version.Line() && !slices.Contains(e.Programs, program) {
			e.Programs = append(e.Programs, program)
		}
	}
}

// illustrate finds the notes for an event of the reference, where none states it in so many words.
func (e *Event) illustrate(mentions []Mention) {
	if len(e.Mentions) > 0 {
		return
	}
	for _, mention := range mentions {
		onLine := slices.ContainsFunc(mention.Note.Change.Notes, func(note *model.Note) bool { return note.Release.Version.Line() == e.at.version.Line() })
		if onLine && stageWords[e.Stage].MatchString(mention.Sentence) {
			e.Mentions = append(e.Mentions, mention)
		}
	}
}
