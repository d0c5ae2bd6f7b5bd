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
	open         openness
	// changesImports says that there may be modules below it which have no file.
	changesImports bool
	// callsSetattr says that it may give any of its classes any name.
	callsSetattr bool
	// copiesNames reports whether it may take names from outside the distribution's code.
	copiesNames func() bool
}

func readModule(of *distribution, name string, parent *module) *module {
	m := &module{of: of, name: name, parent: parent}
	m.entries, m.isPackage = of.files.NamesIn(name)
	text, isRead := of.files.Text(name + "/__init__.py")
	if !isRead {
		text, isRead = of.files.Text(name + ".py")
		m.isPackage = m.isPackage && !isRead
	}
	stubs := []string{name + ".pyi", name + "/__init__.pyi"}
	m.stubs = of.files.CodeOf(stubs)
	for _, stub := range stubs {
		if !isRead {
			text, isRead = of.files.Text(stub)
			m.isStub = isRead
		}
	}
	m.callsSetattr = strings.Count(text, "setattr(") > strings.Count(text, "setattr(self,")
	m.isRead = isRead
	code := lex.Python.Span(text)
	m.scope = readScope(m, nil, code)
	m.copiesNames = sync.OnceValue(func() bool { return m.mayCopyNames(code) })
	m.isAllWritten = m.isAllWritten && strings.Count(text, "__all__") == len(m.bound["__all__"])
	m.changesImports = changesImports(code) || parent != nil && parent.changesImports
	m.open = max(m.readOpenness(code), opennessIf(!isRead, fromAnywhere), opennessIf(m.changesImports || m.isStub, fromOwnCode))
	if changesImports(code) && m.isPackage && code.Has("__path__", "meta_path", "declare_namespace") {
		m.open = fromAnywhere // others add modules to it
	}
	return m
}

func (m *module) Member(name string) exports.Thing {
	found := m.find(name)
	if exports.IsMissing(found) && m.mayGet(name) {
		return exports.Unknown{}
	}
	return found
}

// hides reports whether a name is one that a stub would leave out.
func (m *module) hides(name string) bool { return m.isStub && strings.HasPrefix(name, "_") }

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
	if other := m.fromWildcards(name); isBound && exports.IsKnown(other) { // that may replace it
		meaning = exports.OnlyOne([]exports.Thing{meaning, other})
	}
	switch below := m.submodule(name); {
	case isBound && !exports.IsKnown(below):
		return meaning
	case isBound && below != meaning: // an import of it may mean either
		return exports.Unknown{}
	case exports.IsKnown(below):
		return below
	}
	found := m.fromWildcards(name)
	if !exports.IsMissing(found) {
		return found
	}
	open := max(m.open, m.opennessOfFallback())
	isBuiltIn := strings.HasPrefix(name, "__") && name != "__version__"
	switch {
	case m.spelled[name], isBuiltIn:
		return exports.Unknown{}
	case m.of.allows(open, name):
		return m.lazyClass(name)
	}
	return found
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

// fromWildcards gives what the last `from kiln import *` with a name brings.
func (m *module) fromWildcards(name string) exports.Thing {
	var found exports.Thing = exports.Missing{}
	for _, wildcard := range slices.Backward(m.wildcards) {
		source, isOwn := wildcard().(*module)
		if !isOwn {
			return exports.Unknown{}
		}
		switch thing := source.find(name); {
		case exports.IsMissing(thing), source.isAllWritten && !source.all[name] && !source.all["__getattr__"]:
		case source.all[name], source.bound["__all__"] == nil && source.bound[name] != nil:
			return thing
		case source.bound["__all__"] == nil && exports.IsKnown(thing) && exports.IsMissing(found):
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
