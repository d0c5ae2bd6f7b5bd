package python

import (
	"strings"

	"changelens/model/exports"
)

// The members are those of Python 3.14.
const (
	ofTexts = `capitalize center count endswith expandtabs find index isalnum isalpha isascii isdigit islower
		isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace
		rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate
		upper zfill `
	ofDicts      = "clear copy fromkeys get items keys pop popitem setdefault update values "
	ofLists      = "append clear copy count extend index insert pop remove reverse sort "
	ofGenerators = "send throw close gi_frame gi_running gi_code gi_yieldfrom gi_suspended "
)

var (
	strType = exports.NewBuiltInType("a str", ofTexts+`casefold encode format format_map isdecimal
		isidentifier isnumeric isprintable`)
	bytesType = exports.NewBuiltInType("bytes", ofTexts+"decode fromhex hex")
	listType  = exports.NewBuiltInType("a list", ofLists)
	tupleType = exports.NewBuiltInType("a tuple", "count index")
	dictType  = exports.NewBuiltInType("a dict", ofDicts+`move_to_end most_common elements subtract total
		default_factory`)
	setType = exports.NewBuiltInType("a set", `add clear copy difference difference_update discard
		intersection intersection_update isdisjoint issubset issuperset pop remove symmetric_difference
		symmetric_difference_update union update`)
	pathType = exports.NewBuiltInType("a Path", `absolute anchor as_posix as_uri chmod copy copy_into cwd
		drive exists expanduser from_uri full_match glob group hardlink_to home info is_absolute
		is_block_device is_char_device is_dir is_fifo is_file is_junction is_mount is_relative_to
		is_reserved is_socket is_symlink iterdir joinpath lchmod link_to lstat match mkdir move move_into
		name open owner parent parents parser parts read_bytes read_text readlink relative_to rename replace
		resolve rglob rmdir root samefile stat stem suffix suffixes symlink_to touch unlink walk with_name
		with_segments with_stem with_suffix write_bytes write_text`)
	iteratorType  = exports.NewBuiltInType("an iterator", ofGenerators)
	coroutineType = exports.NewBuiltInType("a coroutine", ofGenerators+"cr_await cr_frame cr_running cr_code")
	errorType     = exports.NewBuiltInType("an exception", "add_note args with_traceback")
)

// annotatedTypes are by the last name of an annotation. A Mapping or the like may be of any class, and is not here.
var annotatedTypes = map[string]*exports.BuiltInType{
	"str": strType, "bytes": bytesType, "list": listType, "List": listType,
	"dict": dictType, "Dict": dictType, "set": setType, "Set": setType, "Path": pathType,
	"Iterator": iteratorType, "Generator": iteratorType,
}

// baseTypes have at least the members that a base of this name gives.
var baseTypes = map[string]*exports.BuiltInType{
	"str": strType, "list": listType, "tuple": tupleType, "dict": dictType, "set": setType,
	"Mapping": dictType, "MutableMapping": dictType, "Sequence": listType, "MutableSequence": listType,
	"MutableSet": setType, "Exception": errorType, "ValueError": errorType, "RuntimeError": errorType,
	"TypeError": errorType, "KeyError": errorType,
}

// builtIn is a value of one of the language's own types.
type builtIn struct {
	exports.Unknown
	*exports.BuiltInType
	of *distribution
	// held is what a loop or an await gives. It may be nil.
	held func() exports.Thing
	// item is what an index gives. It may be nil.
	item func() exports.Thing
}

// Member allows for a subclass that the package gives in its place.
func (b *builtIn) Member(name string) exports.Thing {
	if !exports.IsMissing(b.find(name)) || b.mayBeOtherWith(name) {
		return exports.Unknown{}
	}
	return b.Lacks()
}

func (b *builtIn) mayBeOtherWith(name string) bool {
	switch b.BuiltInType {
	case coroutineType: // some packages make their methods wait for it
		return b.of.code.MayHave("iscoroutinefunction") && b.of.code.MayHave("setattr(")
	case strType, bytesType:
		return b.of.code.MayHave("(str):", "(bytes):", "(str, Enum", "(str, enum") && b.of.mayDefine(name)
	}
	return b.of.mayDefine(name)
}

func (b *builtIn) find(name string) exports.Thing {
	if b.Members[name] || strings.HasPrefix(name, "_") {
		return exports.Unknown{}
	}
	return exports.Missing{}
}

func (b *builtIn) Element() exports.Thing {
	if b.held == nil || b.BuiltInType == coroutineType {
		return exports.Unknown{}
	}
	return b.held()
}

func (b *builtIn) Item() exports.Thing {
	if b.item == nil {
		return exports.Unknown{}
	}
	return b.item()
}

func (b *builtIn) Awaited() exports.Thing {
	if b.BuiltInType != coroutineType {
		return exports.Unknown{}
	}
	return b.held()
}
