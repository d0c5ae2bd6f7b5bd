package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/wording/claim"
)

// Life is what is known of a subject.
type Life struct {
	model.Subject
	// Events run oldest first.
	Events []Event
	// Mentions has one for each change that names the subject, oldest first.
	Mentions []model.Mention
	// Reference names the one that has a say in it, and Reach is how far that reaches. Both may be empty.
	Reference, Reach string

	claims []claim.Claim
	// locks are the sentences that say that a gate is locked.
	locks []model.Mention
}

// Life tells a subject's life. That of a mere word takes a search through all the notes.
func (x *Index) Life(subject model.Subject) *Life {
	life := &Life{Subject: subject}
	told := map[*model.Change]bool{}
	for _, note := range x.NotesOn(subject) {
		mentions := x.MentionsIn(note, subject)
		if len(mentions) == 0 {
			continue
		}
		claims := x.ClaimsIn(note, subject, mentions)
		life.claims = append(life.claims, claims...)
		life.locks = append(life.locks, claim.Locks(subject, mentions)...)
		if len(claims) > 0 {
			mentions[0] = claims[0].Mention
		}
		if !told[note.Change] {
			told[note.Change] = true
			life.Mentions = append(life.Mentions, mentions[0])
		}
	}
	if x.Profile.Facts != nil && (subject.Sort == model.SortAPI || subject.Sort == model.SortGate) {
		life.Reference = x.referenceName()
		life.Reach = x.Reference.Reach.String()
	}
	life.Events = x.events(life, life.claims, nil)
	return life
}

func (x *Index) referenceName() string { return x.Profile.Possessive() + " reference" }

// LifeOf tells the life of any text: a subject's if it is one, else a mere word's.
func (x *Index) LifeOf(text string) *Life {
	if subject, found := x.Subject(text); found {
		return x.Life(subject)
	}
	word := strings.Join(strings.Fields(text), " ")
	if strings.HasPrefix(word, "-") {
		word, _, _ = strings.Cut(word, "=")
	}
	return x.Life(model.Subject{Name: word})
}

// LifeBehind tells the life of what a finding is about.
func (x *Index) LifeBehind(finding Finding) *Life { return x.LifeOf(finding.Name) }

// Others gives the mentions that belong to no event.
func (l *Life) Others() []model.Mention {
	told := map[*model.Change]bool{}
	for _, event := range l.Events {
		for _, mention := range event.Mentions {
			told[mention.Note.Change] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(l.Mentions), func(mention model.Mention) bool { return told[mention.Note.Change] })
}
