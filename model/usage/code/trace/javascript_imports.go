package trace

import (
	"strings"

	"changelens/model/internal/lex"
)

func (r *reader) scriptModule(token lex.Token) *node {
	if isLocalScript(token.Text) {
		return &node{form: module, name: token.Text, scope: r.top}
	}
	if r.isExact {
		return r.written(&node{form: module, name: token.Text, scope: r.top, passive: true}, token.Start)
	}
	return r.splitModule(withoutScriptEnding(token.Text), token.Start)
}

func isLocalScript(specifier string) bool {
	first, _, _ := strings.Cut(specifier, "/")
	return first == "@" || first == "" || strings.ContainsAny(first[:1], ".~#$")
}

// withoutScriptEnding leaves the name of a package such as chart.js alone.
func withoutScriptEnding(specifier string) string {
	slashes := strings.Count(specifier, "/")
	isPackage := slashes == 0 || slashes == 1 && specifier[0] == '@'
	if ending := specifier[len(withoutEnding(specifier)):]; !isPackage && strings.HasSuffix(ending, "js") {
		return withoutEnding(specifier)
	}
	return specifier
}

// readRequire reads require("kiln") and import("kiln").
func readRequire(r *reader) *node {
	if !r.ahead(1).Is("(") || r.ahead(2).Kind != lex.String || r.ahead(3).Is("+") {
		return nil
	}
	imported := r.scriptModule(r.ahead(2))
	r.importAt(r.ahead(2).Start).IsRequired = r.peek().Is("require")
	r.at++
	r.next()
	if r.peek().Is(".") && r.ahead(1).Is("then") && r.ahead(2).Is("(") {
		r.at += 2
		giveTo(r.group(), imported)
		return nil
	}
	return r.chain(imported)
}

// readDefine reads AMD's define(["kiln"], function (kiln) { }).
func readDefine(r *reader) *node {
	if !r.ahead(1).Is("(") || !r.ahead(2).Is("[") {
		return nil
	}
	r.at++
	var modules []*node
	r.each(func() {
		if !r.peek().Is("[") {
			giveTo(r.expression(), modules...)
			return
		}
		r.each(func() {
			var loaded *node
			if r.peek().Kind == lex.String {
				loaded = r.scriptModule(r.next())
			} else {
				r.expression()
			}
			modules = append(modules, loaded)
		})
	})
	return nil
}

// giveTo notes that a function which is written in place is called with these arguments.
func giveTo(function *node, arguments ...*node) {
	if function != nil && function.form == defined && function.scope.isFunction {
		function.scope.calls = append(function.scope.calls, writtenCall{arguments: arguments})
	}
}

// moduleAfterFrom looks ahead for the module of an import or an export, and gives the index after it.
func (r *reader) moduleAfterFrom() (*node, int) {
	const mostParts = 8
	at := r.at
	for range mostParts {
		token := r.token(at)
		if token.Kind == lex.String && (at == r.at || r.token(at-1).Is("from")) {
			return r.scriptModule(token), at + 1
		}
		if token.IsAny(";", "=", "(", "import", "export") {
			break
		}
		at = max(at, token.Close) + 1
	}
	return nil, 0
}

func readScriptImport(r *reader) *node {
	if r.ahead(1).IsAny("(", ".") {
		return readRequire(r)
	}
	r.at++
	from, end := r.moduleAfterFrom()
	for r.at < end-2 {
		switch token := r.peek(); {
		case token.Is("{"):
			r.each(func() { r.importName(from) })
		case token.Is("*") && r.ahead(1).Is("as"):
			r.alias(r.top, r.ahead(2).Text, from, 0)
			r.at += 3
		case token.Kind == lex.Name && (!token.Is("type") || r.at == end-3):
			r.importAt(r.token(end - 1).Start).IsDefault = true
			r.alias(r.top, token.Text, r.defaultOf(from, r.next()), 0)
		default:
			r.next()
		}
	}
	r.at = max(r.at, end)
	return nil
}

// defaultOf takes the name that an import gives a module's default export.
func (r *reader) defaultOf(from *node, name lex.Token) *node {
	taken := memberOf(from, "default")
	if r.isExact {
		r.written(taken, name.Start)
		taken.end = name.Start + len(name.Text)
		taken.passive = true
	}
	return taken
}

func (r *reader) importName(from *node) {
	if r.peek().Is("type") && r.ahead(1).Kind == lex.Name && !r.ahead(1).Is("as") {
		r.at++
	}
	r.importAs(r.importedPath(from, ""))
}

func readExport(r *reader) *node {
	r.at++
	r.setsAllExports = r.setsAllExports || r.peek().Is("=")
	if r.take("default", "=") {
		r.exportDefault(r.expression())
		return nil
	}
	if r.ahead(1).IsAny("{", "*") {
		r.take("type")
	}
	if !r.peek().IsAny("{", "*") {
		value := r.expression()
		if value != nil && value.form == defined {
			value.scope.isShared = true
		}
		return value
	}
	from, end := r.moduleAfterFrom()
	switch {
	case r.peek().Is("{") && r.afterBracket(r.at).Is("from"):
		r.each(func() { r.importName(from) })
	case r.peek().Is("{"):
		r.each(r.exportName)
		return nil
	case r.ahead(1).Is("as"):
		r.alias(r.top, r.ahead(2).Text, from, 0)
	default:
		r.top.bases = append(r.top.bases, from)
	}
	r.at = max(r.at, end)
	return nil
}

func (r *reader) exportName() {
	if !r.isAtName() {
		return
	}
	value := r.variable(r.next())
	value.passive = true
	if r.take("as") && r.isAtName() {
		r.bind(r.next().Text, value)
	}
}

func (r *reader) exportDefault(value *node) {
	r.top.bind("default", binding{value: value})
	r.top.bases = append(r.top.bases, value)
}

// export reads an assignment to module.exports, or to one of its members.
func (r *reader) export(target, value *node) {
	switch {
	case r.language.Family != JavaScript || target.of == nil:
	case target.name == "exports" && target.of.name == "module":
		r.setsAllExports = true
		r.exportDefault(value)
	case target.of.name == "exports":
		if r.exports.names == nil {
			r.top.bases = append(r.top.bases, r.exports.as(defined))
		}
		r.exports.bind(target.name, binding{value: value})
		target.form = constant
	}
}
