package python

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

var (
	propertyDecorators = []string{"property", "cached_property"}
	// keepingDecorators leave the parameters as they are. Any other may put something else in a function's place.
	keepingDecorators = []string{
		"staticmethod", "classmethod", "final", "override", "contextmanager", "abstractmethod", "cache", "lru_cache",
		"no_type_check",
	}
)

// hasOwnDecorators reports whether each decorator is one of some, or a plain wrapper of the distribution's own.
func (m *module) hasOwnDecorators(definition statement, known []string) bool {
	return !slices.ContainsFunc(definition.decorators, func(line lex.Span) bool {
		name := lastName(line)
		if slices.Contains(known, name) || name == "deprecated" {
			return false
		}
		wrapper, isOwn := m.named(line).(*function)
		return !isOwn || !wrapper.givesFunction()
	})
}

// mayBeGivenAny reports whether a decorator of a class gives it a fallback, or the names of another.
func (m *module) mayBeGivenAny(class statement) bool {
	return slices.ContainsFunc(class.decorators, func(line lex.Span) bool {
		wrapper, isOwn := m.named(line).(*function)
		return isOwn && wrapper.body.Has("__getattr__", "dir", "getmembers")
	})
}

// loosened is for a function whose wrapper may pass it other arguments, or take keywords of its own.
func (d *distribution) loosened(signature exports.Signature) exports.Signature {
	takes := func(name string) bool { return signature.Takes(name) || d.mayTakeKeyword(name) }
	return exports.Signature{TakesMore: true, TakesKeyword: takes}
}

// givesFunction reports whether a decorator gives what it is given, or a function that it defines.
func (f *function) givesFunction() bool {
	for at, token := range f.body.All() {
		asksForType := f.body.At(at+2).IsAny("self", "cls")
		if token.IsAny("class", "property", "type") && !f.body.At(at-1).Is(".") && !asksForType {
			return false
		}
	}
	returned := returnedIn(f.body)
	isOther := func(code lex.Span) bool { return code.Len() > 1 && !code.Has("cast") }
	return len(returned) > 0 && !slices.ContainsFunc(returned, isOther)
}
