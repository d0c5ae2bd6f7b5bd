package subject

import (
	"strings"

	"changelens/model/internal/spelling"
)

// This file reads the words between groups of names.

// link gives the index of the word that governs a group: the nearest before it that does not merely describe it.
func (s *sentence) link(g *group) int {
	at := g.from - 1
	for at >= g.gapFrom && describes(s.words[at].Lower) && (s.words[at].Stop == 0 || at == g.from-1) {
		at--
	}
	return at
}

// governor is link, but also passes over a word or two that it does not know, as in "remove the redundant a".
func (s *sentence) governor(g *group) int {
	const mostUnknown = 2
	at := s.link(g)
	for unknown := 0; at >= g.gapFrom && s.words[at].Stop == 0; at-- {
		word := s.words[at].Lower
		if describes(word) {
			continue
		}
		if unknown++; unknown > mostUnknown || isProse(word) || strings.HasSuffix(word, "s") {
			break
		}
	}
	return at
}

// linkWord gives that word, or "" if a group or nothing stands there.
func (s *sentence) linkWord(g *group) string {
	if at := s.link(g); at >= g.gapFrom {
		return s.words[at].Lower
	}
	return ""
}

func (s *sentence) startsClause(at int) bool {
	before := s.word(at - 1)
	isAfterMark := before.Stop != 0 || s.word(at).Opens
	return at <= 0 || isAfterMark || conjunctions[before.Lower] || before.Lower == "but"
}

func (s *sentence) hasStop(g *group) bool {
	for _, word := range s.words[g.gapFrom:g.from] {
		if word.Stop == ',' || word.Stop == ';' {
			return true
		}
	}
	return false
}

// isListed reports whether no more than "and the" stands before a group.
func (s *sentence) isListed(g *group) bool {
	return s.all(g.gapFrom, g.from, func(word string) bool { return conjunctions[word] || describes(word) })
}

// isContrasted finds "instead of a", "rather than calling a" and "in place of a".
func (s *sentence) isContrasted(g *group) bool {
	at := s.link(g)
	if usingVerbs[s.linkWord(g)] {
		at--
	}
	word := s.word(at).Lower
	return at >= g.gapFrom && (word == "of" || word == "than") && contrasts[s.word(at-1).Lower]
}

// isDenied reports whether a group follows "no longer accepts" or the like.
func (s *sentence) isDenied(g *group) bool {
	word := s.word(s.governor(g)).Lower
	isHad := takingVerbs[word] || word == "has" || word == "have" || resultWords[word] || word == "contains"
	return isHad && s.has(g.gapFrom, g.from, denials) || word == "loses"
}

// isRequired finds the b of "a now requires the b argument".
func (s *sentence) isRequired(g *group) bool {
	return requirements[s.linkWord(g)] && g.sort.isKey() && !s.has(g.gapFrom, g.from, denials)
}

// isNewHome finds the b of "a is now in b".
func (s *sentence) isNewHome(g *group) bool {
	isMethodOf := owningWords[s.linkWord(g)] && strings.HasPrefix(s.word(s.link(g)-1).Lower, "method")
	if g.gapFrom == 0 || !homeWords[s.linkWord(g)] && !isMethodOf {
		return false
	}
	saysNow := s.any(g.gapFrom, g.from, func(word string) bool { return word == "now" || modals[word] })
	isLink := func(word string) bool {
		return mayPrecedeOwner(word) || homeWords[word] || modals[word] || owningWords[word]
	}
	return saysNow && s.all(g.gapFrom, g.from, isLink)
}

// isAfterMove finds the b of "is now known as b" and "is moved behind b".
func (s *sentence) isAfterMove(g *group) bool {
	verb := s.word(s.link(g) - 1).Lower
	isNamed := s.linkWord(g) == "as" && verb == "known" || s.linkWord(g) == "called" && verb == "now"
	isMoved := goneWords[verb] && movingVerbs[verb] && s.linkWord(g) != "from" && !owningWords[s.linkWord(g)]
	return isNamed || isMoved && auxiliaries[s.word(s.link(g)-2).Lower]
}

