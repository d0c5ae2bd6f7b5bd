package trace

import (
	"slices"

	"changelens/model/internal/lazy"
)

// This file has the ways in which an exact project reads and follows values.

// exactly gives the value of a node whose form an exact project follows in another way.
func (f *follower) exactly(n *node) (found value, differs bool) {
	switch n.form {
	case module:
		return f.exactImport(n), true
	case variable:
		return f.exactVariable(n), true
	case member:
		return f.exactMember(n), true
	case call:
		return f.exactCall(n), true
	case defined:
		return f.exactDefinition(n.scope), true
	case baseClass:
		return f.valueOf(n.of), true
	case awaited:
		return f.onward(n.of, Awaited), true
	case looped:
		return f.onward(n.of, Looped), true
	case indexed:
		return f.onward(n.of, Indexed), true
	case parameter:
		return f.exactParameter(n), true
	case either:
		return f.sameOf(n.of, n.other), true
	case given, received, inherited:
		return value{}, true
	default:
		return value{}, false
	}
}

func (f *follower) exactMember(n *node) value {
	of := f.valueOf(n.of)
	if class := f.heirAt(n); class != nil {
		of = f.inheritedBy(class, n.name)
	}
	found := f.member(of, n.name)
	if n.isModule && of.path != nil {
		found.path[len(found.path)-1].IsModule = true
	}
	return found
}

func (f *follower) exactCall(n *node) value {
	of := f.valueOf(n.of)
	if n.isDeclared {
		return f.instance(of)
	}
	found := f.result(of)
	if of.path != nil && found.path != nil {
		found.path[len(found.path)-1].Call = n.of.call
	}
	return found
}

// exactDefinition takes a function of Python's for what its outermost decorator gives. On a method that may be a
// descriptor.
func (f *follower) exactDefinition(s *scope) value {
	if s.isFunction && s.bases != nil && !s.isMethod && f.language.Family == Python {
		if made := f.valueOf(s.bases[0]); made.path != nil {
			return made
		}
	}
	return value{scope: s}
}

// onward takes a step from a value of a dependency's. An await of a module or of the project's own gives just that.
func (f *follower) onward(from *node, kind StepKind) value {
	switch v := f.valueOf(from); {
	case v.scope != nil && v.scope.holds[kind] != nil:
		return f.valueOf(v.scope.holds[kind])
	case len(v.path) > 1 && (kind != Awaited || v.path[len(v.path)-1].Kind != Awaited):
		return v.then(kind, "")
	case kind == Awaited:
		return v
	}
	return value{}
}

// exactImport lets the project's own module hide a package of its name.
func (f *follower) exactImport(n *node) value {
	if own := f.language.locate(f.Project, n.scope.file.name, n.name); own != "" {
		return value{module: own}
	}
	return value{path: []Step{{Name: n.name}}}
}

func (f *follower) exactVariable(n *node) value {
	if f.language.Family == Rust {
		return f.startOfPath(n)
	}
	holder := n.scope.declaring(n.name)
	if holder == nil {
		return f.fromSoleWildcard(n)
	}
	return f.onlyValue(holder.names[n.name])
}

// fromSoleWildcard takes a name that Python calls or derives from, and that nothing else can have brought.
func (f *follower) fromSoleWildcard(n *node) value {
	wildcards := n.scope.file.top.wildcards
	isOfLanguage := f.language.builtIn[n.name] || mayBeBuiltIn().MatchString(n.name)
	isCalled := n.call != nil || n.isBase
	if len(wildcards) != 1 || !isCalled || isOfLanguage {
		return value{}
	}
	return f.member(f.valueOf(wildcards[0]), n.name)
}

// mayBeBuiltIn matches errors, what only Python 2 or a notebook has, and the private names that no wildcard brings.
var mayBeBuiltIn = lazy.Pattern(`^_|(?:Error|Warning|Exit|Exception|Group|Iteration|Interrupt)$|` +
	`^(?:unicode|unichr|xrange|long|file|raw_input|cmp|reload|reduce|execfile|buffer|match|case|get_ipython|display)$`)

