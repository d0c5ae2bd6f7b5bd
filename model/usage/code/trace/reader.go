package trace

import (
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// grammar is what the reader needs to know of a language. The reader is no parser: it passes over what it does not
// know, so a file with an error, or in newer syntax, loses a statement at most.
type grammar struct {
	// forms read what begins with a keyword or a mark. One that takes no token leaves it to be read as usual.
	forms map[string]func(*reader) *node
	// statement is tried first where a statement begins, in the same way. It may be nil.
	statement func(*reader)
	// after is tried after each part of a chain, in the same way, and gives the chain's new end. It may be nil.
	after func(*reader, *node) *node
	// passed are the keywords and marks before a value that say nothing of it.
	passed spelling.Set
	// infixes are the operators that are words.
	infixes spelling.Set
	// connectors stand before a member.
	connectors spelling.Set
	// keyMark follows a keyword argument.
	keyMark string
	// self is the word for a method's own object.
	self string
	// wrappers are the functions and types that hand on the value that they are given.
	wrappers spelling.Set
	// methodsSeeFields says that a class's members need no self before them.
	methodsSeeFields bool
}

// reader goes through tokens[at:end].
type reader struct {
	*file
	*grammar
	tokens  []lex.Token
	at, end int
	depth   int

	scope *scope
	// function and class are the nearest around, or nil.
	function, class *scope
	// decorators wait for the class or the function that follows them.
	decorators []*node
	lastCall   finishedCall
	// selves counts each self or this so far.
	selves int
	// awaitsNew says that the next call is that of a new.
	awaitsNew bool
	// inlineModules counts Rust's `mod name { }` around.
	inlineModules int
}

// finishedCall is a call, and the index of the token after it.
type finishedCall struct {
	*Call
	end int
}

func (r *reader) peek() lex.Token { return r.ahead(0) }

func (r *reader) ahead(count int) lex.Token { return r.token(r.at + count) }

func (r *reader) token(index int) lex.Token {
	if index < 0 || index >= r.end {
		return lex.Token{}
	}
	return r.tokens[index]
}

// next takes a token, or a bracket with all that is in it.
func (r *reader) next() lex.Token {
	token := r.peek()
	r.at = min(max(r.at, token.Close)+1, r.end)
	return token
}

// take takes a token if it is one of these.
func (r *reader) take(texts ...string) bool {
	isThere := r.peek().IsAny(texts...)
	if isThere {
		r.at++
	}
	return isThere
}

func (r *reader) isAtName() bool { return r.peek().Kind == lex.Name }

// afterBracket gives the token that follows the bracket at an index.
func (r *reader) afterBracket(index int) lex.Token { return r.token(r.token(index).Close + 1) }

// offset is where the last token that was taken ends.
func (r *reader) offset() int {
	if r.at == 0 {
		return 0
	}
	last := r.tokens[r.at-1]
	if last.Kind == lex.Mark {
		return last.Start
	}
	return last.Start + len(last.Text)
}

// each reads the bracket that it stands at, by calls of read. Whatever a call does not take is passed over.
func (r *reader) each(read func()) {
	outer := r.end
	r.end = r.peek().Close
	r.at++
	r.repeat(read)
	r.at = r.end + 1
	r.end = outer
}

func (r *reader) repeat(read func()) {
	for r.at < r.end {
		start := r.at
		if !r.take(",", ";") {
			read()
		}
		if r.at == start {
			r.next()
		}
	}
}

func (r *reader) within(s *scope, read func()) {
	outer := r.scope
	r.scope = s
	read()
	r.scope = outer
}

func (r *reader) sequence() { r.repeat(func() { r.readStatement() }) }

func (r *reader) readStatement() *node {
	if start := r.at; r.statement != nil {
		if r.statement(r); r.at > start {
			return nil
		}
	}
	return r.expression()
}

// group reads statements in brackets, and gives the last one's value.
func (r *reader) group() *node {
	var last *node
	r.each(func() { last = r.readStatement() })
	return last
}

// block is a group with variables of its own.
func (r *reader) block() *node {
	var last *node
	r.within(r.scope.inner(), func() { last = r.group() })
	return last
}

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
	r.group()
	return givenBy(of)
}

func (r *reader) bind(name string, value *node) {
	r.scope.bind(name, binding{from: r.offset(), value: value})
}

func (r *reader) assign(target, value *node) {
	switch {
	case target == nil:
	case target.form == variable:
		r.assignVariable(target, value)
	case target.form == member && target.of != nil && target.of.form == defined:
		target.of.scope.bind(target.name, binding{value: value})
		if target.of.scope.isClass && len(target.of.scope.bases) > 0 {
			r.written(memberOf(target.of.scope.as(inherited), target.name), target.start)
		}
	case target.form == member:
		r.keyed(target, value)
		r.export(target, value)
		r.addKey(target, value)
	}
}

// addKey takes a member that is set on a literal for one more of its keys.
func (r *reader) addKey(target, value *node) {
	if target.of == nil || target.of.form != variable {
		return
	}
	held, _ := target.of.scope.lookUp(target.of)
	if literal := held.value; literal != nil && literal.form == defined && literal.scope.parent == nil {
		r.keyed(r.written(&node{form: key, name: target.name, of: literal.scope.as(received)}, target.start), value)
	}
}

func (r *reader) assignVariable(target, value *node) {
	in := r.scope.declaring(target.name)
	if in == nil || r.language.Family == Python && !r.scope.globals[target.name] {
		in = r.scope
	}
	// The name is the project's own from here on, and so is this mention of it.
	target.form = constant
	if r.isExact && in.isClass { // it may be a descriptor, or a field that a metaclass replaces
		value = nil
	}
	in.bind(target.name, binding{from: r.offset(), value: value})
	// A setting stands in a class that is passed on or in a configuration file, or is written as Python's frameworks ask.
	isInCapitals := r.language.Family == Python && target.name == strings.ToUpper(target.name)
	if (in.receivers != nil || isInCapitals) && !in.isFunction {
		r.keyed(r.written(&node{form: key, name: target.name, of: in.as(received)}, target.start), value)
	}
}
