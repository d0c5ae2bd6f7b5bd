package python

import (
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

type function struct {
	exports.Unknown
	statement
	in *module
	// owner is nil for what is no method.
	owner *class
	// overloads tell what each sort of call gives.
	overloads []statement
	// isWrapped says that a decorator stands between it and its callers.
	isWrapped bool
	// results, variables and keywords have the answers that it has given.
	results   map[exports.Thing]exports.Thing
	variables map[string]exports.Thing
	keywords  map[string]bool
}

var (
	propertyDecorators = []string{"property", "cached_property"}
	// keepingDecorators leave the parameters as they are. Any other may put something else in a function's place.
	keepingDecorators = []string{
		"staticmethod", "classmethod", "final", "override", "contextmanager", "abstractmethod", "cache", "lru_cache",
		"no_type_check",
	}
)

// longestBody bounds, in tokens, the functions whose code is followed.
const longestBody = 4000

func newFunction(in *module, definition statement) *function {
	return &function{
		statement: definition,
		in:        in,
		results:   map[exports.Thing]exports.Thing{},
		variables: map[string]exports.Thing{},
		keywords:  map[string]bool{},
	}
}

func (s *scope) readFunction(definition statement) exports.Thing {
	known := slices.Concat(keepingDecorators, propertyDecorators)
	if !s.in.hasOwnDecorators(definition, known) {
		return exports.Unknown{}
	}
	_, name, _ := definition.definition()
	f := newFunction(s.in, definition)
	f.owner = s.owner
	f.overloads = s.overloads[name]
	f.isWrapped = !definition.isDecoratedOnlyWith(known...)
	return f
}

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

// loosened is for a function whose wrapper may pass it other arguments, or take keywords of its own.
func (d *distribution) loosened(signature exports.Signature) exports.Signature {
	takes := func(name string) bool { return signature.Takes(name) || d.code.MayMake(name) }
	return exports.Signature{TakesMore: true, TakesKeyword: takes}
}

// isLoose reports whether a call may work that does not fit its parameters.
func (f *function) isLoose() bool { return f.isWrapped || f.in.isStub }

func (f *function) Signatures() []exports.Signature { return f.signaturesOn(exports.Unknown{}) }

// signaturesOn gives its own last. That decides whether a call works, and its overloads what the call gives.
func (f *function) signaturesOn(self exports.Thing) []exports.Signature {
	if _, _, rest := f.definition(); rest.Inside(0).Index("lambda") >= 0 { // its commas are not the list's
		return nil
	}
	if f.isLoose() {
		return []exports.Signature{f.in.of.loosened(f.signature())}
	}
	var all []exports.Signature
	for _, each := range f.overloads {
		overload := newFunction(f.in, each)
		signature := overload.signature()
		signature.Result = func() exports.Thing { return overload.resultOn(self) }
		all = append(all, signature)
	}
	return append(all, f.signature())
}

func (f *function) signature() exports.Signature {
	_, _, rest := f.definition()
	var signature exports.Signature
	isAfterStar := false
	var written []string
	for item := range rest.Inside(0).Split(",") {
		written = append(written, writtenParameter(item))
		switch first := item.At(0); {
		case first.Is("/"):
			for i := range signature.Parameters {
				signature.Parameters[i].ByKeyword = false
			}
		case first.Is("**"):
			signature.TakesKeyword = func(name string) bool { return f.takesKeyword(item.At(1).Text, name) }
		case first.Is("*"):
			isAfterStar = true
			signature.TakesMore = item.Len() > 1
		default:
			signature.Parameters = append(signature.Parameters, exports.Parameter{
				Name:       first.Text,
				ByPosition: !isAfterStar,
				ByKeyword:  true,
				IsRequired: item.Index("=") < 0,
			})
		}
	}
	signature.Written = "(" + strings.Join(written, ", ") + ")"
	return signature
}

// writtenParameter leaves out its type and its default, which would bury the names.
func writtenParameter(item lex.Span) string {
	written := item.At(0).Text
	if item.At(0).IsAny("*", "**") {
		written += item.At(1).Text
	}
	if item.Index("=") >= 0 {
		written += "=…"
	}
	return written
}

// callsHook reports whether it calls a method of a name, without a look at its parameters.
func (d *distribution) callsHook(name string) bool {
	isDistinctive := strings.Contains(strings.Trim(name, "_"), "_")
	isCalled := d.code.MayHave("self."+name+"(") || isDistinctive && d.code.MayHave("."+name+"(")
	return isCalled && !d.code.MayHave("signature(", "getfullargspec(", "co_argcount")
}

// boundMethod is a method whose first parameter is given.
type boundMethod struct {
	*function
	// self is the zero value for a method of the class itself.
	self instance
}

func (m boundMethod) Signatures() []exports.Signature {
	_, name, _ := m.definition()
	if m.self.mayBeSubclass && m.in.of.definitionsOf(name) != 1+len(m.overloads) {
		return []exports.Signature{m.in.of.loosened(m.signature())}
	}
	signatures := m.signaturesOn(m.receiver())
	if m.isLoose() {
		return signatures
	}
	for i := range signatures {
		signature := &signatures[i]
		if len(signature.Parameters) == 0 || !signature.Parameters[0].ByPosition {
			return nil
		}
		rest := strings.TrimPrefix(signature.Written, "("+signature.Parameters[0].Name)
		signature.Written = "(" + strings.TrimPrefix(rest, ", ")
		signature.Parameters = signature.Parameters[1:]
		signature.IsHook = func() bool { return m.in.of.callsHook(name) }
	}
	return signatures
}

func (m boundMethod) Result() exports.Thing { return m.resultOn(m.receiver()) }

func (m boundMethod) receiver() exports.Thing {
	if m.self.of == nil {
		return exports.Unknown{}
	}
	return m.self
}
