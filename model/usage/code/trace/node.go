package trace

import (
	"cmp"
	"sort"

	"changelens/model/exports"
)

// node is an expression, as far as it tells where a value comes from. Nil is one that tells nothing.
type node struct {
	form form
	name string
	// of is what a member, a call or a key belongs to, and the first of two alternatives.
	of    *node
	other *node
	// scope is where a variable stands, or the one that the form speaks of.
	scope *scope

	// position is a parameter's.
	position int

	// start and end are where the name is written.
	start, end int
	call       *Call
	value      string
	passive    bool
	isType     bool
	// isDeclared says of a call that it is a value of a type which the code writes out.
	isDeclared bool
	// isModule says that it stands where an import of Python's or Rust's has a module.
	isModule bool
	// isPath says that "::" follows a variable, which is then none of Rust's local ones.
	isPath bool
	// isMacro says that a ! follows it.
	isMacro bool
	// isLiteral says of a constant that it is a string or a number, as written.
	isLiteral bool
	// isTarget says that it stands in a string which Python imports.
	isTarget bool
	// isBase says that a class derives from it.
	isBase bool
	// isSuper says that an inherited is written as super.
	isSuper bool
	// overrider is the method that a member's name declares anew.
	overrider *scope
}

type form uint8

const (
	// module is the first element of an import, or the whole of a relative one.
	module form = iota
	// ownModule is one of the project's, by its path.
	ownModule
	variable
	member
	call
	key
	text
	// given is what comes out of another value without a call: an element, or a callback's parameter.
	given
	either
	// defined is a class, a function or a literal of the project's own.
	defined
	// received is whatever a literal or a function is passed to.
	received
	// parameter is whatever the file passes to a function in one position.
	parameter
	// method is the name of one that a type of Go's declares. Its scope is the function's.
	method
	// inherited is an instance of a class's bases.
	inherited
	// constant is a string or a number.
	constant
	// nothing is null, which a variable holds until it gets its real value.
	nothing
	// awaited is what a promise gives, looped what a loop does, and indexed an item. Only an exact reading has these.
	awaited
	looped
	indexed
	// baseClass is what JavaScript's super() calls.
	baseClass
)

func callOf(of *node) *node  { return &node{form: call, of: of} }
func givenBy(of *node) *node { return &node{form: given, of: of} }

func instanceOf(named *node) *node { return &node{form: call, of: named, isDeclared: true} }

func memberOf(of *node, name string) *node { return &node{form: member, of: of, name: name} }

func eitherOf(first, second *node) *node {
	if first == nil || second == nil {
		return cmp.Or(first, second)
	}
	return &node{form: either, of: first, other: second}
}

func oneOf(alternatives []*node) *node {
	var found *node
	for _, alternative := range alternatives {
		found = eitherOf(found, alternative)
	}
	return found
}

// receiverName gives the name that is written before a member's dot, or "".
func (n *node) receiverName() string {
	switch {
	case n != nil && n.form == received:
		return n.scope.innerName
	case n == nil || n.of == nil:
		return ""
	}
	return n.of.name
}

// isName reports whether a node is a module or a name with no call on the way to it.
func (n *node) isName() bool {
	const longest = 12
	for range longest {
		if n == nil || n.form != member {
			break
		}
		n = n.of
	}
	return n != nil && (n.form == module || n.form == ownModule || n.form == variable)
}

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

// file is a source file that has been read. It is not modified afterwards.
type file struct {
	name     string
	language *Language
	top      *scope
	// mentions are the nodes with a wanted name.
	mentions []*node
	isWanted func(name string) bool
	imports  []Import
	// calls wait for the end of the file, as what they call may be declared further down.
	calls []writtenCall
	// passedVariables wait for the end of the file.
	passedVariables []passing
	// aliases gives the original of each name that an import renames.
	aliases map[string]string

	declared, imported map[string]bool
	// isTrait has the capitalized names that a Rust file uses.
	isTrait map[string]bool
	guards  guards
	// isExact says that it is read for an exact Project.
	isExact bool
}

func newFile(name string, language *Language, isWanted func(string) bool) *file {
	f := &file{
		name: name, language: language, isWanted: isWanted,
		aliases: map[string]string{}, declared: map[string]bool{}, imported: map[string]bool{},
		isTrait: map[string]bool{},
	}
	f.top = &scope{file: f}
	return f
}

// written places a node in the file.
func (f *file) written(n *node, start int) *node {
	n.start = start
	n.end = start + len(n.name)
	if f.isWanted(n.name) || n.form == variable && f.aliases[n.name] != "" {
		f.mentions = append(f.mentions, n)
	}
	return n
}

// alias binds a name to what an import gives.
func (f *file) alias(in *scope, name string, value *node, from int) {
	in.bind(name, binding{from: from, value: value, isAlias: true})
	if value == nil || value.form != member {
		return
	}
	f.imported[value.name] = true
	if value.name != name && f.isWanted(value.name) {
		f.aliases[name] = value.name
	}
}

// pass notes that a literal or a function goes to a receiver, also where a variable holds it or a function returns it.
func pass(value, to *node) {
	const mostReceivers, mostAlternatives = 8, 4
	for range mostAlternatives {
		if value == nil || value.form != either {
			break
		}
		pass(value.other, to)
		value = value.of
	}
	switch named := typeOf(value); {
	case named == nil || to == nil:
	case named.form == variable && !value.isDeclared: // it may be declared further down
		in := named.scope.file
		in.passedVariables = append(in.passedVariables, passing{variable: named, to: to, isCalled: value.form == call})
	case value.form == defined && !value.scope.isClass && len(value.scope.receivers) < mostReceivers:
		value.scope.receivers = append(value.scope.receivers, to)
	}
}

type passing struct {
	variable, to *node
	// isCalled says that the variable's result is what is passed.
	isCalled bool
}

func (f *file) passVariables() {
	for _, passed := range f.passedVariables {
		switch held, _ := passed.variable.scope.lookUp(passed.variable); {
		case !passed.isCalled:
			pass(held.value, passed.to)
		case held.value != nil && held.value.form == defined:
			for _, result := range held.value.scope.results {
				pass(result, passed.to)
			}
		}
	}
	f.passedVariables = nil
}

type writtenCall struct {
	function  *node
	arguments []*node
}

// passArguments gives the file's own functions and methods the arguments that it calls them with.
func (f *file) passArguments() {
	const mostCalls = 4
	for _, written := range f.calls {
		var held binding
		switch function := written.function; {
		case function.form == variable:
			held, _ = function.scope.lookUp(function)
		case function.form == member && function.of != nil && function.of.form == defined:
			held = function.of.scope.first(function.name)
		}
		if held.value == nil || held.value.form != defined {
			continue
		}
		called := held.value.scope
		for _, name := range constructors {
			if own := called.first(name).value; called.isClass && own != nil && own.form == defined {
				called = own.scope
			}
		}
		if called.isFunction && len(called.calls) < mostCalls {
			called.calls = append(called.calls, written)
		}
	}
}

func (s *scope) first(name string) binding {
	if all := s.names[name]; all != nil {
		return all[0]
	}
	return binding{}
}
