package subject

import "strings"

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

// isDenied reports whether a group follows "no longer accepts" or the like.
func (s *sentence) isDenied(g *group) bool {
	return takingVerbs[s.linkWord(g)] && s.has(g.gapFrom, g.from, denials)
}

// isNewHome finds the b of "a is now in b".
func (s *sentence) isNewHome(g *group) bool {
	if g.gapFrom == 0 || !homeWords[s.linkWord(g)] {
		return false
	}
	saysNow := s.any(g.gapFrom, g.from, func(word string) bool { return word == "now" })
	isLink := func(word string) bool { return mayPrecedeOwner(word) || homeWords[word] }
	return saysNow && s.all(g.gapFrom, g.from, isLink)
}

// isNewName finds the b of "a (now b)".
func (s *sentence) isNewName(g *group) bool {
	before := s.word(g.from - 1)
	return before.Lower == "now" && before.Opens
}

// advises reports whether advice goes on at the end of some words.
func (s *sentence) advises(from, to int, advising bool) bool {
	for at := from; at < to; at++ {
		word := s.words[at].Lower
		switch {
		case endingVerbs[word] && s.startsClause(at), word == "replace":
			advising = false
		case word == "instead" && s.word(at+1).Lower == "of":
			advising = false
		case adviceWords[word], word == "instead":
			advising = true
		case adviceVerbs[word] && s.word(at+1).Lower != "of":
			advising = advising || s.startsClause(at) || adviceHelpers[s.word(at-1).Lower]
		}
	}
	return advising
}

func (s *sentence) endsInAdvice() bool { return s.advises(0, len(s.words), false) }

// isIndirect tells "a check in a()" from "a()" and "the signature of a()".
func (s *sentence) isIndirect(g *group) bool {
	at := s.governor(g)
	word := s.word(at).Lower
	switch {
	case s.namesNoneOfIts(g), s.word(g.to).Lower == "s": // "a's default"
		return true
	case at < g.gapFrom:
		return false
	case s.has(g.gapFrom, g.from, conditions):
		return !s.has(g.gapFrom, g.from, readerWords)
	case s.words[at].Stop != 0, word == "so", word == "that", conjunctions[word] && s.startsClause(at):
		return false // it begins a clause
	case at == 0 && !prepositions[word], s.isDenied(g):
		return false // it is the object of the verb
	case prepositions[word]:
		return !wholeWords[s.word(at-1).Lower]
	case isCapitalized(s.word(g.from-1).Text) && auxiliaries[s.word(g.to).Lower]:
		return false // "the Kiln CRDs API Group a is removed"
	}
	return !endingVerbs[word] && !movingVerbs[word] && !directVerbs[word] && !passingWords[word]
}

// namesNoneOfIts finds "some a() parameters are renamed", where a() is not what changes.
func (s *sentence) namesNoneOfIts(g *group) bool {
	noun := s.word(g.to).Lower
	// One word may narrow them: "the a() formatting options".
	hasAdjective := strings.HasSuffix(noun, "ing") && s.word(g.to).Stop == 0
	if hasAdjective {
		noun = s.word(g.to + 1).Lower
	}
	isPart := nouns[noun].isKey() || noun == "methods" || noun == "functions"
	isOneWord := len(g.names) == 1 || hasAdjective && g.to-g.from == 1
	isOne := isOneWord && g.names[0].Sort != Flag && !strings.Contains(g.names[0].Name(), "*")
	return isPart && isOne && strings.HasSuffix(noun, "s") && s.words[g.to-1].Stop == 0
}
