package exports

import "slices"

// Signature is what a call may pass.
type Signature struct {
	// Written is the signature as the source has it, on one line.
	Written    string
	Parameters []Parameter
	// Result gives what such a call does.
	Result func() Thing
	// TakesMore says that any number of arguments may follow the parameters.
	TakesMore bool
	// TakesKeyword reports whether it takes one that names no parameter. It may be nil.
	TakesKeyword func(name string) bool
	// NeedsNew says that it is the constructor of one of JavaScript's classes.
	NeedsNew bool
	// InCode has the same function's signatures in JavaScript, where this one is from its types.
	InCode []Signature
	// IsHook reports whether the package calls a method itself. It may be nil.
	IsHook func() bool
	// MayHaveOthers reports whether other files may declare more ways to call it. It may be nil.
	MayHaveOthers func() bool
	// IsNoFunction says that it cannot be called, and Fails that every call ends in an error.
	IsNoFunction, Fails bool
	// Refusals has the message that says a keyword is gone. That of the empty one says so of the function.
	Refusals map[string]string
}

// Takes reports whether it takes a keyword.
func (s Signature) Takes(keyword string) bool {
	isIt := func(parameter Parameter) bool { return parameter.ByKeyword && parameter.Name == keyword }
	return slices.ContainsFunc(s.Parameters, isIt) || s.TakesKeyword != nil && s.TakesKeyword(keyword)
}

// AllNeedNew is false where the signatures are not known.
func AllNeedNew(signatures []Signature) bool {
	return len(signatures) > 0 && !slices.ContainsFunc(signatures, func(each Signature) bool { return !each.NeedsNew })
}

// Parameter is one of a function's.
type Parameter struct {
	Name                  string
	ByPosition, ByKeyword bool
	IsRequired            bool
	// Takes gives what an argument has to be. It is nil in Python.
	Takes func() Thing
}

// Sort is what can be told of an argument from how it is written. Zero is any.
type Sort uint8

// The sorts. JavaScript turns one Primitive into another, so they are not told apart.
const (
	Primitive Sort = iota + 1
	List
	Object
	Function
)
