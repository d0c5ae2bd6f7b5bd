package shape

import (
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/spelling"
)

// The members are those of ECMAScript 2025 and of Node 22.
const (
	ofCollections = "size clear delete entries forEach has keys values "
	ofEmitters    = `addListener emit eventNames getMaxListeners listenerCount listeners off on once
		prependListener prependOnceListener rawListeners removeAllListeners removeListener setMaxListeners `
)

var (
	// everyObjectHas includes what a promise has, since an async function of the user's may have made one of it.
	everyObjectHas = spelling.SetOf(`then catch finally hasOwnProperty toString valueOf constructor isPrototypeOf
		propertyIsEnumerable toLocaleString toJSON default should __esModule`)
	everyFunctionHas = spelling.SetOf("call apply bind name length prototype captureStackTrace")
	ofEmitterClass   = spelling.SetOf(`once on defaultMaxListeners errorMonitor captureRejections
		captureRejectionSymbol getEventListeners getMaxListeners setMaxListeners listenerCount addAbortListener`)

	promiseType = exports.NewBuiltInType("a promise", "")
	booleanType = exports.NewBuiltInType("a boolean", "")
	numberType  = exports.NewBuiltInType("a number", "toExponential toFixed toPrecision")
	stringType  = exports.NewBuiltInType("a string", `at charAt charCodeAt codePointAt concat endsWith
		includes indexOf isWellFormed lastIndexOf length localeCompare match matchAll normalize padEnd
		padStart repeat replace replaceAll search slice split startsWith substr substring toLocaleLowerCase
		toLocaleUpperCase toLowerCase toUpperCase toWellFormed trim trimEnd trimLeft trimRight trimStart
		anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup`)
	listType = exports.NewBuiltInType("an array", `at concat copyWithin entries every fill filter find
		findIndex findLast findLastIndex flat flatMap forEach includes indexOf join keys lastIndexOf length
		map pop push reduce reduceRight reverse shift slice some sort splice toReversed toSorted toSpliced
		unshift values with`)
	mapType = exports.NewBuiltInType("a Map", ofCollections+"get set getOrInsert getOrInsertComputed")
	setType = exports.NewBuiltInType("a Set", ofCollections+`add union intersection difference
		symmetricDifference isSubsetOf isSupersetOf isDisjointFrom`)
	errorType   = exports.NewBuiltInType("an error", "name message stack cause code errno syscall errors")
	emitterType = exports.NewBuiltInType("an EventEmitter", ofEmitters)
)

var globalTypes = map[string]*exports.BuiltInType{
	"Promise": promiseType, "boolean": booleanType, "true": booleanType, "false": booleanType,
	"number": numberType, "bigint": numberType, "string": stringType,
	"Array": listType, "ReadonlyArray": listType, "Map": mapType, "Set": setType, "Error": errorType,
}

// builtIn is a value of one of the language's own types.
type builtIn struct {
	exports.Unknown
	*exports.BuiltInType
	// of is nil for a class's base.
	of *Package
	// held is what a promise gives, or an array's element.
	held meaning
}

func (s *scope) builtIn(of *exports.BuiltInType, held meaning) exports.Thing {
	return builtIn{BuiltInType: of, of: s.file.of, held: held}
}

func (b builtIn) Member(name string) exports.Thing {
	isIndex := strings.Trim(name, "0123456789") == ""
	if b.Members[name] || everyObjectHas[name] || isIndex || b.of != nil && b.of.Code.MaySet(name) {
		return exports.Unknown{}
	}
	missing := b.Lacks()
	missing.MayBeAdded = b.BuiltInType != promiseType
	return missing
}

func (b builtIn) Awaited() exports.Thing {
	if b.BuiltInType == promiseType {
		return b.held()
	}
	return b
}

func (b builtIn) Element() exports.Thing {
	if b.BuiltInType == listType {
		return b.held()
	}
	return exports.Unknown{}
}

func (b builtIn) Item() exports.Thing { return b.Element() }

func (b builtIn) Signatures() []exports.Signature { return []exports.Signature{{IsNoFunction: true}} }

func (b builtIn) MayBe(sort exports.Sort) bool {
	switch b.BuiltInType {
	case booleanType, numberType, stringType:
		return sort == exports.Primitive
	case listType:
		return sort == exports.List
	}
	return sort != exports.Function
}

// globalType takes a name that no file declares, and its first type argument.
func (s *scope) globalType(name string, argument meaning) exports.Thing {
	switch name {
	case "Partial", "Required", "Readonly", "NonNullable", "Omit", "Pick": // the last two have only fewer members
		return argument()
	}
	if of := globalTypes[name]; of != nil {
		return s.builtIn(of, argument)
	}
	return exports.Unknown{}
}

// builtInClass is one that a package's may extend, or that its code makes values of.
type builtInClass struct {
	exports.Unknown
	of *exports.BuiltInType
}

func (b builtInClass) Instance() exports.Thing { return builtIn{BuiltInType: b.of, held: unknown} }

// Member knows that Node's module for events is its class too.
func (b builtInClass) Member(name string) exports.Thing {
	switch {
	case name == "EventEmitter":
		return b
	case b.of == emitterType && !ofEmitterClass[name]:
		return exports.Missing{}
	}
	return exports.Unknown{}
}

func globalNamed(name string) exports.Thing {
	if of := globalTypes[name]; of != nil && spelling.IsCapitalized(name) {
		return builtInClass{of: of}
	}
	return exports.Unknown{}
}

// ofNode gives what an import of something outside the package is.
func ofNode(specifier string) exports.Thing {
	if strings.TrimPrefix(specifier, "node:") == "events" {
		return builtInClass{of: emitterType}
	}
	return exports.Unknown{}
}
