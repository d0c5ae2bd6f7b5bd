package shape

import (
	"iter"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// read takes the statements of a file or a namespace. It looks into no block.
func (s *scope) read(code lex.Span) {
	for c := s.cursorOn(code); !c.isDone(); {
		start := c.at
		if before := c.ahead(-1); c.peek().StartsLine || before.Kind == lex.End || before.IsAny(";", "}") {
			c.statement()
		}
		if c.at == start {
			c.next()
		}
	}
	if !s.file.isTypes {
		s.forgetChanged(code)
	}
}

// forgetChanged gives each variable that is set in a block another, unknown value.
func (s *scope) forgetChanged(code lex.Span) {
	for at, token := range code.All() {
		isStatement := token.StartsLine || code.At(at-1).IsAny("{", ";", "}", ")", "else", "=>")
		if isStatement && code.At(at+1).Is("=") && token.Kind == lex.Name && len(s.values[token.Text]) == 1 {
			s.declareValue(token.Text, unknown)
		}
	}
}

func (c *cursor) statement() {
	switch {
	case c.peek().Is("import") && !c.ahead(1).IsAny("(", "."):
		c.at++
		c.importStatement()
	case c.take("export"):
		c.exportStatement()
	case c.peek().Is("Object") && c.ahead(2).Is("defineProperty"):
		c.definedExport(c.code.Inside(c.at + 3))
	case c.peek().Is("__exportStar"):
		c.wildcards = append(c.wildcards, c.ahead(4).Text)
	case c.declaration() == nil:
		c.assignment()
	}
}

// declaration gives the names that it declares, or nil if it stands at none.
func (c *cursor) declaration() []string {
	start := c.at
	c.takeModifiers("declare", "abstract")
	keyword, name := c.peek(), c.ahead(1)
	switch {
	case keyword.Is("function"), keyword.Is("async") && name.Is("function"):
		function := c.function()
		c.declareValue(function.name, function.thing)
		return []string{function.name}
	case keyword.Is("enum"), name.Is("enum"):
		c.take("const")
		c.at++
		return c.enum()
	case keyword.IsAny("const", "let", "var"):
		c.at++
		return c.variables()
	case name.Kind != lex.Name:
	case keyword.Is("class"):
		c.declareBoth(name.Text, c.class())
		return []string{name.Text}
	case keyword.IsAny("interface", "type", "namespace", "module") && c.file.isTypes:
		c.at += 2
		c.typeDeclaration(keyword.Text, name.Text)
		return []string{name.Text}
	}
	c.at = start
	return nil
}

func (s *scope) declareUnknown(name string) { s.declareBoth(name, unknown) }

// enum reads one from its name on. What its values are, and so what a value of its type is, is not followed.
func (c *cursor) enum() []string {
	name := c.next().Text
	values := &object{in: c.scope, members: members{}}
	for entry := range c.inside().Split(",") {
		values.members.add(entry.At(0).Text, unknown)
	}
	c.declareValue(name, func() exports.Thing { return values })
	c.declareType(name, unknown)
	return []string{name}
}

func (c *cursor) typeDeclaration(keyword, name string) {
	outer := c.scope
	defer func() { c.scope = outer }()
	c.typeParameters()
	switch {
	case keyword == "type" && c.take("="):
		outer.declareType(name, c.typ())
	case keyword == "interface":
		var bases []meaning
		for c.take("extends", ",") {
			bases = append(bases, c.typ())
		}
		outer.declareType(name, c.objectType(bases...))
	case c.peek().Is("{"):
		body := c.inside()
		namespace := c.once(func() exports.Thing {
			inside := outer.inner()
			inside.read(body)
			return &object{in: inside, isNamespace: true}
		})
		outer.declareValue(name, namespace)
		outer.namespaces[name] = append(outer.namespaces[name], namespace)
	default:
		outer.declareUnknown(name)
	}
}

func (c *cursor) variables() []string {
	var names []string
	for isFirst := true; isFirst || c.take(","); isFirst = false {
		target := c.at
		name := c.next()
		value := meaning(unknown)
		if c.take(":") {
			value = c.typ()
		}
		if c.take("=") {
			value = c.valueOf(c.assigned())
		}
		if name.Kind == lex.Name {
			c.declareValue(name.Text, value)
			names = append(names, name.Text)
			continue
		}
		for key, local := range renamed(c.code.Inside(target), ":") {
			c.declareValue(local, func() exports.Thing { return taken(value(), key) })
		}
	}
	return names
}

// renamed yields the `kiln` and the `oven as kiln` of a list, each as the name there and the name here.
func renamed(list lex.Span, mark string) iter.Seq2[string, string] {
	return func(yield func(there, here string) bool) {
		for item := range list.Split(",") {
			if item.At(0).Is("type") && item.Len()%2 == 0 {
				item = item.From(1)
			}
			here := item.At(0)
			if item.At(1).Is(mark) {
				here = item.At(2)
			}
			if !yield(item.At(0).Text, here.Text) {
				return
			}
		}
	}
}
