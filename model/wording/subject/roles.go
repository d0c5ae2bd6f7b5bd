package subject

import (
	"slices"
	"strings"
)

// role is what a group of names is to its sentence.
type role uint8

const (
	background role = iota
	subject
	// owner is what the subjects belong to.
	owner
	// advice is what to use instead.
	advice
)

// position is one place in a sentence that gives a group its role.
type position struct {
	name  string
	holds func(s *sentence, i int) bool
	role  role
}

// positions are tried in order for each group. A group in none of them is background.
var positions = []position{
	{"the `a` of `a remains`", (*sentence).isSaidToStay, background},
	{"the `b` of `b replaces a` and `b, formerly a`", (*sentence).isSuccessor, advice},
	{"the `a` of `b is the new name of a`", (*sentence).isFormerName, subject},
	{"the old one of `use a instead of b`", (*sentence).isReplaced, subject},
	{"the `a` of `switch from a to b`", (*sentence).isLeftBehind, subject},
	{"the `b` of `add a parameter to b` and `return a from b`", (*sentence).getsSignature, subject},
	{"the `a` of those", (*sentence).isOfSignature, advice},
	{"the `b` of `the a option of b`", (*sentence).followsOwned, owner},
	{"the `a` of `a to b` after another such pair", (*sentence).beginsPair, subject},
	{"the subject of a clause of its own: `and b is removed`", (*sentence).beginsClause, subject},
	{"the `a` of `a, which is removed`", (*sentence).isEndedInRemark, subject},
	{"any that a word such as `remove` takes away", (*sentence).isTakenAway, subject},
	{"what is recommended or added", (*sentence).isAdvised, advice},
	{"the `a` of `these are removed: a`", (*sentence).isListedAfterColon, subject},
	{"the `a` of `a's b` and `a no longer takes b`", (*sentence).precedesOwned, owner},
	{"the `b` of `the a function and the b option`", (*sentence).isCoordinated, subject},
	{"the first in a sentence that tells of a change", (*sentence).isFirst, subject},
}

func (s *sentence) assignRoles() {
	s.resigned = s.findResigned()
	for i := range s.groups {
		for _, position := range positions {
			if position.holds(s, i) {
				s.groups[i].role = position.role
				break
			}
		}
		s.connect(i)
	}
}

// connect ties a group to the subjects before it, or a subject to the owner before it.
func (s *sentence) connect(i int) {
	g := &s.groups[i]
	switch {
	case g.role == subject && s.getsSignature(i):
		g.isResigned = true
	case g.role == subject && s.isLeftBehind(i):
		g.isEnded = true
		s.eachOwned(i, func(whose *group) { whose.role, g.owners = owner, whose.names })
	case g.role == subject && s.isFormerName(i):
		g.isEnded = true
		g.recommended = s.groups[i-1].names
	case g.role == subject && s.isEndedInRemark(i):
		g.isEnded = true
	case g.role == subject && s.roleOf(i-1) == owner && s.precedesOwned(i-1):
		g.owners = s.groups[i-1].names
	case g.role == subject && s.isListedAfterColon(i):
		g.isInList = true
	case g.role == subject && s.isCoordinated(i):
		g.indirect = s.groups[i-1].indirect
	case g.role == subject && s.isTakenAway(i):
	case g.role == subject && s.beginsClause(i):
		g.headsClause = s.predicateOf(g).isFinite
		g.indirect = s.namesNoneOfIts(g)
	case g.role == subject:
		g.indirect = s.isIndirect(g) && !s.isReplaced(i) && !s.beginsPair(i)
	case g.role == owner && s.followsOwned(i):
		s.eachOwned(i, func(owned *group) {
			// In "a() and the b option of c", a is no option.
			isAlike := owned.sort == s.groups[i-1].sort || owned.names[0].Sort != Function || owned == &s.groups[i-1]
			if owned.owners == nil && isAlike {
				owned.owners = g.names
			}
		})
	case g.role == advice:
		s.eachOwned(i, func(old *group) { old.recommended = append(old.recommended, g.names...) })
	}
}

