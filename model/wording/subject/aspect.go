package subject

import (
	"strings"

	"changelens/model/internal/spelling"
)

// Aspect is the side of a thing that changes, and so tells which of its uses meet the change.
type Aspect uint8

// The aspects.
const (
	// Behaviour is also that of a thing which goes away.
	Behaviour Aspect = iota
	// Signature is met by each call.
	Signature
	// Result is met by the calls whose value is used.
	Result
	// Waiting is met by the calls that do not await it.
	Waiting
	// Arguments is met by the calls that give any, or in a language with keywords give any without one.
	Arguments
	// Nature is what kind of type it is. That is met where the code declares or builds one.
	Nature
	// Contract is met by the types that implement or extend it.
	Contract
	// Spelling is met wherever the name is written: new code does without it, though no words say that it is gone.
	Spelling
)

var (
	// signatureParts belong to a signature, and signatureVerbs tell of one.
	signatureParts = spelling.SetOf(`signature signatures argument arguments arg args parameter parameters param params
		constructor receiver`)
	signatureVerbs = spelling.SetOf(`take takes accept accepts require requires required receive receives expect
		expects consume consumes type generic positional-only static fallible unsafe closure synchronous
		wrap wraps hold holds constructed instantiated`)
	// waitingWords change a result so that even a call which ignores it must follow.
	waitingWords  = spelling.SetOf("async asynchronous awaited")
	positionWords = spelling.SetOf("keyword-only positionally")
	promises      = spelling.SetOf("promise promises coroutine coroutines")
	resultWords   = spelling.SetOf("return returns returning yield yields resolves")
	natures       = spelling.SetOf(`interface interfaces struct structs enum enums function functions generic
		non-exhaustive non_exhaustive lifetime opaque concrete`)
	turningVerbs = spelling.SetOf("changed converted turned become became gained gains")
	implementers = spelling.SetOf(`implementation implementations implementor implementors implementer implementers
		subclass subclasses`)
	duties = spelling.SetOf("must need needs should require requires required have")
	// wideningWords tell of more that may be done, which breaks few callers.
	wideningWords = spelling.SetOf("optional optionally additionally also relax relaxed")
	addingVerbs   = spelling.SetOf("add adds added adding")
)

// aspectOf goes by the words of a group's clause, and failing those by the sentence that leads its list.
func (s *sentence) aspectOf(name Subject, g *group) Aspect {
	from, to := s.clauseOf(g)
	switch {
	case name.IsType() && s.isImplemented(g, to):
		return Contract
	case name.IsType() && s.changesNature(g, to):
		return Nature
	}
	// What a type requires is no parameter of its constructor.
	p := s.predicateOf(g)
	isOfValues := name.IsType() && !takingVerbs[p.word] && s.has(from, to, requirements) && !s.has(from, to, gainedParts)
	isNewType := s.word(g.to+1).Lower == "to" || s.word(g.to+1).Lower == "from"
	if name.IsType() && s.word(g.to).Lower == "type" && !isNewType { // that only says what it is
		from = g.to + 1
	}
	const reach = 8 // later words tell of something else
	if later := s.toldFrom(g); later > g.to {
		return s.aspectIn(later, min(len(s.words), later+reach))
	}
	if aspect := s.aspectIn(from, min(to, p.at+reach)); aspect != Behaviour && !isOfValues {
		return aspect
	}
	if g.isResigned || s.isRetyped(g) || s.movesToType(g) || s.changesAccess(g) {
		return Signature
	}
	return s.above.aspect
}

// aspectIn tells a change of a signature or a result from one of behaviour.
func (s *sentence) aspectIn(from, to int) Aspect {
	isResult := s.has(from, to, resultWords)
	isSignature := s.has(from, to, signatureParts) || s.has(from, to, signatureVerbs)
	isOnlyResult := !s.any(from, to, func(word string) bool {
		return (signatureParts[word] || signatureVerbs[word]) && !resultCompanions[word]
	})
	isPromised := s.has(from, to, promises) && (isResult || s.says(changeWords))
	isWaiting := s.has(from, to, waitingWords) || s.hasAsyncCode || isPromised
	switch {
	case s.has(from, to, positionWords), s.takesNothing(from, to):
		return Arguments
	case isWaiting && isOnlyResult && !s.has(from, to, denials):
		return Waiting
	case isWaiting:
		return Signature
	case isResult && isOnlyResult:
		return Result
	case isSignature:
		return Signature
	}
	return Behaviour
}

// takesNothing finds "no longer accepts arguments".
func (s *sentence) takesNothing(from, to int) bool {
	last := s.word(to - 1).Lower
	verb := s.link(&group{from: to - 1})
	isOfAll := nouns[last].isKey() && isPlural(last)
	return isOfAll && takingVerbs[s.word(verb).Lower] && s.has(from, to, denials)
}

// resultCompanions may stand beside "return", and tell of nothing more.
var resultCompanions = spelling.SetOf("type types signature")

// isRetyped finds "a is changed from `int` to `float`" and "a is now an `int`", where no name is said to succeed it.
func (s *sentence) isRetyped(g *group) bool {
	p := s.predicateOf(g)
	at := p.at
	for movingVerbs[s.word(at).Lower] || articles[s.word(at).Lower] || pairWords[s.word(at).Lower] ||
		s.word(at).Lower == "from" {
		at++
	}
	isCode := strings.HasPrefix(s.word(at).Text, standIn)
	isFieldChanged := p.word == "from" && movingVerbs[s.linkWord(g)] && g.names[0].IsType() // "change A from `int`"
	return isCode && !p.isDenied && (p.isNew || movingVerbs[p.word] || isFieldChanged) && !s.says(defaultWords)
}

