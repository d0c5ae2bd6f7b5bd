package impact

import (
	"regexp"
	"slices"
	"strings"

	"changelens/model"
)

// isUndoneBy reports whether a later note shows that a removal did not hold.
func (c claim) isUndoneBy(later []claim) bool {
	if c.replacement != "" && slices.ContainsFunc(later, func(other claim) bool { return other.restores && other.replacement == c.replacement }) {
		return true // it was renamed back
	}
	return c.stage == model.StageRemoved && !c.announced && slices.ContainsFunc(later, func(other claim) bool {
		if other.mention.Note.Change == c.mention.Note.Change || other.at.reachedBy(c.at.version) || !overlap(c.programs, other.programs) {
			return false
		}
		return other.restores && other.replacement == "" || !other.restores && other.stage != model.StageRemoved && !other.recalled && other.at.version.Line() != c.at.version.Line()
	})
}

// endsWith reports whether a claim is a removal, or the way to it.
func (c claim) endsWith(removal claim) bool {
	return c.stage >= model.StageDeprecated && c.at.reachedBy(removal.at.version) && overlap(c.programs, removal.programs)
}

// isOutlived reports whether later lines' notes go on to speak of a removed subject as of one that works. Either the name came back
// with no word on that, or the removal was misread.
func (x *Index) isOutlived(c claim, life *Life) bool {
	enough := 2
	if life.Sort == Flag && isCommon(life.Name) {
		enough = 1
	}
	// A mere word may stand for much besides what was deprecated.
	if c.stage != model.StageRemoved && (c.stage != model.StageDeprecated || life.Sort != Word) || c.announced || life.Sort == API {
		return false
	}
	alive := 0
	for _, mention := range life.Mentions {
		version := mention.Note.Release.Version
		if version.Compare(c.at.version) <= 0 || version.Line() == c.at.version.Line() || ending.MatchString(mention.Sentence) ||
			life.Sort == Gate && mention.Spelling != life.Name {
			continue
		}
		if programs := x.programsFor(life.Subject, mention); overlap(c.programs, programs) && (len(programs) > 0 || len(c.programs) == 0) {
			alive++
		}
	}
	return alive >= enough
}

// markPartial marks a flag's removals after which the notes go on to name it for a program that it was never removed from.
func (x *Index) markPartial(events []Event, life *Life) {
	if life.Sort != Flag || !x.programs.complete {
		return
	}
	isRemoval := func(e Event) bool { return e.Stage == model.StageRemoved && !e.Announced }
	if !slices.ContainsFunc(events, isRemoval) {
		return
	}
	for _, mention := range life.Mentions {
		// Kubeadm's notes name the flags that it passes to others.
		programs := slices.DeleteFunc(x.programsFor(life.Subject, mention), func(name string) bool { return name == "kubeadm" })
		if len(programs) == 0 || slices.ContainsFunc(events, func(e Event) bool { return e.Stage == model.StageRemoved && overlap(e.Programs, programs) }) {
			continue
		}
		version := mention.Note.Release.Version
		for i, event := range events {
			events[i].partial = event.partial || isRemoval(event) && event.at.reachedBy(version) && event.at.version.Line() != version.Line()
		}
	}
}

// omens gives the later notes in the plan that speak of a removal beside a deprecated subject, without stating its own.
// Notes call a provisioner such as kubernetes.io/example by its last word.
func (a *assessor) omens(life *Life, deprecation *Event, programs []string) []Mention {
	mentions := life.Mentions
	if word, found := strings.CutPrefix(life.Name, "kubernetes.io/"); found && len(word) > len("name") {
		for _, note := range a.plan.Notes {
			if findWord(note.Text, word) >= 0 {
				mentions = slices.Concat(mentions, a.mentionsIn(note, Subject{Name: word}))
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(mentions), func(mention Mention) bool {
		version := mention.Note.Release.Version
		isLater := deprecation.at.reachedBy(version) && deprecation.at.version.Line() != version.Line()
		return !isLater || a.gained[mention.Note.Change] == nil || !stageWords[model.StageRemoved].MatchString(mention.Sentence) ||
			!overlap(a.programsFor(life.Subject, mention), programs)
	})
}

var ending = regexp.MustCompile(`(?i)remov|deprecat|no longer|renam|legacy|\bold\b|former|previous`)
