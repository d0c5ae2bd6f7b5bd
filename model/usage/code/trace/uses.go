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
	// IsTarget says that it stands in a string which Python imports.
	IsTarget bool
	// IsSuper says that it is JavaScript's super().
	IsSuper bool
	// Override is set where a method of the project's own subclass declares the name anew.
	Override *Override
	// Arguments are those of a call of JavaScript's, or nil.
	Arguments []Argument
}

// IsInherited reports whether the way leads through a class of the project's own.
func (u Use) IsInherited() bool {
	return slices.ContainsFunc(u.Path, func(step Step) bool { return step.IsOfHeir })
}

// Override is a method of Python's.
type Override struct {
	// Parameters does not count self. Required counts those with no default.
	Parameters, Required int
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
	arguments := newArgumentReader(f, read)
	var uses []Use
	for _, n := range read.mentions {
		origin := f.valueOf(n)
		if origin.path == nil || origin.isCut || !f.isUse(n) {
			continue
		}
		use := Use{
			Path:         origin.path,
			Start:        n.start,
			End:          n.end,
			Call:         n.call,
			IsPassive:    n.passive,
			IsOfVariable: !isOfImport(n),
			IsTarget:     n.isTarget,
			IsSuper:      n.form == baseClass,
			Arguments:    arguments.of(n.call),
		}
		if n.overrider != nil {
			count := n.overrider.parameters
			use.Override = &Override{Parameters: count, Required: count - n.overrider.defaults}
		}
		uses = append(uses, use)
	}
	return uses
}

// isUse leaves out the project's own variables and fields, unless it calls what they hold.
func (f *follower) isUse(n *node) bool {
	switch n.form {
	case variable:
		return isOfImport(n) || n.call != nil
	case member:
		if method := n.overrider; method != nil {
			return f.language.Family == Python && method.bases == nil && !method.takesRest
		}
		isSet := n.of != nil && n.of.form == inherited && !n.of.isSuper
		return !isSet && (!f.isHeld(n) || n.call != nil)
	case baseClass:
		return n.call != nil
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
	bound, isBound := n.scope.lookUp(n)
	if !isBound { // only a wildcard can have brought it
		return n.scope.file.language.Family == Python
	}
	return bound.value != nil && (bound.value.form == module || bound.isAlias && bound.value.passive)
}
