// Package shape reads the classes, functions and options that a file of JavaScript, or of its types, declares.
//
// It is no compiler, and passes over what it does not know. So that a slip here marks no line, a member or an option
// that a declaration lacks is only Missing if the package's code has its name nowhere at all. A member that
// the package's types lack is Missing too, but says that it may only be undeclared.
package shape

import (
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
)

// Package is what all the files of one share.
type Package struct {
	Code *exports.Code
	// HasDependencies says that it may hand options on to another package.
	HasDependencies bool
	budget          exports.Budget
}

// NewPackage takes the package's code, and whether it depends on others.
func NewPackage(code *exports.Code, hasDependencies bool) *Package {
	budget := exports.Budget{Deepest: 64, MostSteps: 20_000}
	return &Package{Code: code, HasDependencies: hasDependencies, budget: budget}
}

// lacks reports whether nothing in the package can give one of its objects a name.
func (p *Package) lacks(name string) bool {
	isPrivate := strings.HasPrefix(name, "_") || strings.HasPrefix(name, "$")
	return !isPrivate && !p.Code.MayName(name) && !p.mayMakeMembers()
}

// setsPrototype matches `Kiln.prototype[name] = `.
var setsPrototype = lazy.Pattern(`prototype\[.*\]\s*(?:\|\||\?\?)?=[^=]`)

func (p *Package) mayMakeMembers() bool {
	return p.Code.MayHave("new Proxy(") || p.Code.MayMatchBeside("prototype[", setsPrototype())
}

// meaning is a thing that is worked out when it is first asked for.
type meaning func() exports.Thing

func unknown() exports.Thing { return exports.Unknown{} }

func (p *Package) once(work meaning) meaning {
	var found exports.Thing
	return func() exports.Thing {
		if found != nil {
			return found
		}
		found = exports.Unknown{} // for a thing that is made of itself
		found = exports.Follow(&p.budget, found, work)
		return found
	}
}

func thingsOf(meanings []meaning) []exports.Thing {
	things := make([]exports.Thing, len(meanings))
	for i, each := range meanings {
		things[i] = each()
	}
	return things
}

// File is one of a package's.
type File struct {
	of      *Package
	isTypes bool
	// locate gives the file that one of its imports means, or nil for another package's.
	locate func(imported string) *File
	top    *scope
	// whole has what `module.exports` or `export =` is set to.
	whole []meaning
	// makesNames says that it may give its things members which it does not spell.
	makesNames bool
	// setMembers has the names that it sets on a prototype or on this.
	setMembers map[string]bool
}

// Read takes a file's code, and a way to the package's other files.
func (p *Package) Read(code lex.Span, isTypes bool, locate func(imported string) *File) *File {
	f := &File{of: p, isTypes: isTypes, locate: locate}
	f.top = newScope(f, nil)
	f.top.read(code)
	f.setMembers = setMembersIn(code)
	f.makesNames = !isTypes && f.top.makesNames(code)
	return f
}

// Export gives what the file exports under a name. It is Missing only as a member of what the whole file is set to.
func (f *File) Export(name string) exports.Thing {
	found := f.top.export(name)
	switch {
	case found != nil:
		return f.trusted(found)
	case name == "default":
		return f.Whole()
	}
	return f.Whole().Member(name)
}

// Whole gives Unknown for a file that exports only names.
func (f *File) Whole() exports.Thing {
	if len(f.whole) != 1 {
		return exports.Unknown{}
	}
	whole := f.whole[0]()
	if len(f.top.exported) > 0 && exports.IsKnown(whole) {
		whole = &object{in: f.top, members: f.top.exported, bases: f.whole}
	}
	return f.trusted(whole)
}

// mayBeExtended reports whether other files of the package may add a name to its types. The empty one is a call.
func (f *File) mayBeExtended(name string) bool { return f.isTypes && f.of.Code.MayAugment(name) }

func (f *File) trusted(thing exports.Thing) exports.Thing {
	if f.makesNames && exports.IsKnown(thing) {
		return opened{thing}
	}
	return thing
}

// opened is a thing that may have any member.
type opened struct{ exports.Thing }

func (o opened) Member(name string) exports.Thing { return found(o.Thing.Member(name)) }

// found is for what the package's own code asks. If that is not there, the reading has slipped.
func found(thing exports.Thing) exports.Thing {
	if exports.IsMissing(thing) {
		return exports.Unknown{}
	}
	return thing
}

// imported is what an import of one of the package's files gives.
type imported struct {
	exports.Unknown
	file *File
}

func (f *File) importOf(specifier lex.Token) exports.Thing {
	if specifier.Kind != lex.String {
		return exports.Unknown{}
	}
	other := f.locate(specifier.Text)
	switch {
	case other == nil:
		return ofNode(specifier.Text)
	case exports.IsKnown(other.Whole()):
		return other.Whole()
	}
	return imported{file: other}
}

func (i imported) Member(name string) exports.Thing {
	return exports.Follow(&i.file.of.budget, unknown(), func() exports.Thing { return found(i.file.Export(name)) })
}

// taken gives a name of an import. The default of CommonJS is the whole.
func taken(from exports.Thing, name string) exports.Thing {
	if _, hasNames := from.(imported); name == "default" && !hasNames {
		return from
	}
	return found(from.Member(name))
}

// down gives the thing at the end of some names.
func down(from exports.Thing, names []string) exports.Thing {
	for _, name := range names {
		from = taken(from, name)
	}
	return from
}
