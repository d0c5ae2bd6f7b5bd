package code

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// asMember judges a name by the way that leads to it, and by what the note says that it belongs to.
func (m match) asMember(name string, owners []string, way way) certainty {
	if len(owners) == 0 {
		return m.withoutOwner(name, way)
	}
	owner := owners[len(owners)-1]
	at := way.index(owner)
	_, ending, isPattern := strings.Cut(owner, "*")
	switch {
	case isPattern && !way.isValue() && !strings.HasSuffix(way.last(), ending):
		return none
	case isPattern && !way.isValue():
		return sureIf(ending != "")
	case at >= 0:
		return min(m.belowOwner(name, owner, way[at+1:]), m.asOwner(owner, owners[:len(owners)-1], way[:at]))
	case len(way) == 0 && m.wanted.of.mayBeImportedAs(owner) && m.language.Family == trace.JavaScript:
		return sure
	case way.isValue():
		return m.onOtherValue(name, owner, way)
	}
	return m.onOtherName(name, owner, way)
}

// asOwner checks the rest of the path, which notes and code both write more loosely.
func (m match) asOwner(owner string, owners []string, way way) certainty {
	switch {
	case len(owners) == 0 && !m.wanted.isRooted:
		return sure
	case m.wanted.Exact && way.endsIn(owners) && len(way) == len(owners):
		return sure
	case m.wanted.Exact:
		return guessIf(way.isValue())
	case len(owners) == 0 && !way.isValue():
		return sure
	}
	return m.asMember(owner, owners, way)
}

// belowOwner takes the steps between the owner and the name.
func (m match) belowOwner(name, owner string, between way) certainty {
	isModule := !spelling.IsCapitalized(owner) && m.language.Family != trace.Go
	switch {
	case len(between) == 0, between.isConstruction():
		return sure
	case between[0].Kind == trace.Named && spelling.IsCapitalized(between[0].Name) && isModule:
		return guessIf(isDistinctive(name)) // a member of another class of the module
	case !between.isValue():
		return sureIf(!m.wanted.Exact && (isDistinctive(name) || spelling.IsCapitalized(name)))
	}
	return min(m.onValue(name, between), sureIf(!m.wanted.Exact))
}

func (m match) withoutOwner(name string, way way) certainty {
	isRare := isDistinctive(name)
	switch {
	case len(way) == 0 && m.wanted.IsProperty && !m.wanted.isRooted && !isRare:
		return guessIf(m.mention.Call == nil && !m.mention.Passive)
	case len(way) == 0:
		return sure
	case m.wanted.Exact:
		return none
	case m.wanted.IsNoMember && way.isValue() && m.hasFixedCalls():
		return guess
	case !m.wanted.isRooted && way.isValue():
		return m.onValue(name, way)
	case !m.wanted.isRooted:
		return sureIf(!isEveryday(name) || !way.endsInClass())
	case way.isValue() && m.language.Family == trace.JavaScript: // notes call an instance by the package's name
		return sureIf(isRare || len(way) == 1)
	case m.wanted.of.isCalled(way.class()), m.wanted.of.isCalled(way[len(way)-1].Name):
		return sure // the class that the package is named for
	case way.isValue(), way.endsInClass():
		return guessIf(isRare)
	}
	isWritten := way.index(m.wanted.Path[0]) >= 0 // the note's first name only resembles the package's
	return sureIf(isRare || spelling.IsCapitalized(name) && !isEveryday(name) || isWritten)
}

// onValue judges a member of a value that the dependency made. The further from its making, the likelier that it is a
// plain list or string, or the user's own data.
func (m match) onValue(name string, way way) certainty {
	isGone := m.wanted.Fate == subject.Removed && name == m.wanted.Name() // and not only a parameter of it
	switch {
	case strings.Contains(m.wanted.Name(), "*") && len(m.wanted.owners) == 0: // encode* fits a string's methods too
		return guess
	case m.wanted.Sort == subject.Function && m.mention.Call == nil && !isDistinctive(name): // a field of that name
		return guess
	case isDistinctive(name), way.class() != "", m.wanted.WithCallback && m.mention.Call.HasCallback:
		return sure
	case isEveryday(name) && (!isGone || isBuiltIn(name, m.language.Family)):
		return guess
	case spelling.IsCapitalized(m.owner()): // the note says that it is a value's
		return sure
	case isGone && !isEveryday(name):
		return sure
	case way.has(trace.Given):
		return guess
	}
	return sureIf(m.mention.Call != nil || way.count(trace.Called) == 1 && way.endsInCall())
}

