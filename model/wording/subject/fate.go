package subject

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// deniesUnnamed reports whether a group "no longer accepts" something that has no name.
func (s *sentence) deniesUnnamed(g *group) bool {
	return s.has(g.to, len(s.words), denials) && s.has(g.to, len(s.words), takingVerbs)
}

// fateOf gives what is said of a group, or with nil of whatever the sentence is about.
func (s *sentence) fateOf(g *group) Fate {
	if g != nil && g.isInList {
		return s.fateOf(nil)
	}
	if g != nil && s.movesToType(g) {
		return Changed
	}
	stated := s.statedFate(g)
	isAfterEnding := g != nil && s.endingBefore(g) >= 0 && !s.predicateOf(g).isFinite
	switch {
	case g != nil && g.isEnded:
		return Removed
	case stated != Changed:
		return stated
	case g != nil && s.isGone(g):
		return Removed
	case g != nil && s.deniesUnnamed(g):
		return Changed
	case g == nil:
		return s.fateOfList()
	case s.endingVerb(g) == "deprecated", deprecations[s.endingVerb(g)]:
		return Deprecated
	case s.isContrasted(g) && s.trust != harmless:
		return cmp.Or(s.above.fate, Removed)
	case isAfterEnding && deprecations[s.word(s.endingBefore(g)).Lower]:
		return Deprecated
	case s.endingVerb(g) != "", s.isDenied(g), s.isReplacedBy(g), isAfterEnding && s.trust != harmless:
		return Removed
	case len(s.statements) > 0 && g.from > s.groups[0].from && !s.predicateOf(g).isFinite:
		return fateOfStatement(s.statements[0])
	case s.isPhrase():
		return s.above.fate
	case s.says(changeWords), s.link(g) >= g.gapFrom: // it has a verb of its own
		return Changed
	case s.hasOwnVerb(g) && g.recommended == nil:
		return Changed
	}
	return s.above.fate
}

// hasOwnVerb finds "a is b" and "a takes b", which say nothing of an end that another sentence tells of.
func (s *sentence) hasOwnVerb(g *group) bool {
	verb := s.word(s.verbAfter(g)).Lower
	isPresent := strings.HasSuffix(verb, "s") && (signatureVerbs[verb] || resultWords[verb])
	return auxiliaries[s.word(g.to).Lower] || isPresent && !s.says(endingVerbs) && !s.says(outdated)
}

// statedFate gives the worst that the statements say, except that what is "deprecated and replaced" is still there.
func (s *sentence) statedFate(g *group) Fate {
	fate := Changed
	isRenamed := false
	for _, statement := range s.statements {
		switch {
		case g != nil && (!s.isAbout(statement, g) || s.endsOnlyLater(g)):
		case statement.Fate == wording.Renamed:
			isRenamed = true
		default:
			fate = max(fate, fateOfStatement(statement))
		}
	}
	if isRenamed && fate == Changed {
		return Removed
	}
	return fate
}

// endsOnlyLater finds the a of "a no longer extends b, which is removed".
func (s *sentence) endsOnlyLater(g *group) bool {
	return slices.ContainsFunc(s.groups, func(later group) bool {
		return later.isEnded && later.from > g.to && !s.has(0, later.from, endingVerbs) && s.predicateOf(g).isFinite
	})
}

// isPhrase finds "Top-level function a", which has no verb, and so takes its fate from what it is listed under.
func (s *sentence) isPhrase() bool {
	if !s.above.isList || s.above.fate == Changed {
		return false
	}
	isNamed := slices.ContainsFunc(s.words[:s.groups[0].from], func(word wording.Word) bool { return isNoun(word.Lower) })
	return isNamed && !s.any(0, len(s.words), isVerb)
}

func (s *sentence) fateOfList() Fate {
	switch {
	case s.says(deprecations):
		return Deprecated
	case s.says(endingVerbs):
		return Removed
	case s.says(outdated):
		return Deprecated
	case s.says(changeWords):
		return Changed
	}
	return s.above.fate
}

// endingVerb gives the verb of "remove a" or of "a has been removed", or "".
func (s *sentence) endingVerb(g *group) string {
	before := s.governor(g)
	if wholeWords[s.word(before-1).Lower] { // "remove support for a"
		before -= 2
	}
	if verb := s.word(before).Lower; endingVerbs[verb] {
		return verb
	}
	for _, word := range s.words[g.to:] {
		isLink := auxiliaries[word.Lower] || owningWords[word.Lower] || conjunctions[word.Lower]
		switch {
		case endingVerbs[word.Lower] && !strings.HasSuffix(word.Lower, "s"), word.Lower == "deprecated":
			return word.Lower
		case !isLink && !word.Name && !describes(word.Lower):
			return ""
		}
	}
	return ""
}

func (s *sentence) hasNewHome() bool {
	return slices.ContainsFunc(s.groups, func(g group) bool { return s.isNewHome(&g) })
}

