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
	isOfOtherLanguage := wanted.family != "" && wanted.family != f.language.Family
	if _, isSought := f.names[wanted.of]; !isSought || isOfOtherLanguage {
		return none
	}
	m := match{f, wanted, mention}
	if mention.Role == trace.Declared {
		return m.asImplementation()
	}
	limit := min(m.byRole(), m.byArguments(), m.byAspect())
	if limit == none {
		return none
	}
	if mention.IsGuarded && mention.Role != trace.Key && wanted.Fate != subject.Changed {
		limit = guess
	}
	return min(limit, m.byOrigin())
}

// asImplementation judges a method of the project's own. In Go nothing says which interfaces it is there for.
func (m match) asImplementation() certainty {
	isReshaped := m.wanted.Fate == subject.Removed || m.wanted.Aspect != subject.Behaviour
	isMethod := !m.wanted.Exact && m.wanted.lacking == "" && (spelling.IsCapitalized(m.owner()) || len(m.wanted.Path) == 1)
	if !isReshaped || !isMethod || !m.names[m.wanted.of] || !isDistinctive(m.mention.Name) {
		return none
	}
	return sureIf(m.mention.HasWantedType)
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
		// Where a module has moved, only its import must follow.
		isGone := role == trace.Bare && m.wanted.Fate == subject.Removed && m.wanted.MovedTo == nil
		if (role == trace.Member || isGone) && (m.mention.Passive || m.mention.Call == nil) {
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
	if m.wanted.Aspect == subject.Spelling && !isDistinctive(m.mention.Name) { // the old code had it as a key
		return guess
	}
	// An option that is set as a member: options.soak = 10, or a builder's .soak(10).
	isBuilt := m.language.Family == trace.Rust || m.language.Family == trace.Go
	return sureIf(isBuilt || isDistinctive(m.mention.Name) || len(m.wanted.owners) > 0)
}

// byAspect gives whether this kind of use meets the side of the thing that changes.
func (m match) byAspect() certainty {
	call := m.mention.Call
	// Go spells its fields and functions as it does its types, but its code shows which is which.
	isType := m.wanted.IsType() && (m.language.Family != trace.Go || m.mention.IsType)
	switch m.wanted.Aspect {
	case subject.Signature:
		return sureIf(call != nil || !isType)
	case subject.Result:
		return sureIf(call == nil && !isType || call != nil && !call.IsDiscarded)
	case subject.Waiting:
		return sureIf(call == nil || !call.IsAwaited)
	case subject.Arguments:
		return sureIf(call != nil && call.Arguments > 0 && (call.Positional > 0 || !m.language.HasKeywords))
	case subject.Nature:
		return sureIf(m.mention.IsType && m.language.Family == trace.Go || call != nil && len(call.Keys) > 0)
	case subject.Contract:
		return sureIf(call == nil && m.language.Family != trace.Go)
	case subject.Behaviour, subject.Spelling:
	}
	return sure
}

// mayPassByPosition reports whether an argument is named like the one that the call seems to lack.
func (m match) mayPassByPosition() bool {
	return slices.ContainsFunc(m.mention.Call.Variables, func(name string) bool {
		return strings.HasPrefix(m.wanted.lacking, name) || strings.Contains(name, m.wanted.lacking)
	})
}

// hasFixedCalls reports whether every call gives every argument.
func (m match) hasFixedCalls() bool {
	return m.language.Family == trace.Go || m.language.Family == trace.Rust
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
		if call == nil || call.Spreads || slices.Contains(call.Keys, m.wanted.lacking) {
			return none
		}
		if m.wanted.Aspect == subject.Signature {
			return sureIf(call.Positional == 0 || m.hasFixedCalls() || m.language.HasKeywords && !m.mayPassByPosition())
		}
		return sureIf(len(call.Keys) > 0 || m.language.HasKeywords && !m.mayPassByPosition())
	case m.wanted.isForPosition:
		if call == nil || m.language.HasKeywords || call.Arguments == 0 {
			return none
		}
		isPlain := m.hasFixedCalls() && len(call.Keys) == 0
		isClass := spelling.IsCapitalized(m.mention.Name) && m.language.Family == trace.Rust
		if m.wanted.isOnlyFixed && (!isPlain || isClass) {
			return none
		}
		return sureIf(isPlain && m.wanted.Fate != subject.Deprecated)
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
		return sureIf(isDistinctive(m.mention.Name) || !m.isOnDeclaredType())
	case len(steps) == 0 && m.isFrameworkSetting():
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

// isOnDeclaredType reports whether the code writes out the type of the member's value. That may have its own such method.
func (m match) isOnDeclaredType() bool {
	path := m.mention.Path
	return path != nil && way(path[:len(path)-1]).isDeclared()
}

// isFrameworkSetting finds the KILN_SOAK_TIME = 5 of a Python file of settings, which imports nothing.
func (m match) isFrameworkSetting() bool {
	name := m.mention.Name
	isSet := m.language.Family == trace.Python && m.mention.Role == trace.Key && name == strings.ToUpper(name)
	isGone := m.wanted.Sort == subject.Option && m.wanted.Fate != subject.Changed
	first, _, hasMore := strings.Cut(strings.ToLower(name), "_")
	isOwn := hasMore && m.wanted.of.isCalled(first) || spelling.Words(name) >= spelling.Distinctive
	return isSet && isGone && isOwn
}

// ofUnknownOrigin judges a member of a parameter, or the like.
func (m match) ofUnknownOrigin() certainty {
	isNamed := m.names[m.wanted.of]
	// A file that does not import the package may still be handed one of its values.
	isMethod := spelling.IsCapitalized(m.owner()) || m.owner() != "" && !m.wanted.isRooted || m.mention.Role == trace.Bare
	isPlainBreak := m.wanted.Fate == subject.Removed || m.wanted.Aspect != subject.Behaviour
	mayBeUsed := isNamed || isMethod && isPlainBreak
	if !mayBeUsed || m.wanted.Sort == subject.Module || m.Defines(m.mention.Name) {
		return none
	}
	isRare := isDistinctive(m.mention.Name)
	switch m.mention.Role {
	case trace.Member:
		return m.onUnknownValue()
	case trace.Bare: // in these a test runner or a framework may declare it
		return guessIf(isRare && (m.language.Family == trace.JavaScript || m.language.Family == trace.Ruby))
	case trace.Key:
		return guessIf(isRare && isNamed && m.wanted.Sort != subject.Function)
	}
	return none
}

// onUnknownValue is sure where two things speak for the dependency, and nothing for another package: that the file
// imports it, that the name is distinctive, and that the value is called as the note calls it.
func (m match) onUnknownValue() certainty {
	isRare, isOwners := isDistinctive(m.mention.Name), m.isReceivedBy(m.owner())
	isNamed := m.names[m.wanted.of]
	// A note that writes an instance, as in reply.send(), uses the name that everybody does.
	isIdiom := m.owner() == m.mention.Receiver && !m.wanted.isRooted && !spelling.IsCapitalized(m.owner())
	switch {
	case !isRare && !isOwners:
		return guessIf(isNamed && spelling.IsCapitalized(m.owner()) && !isEveryday(m.mention.Name) && !m.mention.IsForeign)
	case m.mention.IsForeign && !strings.HasSuffix(m.owner(), "Ext"), isEveryday(m.mention.Name), m.wanted.Exact:
		return guess
	}
	isFree := m.owner() == "" && m.mention.Call == nil || m.wanted.isRooted && !spelling.IsCapitalized(m.owner())
	return sureIf(isIdiom || !isFree && (isNamed || isRare && isOwners))
}

// isReceivedBy reports whether the name before the dot is an owner's: oven, current_oven or hotOven for an Oven.
func (m match) isReceivedBy(owner string) bool {
	receiver := m.mention.Receiver
	if spelling.IsCapitalized(owner) && isShortFor(receiver, owner) {
		return true
	}
	start := len(receiver) - len(owner)
	if owner == "" || start < 0 || !strings.EqualFold(receiver[start:], owner) {
		return false
	}
	return start == 0 || receiver[start-1] == '_' || spelling.IsCapitalized(receiver[start:])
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
		isOption := m.wanted.Sort != subject.Text && !isEveryday(name) && len(callee) == len(way)
		isGone := m.wanted.IsGivenUp() && (!callee.isValue() || isOption)
		isTold := m.wanted.Sort != subject.Name && (callee.isConstruction() || m.wanted.Value != "" || isGone) ||
			isGone && isOption && !callee.isValue()
		return sureIf(isRare || isTold || m.isConfiguration(m.wanted.of))
	case at >= 0 && (at >= len(callee)-1 || callee[at+1:].isConstruction()):
		return m.asOwner(owner, m.wanted.owners[:len(m.wanted.owners)-1], way[:at])
	case m.wanted.Exact:
		return none
	case m.mention.Receiver == owner && spelling.IsCapitalized(owner): // an inner class of settings
		return sure
	case at >= 0: // the owner may be the module of the function
		return sureIf(isRare || !callee.isValue())
	case len(callee) == 0 && (spelling.IsCapitalized(owner) || m.wanted.of.isCalled(owner)): // the default export
		return sureIf(isRare || len(way) == 0)
	case callee.endsInKindOf(owner) && len(callee) == len(way) && m.wanted.Fate == subject.Removed:
		return sure
	case !m.hasFixedCalls() && (isOptionType(owner) || isOptionType(callee.last())):
		return sureIf(isRare)
	}
	return guessIf(isRare)
}
