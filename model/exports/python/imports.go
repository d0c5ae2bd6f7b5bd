package python

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file reads and follows the imports of a package's own modules.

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
		local := item.At(item.Len() - 1).Text
		s.bind(local, func() exports.Thing { return takenFrom(from(), name, s.in) })
		if dots == 0 && local == name {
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

// imported gives the module that one of its imports names, after so many dots.
func (m *module) imported(dots int, names []string) exports.Thing {
	var found exports.Thing = namespace{of: m.of}
	if dots > 0 {
		from := m
		if m.isPackage {
			dots--
		}
		for ; dots > 0 && from != nil; dots-- {
			from = from.parent
		}
		if from == nil {
			return exports.Unknown{}
		}
		found = from
	}
	for _, name := range names {
		if above, isModule := found.(*module); isModule {
			found = above.submodule(name)
		} else {
			found = found.Member(name)
		}
	}
	return found
}

// fromWildcards gives what the last `from kiln import *` with a name brings.
func (m *module) fromWildcards(name string) exports.Thing {
	var found exports.Thing = exports.Missing{}
	for _, wildcard := range slices.Backward(m.wildcards) {
		source, isOwn := wildcard().(*module)
		if !isOwn {
			return exports.Unknown{}
		}
		isLeftOut := source.isAllWritten && !source.all[name] && !source.all["__getattr__"]
		givesAll := source.bound["__all__"] == nil
		switch thing := source.find(name); {
		case exports.IsMissing(thing), isLeftOut:
		case source.all[name], givesAll && source.bound[name] != nil:
			return thing
		case givesAll && exports.IsKnown(thing) && exports.IsMissing(found):
			return thing
		default:
			found = exports.Unknown{}
		}
	}
	return found
}

// readAll reads a line that sets or extends __all__.
func (m *module) readAll(line lex.Span) {
	list := line.From(line.Index("=") + 1)
	isWritten := list.At(0).Close > 0 && list.After(0).Len() == 0 && !slices.ContainsFunc(list.All(), isName)
	m.isAllWritten = isWritten && line.Index("=") >= 0 && (m.isAllWritten || m.all == nil)
	if m.all == nil {
		m.all = map[string]bool{}
	}
	for _, token := range line.All() {
		m.all[token.Text] = m.all[token.Text] || token.Kind == lex.String
	}
}
