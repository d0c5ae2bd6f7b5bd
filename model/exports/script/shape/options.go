package shape

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// options is a parameter of a function that has no types, which its code shows to be an object of options.
type options struct {
	exports.Unknown
	of *Package
	// staysHere says that it goes to nothing but the package's own code.
	staysHere bool
	// isTakenApart says that the parameter is a pattern.
	isTakenApart bool
	// mayBeFunction says that the code asks what it is.
	mayBeFunction bool
}

func (o options) Member(name string) exports.Thing {
	if o.staysHere && o.of.lacks(name) {
		return exports.Missing{MayBeOfPlugin: o.of.Code.TakesPlugins()}
	}
	return exports.Unknown{}
}

func (o options) MayBe(sort exports.Sort) bool {
	switch sort {
	case exports.Function:
		return o.mayBeFunction
	case exports.Object:
		return true
	default:
		return !o.isTakenApart
	}
}

// optionsOf takes a parameter's name, or the bracket of its pattern and what that holds.
func (f *function) optionsOf(name lex.Token, pattern lex.Span, isObjectByDefault bool) exports.Thing {
	switch {
	case name.Is("{"):
		return f.patternOptions(pattern)
	case name.Kind == lex.Name:
		return f.namedOptions(name.Text, isObjectByDefault)
	}
	return exports.Unknown{}
}

func (f *function) patternOptions(pattern lex.Span) exports.Thing {
	if pattern.Has("length", "name") { // a string, a list or a function has one
		return options{of: f.in.file.of, staysHere: pattern.Index("...") < 0, mayBeFunction: true}
	}
	return options{of: f.in.file.of, staysHere: pattern.Index("...") < 0, isTakenApart: true}
}

var optionNames = spelling.SetOf("opt opts options _opts _options config settings")

func (f *function) namedOptions(name string, isObjectByDefault bool) exports.Thing {
	isOnlyRead, isUsed := f.usesOf(name)
	isOptions := optionNames[name] || isObjectByDefault && isOnlyRead
	if !isOptions || f.takesAnyKeyOf(name) {
		return exports.Unknown{}
	}
	isSurelyObject := isOnlyRead || isObjectByDefault && !f.body.Has("typeof", "instanceof")
	of := f.in.file.of
	return options{
		of:            of,
		staysHere:     isUsed && (isOnlyRead || !of.mayPassOptionsOn()),
		mayBeFunction: !isSurelyObject,
	}
}

// takesAnyKeyOf finds `options[key]`, `key in options` and `Object.keys(options)`.
func (f *function) takesAnyKeyOf(name string) bool {
	for at, token := range f.body.All() {
		isListed := f.body.At(at-1).Is("in") || f.body.At(at-2).IsAny("keys", "entries", "values", "stringify")
		if token.Is(name) && (isListed || f.body.At(at+1).Is("[")) {
			return true
		}
	}
	return false
}

// usesOf tells whether the body does anything with a parameter but to read some of its members by name.
func (f *function) usesOf(name string) (isOnlyRead, isUsed bool) {
	isOnlyRead = true
	lastRest := -1
	for at, token := range f.body.All() {
		if token.Is("...") {
			lastRest = at
		}
		if !token.Is(name) || f.body.At(at-1).Is(".") {
			continue
		}
		const restAndBrace = 5 // as in `...rest, } = name`
		isPattern := f.body.At(at-1).Is("=") && f.body.At(at-2).Is("}") && (lastRest < 0 || at-lastRest > restAndBrace)
		isMember := f.body.At(at+1).IsAny(".", "?.") && f.body.At(at+2).Kind == lex.Name
		isUsed = true
		isOnlyRead = isOnlyRead && (isPattern || isMember)
	}
	return isOnlyRead, isUsed
}

// takersOfOptions are the parts of Node and of browsers whose functions take options of their own.
var takersOfOptions = []string{
	"fs", "http", "https", "http2", "net", "tls", "dns", "dgram", "zlib", "stream", "child_process", "readline",
	"worker_threads", "vm", "crypto", "fetch", "Intl", "toLocaleString", "inspect", "addEventListener",
}

func (p *Package) mayPassOptionsOn() bool {
	return p.HasDependencies || slices.ContainsFunc(takersOfOptions, p.Code.MayName)
}
