package shape

import (
	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file reads TypeScript's types. Each stands for a value of it. A type parameter is not followed.

// typ reads a type. It leaves null and undefined out of a union.
func (c *cursor) typ() meaning {
	const deepest = 100
	if c.nesting > deepest {
		c.at = c.code.Len()
		return unknown
	}
	c.nesting++
	defer func() { c.nesting-- }()
	whole := c.union()
	if c.peek().StartsLine && c.ahead(1).IsAny(":", "?", "(") || !c.take("extends") {
		return whole
	}
	c.union()
	for _, mark := range []string{"?", ":"} { // the two answers to that condition
		if c.take(mark) {
			c.typ()
		}
	}
	return unknown
}

func (c *cursor) union() meaning {
	var parts []meaning
	c.take("|")
	for isFirst := true; isFirst || c.take("|"); isFirst = false {
		if c.peek().IsAny("null", "undefined", "void", "never") && !c.ahead(1).Is("[") {
			c.at++
		} else {
			parts = append(parts, c.intersection())
		}
	}
	return c.once(func() exports.Thing { return exports.AnyOf(thingsOf(parts)...) })
}

func (c *cursor) intersection() meaning {
	var parts []meaning
	c.take("&")
	for isFirst := true; isFirst || c.take("&"); isFirst = false {
		parts = append(parts, c.indexed())
	}
	in := c.scope
	return c.once(func() exports.Thing { return in.merged(parts) })
}

func (c *cursor) indexed() meaning {
	value := c.simpleType()
	for c.peek().Is("[") && !c.peek().StartsLine {
		element, in := value, c.scope
		value = func() exports.Thing { return in.builtIn(listType, element) }
		if c.inside().Len() > 0 { // the type of a member
			value = unknown
		}
	}
	return value
}

func (c *cursor) simpleType() meaning {
	in := c.scope
	c.takeModifiers("abstract", "readonly")
	switch first := c.peek(); {
	case first.Is("<"), first.Is("(") && c.afterBracket().Is("=>"), c.take("new"):
		return c.afterName().thing
	case first.Is("("):
		inner := c.cursorOn(c.inside())
		inner.nesting = c.nesting
		return inner.typ()
	case first.Is("{"):
		return c.objectType()
	case first.Is("["):
		c.next()
		return func() exports.Thing { return in.builtIn(listType, unknown) }
	case first.Kind == lex.String, first.Kind == lex.Number, first.Is("-"):
		return c.literalType()
	case c.take("typeof"):
		return c.reference(true)
	case c.ahead(1).Is("is") && !c.ahead(1).StartsLine:
		c.at += 2
		c.typ()
		return unknown
	case c.take("keyof", "unique", "infer", "asserts"):
		c.typ()
		return unknown
	case c.self != nil && c.take("this"):
		return c.self
	case first.Kind != lex.Name:
		return unknown
	}
	return c.reference(false)
}

func (c *cursor) literalType() meaning {
	c.take("-")
	of := numberType
	if c.next().Kind == lex.String {
		of = stringType
	}
	for c.take("+") { // a hole in a template
		c.next()
	}
	for c.take(".") {
		c.next()
	}
	in := c.scope
	return func() exports.Thing { return in.builtIn(of, unknown) }
}

// reference reads a name, with any import() before it and any type arguments after it.
func (c *cursor) reference(isOfValue bool) meaning {
	in := c.scope
	var specifier lex.Token
	if c.take("import") {
		specifier = c.inside().At(0)
		c.take(".")
	}
	names := c.dotted()
	arguments := c.typeArguments()
	return c.once(func() exports.Thing {
		switch {
		case specifier.Kind == lex.String && isOfValue:
			return down(in.file.importOf(specifier), names)
		case specifier.Kind == lex.String:
			return down(in.file.importOf(specifier), names).Instance()
		case len(names) == 0:
			return exports.Unknown{}
		case len(names) == 1 && in.declaring(names[0]) == nil:
			return in.globalType(names[0], append(arguments, unknown)[0])
		case isOfValue:
			return down(in.named(names[0]), names[1:])
		case len(names) == 1:
			return in.named(names[0]).Instance()
		}
		return down(in.qualifier(names[0]), names[1:]).Instance()
	})
}

func (c *cursor) typeArguments() []meaning {
	var all []meaning
	if c.peek().StartsLine || !c.take("<") {
		return nil
	}
	for isFirst := true; isFirst || c.take(","); isFirst = false {
		all = append(all, c.typ())
	}
	c.take(">")
	return all
}

// typeParameters reads any <T extends U = V>, and goes on in a scope in which T is unknown.
func (c *cursor) typeParameters() {
	if !c.take("<") {
		return
	}
	c.scope = c.inner()
	for isFirst := true; (isFirst || c.take(",")) && !c.peek().Is(">"); isFirst = false {
		c.takeModifiers("const", "in", "out")
		c.declareUnknown(c.next().Text)
		for c.take("extends", "=") {
			c.typ()
		}
	}
	c.take(">")
}
