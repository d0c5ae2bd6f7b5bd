package subject

import (
	"cmp"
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
	isMethod := len(owners) > 0 && isCapitalized(owners[len(owners)-1]) && !isCapitalized(first.Name())
	if isMethod && first.Sort == Function && len(s.Path) == 1 && !isCapitalized(s.Name()) && s.Sort <= Function {
		s.Path = slices.Concat(owners, s.Path)
	}
	return s
}

// described adds what the sentence says of one name of a group.
func (s *sentence) described(name Subject, g *group) Subject {
	name.Fate = s.fateOf(g)
	name.Guess = name.Guess && g.recommended == nil
	name.Sort = s.sortFor(name, g)
	name.Guess = name.Guess || g.indirect || s.isPartial(name, g)
	if s.trust == harmless { // only a name that sets the scene is passed over: "a leak when a is …"
		name.Guess = s.has(0, g.from, conditions)
	}
	if s.above.isCallback || s.says(callbacks) && (s.deniesUnnamed(g) || g.indirect && endingVerbs[s.word(0).Lower]) {
		name.WithCallback = true
		name.Guess = false
	}
	if g.indirect && name.Fate == Removed {
		name.Fate = Changed
	}
	isOneForm := s.says(signatureWords) && name.Fate != Changed || slices.ContainsFunc(g.recommended, name.isOtherForm)
	if !isOneForm {
		name.Arguments = 0
	}
	if s.trust != harmless && !g.indirect {
		name = s.withOmission(name, g)
	}
	return name
}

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
	isRequired := s.has(g.from-reach, g.to+reach, requirements) && !s.says(denials)
	isDefault := s.has(g.from-reach, g.to+reach, defaultWords) && !isCapitalized(name.Name())
	switch hasOwner := g.owners != nil || len(name.Path) > 1; {
	case (isRequired || isDefault) && hasOwner && (name.Sort != Name || g.owners != nil):
		name.Sort = Omission
		name.Guess = true
	case isDefault && name.Sort != Name:
		name.Sort = Omission
	case isDefault: // it may be a function with a default, or an option
		name.Sort = Function
	}
	return name
}

// isPartial reports whether only some of a subject's uses may be meant.
func (s *sentence) isPartial(name Subject, g *group) bool {
	const reach = 4
	if name.Fate != Changed {
		return s.has(g.to, g.to+reach, asides) && g.recommended == nil
	}
	isNarrowed := s.has(g.to, len(s.words), conditions) || s.deniesUnnamed(g) || s.above.isNarrowed
	switch {
	case name.Sort == Module, s.above.isNarrowed, s.word(0).Lower == "fix" || s.word(0).Lower == "fixed":
		return true
	case name.isType() && !s.says(interfaceWords): // most uses of a type have nothing to do with one behaviour of it
		return true
	case s.trust == stated:
		return false
	case s.trust == instructed:
		return isNarrowed || !s.says(changeWords) && !s.says(interfaceWords)
	}
	return isNarrowed || !s.says(interfaceWords)
}

// deniesUnnamed reports whether a group "no longer accepts" something that has no name.
func (s *sentence) deniesUnnamed(g *group) bool {
	return s.has(g.to, len(s.words), denials) && s.has(g.to, len(s.words), takingVerbs)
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
		if len(owner.Path) > 0 && !slices.Contains(name.Owners(), owner.Name()) {
			found.Path = slices.Concat(owner.Path, name.Path)
		}
		if found.Sort == Name && owner.Sort == Function {
			found.Sort = Option
		}
		found.noteMove(g.recommended)
		isMoved := g.recommended != nil && (s.says(relocations) || s.hasNewHome())
		if found.MovedTo == nil && isMoved && !isCapitalized(g.recommended[0].Name()) {
			found.MovedTo = slices.Concat(g.recommended[0].Path, []string{found.Name()})
		}
		all = append(all, found)
	}
	return all
}

// fateOf gives what is said of a group, or with nil of whatever the sentence is about.
func (s *sentence) fateOf(g *group) Fate {
	fate, found := Changed, false
	for _, statement := range s.statements {
		if g == nil || s.isAbout(statement, g) {
			fate = max(fate, fateOfStatement(statement))
			found = true
		}
	}
	switch {
	case found:
		return fate
	case g != nil && s.deniesUnnamed(g):
		return Changed
	case g == nil:
		return s.fateOfList()
	case s.endingVerb(g) == "deprecated", deprecations[s.endingVerb(g)]:
		return Deprecated
	case s.word(s.link(g)-1).Lower == "instead" && s.trust != harmless:
		return cmp.Or(s.above.fate, Removed)
	case s.endingVerb(g) != "", s.isDenied(g), s.isReplacedBy(g):
		return Removed
	case len(s.statements) > 0 && g.from > s.groups[0].from:
		return fateOfStatement(s.statements[0])
	case s.says(changeWords), s.link(g) >= g.gapFrom: // it has a verb of its own
		return Changed
	}
	return s.above.fate
}

func (s *sentence) fateOfList() Fate {
	switch {
	case s.says(deprecations):
		return Deprecated
	case s.says(endingVerbs):
		return Removed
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
	isSwapped := arrows[s.word(g.to).Lower] || s.says(replacements) || s.hasNewHome()
	return g.recommended != nil && isSwapped || successions[s.linkWord(g)]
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

// isType goes by the spelling. Go's functions are spelled so too, and a note on one mostly writes its brackets.
func (s Subject) isType() bool {
	isConstant := strings.ToUpper(s.Name()) == s.Name()
	isMember := len(s.Path) > 1 && isCapitalized(s.Path[len(s.Path)-2])
	return isCapitalized(s.Name()) && !isConstant && !isMember && !s.isCalled && s.Sort <= Function
}
