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
	// Refused is a function or a keyword that is only there to raise an error. Its Advice is the message.
	Refused
	// OtherOverride is a method whose parameters do not fit the one that it replaces.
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
	// isOnlyOfTypes says that it runs as it did, and only TypeScript minds.
	isOnlyOfTypes bool
	// isOfAnnotated says that it is a member of a package's own variable, such as a proxy for the current application.
	isOfAnnotated bool
}

// word is the keyword that is not taken, or else the member.
func (s suspect) word() string { return cmp.Or(s.Keyword, s.member) }

// module gives the first name of its import, or in JavaScript the whole.
func (s suspect) module() string { return s.use.Path[0].Name }

// isOfValue reports whether it is a member of what a call gives, or of what is declared to be of a type.
func (s suspect) isOfValue() bool {
	return s.isOfAnnotated || slices.ContainsFunc(s.use.Path, isToValue)
}

// mayBeOfSubclass is false for a member of what the call of a class has just made.
func (s suspect) mayBeOfSubclass() bool {
	const classAndCall = 2
	owner := s.use.Path[:len(s.use.Path)-1]
	made := owner[max(0, len(owner)-classAndCall):]
	isMadeHere := len(made) == classAndCall && spelling.IsCapitalized(made[0].Name) && !made[1].IsDeclared
	return s.isOfAnnotated || s.isOfValue() && (!isMadeHere || s.use.IsInherited())
}

func suspectAt(use trace.Use, way []trace.Step, family trace.Family) suspect {
	found := suspect{use: use, member: way[len(way)-1].Name}
	found.Name = nameOf(way, family)
	found.Start = use.Start
	found.End = use.End
	return found
}

// on takes the thing that it is a member of.
func (s suspect) on(owner exports.Thing) suspect {
	s.isOfAnnotated = !s.isOfValue() && exports.MayBeOfSubclass(owner)
	return s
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
		case step.Kind == trace.Looped, step.Kind == trace.Indexed:
			name += "[]"
		case step.Kind == trace.Given:
			name += "(callback)"
		case step.Kind != trace.Called:
			name += separator + step.Name
		case !isOfType:
			name += "()"
		}
	}
	return name
}