// isNewName finds the b of "a (now b)" and "a (renamed b)".
func (s *sentence) isNewName(g *group) bool {
	before := s.word(g.from - 1)
	return (before.Lower == "now" || before.Lower == "renamed") && before.Opens
}

// advises reports whether advice goes on at the end of some words.
func (s *sentence) advises(from, to int, advising bool) bool {
	for at := from; at < to; at++ {
		word := s.words[at].Lower
		switch {
		case endingVerbs[word] && s.startsClause(at), replacements[word] && !pairWords[s.word(at+1).Lower]:
			advising = false
		case word == "instead" && s.word(at+1).Lower == "of":
			advising = false
		case adviceWords[word], word == "instead":
			advising = true
		case adviceVerbs[word] && s.word(at+1).Lower != "of" && !s.isRefused(at):
			advising = advising || s.startsClause(at) || adviceHelpers[s.word(at-1).Lower]
		}
	}
	return advising
}

// isRefused finds the verb of "no longer use" and "is not possible to pass".
func (s *sentence) isRefused(verb int) bool {
	const reach = 4
	return !s.startsClause(verb) && s.has(verb-reach, verb, negations)
}

// endsInAdvice also finds "is split into these:".
func (s *sentence) endsInAdvice() bool {
	const reach = 4
	end := len(s.words)
	isInto := s.any(end-reach, end, func(word string) bool { return word == "into" })
	isAfterName := len(s.groups) > 0 && s.groups[len(s.groups)-1].to < end-1
	return s.advises(0, end, false) || isInto && isAfterName && s.groups[len(s.groups)-1].role == subject
}

// isIndirect tells "a check in a()" from "a()" and "the signature of a()".
func (s *sentence) isIndirect(g *group) bool {
	at := s.governor(g)
	word := s.word(at).Lower
	noun, isPossessive := strings.CutSuffix(s.word(g.to).Lower, "'s")
	switch {
	case s.namesNoneOfIts(g):
		return !s.says(positionWords) || s.says(exceptions)
	case isPossessive && isNoun(noun): // "the a macro's forms"
		return true
	case s.isLabelOfEnding(g), s.dropsSomething(g):
		return true
	case s.word(g.to).Lower == "s": // "a's default", but not "a's signature"
		return s.aspectIn(g.to+1, g.to+2) == Behaviour
	case signatureWords[s.word(g.to).Lower] && !g.names[0].isCalled && s.endingBefore(g) >= 0:
		return true
	case s.onlyQualifies(g), s.has(0, 1, causes) && g.gapFrom == 0 && !s.hasStop(g):
		return true
	case at < g.gapFrom, s.isExample(g) && s.says(endingVerbs), s.word(g.from).Opens && isNoun(s.word(g.from-1).Lower):
		return false
	case s.has(g.gapFrom, g.from, conditions):
		return !s.has(g.gapFrom, g.from, readerWords)
	case strings.HasSuffix(word, "'s") && g.gapFrom == 0 && !s.any(0, at, isVerb): // "the oven's a"
		return false
	case word == "that" && isNoun(s.word(at-1).Lower): // "the options that a took"
		return true
	case s.words[at].Stop != 0, word == "so", word == "that", conjunctions[word] && s.startsClause(at):
		return false // it begins a clause
	case at == 0 && !prepositions[word], s.isDenied(g), s.isRequired(g), s.isGone(g) && !prepositions[word]:
		return false // it is the object of the verb
	case prepositions[word]:
		return !s.standsForWhole(at-1, g)
	case s.endingBefore(g) >= g.gapFrom && !s.has(s.endingBefore(g)+1, g.from, prepositions):
		return false
	case spelling.IsCapitalized(s.word(g.from-1).Text) && auxiliaries[s.word(s.verbAfter(g)).Lower]:
		return false // "the Kiln CRDs API Group a is removed"
	}
	return !endingVerbs[word] && !movingVerbs[word] && !directVerbs[word] && !passingWords[word]
}