// eachOwned visits the nearest subject before group i, and those that are listed with it.
func (s *sentence) eachOwned(i int, visit func(*group)) {
	for i--; i >= 0; i-- {
		if s.groups[i].role != subject {
			continue
		}
		visit(&s.groups[i])
		if !s.isCoordinated(i) {
			return
		}
	}
}

func (s *sentence) roleOf(i int) role {
	if i < 0 {
		return background
	}
	return s.groups[i].role
}

func (s *sentence) hasSubjectBefore(i int) bool {
	return slices.ContainsFunc(s.groups[:i], func(g group) bool { return g.role == subject })
}

func (s *sentence) isSaidToStay(i int) bool {
	p := s.predicateOf(&s.groups[i])
	return stayingWords[p.word] && !p.isDenied && !s.says(outdated)
}

func (s *sentence) isSuccessor(i int) bool {
	at := s.verbAfter(&s.groups[i])
	replaces := successions[s.word(at).Lower] && !successions[s.linkWord(&s.groups[i])]
	return replaces || i+1 < len(s.groups) && s.isFormerName(i+1) && !s.isFormerName(i)
}

// formerLeads stand between a new name and the old one.
var formerLeads = []string{
	"new name of", "new name for", "formerly", "formerly known as", "formerly called", "formerly named",
	"previously known as", "previously called", "previously named", "takes the place of", "takes over from",
	"where you used",
}

func (s *sentence) isFormerName(i int) bool {
	g := &s.groups[i]
	if i == 0 || s.trust == harmless || s.says(defaultWords) {
		return false
	}
	gap := ""
	for _, word := range s.words[g.gapFrom : s.link(g)+1] {
		gap += " " + word.Lower
	}
	return slices.ContainsFunc(formerLeads, func(lead string) bool { return strings.HasSuffix(gap, " "+lead) })
}

func (s *sentence) isReplaced(i int) bool {
	g := &s.groups[i]
	// Only as advice: "a() now gives b instead of c" does not take c away.
	isAdvice := contrasts[s.word(0).Lower] || s.roleOf(i-1) == advice || s.has(0, g.from, adviceVerbs)
	isOfTreatment := i > 0 && s.linkWord(&s.groups[i-1]) == "as" // "takes it as a rather than b"
	if s.isContrasted(g) && isAdvice && !isOfTreatment {
		return !s.hasSubjectBefore(i) && len(s.statements) == 0 && !s.isOfSignature(i)
	}
	return successions[s.linkWord(g)] && i > 0
}

func (s *sentence) followsOwned(i int) bool {
	g := &s.groups[i]
	isAfterPair := s.roleOf(i-1) == advice && s.roleOf(i-2) == subject && s.isTarget(i-1)
	if s.roleOf(i-1) != subject && !isAfterPair {
		return false
	}
	at := s.link(g)
	// Whatever is said of an option, a name after "of" or "in" is what has it.
	isOfOption := s.groups[i-1].sort.isKey() && owningWords[s.linkWord(g)] && !s.hasStop(g) &&
		!s.has(g.gapFrom, at, conditions) && !s.advises(g.gapFrom, at+1, false) && s.word(at-1).Lower != "instead"
	if at < g.gapFrom || !isOfOption && !s.all(g.gapFrom, at, mayPrecedeOwner) || s.isNewHome(g) {
		return false
	}
	if s.words[at].Lower == "for" { // but not "the alias for b"
		return s.groups[i-1].sort != Function && !s.isTarget(i)
	}
	if s.words[at].Lower != "to" {
		return owningWords[s.words[at].Lower] && !isAfterPair || s.words[at].Lower == "in"
	}
	// "The soak argument to fire", but not "rename the soak argument to hold".
	owned := &s.groups[i-1]
	isArgument := nouns[s.word(at-1).Lower] == Parameter || passingWords[s.word(at-1).Lower]
	return passingWords[s.linkWord(owned)] || isArgument && !s.has(0, owned.from, movingVerbs)
}

