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
	for i, part := range parts[1:] {
		start += len(parts[i]) + 1
		n = f.written(memberOf(n, part), start)
		n.passive = true
	}
	return n
}
