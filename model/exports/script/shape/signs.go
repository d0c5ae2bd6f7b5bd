package shape

import (
	"slices"

	"changelens/model/internal/lex"
)

// This file finds the signs that a file changes its things as it runs.

var extenders = []string{
	"assign", "defineProperty", "defineProperties", "setPrototypeOf", "inherits", "extend", "mixin", "merge",
}

// makesNames finds the signs that code gives one of the scope's values, or an instance, members that it does not spell.
func (s *scope) makesNames(code lex.Span) bool {
	isShared := func(token lex.Token) bool {
		return token.Kind == lex.Name && (s.declares(token.Text) || token.IsAny("this", "self", "module", "exports"))
	}
	for at, token := range code.All() {
		inside := code.Inside(at + 1)
		switch next := code.At(at + 1); {
		case isShared(token) && next.Is("[") && code.After(at+1).At(0).Is("="):
			isFixed := inside.Len() == 1 && s.declares(inside.At(0).Text) || inside.At(0).Is("Symbol")
			if !isFixed {
				return true
			}
		case token.IsAny(extenders...) && next.Is("(") && isShared(inside.At(0)):
			if !isSpelled(inside.From(inside.Index(",") + 1)) {
				return true
			}
		case token.Is("__proto__") && next.Is("="):
			return true
		}
	}
	return s.lendsValue(code)
}

// isSpelled reports whether what an extender is given to add is a name or an object that is written there.
func isSpelled(added lex.Span) bool {
	isName := added.At(0).Kind == lex.String && added.At(1).Is(",")
	isObject := added.At(0).Is("{") && added.After(0).Len() == 0 && added.Inside(0).Index("...") < 0
	return isName || isObject
}

// lendsValue finds a statement such as `addMethods(Kiln)`.
func (s *scope) lendsValue(code lex.Span) bool {
	for c := s.cursorOn(code); !c.isDone(); c.next() {
		before := c.ahead(-1)
		isStatement := c.peek().StartsLine && (before.Kind != lex.Mark || before.IsAny(";", ")", "}", "]"))
		if !isStatement || c.peek().IsAny("if", "for", "while", "switch", "Object") || c.peek().Kind != lex.Name {
			continue
		}
		start := c.at
		c.dotted()
		isValue := func(token lex.Token) bool { return token.Kind == lex.Name && s.declares(token.Text) }
		if c.peek().Is("(") && slices.ContainsFunc(c.code.Inside(c.at).All(), isValue) {
			return true
		}
		c.at = start
	}
	return false
}

// setMembersIn gives the vent of `this.vent = …` and of `Kiln.prototype.vent = …`.
func setMembersIn(code lex.Span) map[string]bool {
	const toEquals, toBind = 3, 8
	names := map[string]bool{}
	for at, token := range code.All() {
		isSet := token.IsAny("this", "prototype") && code.At(at+toEquals).Is("=")
		isOnlyBound := code.At(at + toBind).Is("bind") // this.vent = this.vent.bind(this)
		if isSet && !isOnlyBound {
			names[code.At(at+2).Text] = true
		}
	}
	return names
}