func mayPrecedeOwner(word string) bool {
	word, _, _ = strings.Cut(word, "/")
	isOfVerb := auxiliaries[word] || endingVerbs[word] || passingWords[word]
	return isOfVerb || describes(word) || word == "no" || word == "mandatory" || word == "required"
}

// isTarget reports whether a group is the b of "a to b".
func (s *sentence) isTarget(i int) bool {
	word := s.linkWord(&s.groups[i])
	if word == "be" && s.word(s.link(&s.groups[i])-1).Lower == "to" {
		word = "to"
	}
	if word == "for" && i > 0 && swaps[s.linkWord(&s.groups[i-1])] {
		return true
	}
	isOfUses := wholeWords[s.word(s.link(&s.groups[i])-1).Lower] && i == 0 // "replace calls to a"
	if !pairWords[word] || i == 0 && word != "to" || isOfUses {
		return false
	}
	if word == "with" { // not "changed the behaviour of a with b"
		return s.has(0, s.groups[i].from, replacements) || s.has(0, s.groups[i].from, mergers)
	}
	return arrows[word] || s.has(0, s.groups[i].from, movingVerbs)
}

func (s *sentence) beginsPair(i int) bool {
	g := &s.groups[i]
	if s.isOldOfFirstPair(i) {
		return true
	}
	if s.roleOf(i-1) != advice && s.roleOf(i-1) != owner || !s.hasSubjectBefore(i) || !s.isListed(g) {
		return false
	}
	isParallel := func(earlier group) bool { return earlier.role == subject && s.isParallel(g, &earlier) }
	isBeforeTarget := s.roleOf(i-1) == advice && i+1 < len(s.groups) && s.isTarget(i+1)
	return isBeforeTarget || slices.ContainsFunc(s.groups[:i], isParallel)
}

// isOldOfFirstPair finds the a of "change each use of a to b", in whichever sentence of a break.
func (s *sentence) isOldOfFirstPair(i int) bool {
	g := &s.groups[i]
	isPair := i+1 < len(s.groups) && s.groups[i+1].from == g.to+1 && s.isTarget(i+1)
	return isPair && s.trust != harmless && !s.isIndirect(g) && !s.isTarget(i) && !s.hasSubjectBefore(i)
}

func (s *sentence) beginsClause(i int) bool {
	g := &s.groups[i]
	at := s.link(g)
	switch link := s.linkWord(g); {
	case s.precedesOwned(i), s.isCoordinated(i):
		return false
	case i > 0 && endingVerbs[link] && !s.isTarget(i): // "and remove b"
		return s.startsClause(at) && !s.isNewName(g)
	case s.isExample(g), i > 0 && makingVerbs[link]:
		return s.isGone(g)
	case !s.startsClause(at+1) && !s.startsClause(g.from):
		return false
	}
	p := s.predicateOf(g)
	isEnded := s.isGone(g) || p.word == "deprecated" || endingVerbs[p.word]
	isOfAdvice := s.roleOf(i-1) == advice && s.word(g.from-1).Stop != ','
	isChanged := p.isNew && s.trust != harmless && !s.has(0, g.from, reasons) && !isOfAdvice
	return g.from > 0 && p.isFinite && (isEnded || isChanged)
}

func (s *sentence) isEndedInRemark(i int) bool {
	g := &s.groups[i]
	at := g.to
	for describes(s.word(at).Lower) {
		at++
	}
	if s.word(at).Lower != "which" || !auxiliaries[s.word(at+1).Lower] {
		return false
	}
	for at++; auxiliaries[s.word(at).Lower]; {
		at++
	}
	return s.word(at).Lower == "removed"
}

