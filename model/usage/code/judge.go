package code

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
	"changelens/model/wording/subject"
)

// match is a mention that has a subject's name, to be judged.
type match struct {
	*source
	wanted  *sought
	mention trace.Mention
}

func (f *source) judge(wanted *sought, mention trace.Mention) certainty {
	if _, isSought := f.names[wanted.of]; !isSought {
		return none
	}
	m := match{f, wanted, mention}
	limit := min(m.byRole(), m.byArguments())
	if limit == none {
		return none
	}
	return min(limit, m.byOrigin())
}

// byRole gives how well the name's place in the code fits the subject's sort.
func (m match) byRole() certainty {
	isOption := m.wanted.Sort == subject.Option || m.wanted.Sort == subject.Parameter
	switch role := m.mention.Role; {
	case m.wanted.Sort == subject.Flag:
		return none
	case m.wanted.Sort == subject.Macro && role == trace.Member && m.mention.Path != nil:
		if way(m.mention.Path).isValue() {
			return none
		}
		return sure
	case m.wanted.Sort == subject.Module:
		if role == trace.Member && (m.mention.Passive || m.mention.Call == nil) {
			return sure
		}
		return none
	case role == trace.Text && m.wanted.Sort == subject.Text:
		return sure
	case m.wanted.Sort == subject.Text && len(m.wanted.owners) > 0:
		return none
	case role == trace.Text:
		return guessIf(isOption && isDistinctive(m.mention.Name))
	case role == trace.Key && (m.wanted.Sort == subject.Function || m.wanted.Sort == subject.Macro):
		// A field of Go's is written as a key, and so is a hook that an object gives.
		return guessIf(isDistinctive(m.mention.Name) && m.wanted.Fate != subject.Changed)
	case role == trace.Key, !isOption:
		return sure
	case role == trace.Bare:
		return guessIf(m.language.Family == trace.Rust)
	case m.wanted.Sort == subject.Parameter && m.mention.Call != nil:
		return guessIf(m.language.Family == trace.Rust)
	}
	// An option that is set as a member: options.soak = 10, or a builder's .soak(10).
	isBuilt := m.language.Family == trace.Rust || m.language.Family == trace.Go
	return sureIf(isBuilt || isDistinctive(m.mention.Name) || len(m.wanted.owners) > 0)
}

// byArguments gives how well what is passed fits a note on only some of a thing's uses.
func (m match) byArguments() certainty {
	call := m.mention.Call
	switch {
	case m.wanted.Value != "" && m.mention.Value != m.wanted.Value:
		return guessIf(m.mention.Value == "")
	case m.wanted.WithCallback:
		if call != nil && call.HasCallback {
			return sure
		}
		return guessIf(call != nil && call.Spreads)
	case m.wanted.lacking != "":
		return guessIf(call != nil && !call.Spreads && !slices.Contains(call.Keys, m.wanted.lacking))
	case m.wanted.isForPosition:
		if call == nil || m.language.HasKeywords || call.Arguments == 0 {
			return none
		}
		// In these every call gives every argument.
		isFixed := m.language.Family == trace.Go || m.language.Family == trace.Rust
		return sureIf(isFixed && m.wanted.Fate != subject.Deprecated && len(call.Keys) == 0)
	case m.wanted.Arguments == 0:
		return sure
	case call == nil || call.Spreads:
		return guessIf(!m.mention.Passive)
	case call.Arguments != m.wanted.Arguments:
		return none
	}
	return sure
}

func (m match) byOrigin() certainty {
	var steps []trace.Step
	if m.mention.Path != nil {
		steps, _ = m.wanted.of.inside(m.mention.Path)
	}
	switch {
	case len(steps) == 0 && m.isTraitMethod():
		return sure
	case m.mention.Path == nil:
		return m.ofUnknownOrigin()
	case len(steps) == 0:
		// With no name for the package, any import may be it.
		return guessIf(m.wanted.of.Name == "" && isDistinctive(m.mention.Name))
	}
	way := way(steps[:len(steps)-1])
	how := m.byWay(way)
	if m.mention.Assumed && !isDistinctive(m.mention.Name) && way.index(m.owner()) < 0 {
		return min(how, guess)
	}
	return how
}

// owner gives the name of what the subject belongs to, or "".
func (m match) owner() string {
	if len(m.wanted.owners) == 0 {
		return ""
	}
	return m.wanted.owners[len(m.wanted.owners)-1]
}

// isTraitMethod reports whether the file imports the subject's trait. Its methods are called on values of any origin.
func (m match) isTraitMethod() bool {
	isCalled := m.mention.Role == trace.Member && m.mention.Call != nil
	return isCalled && m.names[m.wanted.of] && m.HasTrait(m.owner()) && !isEveryday(m.mention.Name)
}

