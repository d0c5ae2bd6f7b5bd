package python

import (
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// module is a file, or a folder with its __init__.py.
type module struct {
	exports.Unknown
	*scope
	of     *distribution
	name   string
	parent *module
	// entries are the names in its folder, if it is a package.
	entries   []string
	isPackage bool
	// isRead is false for one that is compiled, too large, or a folder with no __init__.py.
	isRead bool
	// isOpen says that it may have any name. changesImports says that any module below it may too.
	isOpen, changesImports bool
	// callsSetattr says that it may give any of its classes any name.
	callsSetattr bool
}

func readModule(of *distribution, name string, parent *module) *module {
	m := &module{of: of, name: name, parent: parent}
	m.entries, m.isPackage = of.files.NamesIn(name)
	text, isRead := of.files.Text(name + "/__init__.py")
	if !isRead {
		text, isRead = of.files.Text(name + ".py")
		m.isPackage = m.isPackage && !isRead
	}
	m.callsSetattr = strings.Contains(text, "setattr(")
	m.isRead = isRead
	code := lex.Python.Span(text)
	m.scope = readScope(m, code)
	m.changesImports = changesImports(code) || parent != nil && parent.changesImports
	m.isOpen = !isRead || m.changesImports || m.makesNames(code)
	return m
}

func (m *module) Member(name string) exports.Thing {
	found := m.find(name)
	if exports.IsMissing(found) && m.mayGet(name) {
		return exports.Unknown{}
	}
	return found
}

// mayGet reports whether it may have a name from outside its own file. Its stub may declare a type for checkers alone.
func (m *module) mayGet(name string) bool {
	stubs := m.of.files.CodeOf([]string{m.name + ".pyi", m.name + "/__init__.pyi"})
	own := path.Base(m.name)
	isRegistered := m.of.code.MayHave("setattr(sys.modules") && m.of.code.MayHaveWord(name)
	isSet := m.of.code.MayHave(own+"."+name+" = ", own+".__dict__.update(", own+".__dict__[")
	return m.of.isPlaceholder() || stubs.MayHaveWord(name) || isRegistered || isSet
}

// Submodule goes by the files, since no variable and no __getattr__ serves an import of a module.
func (m *module) Submodule(name string) exports.Thing {
	if found := m.submodule(name); isKnown(found) {
		return found
	}
	if !m.isRead || m.changesImports || m.of.isPlaceholder() || m.of.mayRegister(name) {
		return exports.Unknown{}
	}
	return exports.Missing{}
}

func isKnown(thing exports.Thing) bool {
	_, isUnknown := thing.(exports.Unknown)
	return !isUnknown
}

// find goes by the module's own statements.
func (m *module) find(name string) exports.Thing { return m.once(name, m.lookUp) }

func (m *module) lookUp(name string) exports.Thing {
	meaning, isBound := m.meaning(name)
	if isBound && m.wildcards != nil { // one of those may replace it
		meaning = exports.OnlyOne([]exports.Thing{meaning, m.fromWildcards(name)})
	}
	switch below := m.submodule(name); {
	case isBound && !isKnown(below):
		return meaning
	case isBound && below != meaning: // an import of it may mean either
		return exports.Unknown{}
	case isKnown(below):
		return below
	}
	found := m.fromWildcards(name)
	isBuiltIn := strings.HasPrefix(name, "__") && name != "__version__"
	if exports.IsMissing(found) && (m.isOpen || m.spelled[name] || isBuiltIn) {
		return exports.Unknown{}
	}
	return found
}

func (m *module) fromWildcards(name string) exports.Thing {
	found := make([]exports.Thing, len(m.wildcards))
	for i, source := range m.wildcards {
		found[i] = findIn(source(), name)
	}
	return exports.OnlyOne(found)
}

// submodule gives Unknown if there is none.
func (m *module) submodule(name string) exports.Thing {
	isIt := func(entry string) bool { return entry == name || strings.HasPrefix(entry, name+".") }
	if !m.isPackage || !slices.ContainsFunc(m.entries, isIt) {
		return exports.Unknown{}
	}
	return m.of.moduleAt(m.name+"/"+name, m)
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

// named gives what some code that begins with a.b.c means in the module.
func (m *module) named(code lex.Span) exports.Thing {
	names := dotted(code)
	if len(names) == 0 {
		return exports.Unknown{}
	}
	return down(m, names)
}
