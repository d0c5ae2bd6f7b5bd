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
	text   string
	// entries are the names in its folder, if it is a package.
	entries   []string
	isPackage bool
	// isRead is false for one that is compiled, too large, or a folder with no __init__.py.
	isRead bool
	// isOpen says that it may have any name. changesImports says that any module below it may too.
	isOpen, changesImports bool
	// found has the names that were looked up, which also ends a ring of wildcard imports.
	found map[string]exports.Thing
}

func readModule(of *distribution, name string, parent *module) *module {
	m := &module{of: of, name: name, parent: parent, found: map[string]exports.Thing{}}
	m.entries, m.isPackage = of.files.NamesIn(name)
	text, isRead := of.files.Text(name + "/__init__.py")
	if !isRead {
		text, isRead = of.files.Text(name + ".py")
		m.isPackage = m.isPackage && !isRead
	}
	m.text = text
	m.isRead = isRead
	code := lex.Python.Span(text)
	m.scope = readScope(m, code)
	m.changesImports = changesImports(code) || parent != nil && parent.changesImports
	m.isOpen = !isRead || m.changesImports || m.makesNames(code)
	return m
}

func changesImports(code lex.Span) bool {
	for at, token := range code.All() {
		isStored := token.Is("modules") && code.At(at+1).Is("[") && code.After(at+1).At(0).IsAny("=", ".")
		isChanged := token.Is("modules") && code.At(at+2).IsAny("update", "setdefault")
		isExtended := token.Is("__path__") && code.At(at+1).IsAny("=", ".", "+")
		if isStored || isChanged || isExtended || token.IsAny("meta_path", "declare_namespace") {
			return true
		}
	}
	return false
}

// makesNames reports whether the module may get names that its statements do not spell. It adds those that they do.
func (m *module) makesNames(code lex.Span) bool {
	for at, token := range code.All() {
		isOwnObject := token.Is("modules") && code.At(at+2).Is("__name__")
		if isOwnObject || token.Is("global_enum") || token.Is("globals") && mayWrite(code, at) {
			return true
		}
		if token.Is("global") {
			line := code.From(at)
			for name := range line.To(line.Index(";")).From(1).Split(",") {
				m.bind(name.At(0).Text, unknown)
			}
		}
	}
	if m.spelled["exec"] || m.spelled["setattr"] || addsByCall(code) {
		return true
	}
	return m.bound["__getattr__"] != nil && !m.readFallback()
}

// mayWrite takes the index of a globals, a locals or a vars. It is false where the names are only read.
func mayWrite(code lex.Span, at int) bool {
	after := code.After(at + 1)
	isListed := after.At(0).Is(".") && after.At(1).IsAny("get", "items", "keys", "values")
	isLookedUp := after.At(0).Is("[") && !after.After(0).At(0).Is("=")
	return code.At(at+1).Is("(") && !code.At(at-1).Is("in") && !isListed && !isLookedUp
}

// addsByCall finds a statement of the module's own that writes to its names, or asks a helper to.
func addsByCall(code lex.Span) bool {
	for each := range statementsIn(code) {
		if keyword, _, _ := each.definition(); keyword != "" {
			continue
		}
		line := each.header
		for at, token := range line.All() {
			if token.IsAny("locals", "vars") && mayWrite(line, at) {
				return true
			}
		}
		isCall := each.body.Len() == 0 && line.Index("=") < 0
		if isCall && line.Has("__name__") && !line.Has("getLogger") || addsByCall(each.body) {
			return true
		}
	}
	return false
}

// readFallback reads a __getattr__ that serves only the names which it spells. It reports whether that is so.
func (m *module) readFallback() bool {
	fallback, isDefined := m.functions["__getattr__"]
	if !isDefined || fallback.body.Len() == 0 {
		return false
	}
	for each := range statementsIn(fallback.body) {
		line := each.header
		isList := line.At(2).Is("in") && line.At(3).Close > 0 && !slices.ContainsFunc(line.Inside(3).All(), isName)
		isEqual := line.At(2).Is("==") && line.At(3).Kind == lex.String
		isForSome := line.At(0).IsAny("if", "elif") && (isList || isEqual) && line.After(3).At(0).Is(":")
		givesNothing := !line.Has("return") && !each.body.Has("return")
		if !isForSome && !givesNothing {
			return false
		}
		m.spell(line)
	}
	return true
}

func isName(token lex.Token) bool { return token.Kind == lex.Name }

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
func (m *module) find(name string) exports.Thing {
	if m.found[name] == nil {
		m.found[name] = exports.Unknown{}
		m.found[name] = m.of.follow(func() exports.Thing { return m.lookUp(name) })
	}
	return m.found[name]
}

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