// isReplacedBy reports whether an arrow or a word such as "replace" leads from a group to another name.
func (s *sentence) isReplacedBy(g *group) bool {
	if g.recommended == nil {
		return successions[s.linkWord(g)]
	}
	isTraded := swaps[s.linkWord(g)] && s.word(g.to).Lower == "for"
	isSwapped := isTraded || arrows[s.word(g.to).Lower] || s.says(replacements) || s.says(mergers) || s.hasNewHome()
	isRemarked := s.word(g.to).Opens && s.word(g.to).Lower == "now"
	// "If you used a, take b", "users of a need b", and "a: use b".
	isGivenUp := s.has(0, g.from, readerWords) && (usingVerbs[s.linkWord(g)] || s.linkWord(g) == "of") ||
		g.from == 0 && s.word(g.to-1).Stop != 0 && s.word(g.to).Lower == "use"
	return isSwapped || isRemarked || isGivenUp || s.isRenamed(g) || successions[s.linkWord(g)]
}

// isRenamed finds "a is now b" and "change a to b", where b is spelled as a is, and so is no type or value of it.
func (s *sentence) isRenamed(g *group) bool {
	p := s.predicateOf(g)
	at := p.at
	for pairWords[s.word(at).Lower] || movingVerbs[s.word(at).Lower] || namingWords[s.word(at).Lower] {
		at++
	}
	isAt := func(other group) bool { return other.from == at && other.role == advice }
	isOfValue := s.says(defaultWords) || s.aspectIn(0, g.from) != Behaviour
	if !slices.ContainsFunc(s.groups, isAt) || p.isDenied || isOfValue {
		return false
	}
	old, next := g.names[0], g.recommended[0]
	isValue := next.Value != "" && len(next.Path) == 1 // and no call with a key
	isAlike := spelling.IsCapitalized(old.Name()) == spelling.IsCapitalized(next.Name()) && next.Sort != Text && !isValue
	return isAlike || s.above.fate == Removed
}

func (s *sentence) isAbout(statement wording.Statement, g *group) bool {
	return slices.ContainsFunc(s.words[g.from:g.to], func(word wording.Word) bool {
		return !conjunctions[word.Lower] && spelling.HasWord(statement.About, word.Text)
	})
}

func fateOfStatement(statement wording.Statement) Fate {
	if statement.Fate == wording.Removed || statement.Fate == wording.Renamed {
		return Removed
	}
	return Deprecated
}

// keepsOldNames finds "the old name is deprecated", "it stays as an alias" and "aliases are added for compatibility".
func (s *sentence) keepsOldNames() bool {
	if s.says(keepingWords) && (s.says(outdated) || s.says(aliases)) && !s.says(denials) {
		return true
	}
	isRemovedNow := s.says(erasures) && !s.any(0, len(s.words), func(word string) bool { return word == "will" })
	return !isRemovedNow && (s.providesAliases() || s.deprecatesOldName())
}

// providesAliases passes over a sentence with code, as its alias may be another thing's.
func (s *sentence) providesAliases() bool {
	verb := slices.IndexFunc(s.words, func(word wording.Word) bool { return providingVerbs[word.Lower] })
	return verb >= 0 && s.says(aliases) && !s.has(0, verb, negations) && !s.hasCode
}

// deprecatesOldName also finds "a is replaced by b, and is now deprecated".
func (s *sentence) deprecatesOldName() bool {
	for at, word := range s.words {
		if !outdated[word.Lower] || !presentWords[s.word(at-1).Lower] {
			continue
		}
		for presentWords[s.word(at-1).Lower] {
			at--
		}
		isOfOld := beforeWords[s.word(at-2).Lower] && s.groupAt(at-1) == nil
		return isOfOld || s.word(at-1).Lower == "and"
	}
	return false
}

// sparesSomeCode finds "direct calls still compile" and "code that only reads it works unchanged".
func (s *sentence) sparesSomeCode() bool {
	return s.says(workingVerbs) && s.says(reassurances) && !s.says(denials)
}

// staying gives the a of "a still works".
func (s *sentence) staying() []Subject {
	const reach = 3
	if len(s.groups) == 0 || s.says(outdated) || len(s.statements) > 0 {
		return nil
	}
	first := &s.groups[0]
	if at := s.verbAfter(first); first.from > reach || !s.has(at, at+reach, reassurances) {
		return nil
	}
	return first.names
}

// endsOf gives the names of the heading or the sentence before, if this one is only "Removed." or "Renamed to b."
func (s *sentence) endsOf(topic []Subject) []Subject {
	next := s.word(1).Lower
	isAlone := len(s.words) == 1 || s.word(0).Stop != 0 || next == "to" || next == "in" || next == "by"
	if !goneWords[s.word(0).Lower] || !isAlone || s.trust == harmless {
		return nil
	}
	ended := slices.Clone(topic)
	for i := range ended {
		ended[i].Fate = Removed
		ended[i].Arguments = 0
	}
	return ended
}