// onOtherValue judges a member of a value that is not known to be of the owner's class.
func (m match) onOtherValue(name, owner string, way way) certainty {
	isRare := isDistinctive(name)
	isModule := m.wanted.isRooted && !spelling.IsCapitalized(owner)
	isInner := slices.Index(m.wanted.owners, owner) > 0
	class := way.class()
	if m.language.Family == trace.Go && !way.isDeclared() && way.count(trace.Called) == 1 && !isMadeByName(way) {
		class = "" // every function of Go's is capitalized
	}
	switch {
	case m.wanted.Exact:
		return m.onOtherExactly(name, way)
	case m.isReceivedBy(owner) && class == "", m.HasTrait(owner):
		return sure
	case isModule:
		return guessIf(isRare)
	case isInner && !spelling.IsCapitalized(owner) && !isRare: // the oven of app.oven.vent is a member, which code spells
		return none
	case len(owner) == 1: // the q of q.drain() is any value
		return m.onValue(name, way)
	case !spelling.IsCapitalized(owner): // the note's name for an instance: app.vent()
		// Outside JavaScript, such a name is more often a module's.
		isGone := m.wanted.Fate == subject.Removed && !isEveryday(name) && m.language.Family == trace.JavaScript
		return sureIf(isRare || isGone || m.isReceivedBy(owner))
	case strings.HasSuffix(class, owner) && m.wanted.Fate != subject.Changed: // a WoodOven is an Oven
		return sure
	case class != "":
		return m.onOtherClass(name)
	}
	return m.onValue(name, way)
}

// isMadeByName reports whether a way ends in a call such as NewOven(), which tells its type.
func isMadeByName(way way) bool {
	return way.class() != "" && strings.HasPrefix(way[len(way)-2].Name, "New")
}

// onOtherExactly is for a note that lists every type which has the member. What a function returns is not known, and
// only one of the type's own package is taken to make it.
func (m match) onOtherExactly(name string, way way) certainty {
	switch {
	case way.isDeclared():
		return none
	case isMadeByName(way):
		return guess
	}
	module := m.wanted.owners[:len(m.wanted.owners)-1]
	return sureIf(way.isCallIn(module) && !isEveryday(name))
}

// onOtherClass allows for a class that has the member from the owner.
func (m match) onOtherClass(name string) certainty {
	mayInherit := isDistinctive(name) && m.language.Family != trace.Rust
	if m.wanted.Fate == subject.Changed {
		return guessIf(mayInherit)
	}
	return sureIf(mayInherit)
}

// onOtherName judges a member of a module or a class that is not the owner.
func (m match) onOtherName(name, owner string, way way) certainty {
	isRare := isDistinctive(name) || spelling.IsCapitalized(name)
	switch {
	case m.wanted.Exact:
		return none
	case m.HasTrait(owner) && way.endsInClass() && !isEveryday(name):
		return sure
	case way.endsInClass() && spelling.IsCapitalized(owner) && isDistinctive(name):
		return m.onOtherClass(name)
	case way.endsInKindOf(owner) && m.language.Family == trace.Go && m.wanted.Fate != subject.Changed:
		return sure // DefaultOven is a variable that holds one
	case m.isReceivedBy(owner):
		return sure // the default export, under the name that the note gives it
	case way.endsInClass(), spelling.IsCapitalized(owner):
		return none
	case !way.isWithin(m.wanted.owners) && !way.isPrelude():
		return guessIf(isDistinctive(name) && m.wanted.MovedTo == nil)
	}
	// A package often gives at its top what a module of it defines.
	return sureIf((isRare || len(way) == 0 && spelling.Words(name) > 1) && m.wanted.MovedTo == nil)
}