// ofUnknownOrigin judges a member of a parameter, or the like. It is never more than a guess.
func (m match) ofUnknownOrigin() certainty {
	isNamed := m.names[m.wanted.of]
	// A file that does not import the package may still be handed one of its values.
	isMethod := isCapitalized(m.owner()) || m.owner() != "" && !m.wanted.isRooted || m.mention.Role == trace.Bare
	mayBeUsed := isNamed || isMethod && !m.wanted.of.Indirect && m.wanted.Fate == subject.Removed
	if !mayBeUsed || m.wanted.Sort == subject.Module || m.Defines(m.mention.Name) {
		return none
	}
	isRare := isDistinctive(m.mention.Name)
	switch m.mention.Role {
	case trace.Member:
		return guessIf(isRare || m.owner() != "" && strings.EqualFold(m.owner(), m.mention.Receiver))
	case trace.Bare: // in these a test runner or a framework may declare it
		return guessIf(isRare && (m.language.Family == trace.JavaScript || m.language.Family == trace.Ruby))
	case trace.Key:
		return guessIf(isRare && isNamed && m.wanted.Sort != subject.Function)
	}
	return none
}

func (m match) byWay(way way) certainty {
	switch {
	case m.isAtNewHome(way):
		return none
	case m.wanted.Sort == subject.Module:
		return m.asModule(way)
	case m.mention.Role == trace.Key || m.mention.Role == trace.Text:
		return m.asKey(way)
	}
	how := m.asMember(m.mention.Name, m.wanted.owners, way)
	if way.isCompatibility() && !slices.ContainsFunc(m.wanted.owners, isCompatibility) && !m.wanted.Exact {
		return min(how, guess)
	}
	return how
}

// isAtNewHome reports whether the code already takes a moved name from where it now is.
func (m match) isAtNewHome(way way) bool {
	if m.wanted.MovedTo == nil {
		return false
	}
	home, _ := m.wanted.of.withoutOwnName(m.wanted.MovedTo)
	if len(home) == 0 || len(home) == 1 && len(m.wanted.owners) == 0 {
		return false
	}
	home = home[:len(home)-1]
	return slices.Equal(way.names(), home) || len(home) > 0 && way.endsIn(home)
}

func (m match) asModule(way way) certainty {
	isWhole := len(way) == len(m.wanted.owners)
	if way.isValue() || !way.endsIn(m.wanted.owners) || m.wanted.isRooted && !isWhole {
		return none
	}
	return sure
}

