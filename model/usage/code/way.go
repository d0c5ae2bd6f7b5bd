package code

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
)

// way is the steps between a package and a name.
type way []trace.Step

func (w way) count(kind trace.StepKind) int {
	count := 0
	for _, step := range w {
		if step.Kind == kind {
			count++
		}
	}
	return count
}

func (w way) has(kind trace.StepKind) bool { return w.count(kind) > 0 }

// isValue reports whether the way goes through more than modules and classes.
func (w way) isValue() bool { return w.count(trace.Named) < len(w) }

func (w way) names() []string {
	names := make([]string, len(w))
	for i, step := range w {
		names[i] = step.Name
	}
	return names
}

func (w way) endsIn(names []string) bool {
	return len(w) >= len(names) && slices.Equal(w[len(w)-len(names):].names(), names)
}

func (w way) endsInCall() bool { return len(w) > 0 && w[len(w)-1].Kind == trace.Called }

func (w way) endsInClass() bool { return spelling.IsCapitalized(w.last()) }

// last gives the name of the last step, or "".
func (w way) last() string {
	if len(w) == 0 {
		return ""
	}
	return w[len(w)-1].Name
}

// endsInKindOf takes a WoodOven for an Oven.
func (w way) endsInKindOf(class string) bool {
	return spelling.IsCapitalized(class) && strings.HasSuffix(w.last(), class)
}

// index gives the last step that is an owner, or makes one as Go's NewOven does, or -1.
func (w way) index(owner string) int {
	for i, step := range slices.Backward(w) {
		if owner != "" && (step.Name == owner || step.Name == "New"+owner) {
			return i
		}
	}
	return -1
}

func (w way) withoutKeys() way {
	for len(w) > 0 && w[len(w)-1].Kind == trace.Keyed {
		w = w[:len(w)-1]
	}
	return w
}

var listeners = spelling.SetOf("on once off addListener addEventListener removeListener removeEventListener")

// isListener reports whether the way ends in a method that takes an event's name.
func (w way) isListener() bool { return listeners[w.last()] }

var constructors = spelling.SetOf("new default create")

// isConstruction reports whether the steps after a class only make an instance of it.
func (w way) isConstruction() bool {
	return !slices.ContainsFunc(w, func(step trace.Step) bool {
		return step.Kind != trace.Called && !constructors[step.Name]
	})
}

// class gives the class of the value at the way's end, or "" if that is not known.
func (w way) class() string {
	for i, step := range slices.Backward(w) {
		if !spelling.IsCapitalized(step.Name) {
			continue
		}
		isMade := w.endsInCall() && w[i+1:].isConstruction()
		if !isMade || w[:i].isValue() {
			return ""
		}
		return strings.TrimPrefix(step.Name, "New")
	}
	return ""
}

// isDeclared reports whether the way is only a type that the code writes out.
func (w way) isDeclared() bool { return w.endsInCall() && w[len(w)-1].IsDeclared }

// isCallIn reports whether the way is one call of a function of a module.
func (w way) isCallIn(module []string) bool {
	const functionAndCall = 2
	return w.endsInCall() && len(w) == len(module)+functionAndCall && w[:len(module)].endsIn(module)
}

func (w way) isWithin(owners []string) bool {
	return !slices.ContainsFunc(w, func(step trace.Step) bool { return !slices.Contains(owners, step.Name) })
}

func (w way) isPrelude() bool { return w.endsIn([]string{"prelude"}) }

// isCompatibility reports whether the way leads through a module that keeps an older version's names.
func (w way) isCompatibility() bool {
	return len(w) > 0 && w[0].Kind == trace.Named && isCompatibility(w[0].Name)
}

func isCompatibility(module string) bool {
	return isMajor(module) || module == "compat" || module == "legacy" || module == "deprecated"
}
