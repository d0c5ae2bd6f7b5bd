package shape

import (
	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// valueOf gives what an expression is. It knows functions, classes, literals, and names with their members and calls.
func (s *scope) valueOf(code lex.Span) meaning {
	return s.once(func() exports.Thing {
		c := s.cursorOn(code)
		value := c.operand()
		if !c.isDone() {
			return exports.Unknown{}
		}
		return value
	})
}

func (c *cursor) operand() exports.Thing {
	first := c.peek()
	switch {
	case first.Is("function"), first.Is("async") && c.ahead(1).Is("function"):
		return c.function().thing()
	case first.Is("class"):
		return c.class()()
	case first.Is("await"):
		c.at++
		return c.chain(c.primary()).Awaited()
	case first.Is("new") && c.ahead(1).Kind == lex.Name:
		c.at++
		names := c.dotted()
		if !c.peek().Is("(") {
			return exports.Unknown{}
		}
		c.next()
		return c.chain(down(c.nameOrThis(names[0]), names[1:]).Instance())
	}
	if arrow := c.arrow(); arrow != nil {
		return arrow.thing()
	}
	return c.chain(c.primary())
}

// arrow gives nil if it stands at no arrow function.
func (c *cursor) arrow() *function {
	start := c.at
	f := &function{in: c.scope, isAsync: c.take("async")}
	if !c.afterBracket().Is("=>") {
		c.at = start
		return nil
	}
	f.parameters = c.code.From(c.at).To(1)
	if c.peek().Is("(") {
		f.parameters = c.code.Inside(c.at)
	}
	c.next()
	c.at++
	if f.isShort = !c.peek().Is("{"); f.isShort {
		f.body = c.untilEnd()
	} else {
		f.body = c.inside()
	}
	return f
}

// handsOn are the helpers with which compilers wrap a require().
var handsOn = []string{
	"__importDefault", "__importStar", "__toESM", "_interopRequireDefault", "_interopRequireWildcard",
}

func (c *cursor) primary() exports.Thing {
	inside := c.code.Inside(c.at)
	switch first := c.next(); {
	case first.Is("{"):
		literal := &object{in: c.scope, members: members{}}
		c.cursorOn(inside).readMembers(literal, nil)
		literal.isOpen = literal.isOpen || len(literal.members) == 0 // it is there to be filled
		return literal
	case first.Is("["):
		return c.builtIn(listType, unknown)
	case first.Is("("):
		return c.valueOf(inside.From(inside.Index(",") + 1))() // compilers write (0, kiln.vent)()
	case first.Is("require") && c.code.Inside(c.at).Len() == 1:
		return c.file.importOf(c.inside().At(0))
	case first.IsAny(handsOn...):
		return c.valueOf(c.inside())()
	case first.Is("exports"):
		return imported{file: c.file}
	case first.Is("Object") && c.ahead(1).IsAny("assign", "freeze"):
		c.at += 2
		return c.joined(c.inside())
	case first.Kind == lex.Name:
		return c.nameOrThis(first.Text)
	}
	return exports.Unknown{}
}

func (s *scope) nameOrThis(name string) exports.Thing {
	if name == "this" && s.self != nil {
		return s.self()
	}
	return s.named(name)
}

func (c *cursor) joined(arguments lex.Span) exports.Thing {
	all := &object{in: c.scope}
	for argument := range arguments.Split(",") {
		all.bases = append(all.bases, c.valueOf(argument))
	}
	return all
}

func (c *cursor) chain(value exports.Thing) exports.Thing {
	for exports.IsKnown(value) {
		switch {
		case c.peek().Is("("):
			c.next()
			value = value.Result()
		case c.take("."):
			value = taken(value, c.next().Text)
		default:
			return value
		}
	}
	return value
}