// asMember judges a name by the way that leads to it, and by what the note says that it belongs to.
func (m match) asMember(name string, owners []string, way way) certainty {
	if len(owners) == 0 {
		return m.withoutOwner(name, way)
	}
	owner := owners[len(owners)-1]
	at := way.index(owner)
	switch {
	case at >= 0:
		return min(m.belowOwner(name, way[at+1:]), m.asOwner(owner, owners[:len(owners)-1], way[:at]))
	case len(way) == 0 && m.wanted.of.isCalled(owner) && m.language.Family == trace.JavaScript:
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
func (m match) belowOwner(name string, between way) certainty {
	switch {
	case len(between) == 0, between.isConstruction():
		return sure
	case between[0].Kind == trace.Named && isCapitalized(between[0].Name) && m.language.Family != trace.Go:
		return guessIf(isDistinctive(name)) // a member of another class of the module
	case !between.isValue():
		return sureIf(!m.wanted.Exact && (isDistinctive(name) || isCapitalized(name)))
	}
	return min(m.onValue(name, between), sureIf(!m.wanted.Exact))
}

func (m match) withoutOwner(name string, way way) certainty {
	isRare := isDistinctive(name)
	switch {
	case len(way) == 0:
		return sure
	case m.wanted.Exact:
		return none
	case !m.wanted.isRooted && way.isValue():
		return m.onValue(name, way)
	case !m.wanted.isRooted:
		return sureIf(!isEveryday(name) || !way.endsInClass())
	case way.isValue() && m.language.Family == trace.JavaScript: // notes call an instance by the package's name
		return sureIf(isRare || len(way) == 1)
	case way.isValue(), way.endsInClass():
		return guessIf(isRare)
	}
	return sureIf(isRare || isCapitalized(name))
}

// onValue judges a member of a value that the dependency made. The further from its making, the likelier that it is a
// plain list or string, or the user's own data.
func (m match) onValue(name string, way way) certainty {
	switch {
	case isDistinctive(name), way.class() != "", m.wanted.WithCallback && m.mention.Call.HasCallback:
		return sure
	case isEveryday(name), way.has(trace.Given):
		return guess
	}
	return sureIf(m.mention.Call != nil || way.count(trace.Called) == 1 && way.endsInCall())
}

// onOtherValue judges a member of a value that is not known to be of the owner's class.
func (m match) onOtherValue(name, owner string, way way) certainty {
	isRare := isDistinctive(name)
	isModule := m.wanted.isRooted && !isCapitalized(owner)
	class := way.class()
	if m.language.Family == trace.Go && !way.isDeclared() && way.count(trace.Called) == 1 && !isMadeByName(way) {
		class = "" // every function of Go's is capitalized
	}
	switch {
	case m.wanted.Exact:
		return m.onOtherExactly(name, way)
	case strings.EqualFold(owner, m.mention.Receiver) && class == "", m.HasTrait(owner):
		return sure
	case isModule:
		return guessIf(isRare)
	case !isCapitalized(owner): // the note's name for an instance: app.vent()
		return sureIf(isRare || strings.EqualFold(owner, m.mention.Receiver))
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
	if m.wanted.Fate == subject.Changed {
		return guessIf(isDistinctive(name) && m.language.Family != trace.Rust)
	}
	return sureIf(isDistinctive(name))
}

// onOtherName judges a member of a module or a class that is not the owner.
func (m match) onOtherName(name, owner string, way way) certainty {
	isRare := isDistinctive(name) || isCapitalized(name)
	switch {
	case m.wanted.Exact:
		return none
	case m.HasTrait(owner):
		return sure
	case way.endsInClass() && isCapitalized(owner) && isDistinctive(name):
		return m.onOtherClass(name)
	case strings.EqualFold(owner, m.mention.Receiver):
		return sure // the default export, under the name that the note gives it
	case way.endsInClass(), isCapitalized(owner):
		return none
	case !way.isWithin(m.wanted.owners) && !way.isPrelude():
		return guessIf(isDistinctive(name) && m.wanted.MovedTo == nil)
	}
	// A package often gives at its top what a module of it defines.
	return sureIf(isRare && m.wanted.MovedTo == nil)
}

var optionTypes = []string{"Options", "Opts", "Config", "Configuration", "Settings", "Props", "Params"}

func (m match) asKey(way way) certainty {
	name := m.mention.Name
	isRare := isDistinctive(name)
	owner := m.owner()
	callee := way.withoutKeys()
	at := way.index(owner)
	isOptionType := slices.ContainsFunc(optionTypes, func(ending string) bool { return strings.HasSuffix(owner, ending) })
	switch {
	case owner == "":
		isTold := m.wanted.Sort != subject.Name && callee.count(trace.Called) <= 1
		return sureIf(isRare || isTold || m.isConfiguration(m.wanted.of))
	case at >= 0 && (at >= len(callee)-1 || callee[at+1:].isConstruction()):
		return m.asOwner(owner, m.wanted.owners[:len(m.wanted.owners)-1], way[:at])
	case m.wanted.Exact:
		return none
	case at >= 0:
		return sureIf(isRare)
	case len(callee) == 0 && (isCapitalized(owner) || m.wanted.of.isCalled(owner)): // the default export
		return sureIf(isRare || len(way) == 0)
	case isOptionType && m.language.Family != trace.Go && m.language.Family != trace.Rust:
		return sureIf(isRare)
	}
	return guessIf(isRare)
}

// isDistinctive reports whether a name is unlikely to be another thing's too.
func isDistinctive(name string) bool {
	return (spelling.Words(name) > 1 || strings.HasPrefix(name, "_")) && !isEveryday(name)
}

func isEveryday(name string) bool { return everyday[spelling.Squash(name)] }

// everyday are the members that the languages' own types have, squashed.
var everyday = spelling.SetOf(`add all any append apply bind call catch clear clone close concat contains copy count
	data decode default delete encode entries error errors extend filter finally find first format from get has id
	includes index init insert into items iter join keys last len length list map match message name new next open
	parse pop push put read reduce remove replace reset reverse run search set size slice some sort split start status
	stop string strip text then trim type update value values write
	addeventlistener removeeventlistener asref asstr asbytes endswith startswith findindex flatmap foreach fromstr
	hasownproperty indexof intoiter isempty isnone issome isinstance itermut setdefault tojson tolowercase touppercase
	toowned tostring tovec tryfrom tryinto valueof classname onclick onchange marshaljson unmarshaljson readall`)

func isCapitalized(name string) bool { return name != "" && 'A' <= name[0] && name[0] <= 'Z' }
