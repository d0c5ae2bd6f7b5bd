package trace

import (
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
	// tests has the index of each `if` and its like, once that is asked for.
	tests []int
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
