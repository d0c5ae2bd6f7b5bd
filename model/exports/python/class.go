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
	name  string
	bases []exports.Thing
	// heirs are its subclasses, or nil until they are asked for.
	heirs []*class
	open  openness
	// isMadeElsewhere says that its __init__ need not tell what a call of it takes or gives.
	isMadeElsewhere bool
	// isOfFields says that a decorator makes its __init__ of its fields.
	isOfFields bool
	// standsForOther says that it is a descriptor or a marker, whose attribute or annotation means another value.
	standsForOther bool
	// hasMethods is false for a class that only marks a value of another type, or holds data.
	hasMethods bool
	// isCalledOtherwise says that its metaclass takes the arguments of a call.
	isCalledOtherwise bool
	// isAbstract says that other packages are likely to derive from it.
	isAbstract bool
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
	known := slices.Concat(plainDecorators, fieldDecorators)
	isPlain := definition.isDecoratedOnlyWith(known...)
	if !in.hasOwnDecorators(definition, known) {
		return exports.Unknown{}
	}
	_, name, rest := definition.definition()
	c := &class{name: name, hasMethods: definition.body.Has("self")}
	c.scope = readScope(in, c, definition.body)
	c.spell(rest)
	c.spellAttributes(definition.body)
	c.open = max(definition.opennessOfClass(), opennessIf(in.callsSetattr || in.isStub || !isPlain, fromOwnCode))
	c.isMadeElsewhere = !isPlain || slices.ContainsFunc(makers, func(name string) bool { return c.bound[name] != nil })
	c.standsForOther = definition.body.Has("__get__", "__class_getitem__")
	c.isAbstract = rest.Has("ABC", "ABCMeta") || strings.Contains(name, "Base") || strings.HasPrefix(name, "Abstract")
	if in.callsSetattr && in.copiesNames() || in.mayBeGivenAny(definition) {
		c.open = fromAnywhere
	}
	if definition.isDecoratedWith(fieldDecorators...) {
		isChanged := func(line lex.Span) bool { return line.Has("init", "config", "these") }
		c.isOfFields = c.bound["__init__"] == nil && !slices.ContainsFunc(definition.decorators, isChanged)
		c.bind("__init__", unknown)
	}
	for base := range rest.Inside(0).Split(",") {
		c.addBase(base)
	}
	return c
}

// spellAttributes adds the soak of any self.soak in its methods.
func (c *class) spellAttributes(body lex.Span) {
	for at, token := range body.All() {
		if !token.IsAny("self", "cls") || !body.At(at+1).Is(".") {
			continue
		}
		name := body.At(at + 2).Text
		c.spelled[name] = true
		if mark := body.At(at + 3); mark.Is("=") || mark.Is(":") && token.StartsLine {
			c.bindAttribute(name, body.From(at+3))
		}
	}
}

// bindAttribute takes the code from the colon or the equals sign on. Only a type tells what else may be put there.
func (c *class) bindAttribute(name string, rest lex.Span) {
	if !rest.At(0).Is(":") {
		c.bind(name, unknown)
		return
	}
	const longest = 100
	rest = rest.From(1).To(longest)
	annotation := rest.To(rest.Index("=", ";", lex.Dedent))
	c.bind(name, func() exports.Thing { return c.in.annotated(annotation, exports.Unknown{}) })
}

func (c *class) addBase(base lex.Span) {
	switch {
	case base.At(0).Is("metaclass") && lastName(base.From(2)) != "ABCMeta":
		c.addMetaclass(c.in.named(base.From(2)))
	case base.At(1).Is("="), slices.Contains(plainBases, lastName(base)):
	case base.Index("(") >= 0:
		c.bases = append(c.bases, exports.Unknown{})
	default:
		found := c.in.named(base)
		if standard := baseTypes[lastName(base)]; standard != nil && c.in.isStandard(base) {
			found = &builtIn{BuiltInType: standard, of: c.in.of}
		}
		c.bases = append(c.bases, found)
		if own, isOwn := found.(*class); isOwn {
			c.isMadeElsewhere = c.isMadeElsewhere || own.isMadeElsewhere
			c.standsForOther = c.standsForOther || own.standsForOther
			c.hasMethods = c.hasMethods || own.hasMethods
			c.isCalledOtherwise = c.isCalledOtherwise || own.isCalledOtherwise
			mayBeOtherClass := own.isMadeElsewhere && base.Index("[") >= 0
			c.open = max(c.open, opennessIf(mayBeOtherClass, fromAnywhere))
		}
	}
}

func (c *class) addMetaclass(metaclass exports.Thing) {
	c.isMadeElsewhere = true
	if own, isOwn := metaclass.(*class); isOwn {
		c.open = max(c.open, own.open, fromOwnCode)
		c.isCalledOtherwise = own.bound["__call__"] != nil
	} else {
		c.open = fromAnywhere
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
	isBuiltIn := strings.Contains(name, "__") || name == "mro" || name == "register"
	open := max(c.open, opennessIf(strings.HasPrefix(name, "_"), fromOwnCode))
	isUnseen := c.spelled[name] || isBuiltIn || c.in.hides(name)
	if exports.IsMissing(found) && (isUnseen || c.in.of.allows(open, name)) {
		return exports.Unknown{}
	}
	return found
}

func (c *class) Member(name string) exports.Thing {
	switch found := c.memberOfEither(name).(type) {
	case *function:
		if !found.isDecoratedWith(propertyDecorators...) {
			return found
		}
	case *class, boundMethod, exports.Missing:
		return found
	}
	return exports.Unknown{} // a field's type is that of its instances' values
}

// memberOfEither gives what the class or an instance of it finds, before that is bound to the instance.
func (c *class) memberOfEither(name string) exports.Thing {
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
	if made, isDefined := c.find("__new__").(*function); c.standsForOther || isDefined && !made.givesNewObject() {
		return exports.Unknown{}
	}
	return instance{of: c, mayBeSubclass: c.isMadeElsewhere}
}

func (c *class) Instance() exports.Thing {
	if c.standsForOther || c.isAbstract {
		return exports.Unknown{}
	}
	return instance{of: c, mayBeSubclass: true}
}

func (c *class) Signatures() []exports.Signature {
	constructor, isDefined := c.find("__init__").(*function)
	switch {
	case c.isOfFields && !c.isMadeElsewhere:
		return []exports.Signature{{TakesMore: true, TakesKeyword: c.mayHaveField}}
	case !isDefined, c.isCalledOtherwise:
		return nil
	}
	signatures := boundMethod{function: constructor}.Signatures()
	for i := range signatures {
		signatures[i].Result = nil // an overload of __init__ gives None
		if c.isMadeElsewhere {
			signatures[i] = c.in.of.loosened(signatures[i])
		}
	}
	return signatures
}

// mayHaveField allows for a private one, which attrs takes without its underscore.
func (c *class) mayHaveField(name string) bool {
	return c.spelled["_"+name] || !exports.IsMissing(c.find(name))
}
