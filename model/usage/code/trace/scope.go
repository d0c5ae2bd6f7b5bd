package trace

import (
	"cmp"
	"sort"

	"changelens/model/exports"
)

// scope is a block with its variables, or a module, class, function or literal with its members.
type scope struct {
	file   *file
	parent *scope
	names  map[string][]binding
	// wildcards are the imports that name nothing.
	wildcards []*node
	// macroCrates are those of Rust's `#[macro_use] extern crate`.
	macroCrates []*node
	// bases are where the members come from that it has not itself.
	bases []*node
	// results are what a function returns.
	results []*node
	// parameters counts those that are read so far, and calls has some calls of it in its file.
	parameters int
	calls      []writtenCall
	// types are those in the signature of a function of Go's.
	types []*node
	// receivers are what it is passed to.
	receivers []*node
	// globals are the variables that a Python function sets outside itself.
	globals map[string]bool
	// innerName is set for a class that configures the one around it, as a `class Meta:` does.
	innerName string
	// typeName is set for a type of Go's, whose methods may be in other files.
	typeName   string
	isFunction bool
	// givesLater says that a function is a generator or a coroutine, so that a call of it does not give its results.
	givesLater bool
	// defaults counts the parameters that have one.
	defaults int
	// isMethod says that a function stands in a class.
	isMethod bool
	// isMixin says that a class is named as one, so that it may have more from the classes beside it.
	isMixin bool
	// takesRest says that a function has a parameter for any number of arguments.
	takesRest bool
	// hasTest says that a function may treat one sort of argument otherwise than another.
	hasTest bool
	// givenTo is set for a function of JavaScript's that is written as an argument.
	givenTo handover
	// declaredResult is a value of the type that a function says it gives.
	declaredResult *node
	// holds is set for a list or a promise that a type writes out. It has what each step from that gives.
	holds map[StepKind]*node
	// literal is the sort of a list or an object that is written out.
	literal exports.Sort
	// isShared says of an object that its keys may be for other code than the function that it is passed to.
	isShared bool
	// isDecorated is set for a class.
	isDecorated bool
	isClass     bool
	// holdsSettings says that a class is only there for its variables, as a `class Config:` is.
	holdsSettings bool
}

// binding gives a name a value from an offset on.
type binding struct {
	from  int
	value *node
	// isAlias says that the name only stands for another, as an imported one does.
	isAlias bool
	// isNamedAsCrate is set for the kiln of `use kiln::kiln`.
	isNamedAsCrate bool
}

// mayServe keeps variables apart from macros and from the starts of paths, which have names of their own.
func (b binding) mayServe(use *node, in *scope) bool {
	if use.isPath && b.isNamedAsCrate {
		return false
	}
	isLocal := !b.isAlias && in.parent != nil
	return !isLocal || !use.isPath && !use.isMacro
}

func (s *scope) inner() *scope { return &scope{file: s.file, parent: s} }

func (s *scope) as(form form) *node { return &node{form: form, scope: s} }

func (s *scope) bind(name string, b binding) {
	if s.names == nil {
		s.names = map[string][]binding{}
	}
	earlier := s.names[name]
	isEmpty := b.value != nil && b.value.form == nothing
	if !isEmpty || earlier == nil {
		s.names[name] = append(earlier, b)
	}
}

// declaring gives the nearest scope that has a name, or nil.
func (s *scope) declaring(name string) *scope {
	for ; s != nil; s = s.parent {
		if s.names[name] != nil {
			return s
		}
	}
	return nil
}

// lookUp gives the last value that a variable got. Failing that it gives a later one, as functions are hoisted.
func (s *scope) lookUp(use *node) (binding, bool) {
	var later *binding
	for ; s != nil; s = s.parent {
		all := s.names[use.name]
		if all == nil || !all[0].mayServe(use, s) {
			continue
		}
		count := sort.Search(len(all), func(i int) bool { return all[i].from > use.start })
		switch {
		case count == 0:
			later = cmp.Or(later, &all[0])
		case all[count-1].value != nil && all[count-1].value.form == nothing:
			return all[min(count, len(all)-1)], true
		default:
			return all[count-1], true
		}
	}
	if later == nil {
		return binding{}, false
	}
	return *later, true
}

func (s *scope) first(name string) binding {
	if all := s.names[name]; all != nil {
		return all[0]
	}
	return binding{}
}
