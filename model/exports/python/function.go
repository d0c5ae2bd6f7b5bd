package python

import (
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

type function struct {
	exports.Unknown
	statement
	in *module
}

func readFunction(in *module, definition statement) exports.Thing {
	// Any other decorator may put something else in its place.
	if !definition.isDecoratedOnlyWith("staticmethod", "classmethod", "final", "override", "contextmanager") {
		return exports.Unknown{}
	}
	return &function{statement: definition, in: in}
}

func (f *function) Signature() *exports.Signature {
	_, _, rest := f.definition()
	if rest.Inside(0).Index("lambda") >= 0 { // its commas are not the list's
		return nil
	}
	signature := &exports.Signature{}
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
			signature.TakesAnyKeyword = true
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

// resultType gives the annotation after the arrow, if it is one plain name that a call gives at once.
func (f *function) resultType() lex.Span {
	_, _, rest := f.definition()
	rest = rest.After(0)
	if !rest.At(0).Is("->") || f.header.At(0).Is("async") || f.isDecoratedWith("contextmanager") {
		return lex.Span{}
	}
	annotation := rest.To(rest.Index(":")).From(1)
	if annotation.Len() == 1 && annotation.At(0).Kind == lex.String {
		annotation = lex.Python.Span(annotation.At(0).Text)
	}
	if annotation.Index("|") >= 0 {
		return lex.Span{}
	}
	return annotation
}

func (f *function) Result() exports.Thing { return f.in.named(f.resultType()).Instance() }

// givesItself reports whether a method returns its own object, and nothing else.
func (f *function) givesItself() bool {
	returns := 0
	for at, token := range f.body.All() {
		if !token.Is("return") {
			continue
		}
		returns++
		if after := f.body.At(at + 2); !f.body.At(at+1).Is("self") || after.Kind != lex.End && !after.IsAny(";", lex.Dedent) {
			return false
		}
	}
	return returns > 0 && !f.header.At(0).Is("async")
}

// boundMethod is a method whose first parameter is given.
type boundMethod struct {
	*function
	// self is the zero value for a method of the class itself.
	self instance
}

func (m boundMethod) Signature() *exports.Signature {
	_, name, _ := m.definition()
	signature := m.function.Signature()
	mayBeOverridden := m.self.mayBeSubclass && m.in.of.definitionsOf(name) != 1
	if signature == nil || len(signature.Parameters) == 0 || !signature.Parameters[0].ByPosition || mayBeOverridden {
		return nil
	}
	rest := strings.TrimPrefix(signature.Written, "("+signature.Parameters[0].Name)
	signature.Written = "(" + strings.TrimPrefix(rest, ", ")
	signature.Parameters = signature.Parameters[1:]
	return signature
}

func (m boundMethod) Result() exports.Thing {
	if m.self.of != nil && m.givesItself() {
		return m.self
	}
	return m.function.Result()
}
