package python

import (
	"path"
	"slices"
	"strings"
	"sync"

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
	refusals  func() (bool, map[string]string)
}

// longestBody bounds, in tokens, the functions whose code is followed.
const longestBody = 4000

func newFunction(in *module, definition statement) *function {
	f := &function{
		statement: definition,
		in:        in,
		results:   map[exports.Thing]exports.Thing{},
		variables: map[string]exports.Thing{},
		keywords:  map[string]bool{},
	}
	f.refusals = sync.OnceValues(f.readRefusals)
	return f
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

// isLoose reports whether a call may work that does not fit its parameters.
func (f *function) isLoose() bool {
	_, name, _ := f.definition()
	owner := path.Base(f.in.name)
	if f.owner != nil {
		owner = f.owner.name
	}
	return f.isWrapped || f.in.isStub || f.in.of.mayRebind(owner, name)
}

func (f *function) Signatures() []exports.Signature { return f.signaturesOn(exports.Unknown{}) }

// signaturesOn gives those of its overloads, which tell what a call gives, and then its own.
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
	all = append(all, f.signature())
	for i := range all {
		all[i].Fails, all[i].Refusals = f.refusals()
	}
	return all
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
