package python

import (
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

type class struct {
	exports.Unknown
	*scope
	bases []exports.Thing
	// isOpen says that it or its instances may have any name.
	isOpen bool
	// isMadeElsewhere says that its __init__ need not tell what a call of it takes or gives.
	isMadeElsewhere bool
}

// plainBases add no public name, and plainDecorators none that the class does not spell.
var (
	plainBases      = []string{"object", "Generic", "ABC"}
	plainDecorators = []string{"final", "total_ordering"}
	fieldDecorators = []string{"dataclass", "define", "frozen", "s", "attrs"}
)

// makers are the names by which a class may give objects of another, or another __init__.
var makers = []string{"__new__", "__init_subclass__", "__class__"}

func readClass(in *module, definition statement) exports.Thing {
	if !definition.isDecoratedOnlyWith(slices.Concat(plainDecorators, fieldDecorators)...) {
		return exports.Unknown{}
	}
	_, _, rest := definition.definition()
	c := &class{scope: readScope(in, definition.body)}
	c.spell(rest)
	c.spellAttributes(definition.body)
	c.isOpen = definition.mayMakeNames() || in.callsSetattr
	c.isMadeElsewhere = slices.ContainsFunc(makers, func(name string) bool { return c.bound[name] != nil })
	if definition.isDecoratedWith(fieldDecorators...) {
		c.bind("__init__", unknown)
	}
	for base := range rest.Inside(0).Split(",") {
		c.addBase(base)
	}
	return c
}

// mayMakeNames reports whether a class may have names that its statements do not spell.
func (s statement) mayMakeNames() bool {
	isOnOneLine := s.body.Len() == 0 && s.header.Index("=") >= 0 // what follows a semicolon is not seen as its own
	hasSplitSlots := s.body.Has("__slots__") && s.body.Has("split")
	return isOnOneLine || hasSplitSlots ||
		s.body.Has("__getattr__", "__getattribute__", "__setattr__", "__dict__", "vars", "locals")
}

// spellAttributes adds the soak of any self.soak in its methods.
func (c *class) spellAttributes(body lex.Span) {
	for at, token := range body.All() {
		if !token.IsAny("self", "cls") || !body.At(at+1).Is(".") {
			continue
		}
		name := body.At(at + 2).Text
		c.spelled[name] = true
		if body.At(at + 3).Is("=") {
			c.bind(name, unknown)
		}
	}
}

func (c *class) addBase(base lex.Span) {
	switch {
	case base.At(0).Is("metaclass"):
		isPlain := lastName(base.From(2)) == "ABCMeta"
		c.isOpen = c.isOpen || !isPlain
		c.isMadeElsewhere = c.isMadeElsewhere || !isPlain
	case base.At(1).Is("="), slices.Contains(plainBases, lastName(base)):
	case base.Index("(") >= 0:
		c.bases = append(c.bases, exports.Unknown{})
	default:
		found := c.in.named(base)
		c.bases = append(c.bases, found)
		if own, isOwn := found.(*class); isOwn && own.isMadeElsewhere {
			c.isMadeElsewhere = true
		}
	}
}

// find goes by the class and its bases alone.
func (c *class) find(name string) exports.Thing { return c.once(name, c.lookUp) }

func (c *class) lookUp(name string) exports.Thing {
	if meaning, isBound := c.meaning(name); isBound {
		return meaning
	}
	inherited := make([]exports.Thing, len(c.bases))
	for i, base := range c.bases {
		inherited[i] = findIn(base, name)
	}
	found := exports.OnlyOne(inherited)
	isBuiltIn := strings.HasPrefix(name, "_") || name == "mro" || name == "register"
	if exports.IsMissing(found) && (c.isOpen || c.spelled[name] || isBuiltIn) {
		return exports.Unknown{}
	}
	return found
}

func (c *class) Member(name string) exports.Thing {
	found := c.find(name)
	if method, isMethod := found.(*function); isMethod && method.isDecoratedWith("classmethod") {
		return boundMethod{function: method}
	}
	if exports.IsMissing(found) && c.in.of.maySet(name) {
		return exports.Unknown{}
	}
	return found
}

func (c *class) Result() exports.Thing {
	if c.isMadeElsewhere {
		return exports.Unknown{}
	}
	return instance{of: c}
}

// Instance knows nothing of an abstract class, which any package may have derived from.
func (c *class) Instance() exports.Thing {
	if c.spelled["ABC"] || c.spelled["ABCMeta"] {
		return exports.Unknown{}
	}
	return instance{of: c, mayBeSubclass: true}
}

func (c *class) Signature() *exports.Signature {
	constructor, isDefined := c.find("__init__").(*function)
	if !isDefined || c.isMadeElsewhere {
		return nil
	}
	return boundMethod{function: constructor}.Signature()
}

// instance is an object of a class.
type instance struct {
	exports.Unknown
	of *class
	// mayBeSubclass says that only an annotation tells its class.
	mayBeSubclass bool
}

func (i instance) Member(name string) exports.Thing {
	switch found := i.of.Member(name).(type) {
	case exports.Missing:
		if i.mayBeSubclass && i.of.in.of.definitionsOf(name) != 0 {
			return exports.Unknown{}
		}
		return exports.Missing{MayBeAdded: true}
	case *function:
		if found.isDecoratedWith("staticmethod") {
			return found
		}
		return boundMethod{function: found, self: i}
	default:
		return found
	}
}