// startOfPath follows only a crate's name, and what Rust's `use` has brought. A nearer wildcard may hide either.
func (f *follower) startOfPath(n *node) value {
	holder := n.scope.declaring(n.name)
	for s := n.scope; s != holder; s = s.parent {
		if s.wildcards != nil && !n.isModule {
			return value{}
		}
	}
	switch bound, isBound := n.scope.lookUp(n); {
	case isBound && bound.isAlias:
		return f.valueOf(bound.value)
	case !isBound && n.isPath:
		return value{path: []Step{{Name: n.name}}}
	}
	return value{}
}

// onlyValue gives what a name always holds. Of one with several values, it is not known which it has at a line.
func (f *follower) onlyValue(all []binding) value {
	const mostValues = 8
	if len(all) > mostValues {
		return value{}
	}
	values := make([]*node, len(all))
	for i, bound := range all {
		values[i] = bound.value
	}
	return f.sameOf(values...)
}

// sameOf gives the value of some nodes if all have it, or are null.
func (f *follower) sameOf(nodes ...*node) value {
	nodes = slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n != nil && n.form == nothing })
	if len(nodes) == 0 {
		return value{}
	}
	first := f.valueOf(nodes[0])
	for _, n := range nodes[1:] {
		other := f.valueOf(n)
		if first.differsFrom(other) {
			return value{}
		}
		first.path = slices.Clone(first.path)
		for i, step := range other.path { // what holds for both
			first.path[i].IsDeclared = first.path[i].IsDeclared || step.IsDeclared
			first.path[i].IsOfHeir = first.path[i].IsOfHeir || step.IsOfHeir
			first.path[i].Call = nil
		}
	}
	return first
}

func (v value) differsFrom(other value) bool {
	return v.scope != other.scope || v.module != other.module || !slices.EqualFunc(v.path, other.path, isAlike)
}

func isAlike(one, other Step) bool {
	return one.Kind == other.Kind && one.Name == other.Name && one.Callback == other.Callback
}

// exactResult knows nothing of a function with a decorator, which stands in its bases.
func (f *follower) exactResult(function *scope) value {
	switch declared := function.declaredResult; {
	case function.bases != nil:
		return value{}
	case function.givesLater: // a generator's type is no value of a dependency's, so nothing comes of its await
		return f.valueOf(function.file.holding(declared, Awaited))
	case declared != nil && f.valueOf(declared).isKnown() && !slices.ContainsFunc(function.results, f.isOfOwnClass):
		return f.valueOf(declared)
	}
	return f.sameOf(function.results...)
}

// isOfOwnClass finds a value that may have more than the type for which it is given.
func (f *follower) isOfOwnClass(n *node) bool {
	class := f.valueOf(n).scope
	return class != nil && class.isClass
}

// computed is what an operator gives in an exact reading. The operands' types may make it anything.
func (f *file) computed(likeliest *node) *node {
	if f.isExact {
		return &node{form: given}
	}
	return likeliest
}

// elementOf gives what a loop over a value gives.
func (f *file) elementOf(value *node) *node {
	if f.isExact {
		return &node{form: looped, of: value}
	}
	return givenBy(value)
}

// holding gives a list or a promise of the project's own, from which some steps lead to a value.
func (f *file) holding(held *node, steps ...StepKind) *node {
	holder := &scope{file: f, holds: map[StepKind]*node{}}
	for _, step := range steps {
		holder.holds[step] = held
	}
	return holder.as(defined)
}

// declaredOr gives the value of a variable with a type, a value, or both. An exact reading goes by the type.
func (f *file) declaredOr(declared, assigned *node) *node {
	if f.isExact && declared != nil {
		return declared
	}
	return eitherOf(declared, assigned)
}
