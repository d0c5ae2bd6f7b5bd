package fit

import (
	"cmp"
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
)

// Misfit is one way in which code does not fit a copy. Lines that fail alike have equal ones.
type Misfit struct {
	Fault Fault
	// Name is the thing's, such as kiln.Oven.vent.
	Name string
	// Keyword is the argument or the option that it does not take.
	Keyword string
	// Signature is the one that a call does not fit.
	Signature string
	// Advice is a sentence on what the copy has instead, or empty.
	Advice string
}

// Fault is a sort of misfit.
type Fault uint8

// The faults.
const (
	NoSuchName Fault = iota
	NoDefaultExport
	NoSuchKeyword
	OtherSignature
	NoFunction
	NoSuchOption
	// OtherOption is an option that takes another sort of value.
	OtherOption
	NeedsNew
	NoCallback
	// OtherOverride is a method that has fewer parameters than the one which it replaces.
	OtherOverride
	// NotInCode is a name that a note has, and the copy's code nowhere.
	NotInCode
	// DoesNotCompile is any error of Go's but a missing name. Its Advice is the error.
	DoesNotCompile
)

// suspect is a line that does not fit, unless its file is ready for that.
type suspect struct {
	Line
	use trace.Use
	// member is the name that is missing, or the function's.
	member  string
	missing exports.Missing
}

// word is the keyword that is not taken, or else the member.
func (s suspect) word() string { return cmp.Or(s.Keyword, s.member) }

// module gives the first name of its import, or in JavaScript the whole.
func (s suspect) module() string { return s.use.Path[0].Name }

// isOfValue reports whether it is a member of what a call gives, or of what is declared to be of a type.
func (s suspect) isOfValue() bool {
	return slices.ContainsFunc(s.use.Path, func(step trace.Step) bool { return step.Kind != trace.Named })
}

// mayBeOfSubclass is false for a member of what the call of a class has just made.
func (s suspect) mayBeOfSubclass() bool {
	const classAndCall = 2
	owner := s.use.Path[:len(s.use.Path)-1]
	made := owner[max(0, len(owner)-classAndCall):]
	isMadeHere := len(made) == classAndCall && spelling.IsCapitalized(made[0].Name) && !made[1].IsDeclared
	return s.isOfValue() && (!isMadeHere || s.use.IsInherited())
}

// check follows a use through the copy.
func check(root exports.Package, use trace.Use, family trace.Family) []suspect {
	var thing exports.Thing = root
	for i, step := range use.Path {
		thing = take(thing, step, family)
		missing, isMissing := thing.(exports.Missing)
		if !isMissing {
			continue
		}
		// What a missing thing would have made or held is not blamed on each line that handles it.
		later := use.Path[i+1:]
		isMade := slices.ContainsFunc(later, func(step trace.Step) bool { return step.Kind != trace.Named })
		if isMade || len(later) > 0 && use.IsOfVariable || use.Override != nil || use.IsSuper {
			return nil
		}
		found := suspectAt(use, use.Path[:i+1], family)
		if missing.MayBeUndeclared && found.mayBeOfSubclass() { // a test of its type may have narrowed it
			return nil
		}
		found.missing = missing
		found.Advice = missing.Advice
		if family == trace.JavaScript && step.Name == "default" {
			found.Fault = NoDefaultExport
		}
		return []suspect{found}
	}
	// A function may tell promisify() what to give in its place.
	hasOwnPromise := use.Call != nil && use.Call.IsPromisified && root.MayName("promisify")
	switch {
	case use.Override != nil:
		return checkOverride(thing.Signatures(), suspectAt(use, use.Path, family))
	case use.Call == nil, hasOwnPromise:
		return nil
	}
	return call{Call: use.Call, family: family, whole: suspectAt(use, use.Path, family)}.check(thing.Signatures())
}

// isThere reports whether the copy surely has what a use names.
func isThere(thing exports.Thing, use trace.Use, family trace.Family) bool {
	for _, step := range use.Path {
		thing = take(thing, step, family)
	}
	signatures := thing.Signatures()
	return len(signatures) > 0 && !signatures[0].IsNoFunction
}

func take(from exports.Thing, step trace.Step, family trace.Family) exports.Thing {
	switch {
	case step.IsModule:
		return from.Submodule(step.Name)
	case step.Kind == trace.Named:
		return from.Member(step.Name)
	case step.Kind == trace.Awaited:
		return from.Awaited()
	case step.Kind == trace.Looped:
		return from.Element()
	case step.IsDeclared:
		return from.Instance()
	case step.Call != nil:
		return call{Call: step.Call, family: family}.resultOf(from)
	}
	return from.Result()
}

func suspectAt(use trace.Use, way []trace.Step, family trace.Family) suspect {
	found := suspect{use: use, member: way[len(way)-1].Name}
	found.Name = nameOf(way, family)
	found.Start = use.Start
	found.End = use.End
	return found
}

// nameOf writes a way as code would, without its arguments.
func nameOf(way []trace.Step, family trace.Family) string {
	name := way[0].Name
	separator := "."
	if family == trace.Rust {
		separator = "::"
	}
	for i, step := range way[1:] {
		isOfType := step.IsDeclared || family != trace.Rust && spelling.IsCapitalized(way[i].Name)
		isEntered := step.Name == "__enter__" || way[i].Name == "__enter__"
		switch {
		case isEntered, step.Kind == trace.Awaited, step.Name == "default" && family == trace.JavaScript:
		case step.Kind == trace.Looped:
			name += "[]"
		case step.Kind != trace.Called:
			name += separator + step.Name
		case !isOfType:
			name += "()"
		}
	}
	return name
}
