package python

import (
	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// scope has the names that the statements of a module or a class give it.
type scope struct {
	in *module
	// owner is nil for a module's.
	owner *class
	// bound gives the meanings of each name that is assigned, defined or imported.
	bound map[string][]func() exports.Thing
	// isImported has the names that an import binds. standard counts those of a name's that are from typing or its like.
	isImported map[string]bool
	standard   map[string]int
	// overloads has the defs that are only there for type checkers.
	overloads map[string][]statement
	// spelled has the other names and strings of those statements. A loop or a call may bind one.
	spelled map[string]bool
	// wildcards are the modules whose names it imports whole.
	wildcards []func() exports.Thing
	// fallback is the last def of __getattr__, or the zero value.
	fallback statement
	// fallbackMaker is what __getattr__ is set to, where that is no def.
	fallbackMaker lex.Span
	// found has the names that were looked up.
	found map[string]exports.Thing
}

func readScope(in *module, owner *class, block lex.Span) *scope {
	s := &scope{
		in:         in,
		owner:      owner,
		isImported: map[string]bool{},
		standard:   map[string]int{},
		overloads:  map[string][]statement{},
		bound:      map[string][]func() exports.Thing{},
		spelled:    map[string]bool{},
		found:      map[string]exports.Thing{},
	}
	s.read(block)
	return s
}

func unknown() exports.Thing { return exports.Unknown{} }

func (s *scope) read(block lex.Span) {
	for each := range statementsIn(block) {
		switch keyword, name, _ := each.definition(); {
		case keyword == "def" && each.isDecoratedWith("overload"):
			s.spelled[name] = true
			s.overloads[name] = append(s.overloads[name], each)
		case keyword == "def" && each.isDecoratedWith("setter", "deleter") && s.bound[name] != nil:
		case keyword == "def":
			if name == "__getattr__" {
				s.fallback = each
			}
			s.bind(name, func() exports.Thing { return s.readFunction(each) })
		case keyword == "class":
			s.bind(name, func() exports.Thing { return readClass(s.in, each) })
		case each.header.At(0).Is("import"):
			s.readImport(each.header.From(1))
		case each.header.At(0).Is("from"):
			s.readFromImport(each.header.From(1))
		default:
			s.readPlain(each.header)
			s.readBranch(each.body)
		}
	}
}

// readBranch trusts no def in a block, which may be for type checkers or for another Python.
func (s *scope) readBranch(block lex.Span) {
	s.read(block)
	for each := range statementsIn(block) {
		if keyword, name, _ := each.definition(); keyword == "def" {
			s.bind(name, unknown)
		}
	}
}

func (s *scope) bind(name string, meaning func() exports.Thing) {
	var found exports.Thing
	s.bound[name] = append(s.bound[name], func() exports.Thing {
		if found == nil {
			found = exports.Unknown{} // for a meaning that is made of itself
			found = s.in.of.follow(meaning)
		}
		return found
	})
}

func (s *scope) readPlain(line lex.Span) {
	s.spell(line)
	if at := line.Index("="); line.To(at).Has("__getattr__") {
		s.fallbackMaker = line.From(at + 1)
	}
	if line.At(0).Is("__all__") && s.owner == nil {
		s.in.readAll(line)
	}
	if line.Index("import") >= 0 && line.Index("*") >= 0 { // after a colon, on the line of its if or try
		s.wildcards = append(s.wildcards, unknown)
	}
	if line.At(1).Is(":") && !line.At(0).IsAny("else", "try", "except", "finally") {
		annotation := line.To(line.Index("=")).From(2)
		s.bind(line.At(0).Text, func() exports.Thing { return s.in.annotated(annotation, exports.Unknown{}) })
		return
	}
	for rest := line; rest.Index("=") >= 0; rest = rest.From(rest.Index("=") + 1) {
		s.readAssignment(rest.To(rest.Index("=")), rest.From(rest.Index("=")+1))
	}
}

// readAssignment follows no value in a class, where that may be a descriptor.
func (s *scope) readAssignment(targets, rest lex.Span) {
	value := rest.To(rest.Index("=")) // in `a = b = c`, a is what b is
	if targets.Len() == 1 && s.owner == nil {
		s.bind(targets.At(0).Text, func() exports.Thing { return evaluate(value, s.in.variable) })
		return
	}
	for target := range targets.Split(",") {
		if target.Len() == 1 || target.At(1).Is(":") {
			s.bind(target.At(0).Text, unknown)
		}
	}
}

func (s *scope) spell(code lex.Span) {
	for _, token := range code.All() {
		if token.Kind == lex.Name || token.Kind == lex.String {
			s.spelled[token.Text] = true
		}
	}
}

// once looks a name up only the first time, which also ends a ring of bases or of wildcard imports.
func (s *scope) once(name string, lookUp func(string) exports.Thing) exports.Thing {
	if s.found[name] == nil {
		s.found[name] = exports.Unknown{}
		s.found[name] = s.in.of.follow(func() exports.Thing { return lookUp(name) })
	}
	return s.found[name]
}

// meaning gives Unknown for a name with several, and false for one that is not bound.
func (s *scope) meaning(name string) (exports.Thing, bool) {
	found := make([]exports.Thing, len(s.bound[name]))
	for i, meaning := range s.bound[name] {
		found[i] = meaning()
	}
	return exports.OnlyOne(found), len(found) > 0
}
