package shape

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file reads what a file imports and exports, as an ES module or as CommonJS.

// specifier looks ahead for the string after the from of an import or an export.
func (c *cursor) specifier() lex.Token {
	const farthest = 6
	for at, left := c.at, farthest; left > 0 && !c.code.At(at).IsAny(";", "import", "export"); left-- {
		if c.code.At(at).Is("from") && c.code.At(at+1).Kind == lex.String {
			return c.code.At(at + 1)
		}
		at = c.code.Next(at)
	}
	return lex.Token{}
}

func (c *cursor) importStatement() {
	if c.peek().Is("type") && !c.ahead(1).IsAny("from", ",", "=") {
		c.at++
	}
	if c.ahead(1).Is("=") { // import kiln = require("kiln")
		name := c.next().Text
		c.at++
		c.declareBoth(name, c.valueOf(c.untilEnd()))
		return
	}
	file, specifier := c.file, c.specifier()
	from := func() exports.Thing { return file.importOf(specifier) }
	for specifier.Kind == lex.String && !c.peek().Is("from") {
		switch token := c.peek(); {
		case token.Is("{"):
			for there, here := range renamed(c.code.Inside(c.at), "as") {
				c.declareBoth(here, func() exports.Thing { return taken(from(), there) })
			}
		case token.Kind == lex.Name && c.ahead(-1).Is("as"):
			c.declareBoth(token.Text, from)
		case token.Kind == lex.Name && !token.Is("as"):
			c.declareBoth(token.Text, func() exports.Thing { return taken(from(), "default") })
		}
		c.next()
	}
}

func (c *cursor) exportStatement() {
	if c.ahead(1).IsAny("{", "*") {
		c.take("type")
	}
	switch {
	case c.take("="):
		c.file.whole = append(c.file.whole, c.valueOf(c.untilEnd()))
	case c.take("import"):
		c.importStatement()
	case c.take("default"):
		c.exportDefault()
	case c.peek().Is("{"):
		c.exportList()
	case c.peek().Is("*") && !c.ahead(1).Is("as"):
		c.wildcards = append(c.wildcards, c.specifier().Text)
	case c.peek().Is("*"):
		file, specifier := c.file, c.specifier()
		c.exported.add(c.ahead(2).Text, func() exports.Thing { return file.importOf(specifier) })
	default:
		for _, name := range c.declaration() {
			c.exportAs(name, name)
		}
	}
}

func (s *scope) exportAs(local, name string) {
	s.exported[name] = []meaning{func() exports.Thing { return s.named(local) }}
}

func (c *cursor) exportDefault() {
	if names := c.declaration(); names != nil {
		c.exportAs(names[0], "default")
		return
	}
	c.exported.add("default", c.valueOf(c.untilEnd()))
}

func (c *cursor) exportList() {
	isPassedOn := c.afterBracket().Is("from")
	file, specifier := c.file, c.specifier()
	for local, name := range renamed(c.inside(), "as") {
		if isPassedOn {
			c.exported.add(name, c.once(func() exports.Thing { return taken(file.importOf(specifier), local) }))
		} else {
			c.exportAs(local, name)
		}
	}
}

// definedExport takes the arguments of the defineProperty() that a compiler makes of `export {kiln} from`.
func (c *cursor) definedExport(arguments lex.Span) {
	isReturn := func(token lex.Token) bool { return token.Is("return") }
	at := slices.IndexFunc(arguments.All(), isReturn)
	if !arguments.At(0).Is("exports") || arguments.At(2).Kind != lex.String || at < 0 {
		return
	}
	getter := c.cursorOn(arguments.From(at + 1))
	if getter.dotted(); getter.peek().IsAny(";", "}") {
		c.exported.add(arguments.At(2).Text, c.valueOf(getter.code.To(getter.at)))
	}
}

func (c *cursor) assignment() {
	start := c.at
	if c.dotted() != nil && c.peek().Is("=") {
		c.at = start
		c.assigned()
	}
}

// assigned reads a value, with any `kiln.vent =` before it. It gives the value's code.
func (c *cursor) assigned() lex.Span {
	var targets [][]string
	for {
		start := c.at
		names := c.dotted()
		if names == nil || !c.take("=") {
			c.at = start
			break
		}
		targets = append(targets, names)
	}
	code := c.untilEnd()
	if !code.At(0).Is("void") { // compilers begin with exports.kiln = void 0
		value := c.valueOf(code)
		for _, names := range targets {
			c.assign(names, value)
		}
	}
	return code
}

func (s *scope) assign(names []string, value meaning) {
	isOfModule := len(names) > 1 && names[0] == "module"
	if isOfModule {
		names = names[1:]
	}
	const ownerAndMember = 2
	switch isExports := names[0] == "exports"; {
	case len(names) == 1 && isExports:
		if isOfModule {
			s.file.whole = append(s.file.whole, value)
		}
	case len(names) != ownerAndMember:
	case isExports:
		s.exported.add(names[1], value)
	default:
		if s.attached[names[0]] == nil {
			s.attached[names[0]] = members{}
		}
		s.attached[names[0]].add(names[1], value)
	}
}
