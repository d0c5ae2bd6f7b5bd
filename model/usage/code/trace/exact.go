package trace

import (
	"io/fs"
	"slices"
)

// Use is a name with one sure way from an import. The first step is the import's whole string, in JavaScript.
type Use struct {
	Path []Step
	// Start and End are the offsets of the name in the file.
	Start, End int
	// Call is set if it is called.
	Call *Call
	// IsPassive says that it is in an import or a type, or only qualifies another name.
	IsPassive bool
	// IsOfVariable says that it is written on a value of the project's own, and not on what an import has brought.
	IsOfVariable bool
}

// NewExactProject is for Uses. Read takes the likeliest source of a value, and Uses only a sole one.
func NewExactProject(tree fs.FS, files []string) *Project {
	p := NewProject(tree, files, func([]Step) bool { return true })
	p.isExact = true
	return p
}

// Uses gives all that a file of Python, JavaScript or Rust takes from outside an exact project.
func (p *Project) Uses(name, text string) []Use {
	language := LanguageOf(name)
	read := newFile(name, language, func(string) bool { return true })
	read.isExact = true
	language.read(read, text)
	f := p.follower(language)
	var uses []Use
	for _, n := range read.mentions {
		if origin := f.valueOf(n); origin.path != nil && !origin.isCut && f.isUse(n) {
			uses = append(uses, Use{
				Path:         origin.path,
				Start:        n.start,
				End:          n.end,
				Call:         n.call,
				IsPassive:    n.passive,
				IsOfVariable: !isOfImport(n),
			})
		}
	}
	return uses
}

// isUse leaves out the project's own variables and fields, unless it calls what they hold.
func (f *follower) isUse(n *node) bool {
	switch n.form {
	case variable:
		return isOfImport(n) || n.call != nil
	case member:
		return !f.isHeld(n) || n.call != nil
	}
	return n.form == module
}

func isOfImport(n *node) bool {
	for n.form == member && n.of != nil {
		n = n.of
	}
	if n.form != variable {
		return n.form == module
	}
	bound, _ := n.scope.lookUp(n)
	return bound.value != nil && (bound.value.form == module || bound.isAlias && bound.value.passive)
}

// exactly gives the value of a node whose form an exact project follows in another way.
func (f *follower) exactly(n *node) (found value, differs bool) {
	switch n.form {
	case module:
		return f.exactImport(n), true
	case variable:
		return f.exactVariable(n), true
	case member:
		found = f.member(f.valueOf(n.of), n.name)
		if n.isModule && f.valueOf(n.of).path != nil {
			found.path[len(found.path)-1].IsModule = true
		}
		return found, true
	case either:
		return f.sameOf(n.of, n.other), true
	case given, received, parameter, inherited:
		return value{}, true
	default:
		return value{}, false
	}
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
		return value{}
	}
	return f.onlyValue(holder.names[n.name])
}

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
	isOther := func(n *node) bool {
		other := f.valueOf(n)
		return other.scope != first.scope || other.module != first.module || !slices.Equal(other.path, first.path)
	}
	if slices.ContainsFunc(nodes[1:], isOther) {
		return value{}
	}
	return first
}

// exactResult knows nothing of a function with a decorator, which stands in its bases.
func (f *follower) exactResult(function *scope) value {
	if function.bases != nil || function.givesLater {
		return value{}
	}
	return f.sameOf(function.results...)
}

// computed is what an operator gives in an exact reading. The operands' types may make it anything.
func (f *file) computed(likeliest *node) *node {
	if f.isExact {
		return &node{form: given}
	}
	return likeliest
}

// declaredOr gives the value of a variable with a type, a value, or both. An exact reading goes by the type.
func (f *file) declaredOr(declared, assigned *node) *node {
	if f.isExact && declared != nil {
		return declared
	}
	return eitherOf(declared, assigned)
}
