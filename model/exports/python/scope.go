package python

import (
	"slices"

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
	// standard counts those of the meanings that are imports from typing or its like.
	standard map[string]int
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
	isImported    map[string]bool
	// found has the names that were looked up.
	found map[string]exports.Thing
}

func readScope(in *module, owner *class, block lex.Span) *scope {
	s := &scope{
		in:         in,
		isImported: map[string]bool{},
		owner:      owner,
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
	if line.At(1).Is(":") && s.readAssignment(line) {
		return
	}
	for rest := line; rest.Index("=") >= 0 && !s.readAssignment(rest); rest = rest.From(rest.Index("=") + 1) {
		if name := rest.At(0).Text; rest.At(1).Is("=") && rest.At(3).Is("=") && s.owner == nil { // a = b = value
			next := rest.From(2)
			s.bind(name, func() exports.Thing { return s.in.named(next) })
			continue
		}
		for target := range rest.To(rest.Index("=")).Split(",") {
			if target.Len() == 1 || target.At(1).Is(":") {
				s.bind(target.At(0).Text, unknown)
			}
		}
	}
}

// readAssignment reports whether a line gives one name a type, or a value that can be followed.
func (s *scope) readAssignment(line lex.Span) bool {
	value := line.From(2)
	isAlias := line.At(1).Is("=") && value.Len() == 2*len(dotted(value))-1
	switch name := line.At(0); {
	case name.Kind != lex.Name, name.IsAny("else", "try", "except", "finally"), value.Len() == 0:
		return false
	case line.At(1).Is(":"):
		s.bind(name.Text, func() exports.Thing { return s.in.annotated(value.To(value.Index("=")), exports.Unknown{}) })
	case s.owner != nil: // it may be a descriptor, or a method under another name
		return false
	case isAlias:
		s.bind(name.Text, func() exports.Thing { return s.in.named(value) })
	case line.At(1).Is("=") && value.Index("=") < 0:
		s.bind(name.Text, func() exports.Thing { return s.in.made(value) })
	default:
		return false
	}
	return true
}

func (s *scope) spell(code lex.Span) {
	for _, token := range code.All() {
		if token.Kind == lex.Name || token.Kind == lex.String {
			s.spelled[token.Text] = true
		}
	}
}

func (s *scope) readImport(list lex.Span) {
	for item := range list.Split(",") {
		names := dotted(item)
		if len(names) == 0 {
			continue
		}
		name := names[0]
		if at := item.Index("as"); at >= 0 {
			name = item.At(at + 1).Text
		} else if names = names[:1]; s.bound[name] != nil {
			continue // `import kiln.oven` after `import kiln`
		}
		s.bind(name, func() exports.Thing { return s.in.imported(0, names) })
		s.noteImport(name, names)
	}
}

func (s *scope) readFromImport(line lex.Span) {
	dots := 0
	for ; line.At(0).IsAny(".", "..", "..."); line = line.From(1) {
		dots += len(line.At(0).Text)
	}
	at := line.Index("import")
	source := dotted(line.To(at))
	from := func() exports.Thing { return s.in.imported(dots, source) }
	list := line.From(at + 1)
	if list.At(0).Is("(") {
		list = list.Inside(0)
	}
	for item := range list.Split(",") {
		if item.At(0).Is("*") {
			s.wildcards = append(s.wildcards, from)
			continue
		}
		name := item.At(0).Text
		s.bind(item.At(item.Len()-1).Text, func() exports.Thing { return takenFrom(from(), name, s.in) })
		if local := item.At(item.Len() - 1).Text; dots == 0 && local == name {
			s.noteImport(name, source)
		} else {
			s.noteImport(local, nil)
		}
	}
}

var standardModules = []string{"typing", "typing_extensions", "collections", "pathlib", "builtins"}

func (s *scope) noteImport(name string, source []string) {
	s.isImported[name] = true
	if len(source) > 0 && slices.Contains(standardModules, source[0]) {
		s.standard[name]++
	}
}

// takenFrom knows that a package which imports from itself means its submodule.
func takenFrom(source exports.Thing, name string, by *module) exports.Thing {
	if source == exports.Thing(by) {
		return by.submodule(name)
	}
	return down(source, []string{name})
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
