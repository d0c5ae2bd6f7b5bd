package impact

import (
	"regexp"
	"slices"
)

// isUndoneBy reports whether a later note shows that a removal did not hold.
func (c claim) isUndoneBy(later []claim) bool {
	return c.stage == Removed && !c.announced && slices.ContainsFunc(later, func(other claim) bool {
		if other.mention.Note.Change == c.mention.Note.Change || other.at.reachedBy(c.at.version) || !overlap(c.programs, other.programs) {
			return false
		}
		return other.restores || other.stage != Removed && !other.recalled && other.at.version.Line() != c.at.version.Line()
	})
}

// endsWith reports whether a claim is a removal, or the way to it.
func (c claim) endsWith(removal claim) bool {
	return c.stage >= Deprecated && c.at.reachedBy(removal.at.version) && overlap(c.programs, removal.programs)
}

// isOutlived reports whether later lines' notes go on to speak of a removed subject as of one that works. Either the name came back
// with no word on that, or the removal was misread.
func (x *Index) isOutlived(c claim, life *Life) bool {
	enough := 2
	if life.Sort == Flag && isCommon(life.Name) {
		enough = 1
	}
	// A mere word may stand for much besides what was deprecated.
	if c.stage != Removed && (c.stage != Deprecated || life.Sort != Word) || c.announced || life.Sort == API {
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

var ending = regexp.MustCompile(`(?i)remov|deprecat|no longer|renam|legacy|\bold\b|former|previous`)