// isListedAfterColon finds the names that end a sentence which has said that something goes, and not what.
func (s *sentence) isListedAfterColon(i int) bool {
	g := &s.groups[i]
	isTold := slices.ContainsFunc(s.groups[:i], func(g group) bool { return g.role == subject && !g.indirect })
	isEnding := s.has(0, g.from, endingVerbs) || s.has(0, g.from, outdated)
	isList := s.word(g.from-1).Stop == ':' && g.to == len(s.words)
	return isList && isEnding && !isTold && !s.has(0, g.from, relocations) && !s.has(0, g.from, adviceVerbs)
}

func (s *sentence) isAdvised(i int) bool {
	g := &s.groups[i]
	isAnnounced := i == 0 && s.firstVerb() == "new" && s.link(g) < 0 && !s.predicateOf(g).isFinite
	if s.isNewHome(g) || s.isAdded(g) || isAnnounced {
		return true
	}
	if s.isTarget(i) || s.word(g.to).Lower == "instead" && s.word(g.to+1).Lower != "of" {
		return true
	}
	if s.word(g.to).Lower == "instead" && s.linkWord(g) == "use" {
		return true
	}
	if s.linkWord(g) == "now" && auxiliaries[s.word(s.link(g)-1).Lower] || s.isNewName(g) {
		return true
	}
	isAfterAdvice := s.roleOf(i-1) == advice && !s.closesRemark(g.gapFrom-1)
	return s.advises(g.gapFrom, g.from, isAfterAdvice) || s.isAfterMove(g)
}

func (s *sentence) precedesOwned(i int) bool {
	g := &s.groups[i]
	if s.hasSubjectBefore(i) && !s.startsClause(s.link(g)+1) {
		return false
	}
	if i+1 == len(s.groups) { // what is owned is in the list below
		isLabel := g.from == 0 && g.to == len(s.words)
		hasThese := g.to < len(s.words) && s.says(listWords) && !listWords[s.words[g.from].Lower]
		return s.leadsList() && (isLabel || hasThese || owningWords[s.linkWord(g)])
	}
	next := &s.groups[i+1]
	switch link := s.linkWord(next); {
	case s.words[g.to-1].Stop == ':' && g.from == 0, s.word(0).Lower == "in" && s.link(g) == 0:
		return !s.isAdvised(i + 1)
	case s.words[g.to-1].Stop != 0:
		return false
	case link == "":
		isRemark := s.words[next.gapFrom].Opens || s.words[next.from].Opens
		return !isRemark && !s.has(next.gapFrom, next.from, conjunctions) && !s.hasStop(next)
	case link == "with":
		return !s.says(movingVerbs) && s.all(next.gapFrom, s.link(next), mayPrecedeOwner)
	}
	return s.isDenied(next) || s.isRequired(next)
}

func (s *sentence) isCoordinated(i int) bool {
	g := &s.groups[i]
	if s.roleOf(i-1) != subject {
		return false
	}
	isJoined := s.has(g.gapFrom, g.from, conjunctions) || s.hasStop(g)
	return s.isListed(g) && isJoined || s.has(g.gapFrom, g.from, alongWords)
}

func (s *sentence) isFirst(i int) bool {
	g := &s.groups[i]
	isOwned := s.roleOf(i-1) == owner && s.precedesOwned(i-1)
	switch {
	case !isOwned && (s.hasSubjectBefore(i) || s.roleOf(i-1) == advice):
		return false
	case s.says(reassurances) && len(s.statements) == 0:
		return false
	case s.above.isList, s.isGone(g):
		return true
	}
	// A later sentence mostly explains, and so it must say outright that the name changes.
	p := s.predicateOf(g)
	isAltered := p.isFinite && movingVerbs[p.word]
	return (len(s.statements) > 0 || s.says(changeWords) || isAltered) && (isOwned || !s.isIndirect(g))
}
