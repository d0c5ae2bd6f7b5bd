package shape

import "changelens/model/internal/lex"

// cursor goes through some code, in which names mean what a scope says.
type cursor struct {
	*scope
	code lex.Span
	at   int
	// nesting counts the types that are being read, each inside the one before.
	nesting int
}

func (s *scope) cursorOn(code lex.Span) *cursor { return &cursor{scope: s, code: code} }

func (c *cursor) peek() lex.Token           { return c.code.At(c.at) }
func (c *cursor) ahead(count int) lex.Token { return c.code.At(c.at + count) }
func (c *cursor) isDone() bool              { return c.at >= c.code.Len() }

// afterBracket gives the token after the one that it stands at, or after all that this opens.
func (c *cursor) afterBracket() lex.Token { return c.code.At(c.code.Next(c.at)) }

// next takes a token, or a bracket with all that is in it.
func (c *cursor) next() lex.Token {
	token := c.peek()
	c.at = c.code.Next(c.at)
	return token
}

// inside takes a bracket, and gives what it holds.
func (c *cursor) inside() lex.Span {
	held := c.code.Inside(c.at)
	c.next()
	return held
}

// take takes a token if it is one of these.
func (c *cursor) take(texts ...string) bool {
	isThere := c.peek().IsAny(texts...)
	if isThere {
		c.at++
	}
	return isThere
}

// takeModifiers takes those of some words that another name follows, and gives them.
func (c *cursor) takeModifiers(words ...string) []string {
	var taken []string
	for c.peek().IsAny(words...) && (c.ahead(1).Kind != lex.Mark || c.ahead(1).IsAny("[", "#", "*")) {
		taken = append(taken, c.next().Text)
	}
	return taken
}

// dotted takes the a.b.c that it stands at.
func (c *cursor) dotted() []string {
	var names []string
	for c.peek().Kind == lex.Name {
		names = append(names, c.next().Text)
		if c.ahead(1).Kind != lex.Name || !c.take(".") {
			break
		}
	}
	return names
}

// untilEnd takes an expression. It ends at a comma or a semicolon, or where a line begins that does not go on with it.
func (c *cursor) untilEnd() lex.Span {
	start := c.at
	for ; !c.isDone() && !c.peek().IsAny(",", ";"); c.next() {
		before, token := c.ahead(-1), c.peek()
		isComplete := before.Kind != lex.Mark || before.IsAny(")", "]", "}")
		beginsAnew := token.Kind != lex.Mark || token.IsAny("#", "@")
		if c.at > start && token.StartsLine && isComplete && beginsAnew {
			break
		}
	}
	return c.code.To(c.at).From(start)
}