var basicTypes = spelling.SetOf(`bool int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 float float32 float64
	u8 u16 u32 u64 i8 i16 i32 i64 f32 f64 usize isize`)

// movesToType finds "a is moved to float32" and "a moved to b from int", where it is a's type that moves.
func (s *sentence) movesToType(g *group) bool {
	const reach = 5
	p := s.predicateOf(g)
	return relocations[p.word] && s.word(p.at+1).Lower == "to" && s.has(p.at, p.at+reach, basicTypes)
}

// changesAccess finds "a() is now a property", "convert a to a method" and "make a callable", which no use survives.
func (s *sentence) changesAccess(g *group) bool {
	p := s.predicateOf(g)
	at := p.at
	if pairWords[p.word] {
		at++
	}
	isTurned := p.isNew || pairWords[p.word]
	if articles[s.word(at).Lower] {
		at++
	}
	isCallable := s.word(at).Lower == "callable" && !prepositions[s.word(at+1).Lower] // not "callable from a thread"
	return isTurned && !p.isDenied && (accesses[s.word(at).Lower] || isCallable)
}

var accesses = spelling.SetOf("property properties method methods")

// isImplemented finds "subclasses of a", "a implementations" and "the a interface has a new method".
func (s *sentence) isImplemented(g *group, to int) bool {
	noun := s.word(g.to).Lower
	if noun == "interface" || noun == "trait" {
		return s.any(g.to, to, func(word string) bool { return word == "method" || word == "methods" })
	}
	isOfThem := implementers[noun] || s.linkWord(g) == "of" && implementers[s.word(s.link(g)-1).Lower]
	return isOfThem && s.has(g.to, to, duties)
}

// changesNature finds "is now an interface" and "make it non-exhaustive".
func (s *sentence) changesNature(g *group, to int) bool {
	const reach = 4
	p := s.predicateOf(g)
	isTurned := p.isNew || pairWords[p.word] || p.word == "from" || turningVerbs[p.word]
	end := min(to, p.at+reach)
	return isTurned && s.has(p.at, end, natures) && s.aspectIn(p.at, p.at+1) != Result && !takingVerbs[p.word]
}

// tellsOfSignature finds "the last argument of a()" and "the return type of a()", where every call of a() is meant.
func (s *sentence) tellsOfSignature(g *group) bool {
	at := s.link(g)
	part := at - 1
	if word := s.word(part).Lower; sideWords[word] && !signatureParts[word] || word == "values" {
		part--
	}
	word := s.word(part).Lower
	// "Drop string arguments to a()" is about some values.
	isOfValues := strings.HasSuffix(word, "s") && (len(s.statements) > 0 || s.endingBefore(g) >= 0)
	isPart := signatureParts[word] && !isOfValues || resultWords[word]
	isOf := owningWords[s.linkWord(g)] || s.linkWord(g) == "to"
	isNarrowed := s.says(conditions) || s.says(exceptions) || s.says(defaultWords) || s.has(0, at, supportWords)
	isToldApart := s.says(renamings) || s.leadsList() // the parameters are named, here or below
	return isOf && isPart && !isNarrowed && !isToldApart
}

var (
	supportWords = spelling.SetOf("support passing allow only")
	exceptions   = spelling.SetOf("except besides")
)

// findResigned gives the index of the b of "add a context to b()", "the a argument is added to b()" and
// "return a from b()", or -1. The names before it are its types and parameters.
func (s *sentence) findResigned() int {
	if s.trust == harmless || !s.above.isList || len(s.statements) > 0 || s.says(conditions) {
		return -1
	}
	verb := s.firstVerb()
	isOfTypes := resultWords[verb] || verb == "take" || verb == "accept" || verb == "require"
	hasContext := false
	for i := range s.groups {
		g := &s.groups[i]
		link := s.linkWord(g)
		isGiven := addingVerbs[verb] || verb == "pass" || s.word(s.link(g)-1).Lower == "added"
		switch {
		case isGiven && link == "to":
			if (hasContext || s.has(0, g.from, gainedParts)) && !s.says(wideningWords) {
				return i
			}
		case !owningWords[link] || link == "of":
		case isOfTypes, verb == "use" && s.trust == stated && g.names[0].isMember(): // only a member has a type
			return i
		}
		hasContext = hasContext || g.names[0].Name() == "Context"
		isOfTypes = isOfTypes && !g.sort.isKey() && !g.names[0].Sort.isKey()
	}
	return -1
}

var gainedParts = spelling.SetOf("argument arguments arg args parameter parameters param params context")

func (s Subject) isMember() bool { return len(s.Path) > 1 && s.Sort != Module }

func (s *sentence) getsSignature(i int) bool { return i == s.resigned }

func (s *sentence) isOfSignature(i int) bool { return i < s.resigned }

// firstVerb gives the first word after any labels.
func (s *sentence) firstVerb() string {
	const mostLabels = 4
	at := 0
	for i, word := range s.words[:min(mostLabels, len(s.words))] {
		if word.Stop == ':' || word.Stop == ']' || word.Stop == ';' || word.Lower == "breaking" {
			at = i + 1
		}
	}
	return s.word(at).Lower
}

// isWidened reports whether a clause tells of more that callers may do, which breaks few of them.
func (s *sentence) isWidened(g *group) bool {
	from, to := s.clauseOf(g)
	aspect := s.aspectIn(from, to)
	isBreakingResult := aspect == Result && s.trust == stated
	isOffer := s.has(from, to, wideningWords) && aspect != Behaviour && !isBreakingResult && !s.says(resultCompanions)
	isAllowed := s.word(s.verbAfter(g)).Lower == "can" || s.firstVerb() == "allow"
	takesAway := s.has(from, to, denials) || s.has(from, to, contrasts) || s.says(requirements)
	return (isOffer || isAllowed) && !takesAway
}
