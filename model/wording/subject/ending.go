package subject

import (
	"slices"

	"changelens/model/internal/spelling"
)

// This file finds the words that take names away. Every name that follows them is taken to go, whatever stands between,
// until advice or a reason begins.

var (
	// offeringVerbs end a name after a denial: "no longer exports a".
	offeringVerbs = spelling.SetOf(`export exports exporting exported re-export re-exports re-exporting re-exported
		expose exposes exposing provide provides providing support supports supporting ship shipping more`)
	// handlingVerbs do so after a denial of what the reader can do: "you can no longer call a".
	handlingVerbs = spelling.SetOf("call use pass import set specify access")
	abilities     = spelling.SetOf("can cannot can't possible")
	formerWords   = spelling.SetOf("previously formerly was were")
)

// endingBefore gives the index of the words that take a group away, or -1.
func (s *sentence) endingBefore(g *group) int {
	for at := g.from - 1; at >= 0; at-- {
		at = s.beforeRemark(at)
		word := s.word(at)
		switch {
		case at < 0, word.Stop == ';' && at < g.from-1:
			return -1
		case s.endsAt(at, g):
			return at
		case reasons[word.Lower], conditions[word.Lower], s.isFiniteAt(at), word.Lower == "but":
			return -1
		case adviceWords[word.Lower], adviceVerbs[word.Lower] && s.advises(at, at+1, false):
			return -1
		}
	}
	return -1
}

// beforeRemark passes backwards over a remark in brackets that ends at an index.
func (s *sentence) beforeRemark(at int) int {
	if !s.closesRemark(at) {
		return at
	}
	for at >= 0 && !s.words[at].Opens {
		at--
	}
	return at - 1
}

func (s *sentence) closesRemark(at int) bool {
	end := s.word(at).End()
	return at >= 0 && end < len(s.text) && (s.text[end] == ')' || s.text[end] == ']')
}

func (s *sentence) isFiniteAt(at int) bool {
	word := s.words[at].Lower
	return auxiliaries[word] && word != "also" && word != "now" || modals[word]
}

func (s *sentence) endsAt(at int, g *group) bool {
	const reach = 4
	word, next := s.words[at].Lower, s.word(at+1).Lower
	isDenied := s.has(at-reach, at, negations) || s.word(at-1).Lower == "stop" || s.word(at-1).Lower == "stopped"
	switch {
	case endingVerbs[word], replacements[word], mergers[word]:
		// In the passive, what follows is where it goes.
		isPassive := s.word(at-1).Stop == 0 && auxiliaries[s.word(at-1).Lower] && !s.has(at-reach, at, authors)
		isOfEarlier := slices.ContainsFunc(s.groups, func(g group) bool { return s.verbAfter(&g) == at && g.from == 0 })
		return !isPassive && (!isOfEarlier || word == "replacing") && !isDenied
	case offeringVerbs[word]:
		return isDenied && (word != "more" || s.word(at-1).Lower == "no")
	case handlingVerbs[word]:
		return isDenied && s.has(at-reach, at, abilities)
	case formerWords[word]:
		return s.words[at].Opens && at == g.from-1 && s.closesRemark(g.to-1)
	case word == "named", word == "called":
		return formerWords[s.word(at-1).Lower] && at == g.from-1
	case word == "no":
		return at == g.from-1 && s.word(len(s.words)-1).Lower == "anymore"
	case word == "replacement":
		return next == "for"
	}
	return false
}

var authors = spelling.SetOf("we we've i i've")

// isTakenAway reports whether a group is the object of such words, or one of their objects.
func (s *sentence) isTakenAway(i int) bool {
	g := &s.groups[i]
	at := s.endingBefore(g)
	switch {
	case at < 0, s.trust == harmless, s.isTarget(i):
		return false
	case at >= g.gapFrom:
		return !s.precedesOwned(i) && !s.isIndirect(g)
	}
	// After another object only a list goes on.
	followsObject := false
	s.eachOwned(i, func(object *group) { followsObject = !object.indirect })
	isSibling := followsObject && (s.roleOf(i-1) == subject || s.closesRemark(g.gapFrom-1))
	isListed := s.has(g.gapFrom, g.from, conjunctions) || s.word(g.gapFrom-1).Stop == ','
	isNear := s.governor(g) <= g.gapFrom+1 && !prepositions[s.word(s.governor(g)).Lower]
	isAlong := s.has(g.gapFrom, g.from, alongWords) || s.isExample(g)
	return isSibling && (isAlong || isListed && isNear) && s.endsPhrase(g)
}

// isExample finds the a of "helpers such as a".
func (s *sentence) isExample(g *group) bool {
	at := s.link(g)
	return exampleWords[s.linkWord(g)] || s.linkWord(g) == "as" && s.word(at-1).Lower == "such"
}

// endsPhrase reports whether no verb and no unknown noun follows a group.
func (s *sentence) endsPhrase(g *group) bool {
	at := s.verbAfter(g)
	word := s.word(at).Lower
	isGrammar := prepositions[word] || conjunctions[word] || arrows[word] || reasons[word] || word == "instead"
	return word == "" || s.word(at-1).Stop != 0 || isGrammar
}

// isLeftBehind finds the a of "switch from a to b" and "rename the option from a to b".
func (s *sentence) isLeftBehind(i int) bool {
	g := &s.groups[i]
	if s.linkWord(g) != "from" || i+1 == len(s.groups) || s.linkWord(&s.groups[i+1]) != "to" {
		return false
	}
	verb := s.word(s.link(g) - 1).Lower
	isRenaming := s.any(0, g.from, func(word string) bool { return word == "name" || renamings[word] })
	return isRenaming || movingVerbs[verb] && s.startsClause(s.link(g)-1)
}

var renamings = spelling.SetOf("rename renamed renames renaming")
