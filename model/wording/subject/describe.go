package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// subjects gives the sentence's subjects, once its groups have their roles.
func (s *sentence) subjects() []Subject {
	var all []Subject
	for i := range s.groups {
		g := &s.groups[i]
		if g.role != subject {
			continue
		}
		for _, name := range g.names {
			if slices.ContainsFunc(g.recommended, name.isKept) {
				continue
			}
			if len(all) > 0 && g.owners == nil && s.groups[0].sort == Function {
				name = name.beside(all[len(all)-1])
			}
			all = append(all, s.owned(s.described(name, g), g)...)
		}
	}
	return all
}

// isKept reports whether a key of an old call is in the new call too.
func (s Subject) isKept(recommended Subject) bool { return s.Sort == Option && s.isSame(recommended) }

// beside gives the second of "Oven::vent() and fire()" the first one's class.
func (s Subject) beside(first Subject) Subject {
	owners := first.Owners()
	isMethod := len(owners) > 0 && spelling.IsCapitalized(owners[len(owners)-1]) && !spelling.IsCapitalized(first.Name())
	isAlike := len(s.Path) == 1 && !spelling.IsCapitalized(s.Name()) && s.mayBeFunction()
	if isMethod && first.Sort == Function && isAlike {
		s.Path = slices.Concat(owners, s.Path)
	}
	return s
}

// described adds what the sentence says of one name of a group.
func (s *sentence) described(name Subject, g *group) Subject {
	name.Fate = s.fateOf(g)
	name.Sort = s.sortFor(name, g)
	name.WithCallback = s.losesCallback(g)
	isOfSignature := g.isResigned || g.indirect && s.tellsOfSignature(g)
	isOfConstructor := name.IsType() && s.word(g.to).Lower == "constructor" // the type itself stays
	losesPart := (g.indirect || isOfConstructor) && name.Fate == Removed
	if isOfSignature || losesPart || s.losesDefault(g) {
		name.Fate = Changed
	}
	if name.Fate == Changed {
		name.Aspect = s.aspectOf(name, g)
	}
	name.isLastResort = g.isResigned
	name.isIndirect = g.indirect
	name.IsRenamed = s.isSucceeded(name, g)
	name.isReplaced = name.IsRenamed || (s.says(replacements) || s.says(renamings)) && !s.says(erasures)
	name.IsNoMember = name.Fate != Changed && s.callsItAType(g)
	name.IsProperty = name.Fate != Changed && propertyNouns[s.word(g.to).Lower]
	name.Guess = !isOfSignature && s.isGuess(name, g)
	name.IsPartial = s.trust == harmless && (g.indirect || s.isPartial(name, g))
	if s.word(g.to).Lower == "into" && slices.ContainsFunc(g.recommended, name.isUnchanged) { // "split a into a and b"
		name.Guess = true
	}
	isOneForm := s.says(signatureWords) && name.Fate != Changed || slices.ContainsFunc(g.recommended, name.isOtherForm)
	if !isOneForm {
		name.Arguments = 0
	}
	// A count tells a form from the others only if they have another. Most functions have a form with one argument.
	isOnlyOne := name.Arguments == 1 && !slices.ContainsFunc(g.recommended, name.isOtherForm)
	if isOnlyOne || name.Arguments > 0 && slices.ContainsFunc(g.recommended, name.isSameForm) {
		name.Guess = true
	}
	// "a(1) becomes a(2)" shows one way to call it, which nothing tells from the others.
	isOneCall := name.isCalled && name.Arguments == 0 && !s.says(signatureWords) &&
		slices.ContainsFunc(g.recommended, name.isNamesake)
	isOneOfForms := name.isGivenList && s.says(formWords)
	name.Guess = name.Guess || isOneCall || isOneOfForms
	if s.trust != harmless && !g.indirect {
		name = s.withOmission(name, g)
	}
	return name
}

// losesDefault finds "remove the default soak argument" and "drop the default of soak", if it is then required.
func (s *sentence) losesDefault(g *group) bool {
	at := s.link(g)
	if owningWords[s.linkWord(g)] && s.word(at-1).Lower == "value" {
		at--
	}
	isOfDefault := s.word(g.from-1).Lower == "default" || owningWords[s.linkWord(g)] && s.word(at-1).Lower == "default"
	return isOfDefault && g.sort == Parameter && s.endingBefore(g) >= 0 && s.isDemanding
}

// isSucceeded reports whether another name takes this one's place. In "replace *a with a" none does.
func (s *sentence) isSucceeded(name Subject, g *group) bool {
	isOwnSuccessor := slices.ContainsFunc(g.recommended, name.isUnchanged)
	return g.recommended != nil && !isOwnSuccessor && (s.says(movingVerbs) || s.isReplacedBy(g))
}

