package rust

import (
	"path"
	"slices"
	"sync"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// written is an item as its source has it.
type written struct {
	attributes []lex.Span
	isPublic   bool
	// code begins with its keyword, and ends with its block or before its semicolon.
	code lex.Span
}

var qualifiers = []string{"unsafe", "async", "default", "auto"}

func (m *module) read(rest lex.Span) {
	for rest.Len() > 0 {
		var next written
		for rest.At(0).Is("#") {
			if rest = rest.From(1); rest.At(0).Is("!") {
				rest = rest.From(1)
			}
			next.attributes = append(next.attributes, rest.Inside(0))
			rest = rest.After(0)
		}
		if rest.At(0).Is("pub") {
			rest = rest.From(1)
			if next.isPublic = !rest.At(0).Is("("); !next.isPublic {
				rest = rest.After(0)
			}
		}
		for rest.At(0).IsAny(qualifiers...) || rest.At(0).Is("const") && !rest.At(2).Is(":") {
			rest = rest.From(1)
		}
		next.code = rest.To(lengthOf(rest))
		m.add(next)
		rest = rest.From(max(1, next.code.Len()))
	}
}

func lengthOf(item lex.Span) int {
	if item.At(0).IsAny("use", "const", "static", "type") {
		return item.Index(";")
	}
	end := item.Index(";", "{")
	if item.At(end).Is("{") {
		return item.Next(end)
	}
	return end
}

func unknown() exports.Thing { return exports.Unknown{} }

func (m *module) add(next written) {
	code := next.code
	name := code.At(1).Text
	for _, attribute := range next.attributes {
		m.spell(attribute)
	}
	switch keyword := code.At(0); {
	case keyword.IsAny("impl", "macro_rules"), code.Len() == 0:
	case keyword.Is("mod"):
		m.bind(name, next, sync.OnceValue(func() exports.Thing { return m.submodule(name, next) }))
	case keyword.Is("use"):
		m.addImports(nil, code.From(1), next)
	case keyword.Is("enum"):
		found := &enum{of: m.of, body: code.Inside(code.Index("{"))}
		m.bind(name, next, func() exports.Thing { return found })
	case keyword.IsAny("fn", "struct", "union", "trait", "type", "const", "static", "macro") && name != "mut":
		m.bind(name, next, unknown)
	case code.Index("!") > 0:
		m.macros = append(m.macros, code.At(code.Index("!")-1).Text)
		m.isOpen = m.isOpen || hasWildcard(code)
	default:
		m.spell(code)
	}
}

func hasWildcard(code lex.Span) bool {
	for at, token := range code.All() {
		if token.Is("*") && code.At(at-1).Is("::") {
			return true
		}
	}
	return false
}

func (m *module) spell(code lex.Span) {
	for _, token := range code.All() {
		m.spelled[token.Text] = true
	}
}

func (m *module) bind(name string, as written, meaning func() exports.Thing) {
	m.items[name] = append(m.items[name], item{as.isPublic, meaning})
	if slices.ContainsFunc(as.attributes, mayDerive) {
		m.derivers = append(m.derivers, name)
	}
}

var plainAttributes = []string{
	"cfg", "doc", "allow", "deprecated", "inline", "must_use", "repr", "non_exhaustive", "macro_use", "derive",
	"Debug", "Clone", "Copy", "Default", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash",
}

// mayDerive reports whether an attribute may be a macro that adds items.
func mayDerive(attribute lex.Span) bool {
	names := attribute.To(1)
	if attribute.At(0).Is("derive") {
		names = attribute
	}
	return slices.ContainsFunc(names.All(), func(token lex.Token) bool {
		return token.Kind == lex.Name && !token.IsAny(plainAttributes...)
	})
}

func (m *module) submodule(name string, as written) exports.Thing {
	folder := path.Join(m.folder, name)
	// Its file may be another, or a macro may rewrite it.
	isOdd := func(attribute lex.Span) bool { return attribute.Has("path") || attribute.Index("::") >= 0 }
	switch block := as.code.Index("{"); {
	case slices.ContainsFunc(as.attributes, isOdd):
		return exports.Unknown{}
	case block >= 0:
		inner := newModule(m.of, m, folder)
		inner.read(as.code.Inside(block))
		return inner
	}
	return m.of.moduleIn(m, folder, folder+".rs", folder+"/mod.rs")
}

// addImports reads a tree of `use`, below the path that leads to it.
func (m *module) addImports(path []string, tree lex.Span, as written) {
	path = slices.Clone(path)
	if len(path) == 0 && tree.At(0).Is("::") { // another crate, whatever is named so here
		path = []string{"::"}
	}
	for ; tree.At(0).Kind == lex.Name && !tree.At(0).Is("as") || tree.At(0).Is("::"); tree = tree.From(1) {
		if tree.At(0).Kind == lex.Name && (len(path) == 0 || !tree.At(0).Is("self")) {
			path = append(path, tree.At(0).Text)
		}
	}
	meaning := func() exports.Thing { return m.at(path) }
	switch next := tree.At(0); {
	case next.Is("{"):
		for branch := range tree.Inside(0).Split(",") {
			m.addImports(path, branch, as)
		}
	case next.Is("*") && as.isPublic:
		m.wildcards = append(m.wildcards, meaning)
	case next.Is("as"):
		m.bind(tree.At(1).Text, as, meaning)
	case len(path) > 0 && !next.Is("*"):
		m.bind(path[len(path)-1], as, meaning)
	}
}