// isLabelOfEnding finds the a of "a: drop old settings", but not of "a: dropped in 2.0".
func (s *sentence) isLabelOfEnding(g *group) bool {
	verb, object := s.word(g.to), s.word(g.to+1)
	hasObject := verb.Stop == 0 && !object.Opens && !s.endsPhrase(&group{from: g.to, to: g.to + 1})
	return g.from == 0 && s.word(g.to-1).Stop == ':' && endingVerbs[verb.Lower] && hasObject
}

// dropsSomething finds the a of "a has dropped support for b" and "a removed the check".
func (s *sentence) dropsSomething(g *group) bool {
	p := s.predicateOf(g)
	object := s.word(p.at + 1).Lower
	hasObject := s.word(p.at).Stop == 0 && (object == "support" || object == "the" || object == "its")
	return endingVerbs[p.word] && hasObject && !s.word(p.at+1).Opens
}

// onlyQualifies finds "the a() fallback" and "a initialization", where the noun is what the sentence is about.
func (s *sentence) onlyQualifies(g *group) bool {
	noun := s.word(g.to).Lower
	isAbstract := strings.HasSuffix(noun, "ation") && !isNoun(noun) && noun != "annotation" && noun != "operation"
	// What is not marked as code may be any word of a longer phrase.
	isInPhrase := !strings.HasPrefix(s.words[g.to-1].Text, standIn) && s.endingBefore(g) >= 0 && !s.endsPhrase(g) &&
		!g.names[0].isCalled && !g.names[0].isMember() && !providers[noun] && s.groupAt(s.verbAfter(g)) == nil
	isCompound := !isProse(noun) && s.word(g.to).Stop == 0 && !s.word(g.to).Opens && traits[s.word(g.to+1).Lower]
	isOfSupport := noun == "support" && s.word(g.to+1).Lower == "for"
	isNarrowed := isCompound || isOfSupport || (traits[noun] || isAbstract || isInPhrase) && g.from > 0
	return isNarrowed && s.word(g.to-1).Stop == 0
}

// standsForWhole reports whether the word before a group's preposition means no less than the group.
func (s *sentence) standsForWhole(at int, g *group) bool {
	word := s.word(at).Lower
	switch {
	case word == "call":
		return !articles[s.word(at-1).Lower]
	case word == "change":
		return s.word(at-1).Lower == "breaking"
	case sideWords[word]:
		return s.endingBefore(g) < 0 && !s.isGone(g)
	}
	link := s.word(at + 1).Lower
	return wholeWords[word] && (word != "support" || link == "for" || link == "of")
}

// namesNoneOfIts finds "some a() parameters are renamed", where a() is not what changes.
func (s *sentence) namesNoneOfIts(g *group) bool {
	noun := s.word(g.to).Lower
	// One word may narrow them: "the a() formatting options".
	hasAdjective := strings.HasSuffix(noun, "ing") && s.word(g.to).Stop == 0
	if hasAdjective {
		noun = s.word(g.to + 1).Lower
	}
	first := g.names[0]
	isFunction := first.isCalled || strings.Contains(first.Name(), "_") || spelling.IsCamel(first.Name())
	isClass := first.IsType() || spelling.IsPascal(first.Name()) && !first.isCalled
	isContainer := isClass || noun == "methods" || noun == "functions"
	isPart := nouns[noun].isKey() || isNoun(noun) && isPlural(noun) && !isFunction && isContainer
	isOneWord := len(g.names) == 1 || hasAdjective && g.to-g.from == 1
	isOne := isOneWord && g.names[0].Sort != Flag && !strings.Contains(g.names[0].Name(), "*")
	isRenamed := s.word(g.to+1).Lower == "to" && renamings[s.linkWord(g)] // "rename the a fields to b"
	return isPart && isOne && isPlural(noun) && s.words[g.to-1].Stop == 0 && !isRenamed
}
