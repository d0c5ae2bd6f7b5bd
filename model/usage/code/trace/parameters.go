package trace

import (
	"slices"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// This file follows, in an exact project, a parameter with no type to what its function is called with.

// handover is where a function is written as an argument.
type handover struct {
	to       *node
	position int
}

// overElements are the methods of an array that call a function with each element.
var overElements = spelling.SetOf("forEach map flatMap filter find findIndex findLast some every")

func (f *follower) exactParameter(n *node) value {
	given := n.scope.givenTo
	if given.to == nil {
		return f.passedFor(n)
	}
	isFirstOfMethod := n.position == 0 && given.position == 0 && given.to.form == member
	switch {
	case isFirstOfMethod && given.to.name == "then":
		return f.onward(given.to.of, Awaited)
	case isFirstOfMethod && overElements[given.to.name]:
		return f.onward(given.to.of, Looped)
	}
	caller := f.valueOf(given.to)
	if caller.path == nil || given.to.call.Spreads {
		return value{}
	}
	found := caller.then(Given, "")
	last := &found.path[len(found.path)-1]
	last.Call = given.to.call
	last.Callback = Callback{Argument: given.position, Parameter: n.position}
	return found
}

// passedFor gives what all the calls in a function's own file pass. With no test in the function, a line that fails on
// that fails in those calls.
func (f *follower) passedFor(parameter *node) value {
	function := parameter.scope
	if function.bases != nil || function.takesRest { // a decorator may pass anything
		return value{}
	}
	var passed []*node
	for _, written := range function.calls {
		isUnclear := written.function != nil && (written.function.call.Spreads || function.hasTest)
		if isUnclear || parameter.position >= len(written.arguments) {
			return value{}
		}
		passed = append(passed, written.arguments[parameter.position])
	}
	return f.sameOf(passed...)
}

var testWords = spelling.SetOf("if match switch while try and or isinstance typeof instanceof ? && || ??")

// hasTestSince looks at the tokens from an index to the one that it stands at.
func (r *reader) hasTestSince(start int) bool {
	if r.tests == nil {
		for at, token := range r.tokens {
			if token.Kind != lex.String && testWords[token.Text] {
				r.tests = append(r.tests, at)
			}
		}
		r.tests = append(r.tests, len(r.tokens))
	}
	next, _ := slices.BinarySearch(r.tests, start)
	return next < len(r.tests) && r.tests[next] < r.at
}
