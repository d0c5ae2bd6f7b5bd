// Package trace follows the names in a source file back to the imports that they come from: through aliases,
// variables, fields, subclasses, return values and the project's other files.
//
// It knows no types but those that the code writes, and reads no dependency. So it gives the way to a name, such as
// kiln, Oven, a call, vent, and leaves it to its caller to judge that.
package trace

import "changelens/model/internal/spelling"

// Step is one step on the way from an import to a name.
type Step struct {
	Kind StepKind
	// Name is empty for Called and Given.
	Name string
	// IsDeclared says of a call that it stands for a type which the code writes out.
	IsDeclared bool
	// IsModule says of a name that Python's import takes it for a module. Only an exact project sets it.
	IsModule bool
	// IsOfHeir says of a call that it stands for an instance of the project's own class, which derives from that one.
	IsOfHeir bool
	// Call has the arguments of a call, where an exact project knows them.
	Call *Call
	// Callback is set for an exact project's Given.
	Callback Callback
}

// Callback has the position of a function among a call's arguments, and that of one of its parameters.
type Callback struct{ Argument, Parameter int }

// StepKind says how a step is taken.
type StepKind uint8

// The kinds of step.
const (
	// Named is a module, or a member of what came before.
	Named StepKind = iota
	// Called gives a function's result, or an instance of a type.
	Called
	// Keyed is a key or a keyword argument that is passed to what came before.
	Keyed
	// Given is what came out of it in another way: an element, or a callback's parameter.
	Given
	// Awaited is what a promise gives, Looped what a loop does, and Indexed an item. Only an exact project takes these.
	Awaited
	Looped
	Indexed
)

// Role is how a name stands in the code.
type Role uint8

// The roles.
const (
	// Member follows a dot, or stands in an import.
	Member Role = iota
	// Bare is a name by itself, which an import brought or nothing declares.
	Bare
	Key
	// Text is a string that is an argument, or a value inside one.
	Text
	// Declared is a method of Go's that the project declares, perhaps for an interface of the dependency's.
	// Its Path is nil.
	Declared
)

// Mention is one occurrence of a name that is not the project's own.
type Mention struct {
	// Name is the dependency's, where the code has an alias for it.
	Name string
	// Start and End are offsets in the file.
	Start, End int
	Role       Role
	// Path ends in the name. It is nil if where the name comes from is not known.
	Path []Step
	// Receiver is the name that is written before a member's dot, or empty. An argument has its method's.
	Receiver string
	// Assumed says that the name is taken to come from one of several imports that name nothing.
	Assumed bool
	// Passive says that it is in an import or a type, or only qualifies another name.
	Passive bool
	// IsType says that it is the type of a variable, a field or a result.
	IsType bool
	// HasWantedType says of a Declared one that its signature has a type of a dependency that is sought.
	HasWantedType bool
	// IsForeign says of a name with no Path that another package, or a module that was not found, gave its value.
	IsForeign bool
	// IsGuarded says that the code is ready for the name to be missing.
	IsGuarded bool
	// Call is set if it is called.
	Call *Call
	// Value is that of a key, in lower case, if it is a string or a truth value.
	Value string
}

// Call tells of a call's arguments.
type Call struct {
	Arguments int
	// Keys are its keyword arguments, and the keys of objects that are written in it.
	Keys []string
	// HasCallback says that the last argument is a function, or is named as one.
	HasCallback bool
	// Spreads says that it passes on arguments that are not written there.
	Spreads bool
	// Positional counts the arguments that have no keyword, and are no object that is written there.
	Positional int
	// Variables are those that are passed as they are.
	Variables []string
	// IsDiscarded says that nothing is done with its result.
	IsDiscarded bool
	IsAwaited   bool
	// Keywords are Python's keyword arguments.
	Keywords []Keyword
	// IsNew says that JavaScript's new stands before it.
	IsNew bool
	// IsPromisified says that the function is given to promisify(), which will call it with a callback.
	IsPromisified bool

	// written are the arguments. One that was not understood is nil.
	written []*node
}

// Keyword is the name of an argument, at an offset in the file.
type Keyword struct {
	Name  string
	Start int
}

// Import is a line of Go or JavaScript that loads a module, or that calls the module itself.
type Import struct {
	// Path is the module's, cut at its slashes.
	Path []Step
	// Start and End are offsets in the file.
	Start, End int
	// IsRequired says that it is by require(), and IsDefault that it takes the default export.
	IsRequired, IsDefault bool
	// IsCall says that the module was loaded on another line.
	IsCall bool
}

// Reading is what one file tells.
type Reading struct {
	Mentions []Mention
	Imports  []Import
	file     *file
}

// Defines reports whether the file declares a function or a member of this name.
func (r *Reading) Defines(name string) bool { return r.file.declared[name] }

// HasTrait reports whether a Rust file imports a trait of this name. Only a trait is imported and never named
// again, for the sake of its methods.
func (r *Reading) HasTrait(name string) bool {
	if r.file.language.Family != Rust || !spelling.IsCapitalized(name) {
		return false
	}
	isTrait, isNamed := r.file.isTrait[name]
	return r.file.imported[name] && (isTrait || !isNamed)
}
