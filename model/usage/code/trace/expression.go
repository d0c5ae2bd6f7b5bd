package trace

import (
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// This file reads an expression into a node.

const deepestReading = 1000

func (r *reader) expression() *node {
	if r.depth > deepestReading {
		return nil
	}
	r.depth++
	defer func() { r.depth-- }()
	isStatement := r.isAtStatement()
	value := r.operand()
	if isStatement && r.lastCall.end == r.at && r.lastCall.Call != nil && r.isAfterStatement() {
		r.lastCall.IsDiscarded = true
	}
	if r.take("=", ":=") {
		assigned := r.expression()
		r.assign(value, assigned)
		return assigned
	}
	for r.isAtOperator() {
		operator := r.next()
		if r.take("=") && r.isExact {
			r.assign(value, r.computed(nil))
		}
		switch right := r.operand(); {
		case operator.IsAny("?", "&&", "and"):
			value = right
		case operator.IsAny("||", "??", ":", "or", "else"):
			value = eitherOf(value, right)
		case operator.Is(".."): // a range is not its first number
			value = nil
		case !operator.Is("if"):
			value = r.computed(value)
		}
	}
	return value
}

// isAtStatement reports whether a name begins a statement, with no keyword before it.
func (r *reader) isAtStatement() bool {
	token, before := r.peek(), r.token(r.at-1)
	isKeyword := r.passed[token.Text] || r.forms[token.Text] != nil
	followsStatement := before.IsAny(";", "{", "}", lex.Indent, lex.Dedent) || before.Kind == lex.End ||
		token.StartsLine && (before.Kind != lex.Mark || before.IsAny(")", "]"))
	return followsStatement && token.Kind == lex.Name && (!isKeyword || token.IsAny("await", r.self))
}

// isAfterStatement does not accept the last value of a block of Rust's or Ruby's, which is its result.
func (r *reader) isAfterStatement() bool {
	isLast := r.at == r.end || r.peek().StartsLine && !r.isAtOperator()
	return r.peek().Is(";") || isLast && r.language.Family == JavaScript
}

func (r *reader) isAtOperator() bool {
	token := r.peek()
	if token.Kind != lex.Mark {
		return token.Kind == lex.Name && r.infixes[token.Text] && r.at > 0 && !r.tokens[r.at-1].Is(";")
	}
	endsHeader := token.Is(":") && r.language.Family == Python
	return token.Close == 0 && !endsHeader && !token.IsAny(",", ";", "@", "#")
}

// isAtPassed does not take the `async` of `async.each()` for a keyword.
func (r *reader) isAtPassed() bool {
	token := r.peek()
	isVariable := token.Kind == lex.Name && r.ahead(1).Is(".")
	return token.Kind != lex.String && r.passed[token.Text] && !isVariable
}

func (r *reader) operand() *node {
	isAwaited, isComputed, isNew := false, false, false
	for r.isAtPassed() {
		isAwaited = isAwaited || r.peek().Is("await")
		isComputed = isComputed || r.peek().IsAny("-", "+", "~", "!", "not", "typeof", "void", "yield")
		isNew = isNew || r.peek().Is("new")
		r.at++
	}
	value, isForm := r.form()
	switch {
	case isForm:
		isComputed = isComputed || isNew
	case isNew:
		value = r.constructed(r.primary())
	default:
		value = r.chain(r.primary())
	}
	if called := typeOf(value); isAwaited && called != nil && called.call != nil {
		called.call.IsAwaited = true
	}
	switch {
	case isComputed:
		return r.computed(value)
	case isAwaited && r.isExact:
		return &node{form: awaited, of: value}
	}
	return value
}

// form reads what begins with a keyword or a mark, if it stands at such a thing.
func (r *reader) form() (value *node, isForm bool) {
	token, start := r.peek(), r.at
	if read := r.forms[token.Text]; read != nil && token.Kind != lex.String {
		value = read(r)
	}
	return value, r.at > start
}

// constructed reads the chain after a new, whose first call is the constructor's.
func (r *reader) constructed(class *node) *node {
	r.awaitsNew = true
	value := r.chain(class)
	hasNoBrackets := r.awaitsNew
	r.awaitsNew = false
	if hasNoBrackets && r.isExact {
		return callOf(value)
	}
	return value
}

var nulls = spelling.SetOf("null nil None undefined")

func (r *reader) primary() *node {
	switch token := r.peek(); {
	case token.Is(r.self):
		r.at++
		r.selves++
		return r.ownObject()
	case token.Kind == lex.Name && nulls[token.Text]:
		r.at++
		return &node{form: nothing}
	case token.Kind == lex.Name:
		return r.variable(r.next())
	case token.Kind == lex.String, token.Kind == lex.Number:
		r.at++
		return constantOf(token)
	case token.IsAny("(", lex.Indent):
		return r.group()
	case token.IsAny("[", "{"):
		return r.literal()
	}
	return nil
}

func constantOf(token lex.Token) *node {
	if token.Kind == lex.String {
		return &node{form: constant, value: token.Text, isLiteral: true}
	}
	return &node{form: constant, isLiteral: true}
}

func (r *reader) ownObject() *node {
	if r.class == nil {
		return nil
	}
	return r.class.as(defined)
}

func (r *reader) variable(token lex.Token) *node {
	n := &node{form: variable, name: token.Text, scope: r.scope, isPath: r.peek().Is("::")}
	n.isMacro = r.language.Family == Rust && r.peek().Is("!") && r.ahead(1).Close > 0
	if r.language.Family == Rust && spelling.IsCapitalized(n.name) {
		r.noteTrait(n.name)
	}
	return r.written(n, token.Start)
}

func (r *reader) member(of *node, token lex.Token) *node {
	return r.written(memberOf(of, token.Text), token.Start)
}

// chain reads the members, calls and indexes after a value.
func (r *reader) chain(value *node) *node {
	for {
		if start := r.at; r.after != nil {
			if changed := r.after(r, value); r.at > start {
				value = changed
				continue
			}
		}
		switch token := r.peek(); {
		case token.Kind == lex.Mark && r.connectors[token.Text]:
			value = r.connected(value)
		case token.StartsLine:
			return value
		case token.Is("("):
			value = r.call(value)
		case token.Is("["):
			value = r.index(value)
		default:
			return value
		}
	}
}

func (r *reader) connected(of *node) *node {
	r.at++
	if kind := r.peek().Kind; kind != lex.Name && kind != lex.Number {
		return of
	}
	if of != nil && spelling.IsCapitalized(of.name) {
		of.passive = true
	}
	return r.member(of, r.next())
}

func (r *reader) index(of *node) *node {
	isItem := r.isExact && r.language.Family == Python // and no attribute
	if inside := r.ahead(1); inside.Kind == lex.String && r.peek().Close == r.at+2 && !isItem {
		r.next()
		return r.member(of, inside)
	}
	isSlice := r.isAtSlice()
	r.group()
	if r.isExact && !isSlice {
		return &node{form: indexed, of: of}
	}
	return givenBy(of)
}

// isAtSlice reports whether the bracket that it stands at has a colon of its own.
func (r *reader) isAtSlice() bool {
	for at := r.at + 1; at < r.peek().Close; at = max(at, r.token(at).Close) + 1 {
		if r.token(at).IsAny(":", "::") {
			return true
		}
	}
	return false
}
