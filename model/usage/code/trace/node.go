package trace

import "cmp"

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
