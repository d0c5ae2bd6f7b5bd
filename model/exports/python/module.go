package python

import (
	"path"
	"slices"
	"strings"
	"sync"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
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
	// isRead is false for one that is too large, compiled with no stub, or a folder with no __init__.py.
	isRead bool
	// isStub says that only its types are read, which may leave things out.
	isStub bool
	stubs  *exports.Code
	// all has the strings of its __all__. isAllWritten says that there are no more.
	all          map[string]bool
	isAllWritten bool
	open         func() openness
	// changesImports says that there may be modules below it which have no file.
	changesImports bool
	// callsSetattr says that it may give any of its classes any name.
	callsSetattr bool
	// copiesNames reports whether it may take names from outside the distribution's code.
	copiesNames func() bool
}

func readModule(of *distribution, name string, parent *module) *module {
	m := &module{of: of, name: name, parent: parent}
	text := m.readText()
	m.callsSetattr = strings.Count(text, "setattr(") > strings.Count(text, "setattr(self,")
	code := lex.Python.Span(text)
	m.scope = readScope(m, nil, code)
	m.copiesNames = sync.OnceValue(func() bool { return m.mayCopyNames(code) })
	m.isAllWritten = m.isAllWritten && strings.Count(text, "__all__") == len(m.bound["__all__"])
	changesImportsItself := changesImports(code)
	m.changesImports = changesImportsItself || parent != nil && parent.changesImports
	m.bindGlobals(code)
	isShared := m.isPackage && changesImportsItself && code.Has("__path__", "meta_path", "declare_namespace")
	m.open = func() openness {
		m.open = func() openness { return fromAnywhere } // for the look-ups that the answer needs
		found := max(m.readOpenness(code), m.opennessOfFallback(), opennessIf(m.changesImports || m.isStub, fromOwnCode))
		found = max(found, opennessIf(isShared || !m.isRead, fromAnywhere))
		m.open = func() openness { return found }
		return found
	}
	return m
}

// readText takes its stub where it has no source.
func (m *module) readText() string {
	files := m.of.files
	stubs := []string{m.name + ".pyi", m.name + "/__init__.pyi"}
	m.stubs = files.CodeOf(stubs)
	m.entries, m.isPackage = files.NamesIn(m.name)
	for _, name := range slices.Concat([]string{m.name + "/__init__.py", m.name + ".py"}, stubs) {
		if text, isRead := files.Text(name); isRead {
			m.isRead = true
			m.isStub = slices.Contains(stubs, name)
			m.isPackage = m.isPackage && name != m.name+".py"
			return text
		}
	}
	return ""
}

func (m *module) Member(name string) exports.Thing {
	found := m.find(name)
	if exports.IsMissing(found) && m.mayGet(name) {
		return exports.Unknown{}
	}
	return found
}

// hides reports whether a name is one that a stub may leave out: a private one, or a constant.
func (m *module) hides(name string) bool {
	return m.isStub && (strings.HasPrefix(name, "_") || name == strings.ToUpper(name))
}

// mayGet reports whether it may have a name from outside its own file. Its stub may declare a type for checkers alone.
func (m *module) mayGet(name string) bool {
	own := path.Base(m.name)
	isRegistered := m.of.code.MayHave("setattr(sys.modules") && m.of.code.MayName(name)
	isSet := m.of.code.MayHave(own+"."+name+" = ", own+".__dict__.update(", own+".__dict__[")
	return m.of.isPlaceholder() || m.hides(name) || m.stubs.MayHave(name) || isRegistered || isSet
}

// Submodule goes by the files, since no variable and no __getattr__ serves an import of a module.
func (m *module) Submodule(name string) exports.Thing {
	if found := m.submodule(name); exports.IsKnown(found) {
		return found
	}
	if !m.isRead || m.isStub || m.changesImports || m.of.isPlaceholder() || m.of.mayRegister(name) {
		return exports.Unknown{}
	}
	return exports.Missing{}
}

// find goes by the module's own statements.
func (m *module) find(name string) exports.Thing { return m.once(name, m.lookUp) }

func (m *module) lookUp(name string) exports.Thing {
	meaning, isBound := m.meaning(name)
	brought := m.fromWildcards(name)
	if isBound && exports.IsKnown(brought) { // that may replace it
		meaning = exports.OnlyOne([]exports.Thing{meaning, brought})
	}
	switch below := m.submodule(name); {
	case isBound && !exports.IsKnown(below):
		return meaning
	case isBound && below != meaning: // an import of it may mean either
		return exports.Unknown{}
	case exports.IsKnown(below):
		return below
	case !exports.IsMissing(brought):
		return brought
	}
	open := m.open()
	isBuiltIn := strings.HasPrefix(name, "__") && name != "__version__"
	switch {
	case m.spelled[name], isBuiltIn:
		return exports.Unknown{}
	case m.of.allows(open, name):
		return m.lazyClass(name)
	}
	return exports.Missing{}
}

// lazyClass is for a package that may have any name.
func (m *module) lazyClass(name string) exports.Thing {
	if !m.isPackage || !spelling.IsCapitalized(name) {
		return exports.Unknown{}
	}
	found, isClass := m.of.soleClass(name).(*class)
	if !isClass || !strings.HasPrefix(found.in.name, m.name+"/") {
		return exports.Unknown{}
	}
	return found
}

// submodule gives Unknown if there is none.
func (m *module) submodule(name string) exports.Thing {
	isIt := func(entry string) bool { return entry == name || strings.HasPrefix(entry, name+".") }
	if !m.isPackage || !slices.ContainsFunc(m.entries, isIt) {
		return exports.Unknown{}
	}
	return m.of.moduleAt(m.name+"/"+name, m)
}

// named gives what some code that begins with a.b.c means in the module.
func (m *module) named(code lex.Span) exports.Thing {
	names := dotted(code)
	if len(names) == 0 {
		return exports.Unknown{}
	}
	return down(m, names)
}