// callsItAType finds "the type alias a", "the a struct" and an item under "these types are removed:".
func (s *sentence) callsItAType(g *group) bool {
	isAfter := typeNouns[s.word(g.to).Lower] && !isNoun(s.word(g.to+1).Lower)
	return isAfter || s.beginsWithType(s.link(g)+1, g.from) || s.above.isOfTypes
}

// beginsWithType reports whether the first noun among some words is one for a type.
func (s *sentence) beginsWithType(from, to int) bool {
	at := slices.IndexFunc(s.words[from:to], func(word wording.Word) bool { return isNoun(word.Lower) })
	return at >= 0 && typeNouns[s.words[from+at].Lower]
}

func (s Subject) isNamesake(other Subject) bool { return slices.Equal(s.Path, other.Path) }

func (s Subject) isUnchanged(recommended Subject) bool {
	return s.isNamesake(recommended) && !s.isCalled && s.Value == ""
}

func (s *sentence) losesCallback(g *group) bool {
	isTakenAway := s.deniesUnnamed(g) || g.indirect && endingVerbs[s.word(0).Lower]
	return s.above.isCallback || s.says(callbacks) && isTakenAway
}

func (s *sentence) isGuess(name Subject, g *group) bool {
	switch {
	case name.WithCallback:
		return false
	case s.trust == harmless: // only a name that sets the scene is passed over: "a leak when a is …"
		return s.has(0, g.from, conditions)
	case name.hasNumber && name.Fate == Changed: // "with soak=0"
		return true
	case name.Guess && g.recommended == nil: // one of an example's keys, with no new call to hold it against
		return true
	}
	return g.indirect || s.isPartial(name, g)
}

func (s Subject) mayBeFunction() bool { return s.Sort == Name || s.Sort == Function }

func (s Subject) isOtherForm(other Subject) bool {
	return other.Name() == s.Name() && other.Arguments != s.Arguments
}

func (s *sentence) sortFor(name Subject, g *group) Sort {
	switch {
	case s.namesNoneOfIts(g):
		return Function
	case name.Sort == Flag, name.Sort == Module, name.Sort == Macro, name.Sort == Function && g.sort != Module:
		return name.Sort
	case g.sort != Name:
		return g.sort
	case name.Sort != Name:
		return name.Sort
	case passingWords[s.linkWord(g)] && g.owners != nil:
		return Option
	}
	return s.above.sort
}

// withOmission turns a note on a default or a new requirement around: it is those who do not give the option that mind.
func (s *sentence) withOmission(name Subject, g *group) Subject {
	if name.Fate != Changed || name.Sort == Function || name.Sort == Module || name.Sort == Macro {
		return name
	}
	reach := 4
	if name.Sort != Name {
		reach = len(s.words)
	}
	isDemander := strings.TrimSuffix(s.predicateOf(g).word, "s") == "require"
	isRequired := s.has(g.from-reach, g.to+reach, requirements) && !s.says(denials) && !isDemander
	isDefault := s.has(g.from-reach, g.to+reach, defaultWords) && !spelling.IsCapitalized(name.Name())
	isOwnedOption := g.owners != nil || len(name.Path) > 1 && name.Sort != Name
	switch {
	case (isRequired || isDefault) && isOwnedOption:
		name.Aspect = Behaviour
		if name.Sort == Parameter {
			name.Aspect = Signature
		}
		name.Sort = Omission
		name.Guess = !isRequired && !s.losesDefault(g)
	case isDefault && name.Sort != Name:
		name.Sort = Omission
	case isDefault: // it may be a function with a default, or an option
		name.Sort = Function
	}
	return name
}

// isPartial reports whether only some of a subject's uses may be meant.
func (s *sentence) isPartial(name Subject, g *group) bool {
	if name.Fate != Changed {
		return s.endsInPart(name, g)
	}
	isConditional := s.has(s.toldFrom(g), len(s.words), conditions)
	isNarrowed := isConditional || s.deniesUnnamed(g) || s.predicateOf(g).word == "only"
	isFix := (s.word(0).Lower == "fix" || s.word(0).Lower == "fixed") && !strings.HasPrefix(s.text, "fix!")
	isInterface := name.Aspect != Behaviour
	switch {
	case name.Sort == Module, s.isOfVersion(g), s.above.isNarrowed, s.isQualified(g), isFix, s.isWidened(g):
		return true
	case name.IsType() && !isInterface: // most uses of a type have nothing to do with one behaviour of it
		return true
	case name.Aspect == Result && isConditional:
		return true
	case s.trust == stated:
		isOptionGiven := passingWords[s.linkWord(g)] && !spelling.IsCapitalized(name.Name())
		isEachUse := directVerbs[s.linkWord(g)] || isOptionGiven || s.says(certainties)
		return !isInterface && (isNarrowed || s.says(failures) && !isEachUse)
	case s.trust == instructed:
		return isNarrowed || !s.says(changeWords) && !isInterface
	}
	return isNarrowed || !isInterface
}

