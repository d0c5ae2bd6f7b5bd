package trace

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
)

// value is where an expression comes from. With nothing set, that is not known.
type value struct {
	// path is set for what comes from outside the project.
	path    []Step
	assumed bool
	// isForeign says of a value which is not known that another package gave it, or a module that was not found.
	isForeign bool
	// isCut says that the path lacks its middle.
	isCut bool
	// scope is set for a class, a function or a literal of the project's own, and module for one of its modules.
	scope  *scope
	module string
}

func (v value) isOwn() bool   { return v.scope != nil || v.module != "" }
func (v value) isKnown() bool { return v.isOwn() || v.path != nil }

func (v value) isResult() bool { return v.path[len(v.path)-1].Kind != Named }

// opaque is the project's own, and nothing more is known of it.
var opaque = value{scope: &scope{}}

// then takes a step. A long chain of calls loses its middle, which tells least.
func (v value) then(kind StepKind, name string) value {
	const longest = 24
	v.path = append(slices.Clip(v.path), Step{Kind: kind, Name: name})
	if len(v.path) > longest {
		v.isCut = true
		v.path = slices.Delete(v.path, longest/2, longest/2+2)
	}
	return v
}

// follower works out the values of one file's nodes.
type follower struct {
	*Project
	language *Language
	values   map[*node]value
	// asked are the members that have been looked for, which ends a circle of bases or of wildcard imports.
	asked map[question]value
	// exported has what exportOf has found.
	exported map[question]export
	depth    int
}

func (p *Project) follower(language *Language) *follower {
	return &follower{
		Project: p, language: language,
		values: map[*node]value{}, asked: map[question]value{}, exported: map[question]export{},
	}
}

type question struct {
	scope *scope
	name  string
}

const deepestFollowing = 500

func (f *follower) valueOf(n *node) value {
	if n == nil || f.depth > deepestFollowing {
		return value{}
	}
	if known, found := f.values[n]; found {
		return known
	}
	f.values[n] = value{} // for a value that is made of itself
	f.depth++
	found := f.evaluate(n)
	f.depth--
	f.values[n] = found
	return found
}

func (f *follower) evaluate(n *node) value {
	if own, isThere := f.submodule(n); isThere {
		return own
	}
	if f.isExact {
		if found, differs := f.exactly(n); differs {
			return found
		}
	}
	switch n.form {
	case module:
		return f.imported(n)
	case ownModule:
		return value{module: n.name}
	case variable:
		return f.variable(n)
	case member:
		return f.member(f.valueOf(n.of), n.name)
	case call:
		if n.isDeclared {
			return f.instance(f.valueOf(n.of))
		}
		return f.result(f.valueOf(n.of))
	case key, text:
		return f.key(f.valueOf(n.of), n.name)
	case given:
		from := f.valueOf(n.of)
		if f.isWanted(from) {
			return from.then(Given, "")
		}
		return value{isForeign: from.isForeign}
	case either:
		return f.best(f.valueOf(n.of), f.valueOf(n.other))
	case defined:
		return value{scope: n.scope}
	case received:
		return f.receiver(n.scope)
	case parameter:
		return f.argument(n)
	case inherited:
		return f.bestOf(n.scope.bases, f.instance)
	case constant:
		return opaque
	case nothing, method, awaited, looped, indexed, baseClass:
	}
	return value{}
}

// argument gives a value of the dependency's that the file passes for a parameter. Other files may pass anything.
func (f *follower) argument(parameter *node) value {
	for _, written := range parameter.scope.calls {
		if parameter.position >= len(written.arguments) {
			continue
		}
		if passed := f.valueOf(written.arguments[parameter.position]); f.isWanted(passed) {
			return passed
		}
	}
	return value{}
}

// receiver takes any literal in a configuration file for passed to what that configures.
func (f *follower) receiver(s *scope) value {
	found := f.anyOf(s.receivers)
	if isLiteral := s.parent == nil; isLiteral && found.path == nil {
		return f.best(found, f.anyOf(s.file.top.receivers))
	}
	return found
}

func (f *follower) anyOf(nodes []*node) value {
	return f.bestOf(nodes, func(v value) value { return v })
}

func (f *follower) isWanted(v value) bool { return v.path != nil && f.wants(v.path) }

// best prefers what comes from a dependency that is sought, and then what is known.
func (f *follower) best(first, second value) value {
	if !f.isWanted(first) && f.isWanted(second) || !first.isKnown() {
		return second
	}
	return first
}

func (f *follower) bestOf(nodes []*node, change func(value) value) value {
	var found value
	for _, n := range nodes {
		found = f.best(found, change(f.valueOf(n)))
	}
	return found
}

func (f *follower) imported(n *node) value {
	outside := value{path: []Step{{Name: n.name}}}
	if f.language.locate == nil || f.isWanted(outside) {
		return outside
	}
	if own := f.language.locate(f.Project, n.scope.file.name, n.name); own != "" {
		return value{module: own}
	}
	if strings.HasPrefix(n.name, ".") {
		return value{isForeign: true}
	}
	return outside
}

func (f *follower) variable(n *node) value {
	if bound, found := n.scope.lookUp(n); found {
		return f.valueOf(bound.value)
	}
	if f.language.Family == Go {
		if sibling, found := f.inFiles(folderOf(n.scope.file.name), n.name); found {
			return sibling
		}
	}
	global := value{path: []Step{{Name: n.name}}}
	if f.language.hasGlobalModules && f.isWanted(global) || f.language.builtIn[n.name] {
		return global
	}
	if n.isMacro {
		if brought := f.fromMacroCrates(n); f.isWanted(brought) {
			return brought
		}
	}
	for s := n.scope; s != nil; s = s.parent {
		if found := f.fromWildcards(s, n.name); found.isKnown() && (!n.isPath || f.isWanted(found) || found.isOwn()) {
			return found
		}
	}
	if n.isPath || f.language.hasGlobalModules && spelling.IsCapitalized(n.name) {
		return global
	}
	return value{}
}

