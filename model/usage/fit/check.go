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
	// Keyword is the argument that it does not take.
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
	return slices.ContainsFunc(s.use.Path, func(step trace.Step) bool { return step.Kind == trace.Called })
}

// mayBeOfSubclass is false for a member of what the call of a class has just made.
func (s suspect) mayBeOfSubclass() bool {
	const classAndCall = 2
	owner := s.use.Path[:len(s.use.Path)-1]
	made := owner[max(0, len(owner)-classAndCall):]
	isMadeHere := len(made) == classAndCall && spelling.IsCapitalized(made[0].Name) && !made[1].IsDeclared
	return s.isOfValue() && !isMadeHere
}

// check follows a use through the copy.
func check(thing exports.Thing, use trace.Use, family trace.Family) []suspect {
	for i, step := range use.Path {
		thing = take(thing, step)
		missing, isMissing := thing.(exports.Missing)
		if !isMissing {
			continue
		}
		// What a missing thing would have made or held is not blamed on each line that handles it.
		later := use.Path[i+1:]
		isMade := slices.ContainsFunc(later, func(step trace.Step) bool { return step.Kind != trace.Named })
		if isMade || len(later) > 0 && use.IsOfVariable {
			return nil
		}
		found := suspectAt(use, use.Path[:i+1], family)
		found.missing = missing
		found.Advice = missing.Advice
		if family == trace.JavaScript && step.Name == "default" {
			found.Fault = NoDefaultExport
		}
		return []suspect{found}
	}
	if use.Call == nil {
		return nil
	}
	return checkCall(thing.Signature(), use, family)
}

func take(from exports.Thing, step trace.Step) exports.Thing {
	switch {
	case step.IsModule:
		return from.Submodule(step.Name)
	case step.Kind == trace.Named:
		return from.Member(step.Name)
	case step.IsDeclared:
		return from.Instance()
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
		isOfType := step.IsDeclared || family == trace.Python && spelling.IsCapitalized(way[i].Name)
		isEntered := step.Name == "__enter__" || way[i].Name == "__enter__"
		switch {
		case isEntered, step.Name == "default" && family == trace.JavaScript:
		case step.Kind != trace.Called:
			name += separator + step.Name
		case !isOfType:
			name += "()"
		}
	}
	return name
}

func checkCall(signature *exports.Signature, use trace.Use, family trace.Family) []suspect {
	if signature == nil {
		return nil
	}
	whole := suspectAt(use, use.Path, family)
	if signature.IsNoFunction {
		whole.Fault = NoFunction
		return []suspect{whole}
	}
	whole.Signature = signature.Written
	var found []suspect
	for _, keyword := range use.Call.Keywords {
		if !takes(signature, keyword.Name) {
			one := whole
			one.Fault = NoSuchKeyword
			one.Keyword = keyword.Name
			one.Start = keyword.Start
			one.End = keyword.Start + len(keyword.Name)
			found = append(found, one)
		}
	}
	if found == nil && !fits(signature, use.Call) {
		whole.Fault = OtherSignature
		found = append(found, whole)
	}
	return found
}

func takes(signature *exports.Signature, keyword string) bool {
	isIt := func(parameter exports.Parameter) bool { return parameter.ByKeyword && parameter.Name == keyword }
	return signature.TakesAnyKeyword || slices.ContainsFunc(signature.Parameters, isIt)
}

// fits counts a call's arguments. It knows nothing of their types.
func fits(signature *exports.Signature, call *trace.Call) bool {
	if call.Spreads {
		return true
	}
	left := call.Arguments - len(call.Keywords)
	for _, parameter := range signature.Parameters {
		isNamed := func(keyword trace.Keyword) bool { return parameter.ByKeyword && keyword.Name == parameter.Name }
		isGivenByName := slices.ContainsFunc(call.Keywords, isNamed)
		isGivenByPosition := parameter.ByPosition && left > 0
		if isGivenByPosition {
			left--
		}
		if isGivenByName == isGivenByPosition && (isGivenByName || parameter.IsRequired) {
			return false
		}
	}
	return left == 0 || signature.TakesMore
}
