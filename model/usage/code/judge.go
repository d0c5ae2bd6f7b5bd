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
	case m.wanted.Sort == subject.Flag, m.wanted.Sort == subject.Feature && m.language.Family == trace.Rust:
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
	mayBeUsed := isNamed || isMethod && m.wanted.Fate == subject.Removed
	if !mayBeUsed || m.wanted.Sort == subject.Module || m.Defines(m.mention.Name) {
		return none
	}
	isRare := isDistinctive(m.mention.Name)
	switch m.mention.Role {
	case trace.Member:
		return guessIf(isRare || m.isReceivedBy(m.owner()))
	case trace.Bare: // in these a test runner or a framework may declare it
		return guessIf(isRare && (m.language.Family == trace.JavaScript || m.language.Family == trace.Ruby))
	case trace.Key:
		return guessIf(isRare && isNamed && m.wanted.Sort != subject.Function)
	}
	return none
}

// isReceivedBy reports whether the name before the dot is an owner's: oven or current_oven for an Oven.
func (m match) isReceivedBy(owner string) bool {
	last := m.mention.Receiver[strings.LastIndexByte(m.mention.Receiver, '_')+1:]
	return owner != "" && (strings.EqualFold(owner, m.mention.Receiver) || strings.EqualFold(owner, last))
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

func isOptionType(name string) bool {
	endings := []string{"Options", "Opts", "Config", "Configuration", "Settings", "Props", "Params"}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func (m match) asKey(way way) certainty {
	name := m.mention.Name
	isRare := isDistinctive(name)
	owner := m.owner()
	callee := way.withoutKeys()
	at := way.index(owner)
	switch {
	case owner == "" && m.wanted.Sort == subject.Text && callee.isListener():
		return sure
	case owner == "":
		// Any of the package's functions may have a key of one word. With no owner or value to go by, only the
		// package's own call is sure, unless the note takes the option from the whole package.
		isGone := m.wanted.Fate == subject.Removed && !callee.isValue()
		isTold := m.wanted.Sort != subject.Name && (callee.isConstruction() || m.wanted.Value != "" || isGone)
		return sureIf(isRare || isTold || m.isConfiguration(m.wanted.of))
	case at >= 0 && (at >= len(callee)-1 || callee[at+1:].isConstruction()):
		return m.asOwner(owner, m.wanted.owners[:len(m.wanted.owners)-1], way[:at])
	case m.wanted.Exact:
		return none
	case at >= 0: // the owner may be the module of the function
		return sureIf(isRare || !callee.isValue())
	case len(callee) == 0 && (isCapitalized(owner) || m.wanted.of.isCalled(owner)): // the default export
		return sureIf(isRare || len(way) == 0)
	case isOptionType(owner) && m.language.Family != trace.Go && m.language.Family != trace.Rust:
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
