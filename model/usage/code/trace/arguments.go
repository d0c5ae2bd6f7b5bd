package trace

import (
	"slices"

	"changelens/model/exports"
)

// Argument is what can be told of one of JavaScript's from how it is written.
type Argument struct {
	Sort exports.Sort
	// Entries are those of an object that is written for this call alone.
	Entries []Entry
	// IsHeld says that a variable holds it, so that TypeScript lets it have more keys.
	IsHeld bool
}

// Entry is a key of an object, with its value.
type Entry struct {
	Keyword
	Value Argument
}

// noteArguments keeps those of a call, and tells the functions among them where they go.
func noteArguments(function *node, arguments []*node) {
	function.call.written = arguments
	for i, argument := range arguments {
		switch {
		case argument == nil:
		case function.name == "promisify" && argument.isName():
			argument.call = &Call{Spreads: true, IsPromisified: true}
		case argument.form == defined && argument.scope.isFunction:
			argument.scope.givenTo = handover{to: function, position: i}
		}
	}
}

// argumentReader describes the arguments of one file.
type argumentReader struct {
	*follower
	in *file
	// named counts how often a variable is written, for each literal that one holds.
	named map[*scope]int
}

func newArgumentReader(f *follower, in *file) argumentReader {
	a := argumentReader{follower: f, in: in, named: map[*scope]int{}}
	if in.language.Family != JavaScript {
		return a
	}
	for _, n := range in.mentions {
		if held := f.valueOf(n).scope; n.form == variable && held != nil && held.literal != 0 {
			a.named[held]++
		}
	}
	return a
}

func (a argumentReader) of(call *Call) []Argument {
	if call == nil || call.Spreads || call.written == nil {
		return nil
	}
	all := make([]Argument, len(call.written))
	for i, n := range call.written {
		all[i] = a.describe(n, 0)
	}
	return all
}

// isNamedAsCallback holds for a parameter with no type whose name means nothing else, as done and next may.
func isNamedAsCallback(n *node) bool {
	if n.form != variable || n.name != "cb" && n.name != "callback" {
		return false
	}
	bound, isBound := n.scope.lookUp(n)
	return isBound && (bound.value == nil || bound.value.form == parameter)
}

func (a argumentReader) describe(n *node, depth int) Argument {
	const deepest = 4
	if n == nil || depth > deepest {
		return Argument{}
	}
	held := a.valueOf(n).scope
	switch {
	case n.isLiteral, n.form == variable && (n.name == "true" || n.name == "false"):
		return Argument{Sort: exports.Primitive}
	case held != nil && held.isFunction, isNamedAsCallback(n):
		return Argument{Sort: exports.Function}
	case held == nil:
		return Argument{}
	}
	found := Argument{Sort: held.literal, IsHeld: n.form == variable}
	// An object that goes elsewhere too may have keys for that.
	isForThis := n.form == defined || n.form == variable && held.file == a.in && a.named[held] == 1
	if held.literal != exports.Object || held.isShared || !isForThis {
		return found
	}
	for name, values := range held.names {
		last := values[len(values)-1]
		found.Entries = append(found.Entries, Entry{Keyword{name, last.from}, a.describe(last.value, depth+1)})
	}
	slices.SortFunc(found.Entries, func(one, other Entry) int { return one.Start - other.Start })
	return found
}