// endsInPart reports whether a thing that goes away is left to some of its uses.
func (s *sentence) endsInPart(name Subject, g *group) bool {
	const reach = 4
	next := s.word(g.to).Lower
	p := s.predicateOf(g)
	switch {
	case name.Value != "" && next == "for" && g.owners == nil: // "no longer supports wet=True for ovens"
		return true
	case next == "without" && nouns[s.word(g.to+1).Lower].isKey(): // "calling a without arguments"
		return true
	case s.isOnSystem(g.to), s.isOnSystem(p.at + 1):
		return true
	case p.isDenied && conditions[s.word(p.at+1).Lower]: // "is no longer available if"
		return true
	case s.isQualified(g), s.has(g.to, g.to+reach, asides) && g.recommended == nil:
		return true
	}
	// "Use b instead of a when firing" and "move a locking into b" leave a where it is.
	isForOneJob := restrictions[next] || strings.HasSuffix(next, "ing") && !isNoun(next)
	return isForOneJob && s.word(g.to-1).Stop == 0 && !s.word(g.to).Opens
}

// isOnSystem finds "on Windows".
func (s *sentence) isOnSystem(at int) bool {
	return s.word(at).Lower == "on" && products[s.word(at+1).Text]
}

// isOfVersion finds "upgrade a to 2.0", which is about another package.
func (s *sentence) isOfVersion(g *group) bool {
	at := s.verbAfter(g)
	return s.word(at).Version || s.word(at).Lower == "to" && s.word(at+1).Version || s.word(at).Lower == "support"
}

// isQualified finds "the soak argument as a string", "fire() with a timer" and "fire() accepts only cones".
func (s *sentence) isQualified(g *group) bool {
	at := g.to
	for isNoun(s.word(at).Lower) || s.word(at).Lower == "now" {
		at++
	}
	word := s.word(at).Lower
	isAs := word == "as" && (s.word(at+1).Lower == "a" || s.word(at+1).Lower == "an")
	isWith := word == "with" && !s.says(replacements) && g.recommended == nil
	isOfValues := word == "values" || takingVerbs[word] && s.word(at+1).Lower == "only" ||
		word == "only" && takingVerbs[s.word(at+1).Lower]
	return s.word(at-1).Stop == 0 && (isAs || isWith || isOfValues)
}

// IsType goes by the spelling. Go's functions are spelled so too, and a note on one mostly writes its brackets.
func (s Subject) IsType() bool {
	isConstant := strings.ToUpper(s.Name()) == s.Name()
	isMember := len(s.Path) > 1 && spelling.IsCapitalized(s.Path[len(s.Path)-2])
	isOther := isConstant || isMember || s.isCalled
	return spelling.IsCapitalized(s.Name()) && s.mayBeFunction() && !isOther
}

// pathUnder gives a name's path as a part of an owner, which may be blank.
func (s Subject) pathUnder(owner Subject) []string {
	hasClass := slices.ContainsFunc(s.Owners(), spelling.IsCapitalized) && !s.Sort.isKey()
	switch {
	case len(owner.Path) == 0:
		return s.Path
	case s.Sort == Parameter && spelling.IsCapitalized(s.Name()): // it is told by its type
		return slices.Concat(owner.Path, []string{s.Name()})
	case hasClass, slices.Contains(s.Owners(), owner.Name()):
		return s.Path
	case len(s.Path) > 1 && len(s.Path[0]) == 1: // the q of q.drain() is the owner
		return slices.Concat(owner.Path, s.Path[1:])
	}
	return slices.Concat(owner.Path, s.Path)
}

// owned gives a subject once for each of its owners.
func (s *sentence) owned(name Subject, g *group) []Subject {
	owners := g.owners
	if owners == nil {
		owners = s.above.owners
	}
	if name.Sort == Flag || name.Sort == Feature || len(owners) == 0 {
		owners = []Subject{{}}
	}
	var all []Subject
	for _, owner := range owners {
		found := name
		found.Path = name.pathUnder(owner)
		if found.Sort == Name && owner.Sort == Function {
			found.Sort = Option
		}
		found.noteMove(g.recommended)
		isMoved := g.recommended != nil && (s.says(relocations) || s.hasNewHome())
		if found.MovedTo == nil && isMoved && !spelling.IsCapitalized(g.recommended[0].Name()) {
			found.MovedTo = slices.Concat(g.recommended[0].Path, []string{found.Name()})
		}
		all = append(all, found)
	}
	return all
}
