package trace

import (
	"strings"

	"changelens/model/internal/lex"
)

// importedPath reads the a.b.c of an import, and gives its last node.
func (r *reader) importedPath(from *node, separator string) *node {
	for r.isAtName() {
		token := r.next()
		if from == nil {
			from = &node{form: module, name: token.Text, scope: r.top}
		} else {
			from = r.member(from, token)
			from.passive = true
			from.isModule = separator == "."
		}
		if r.ahead(1).Kind != lex.Name || !r.take(separator) {
			break
		}
	}
	return from
}

// importAs binds what was imported under its own name, or the one after "as".
func (r *reader) importAs(imported *node) {
	if imported == nil {
		return
	}
	name := imported.name
	if r.take("as") && r.isAtName() {
		name = r.next().Text
	}
	r.alias(r.scope, name, imported, 0)
}

// splitModule gives the node for an import's string, whose parts after the first may be subjects.
func (f *file) splitModule(path string, start int) *node {
	parts := strings.Split(path, "/")
	n := &node{form: module, name: parts[0], scope: f.top}
	loaded := Import{Start: start, End: start + len(path)}
	for _, part := range parts {
		loaded.Path = append(loaded.Path, Step{Name: part})
	}
	f.imports = append(f.imports, loaded)
	for i, part := range parts[1:] {
		start += len(parts[i]) + 1
		n = f.written(memberOf(n, part), start)
		n.passive = true
	}
	return n
}

// importAt gives the import whose string begins at an offset, if that is the last one read.
// One of the project's own modules has none, and gets a blank.
func (f *file) importAt(start int) *Import {
	if last := len(f.imports) - 1; last >= 0 && f.imports[last].Start == start {
		return &f.imports[last]
	}
	return &Import{}
}

// calledModules gives the calls of what require() gave.
func (f *file) calledModules() []Import {
	var calls []Import
	for _, written := range f.calls {
		n := written.function
		if n.form != variable || f.language.Family != JavaScript {
			continue
		}
		if held, _ := n.scope.lookUp(n); held.value != nil && held.value.form == module {
			path := []Step{{Name: held.value.name}}
			calls = append(calls, Import{Path: path, Start: n.start, End: n.end, IsDefault: true, IsCall: true})
		}
	}
	return calls
}
