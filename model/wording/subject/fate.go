package subject

import (
	"slices"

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
			all = append(all, s.owned(s.described(name, g), g)...)
		}
	}
	return all
}

// described adds what the sentence says of one name of a group.
func (s *sentence) described(name Subject, g *group) Subject {
	name.Fate = s.fateOf(g)
	name.Sort = s.sortFor(name, g)
	name.Guess = g.indirect || s.isConditional(g, name.Fate)
	if g.indirect && name.Fate == Removed {
		name.Fate = Changed
	}
	isOneForm := s.says(signatureWords) && name.Fate != Changed || slices.ContainsFunc(g.recommended, name.isOtherForm)
	if !isOneForm {
		name.Arguments = 0
	}
	if name.Fate == Changed && !g.indirect || s.says(movingVerbs) {
		name = s.withOmission(name, g)
	}
	return name
}

func (s Subject) isOtherForm(other Subject) bool {
	return other.Name() == s.Name() && other.Arguments != s.Arguments
}

func (s *sentence) sortFor(name Subject, g *group) Sort {
	switch {
	case name.Sort == Flag, name.Sort == Module, name.Sort == Function && g.sort != Module:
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
	if name.Fate != Changed || name.Sort == Function || name.Sort == Module {
		return name
	}
	const reach = 4
	isRequired := s.has(g.from-reach, g.to+reach, requirements) && !s.says(denials)
	if isRequired && g.owners != nil || s.says(defaultWords) && !isCapitalized(name.Name()) {
		name.Sort = Omission
		name.Guess = true
	}
	return name
}

// isConditional reports whether only some of a subject's uses are meant.
func (s *sentence) isConditional(g *group, fate Fate) bool {
	if s.has(g.to, len(s.words), denials) && s.has(g.to, len(s.words), takingVerbs) && fate == Changed {
		return true // it "no longer accepts" something that has no name
	}
	return fate == Changed && s.has(g.to, len(s.words), conditions)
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
		if found.MovedTo == nil && s.says(relocations) && len(g.recommended) > 0 {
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
	case g != nil && s.has(g.to, len(s.words), denials) && s.has(g.to, len(s.words), takingVerbs):
		return Changed
	case len(s.statements) > 0:
		return fateOfStatement(s.statements[0])
	case s.says(deprecations):
		return Deprecated
	case s.says(endingVerbs), g != nil && (s.isDenied(g) || s.isReplacedBy(g)):
		return Removed
	case s.says(changeWords):
		return Changed
	}
	return s.above.fate
}

// isReplacedBy reports whether an arrow or a word such as "replace" leads from a group to another name.
func (s *sentence) isReplacedBy(g *group) bool {
	return len(g.recommended) > 0 && (arrows[s.word(g.to).Lower] || s.says(replacements))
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
