package shape

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lex"
)

// This file reads the bodies of classes, interfaces and literals.

// class reads one from its keyword on.
func (c *cursor) class() meaning {
	outer := c.scope
	defer func() { c.scope = outer }()
	c.at++
	if !c.peek().IsAny("extends", "{") {
		c.next()
	}
	c.typeParameters()
	var bases []meaning
	if c.take("extends") {
		start := c.at
		c.dotted()
		base := c.valueOf(c.code.To(c.at).From(start))
		if c.typeArguments(); !c.peek().IsAny("{", "implements") {
			base = unknown
		}
		bases = append(bases, base)
	}
	for c.take("implements", ",") {
		c.typ()
	}
	for !c.isDone() && !c.peek().Is("{") {
		c.next()
	}
	in, body := c.scope, c.inside()
	return c.once(func() exports.Thing { return in.classOf(body, bases) })
}

func (s *scope) classOf(body lex.Span, bases []meaning) *object {
	class := &object{in: s, members: members{}, bases: bases}
	class.instance = &object{in: s, members: members{}, private: map[string]bool{}, class: class}
	for _, base := range bases {
		class.instance.bases = append(class.instance.bases, s.once(func() exports.Thing { return base().Instance() }))
	}
	s.cursorOn(body).readMembers(class.instance, class)
	return class
}

// objectType reads the braces of an interface or a type.
func (c *cursor) objectType(bases ...meaning) meaning {
	if !c.peek().Is("{") {
		return unknown
	}
	in, body := c.scope, c.inside()
	return c.once(func() exports.Thing {
		made := &object{in: in, members: members{}, bases: bases, isOfType: true}
		in.cursorOn(body).readMembers(made, nil)
		return made
	})
}

// readMembers reads the body of a class, a type or a literal. The class is nil for the last two.
func (c *cursor) readMembers(instance, class *object) {
	outer := c.scope
	for !c.isDone() {
		start := c.at
		if c.take(",", ";") {
			continue
		}
		modifiers := c.takeModifiers(memberModifiers...)
		holder := instance
		if slices.Contains(modifiers, "static") && class != nil {
			holder = class
		}
		c.scope = outer.inner()
		c.self = func() exports.Thing { return itself{holder} }
		c.readMember(holder, class, modifiers)
		c.at = max(c.at, c.code.Next(start))
	}
}

var memberModifiers = []string{
	"public", "private", "protected", "readonly", "static", "abstract", "declare", "override", "accessor",
	"async", "get", "set",
}

// readKey gives no name for a symbol, for any key, and for a way to call the object itself.
func (c *cursor) readKey(holder *object, isInClass bool) (name lex.Token, isCall bool) {
	switch {
	case c.peek().Is("["):
		key := c.inside()
		isAny := key.Index(":", "in") >= 0
		isComputed := !isInClass && !key.At(0).Is("Symbol")
		holder.isOpen = holder.isOpen || isAny || isComputed
		return lex.Token{}, false
	case c.peek().Is("new") && c.ahead(1).IsAny("(", "<") && !isInClass:
		c.at++
		return lex.Token{}, true
	case c.peek().IsAny("(", "<"):
		return lex.Token{}, true
	}
	return c.next(), false
}

func (c *cursor) readMember(holder, class *object, modifiers []string) {
	if c.take("...") {
		holder.bases = append(holder.bases, c.valueOf(c.untilEnd()))
		return
	}
	isGenerator := c.take("*")
	c.take("-", "+", "#")
	name, isCall := c.readKey(holder, class != nil)
	c.take("-", "+")
	c.take("?", "!")
	isPrivate := slices.Contains(modifiers, "private") && !slices.Contains(modifiers, "set") // its getter may be public
	if isPrivate && holder.private != nil && !name.Is("constructor") {
		holder.private[name.Text] = true
	}
	if !c.peek().IsAny("(", "<") {
		holder.members.add(name.Text, c.fieldValue(name, class != nil))
		return
	}
	method := c.afterName()
	if c.file.isTypes && class == nil { // in code, a capital would make it a constructor
		method.name = name.Text
	}
	method.isAsync = slices.Contains(modifiers, "async")
	method.isGenerator = isGenerator
	switch {
	case name.Is("constructor") && class != nil:
		class.calls = append(class.calls, method)
		class.instance.isOpen = class.instance.isOpen || len(method.returned()) > 0
	case isCall:
		holder.calls = append(holder.calls, method)
	case slices.Contains(modifiers, "get"):
		holder.members.add(name.Text, method.result)
	case slices.Contains(modifiers, "set"):
		holder.members.add(name.Text, unknown)
	default:
		holder.members.add(name.Text, c.once(method.thing))
	}
}

// fieldValue reads what follows the name of a member that is no method.
func (c *cursor) fieldValue(name lex.Token, isInClass bool) meaning {
	switch {
	case c.file.isTypes && c.take(":"):
		return c.typ()
	case isInClass && c.take("="), c.file.isTypes && c.take("="): // its methods may set it to anything
		c.untilEnd()
		return unknown
	case c.take(":"):
		return c.valueOf(c.untilEnd())
	case isInClass, c.file.isTypes:
		return unknown
	}
	in := c.scope
	return c.once(func() exports.Thing { return in.named(name.Text) })
}
