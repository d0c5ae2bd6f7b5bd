// Package exports describes what the installed copy of a package offers to the code that imports it.
//
// A reader for each language works that out from the copy's source, and runs nothing. It calls a name Missing only
// where nothing could supply it. All else that it cannot tell is Unknown, so a copy can show a break, but never that
// there is none.
package exports

import "slices"

// Copy is one version of a package, as it is installed. It has either Open or GoFolder.
type Copy struct {
	// Open takes the absolute path of a user's file. It gives Unknown if the file gets the package from elsewhere.
	// It and its things serve one goroutine at a time.
	Open func(file string) Package
	// AddOns gives the code of the packages that build on it, and that a user's file can import. They may add to its
	// objects and options. It may be nil, and serves one goroutine at a time.
	AddOns func(file string) []*Code
	// GoFolder is a Go module's, which needs no reader here, as go/types is one.
	GoFolder string
}

// Package is a thing whose members are the modules.
type Package interface {
	Thing
	// MayName is false only if a name stands nowhere in its code.
	MayName(name string) bool
}

// Thing is a module, a type, a function or a value.
type Thing interface {
	Member(name string) Thing
	// Submodule is what an import of Python's finds below a package.
	Submodule(name string) Thing
	// Result is what any call of it gives.
	Result() Thing
	// Instance is a value that is declared to be of this type.
	Instance() Thing
	// Awaited is what an await of it gives.
	Awaited() Thing
	// Element is what a loop over it gives.
	Element() Thing
	// Item is what an index gives.
	Item() Thing
	// Signatures are all the ways to call it, or nil if they are not known.
	Signatures() []Signature
	// MayBe is false only if no value of a sort can stand for it, as an argument.
	MayBe(sort Sort) bool
}

// Unknown is a thing of which nothing is known. Other things embed it, and add what they do know.
type Unknown struct{}

// Member is not known.
func (Unknown) Member(string) Thing { return Unknown{} }

// Submodule is not known.
func (Unknown) Submodule(string) Thing { return Unknown{} }

// Result is not known.
func (Unknown) Result() Thing { return Unknown{} }

// Instance is not known.
func (Unknown) Instance() Thing { return Unknown{} }

// Awaited is not known.
func (Unknown) Awaited() Thing { return Unknown{} }

// Element is not known.
func (Unknown) Element() Thing { return Unknown{} }

// Item is not known.
func (Unknown) Item() Thing { return Unknown{} }

// Signatures are not known.
func (Unknown) Signatures() []Signature { return nil }

// MayBe holds for any sort.
func (Unknown) MayBe(Sort) bool { return true }

// MayName holds for any name.
func (Unknown) MayName(string) bool { return true }

// IsKnown reports whether a thing is anything but Unknown.
func IsKnown(thing Thing) bool {
	_, isUnknown := thing.(Unknown)
	return !isUnknown
}

// Missing stands for a name that the copy surely lacks.
type Missing struct {
	Unknown
	// MayBeType says that it is only missing at run time, so TypeScript may still find a type of that name.
	MayBeType bool
	// MayBeUndeclared says that it is only missing from the types, so JavaScript may still find it.
	MayBeUndeclared bool
	// MayBeAdded says that it is missing from an object, on which any code may set a value.
	MayBeAdded bool
	// MayBeOfPlugin says that the package lets other code add members and options, in ways of its own.
	MayBeOfPlugin bool
	// IsInDefault says that it is asked of an ES module which may have it in its default export.
	IsInDefault bool
	// Advice is a sentence on what the copy has instead, or empty.
	Advice string
}

// IsMissing reports whether a thing is Missing.
func IsMissing(thing Thing) bool {
	_, is := thing.(Missing)
	return is
}

// OnlyOne takes what several places have under one name. It gives Missing if none has anything, and Unknown if they
// have different things.
func OnlyOne(found []Thing) Thing {
	found = slices.Compact(slices.DeleteFunc(found, IsMissing))
	switch len(found) {
	case 0:
		return Missing{}
	case 1:
		return found[0]
	}
	return Unknown{}
}
