package python

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// annotated gives a value of the type that an annotation names. Self is what that word means there.
func (m *module) annotated(annotation lex.Span, self exports.Thing) exports.Thing {
	return m.of.follow(func() exports.Thing {
		if annotation.Index("|") >= 0 {
			return m.anyAnnotated(slices.Collect(annotation.Split("|")), self)
		}
		if annotation.Len() == 1 && annotation.At(0).Kind == lex.String {
			return m.annotated(lex.Python.Span(annotation.At(0).Text), self)
		}
		return m.oneAnnotated(annotation, self)
	})
}

func (m *module) anyAnnotated(annotations []lex.Span, self exports.Thing) exports.Thing {
	var found []exports.Thing
	for _, each := range annotations {
		if !each.At(0).Is("None") {
			found = append(found, m.annotated(each, self))
		}
	}
	return exports.AnyOf(found...)
}

func (m *module) oneAnnotated(annotation lex.Span, self exports.Thing) exports.Thing {
	if own := m.named(annotation); exports.IsKnown(own) {
		return own.Instance()
	}
	arguments := slices.Collect(annotation.Inside(annotation.Index("[")).Split(","))
	argument := func(index int) func() exports.Thing {
		if index >= len(arguments) {
			return unknown
		}
		return func() exports.Thing { return m.annotated(arguments[index], self) }
	}
	switch name := lastName(annotation); {
	case !m.isStandard(annotation):
	case name == "Self":
		return self
	case name == "Optional", name == "Union":
		return m.anyAnnotated(arguments, self)
	case name == "Final", name == "ClassVar":
		return argument(0)()
	case name == "Callable":
		return &callable{result: argument(1)}
	case name == "tuple", name == "Tuple":
		isEtCetera := func(each lex.Span) bool { return each.At(0).Is("...") }
		anyItem := func() exports.Thing {
			return m.anyAnnotated(slices.DeleteFunc(slices.Clone(arguments), isEtCetera), self)
		}
		return &builtIn{BuiltInType: tupleType, of: m.of, held: anyItem, item: anyItem}
	case name == "Sequence", name == "Iterable", name == "Collection":
		return &collection{held: argument(0)}
	case annotatedTypes[name] != nil:
		last := argument(max(0, len(arguments)-1))
		return &builtIn{BuiltInType: annotatedTypes[name], of: m.of, held: argument(0), item: last}
	}
	return exports.Unknown{}
}

// isStandard reports whether some code names a thing that is built in, or is from typing or its like.
func (m *module) isStandard(code lex.Span) bool {
	first := code.At(0).Text
	if m.bound[first] == nil {
		isBuiltIn := spelling.IsLower(first) || baseTypes[first] == errorType
		return isBuiltIn && len(dotted(code)) == 1
	}
	return len(m.bound[first]) == m.standard[first]
}

// collection is a value of which only the elements are known.
type collection struct {
	exports.Unknown
	held func() exports.Thing
}

func (c *collection) Element() exports.Thing { return c.held() }
func (c *collection) Item() exports.Thing    { return c.held() }

// callable is a value of which only the result of a call is known.
type callable struct {
	exports.Unknown
	result func() exports.Thing
}

func (c *callable) Result() exports.Thing { return c.result() }