func (f *follower) fromMacroCrates(macro *node) value {
	crates := macro.scope.file.top.macroCrates
	found := f.bestOf(crates, func(crate value) value { return f.member(crate, macro.name) })
	found.assumed = len(crates) > 1
	return found
}

func (f *follower) fromWildcards(s *scope, name string) value {
	var found value
	outside := 0
	for _, wildcard := range s.wildcards {
		from := f.valueOf(wildcard)
		brought := f.member(from, name)
		if brought.isOwn() && brought.scope != opaque.scope {
			return brought
		}
		if brought.path != nil {
			outside++
			found = f.best(found, brought)
		}
	}
	found.assumed = found.assumed || outside > 1 || f.language.hasOpenPackages
	return found
}

// member takes the default export of a module, and the constructor of a class, for the thing itself.
func (f *follower) member(of value, name string) value {
	switch {
	case of.module != "":
		return f.inModule(of.module, name)
	case of.scope != nil:
		if found, has := f.inScope(of.scope, name); has {
			return found
		}
		return opaque
	case of.path != nil && f.isExact:
	case of.path == nil, isConstructor(name), name == "default" && f.language.Family != Rust && !of.isResult():
		return of
	}
	return of.then(Named, name)
}

func (f *follower) inModule(module, name string) value {
	found, has := f.inFiles(module, name)
	below := join(module, name)
	isBelow := f.language.hasSubmodules && f.hasModule(f.language, below)
	switch {
	case has && found.isKnown():
		return found
	case isBelow:
		return value{module: below}
	case !has && name == "default":
		return value{module: module}
	}
	return value{isForeign: true}
}

func (f *follower) inFiles(module, name string) (value, bool) {
	for _, fileName := range f.language.filesOf(f.Project, module) {
		switch read := f.load(fileName); {
		case read == nil:
		case f.isExact && f.language.Family == JavaScript:
			return f.exportOf(read, name)
		default:
			if found, has := f.inScope(read.top, name); has {
				return found, true
			}
		}
	}
	return value{}, false
}

func (f *follower) inScope(s *scope, name string) (value, bool) {
	const mostValues = 8
	var found value
	if hasSpread := s.literal != 0 && s.bases != nil; f.isExact && hasSpread { // that may override any key
		return found, true
	}
	if f.isExact {
		return f.onlyValue(s.names[name]), s.names[name] != nil
	}
	if own := s.names[name]; own != nil {
		for _, bound := range own[:min(len(own), mostValues)] {
			found = f.best(found, f.valueOf(bound.value))
		}
		return found, true
	}
	if s.bases == nil && s.wildcards == nil && s.results == nil && s.typeName == "" {
		return found, false
	}
	if known, wasAsked := f.asked[question{s, name}]; wasAsked {
		return known, known.isKnown()
	}
	f.asked[question{s, name}] = found
	found = f.fromElsewhere(s, name)
	f.asked[question{s, name}] = found
	return found, found.isKnown()
}

// fromElsewhere looks for a member that a scope does not declare itself.
func (f *follower) fromElsewhere(s *scope, name string) value {
	if s.typeName != "" {
		if method, found := f.inFiles(folderOf(s.file.name), s.typeName+"."+name); found {
			return method
		}
	}
	// A function's results count for the sake of properties.
	found := f.bestOf(slices.Concat(s.bases, s.results), func(base value) value {
		if s.isClass {
			base = f.instance(base)
		}
		if inBase := f.member(base, name); inBase.scope != opaque.scope {
			return inBase
		}
		return value{}
	})
	if f.language.Family == Go {
		return found // its imports are the file's alone
	}
	return f.best(found, f.fromWildcards(s, name))
}

// instance gives a value of a type that the code writes out.
func (f *follower) instance(of value) value {
	if of.path == nil {
		return f.result(of)
	}
	instance := of.then(Called, "")
	instance.path[len(instance.path)-1].IsDeclared = true
	return instance
}

func (f *follower) result(of value) value {
	switch {
	case of.module != "":
		if exported := f.inModule(of.module, "default"); exported.module == "" {
			return f.result(exported)
		}
	case of.scope != nil && of.scope.isFunction:
		if f.isExact {
			return f.exactResult(of.scope)
		}
		return f.anyOf(of.scope.results)
	case of.scope != nil && of.scope != opaque.scope:
		return of
	case f.isWanted(of):
		return of.then(Called, "")
	case of.path != nil && spelling.IsCapitalized(of.path[len(of.path)-1].Name) && f.language.Family != Go:
		return of.then(Called, "")
	}
	// Another package's function may well hand back a value of the dependency's.
	return value{isForeign: of.isForeign || of.isKnown()}
}

var constructors = []string{"__init__", "constructor", "__construct"}

func isConstructor(name string) bool { return slices.Contains(constructors, name) }

func (f *follower) key(of value, name string) value {
	if class := of.scope; class != nil && class.isClass && class.names[name] == nil {
		hasOwn := slices.ContainsFunc(constructors, func(name string) bool { return class.names[name] != nil })
		if base := f.anyOf(class.bases); base.path != nil && !hasOwn {
			of = base
		}
	}
	switch {
	case of.isOwn():
		return opaque
	case of.path == nil:
		return of
	}
	return of.then(Keyed, name)
}
