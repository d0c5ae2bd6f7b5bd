package lex

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// quote is one way to write a string.
type quote struct {
	open, close string
	// hole begins code inside the string, which a brace ends.
	hole string
	// raw strings have no escapes.
	raw bool
	// long strings may go on over lines.
	long bool
}

var inOpeningQuote = [256]bool{'"': true, '\'': true, '`': true, '#': true, '@': true, '$': true}

// quoted reads a string, if one begins with the token that was just scanned.
func (l *lexer) quoted(start, end int) bool {
	hasPrefix := end < l.limit && inOpeningQuote[l.source[end]]
	if !hasPrefix && !inOpeningQuote[l.source[start]] {
		return false
	}
	rest := l.rest(start)
	if l.dialect.Lifetimes && isLifetime(rest) {
		l.scanner.Scan()
		return true
	}
	for _, form := range l.dialect.quotes {
		if strings.HasPrefix(rest, form.open) {
			l.readString(form, start+len(form.open))
			return true
		}
	}
	return false
}

// isLifetime tells Rust's 'a from its 'a'.
func isLifetime(text string) bool {
	if len(text) < 2 || text[0] != '\'' || text[1] == '\\' {
		return false
	}
	_, size := utf8.DecodeRuneInString(text[1:])
	return !strings.HasPrefix(text[1+size:], "'")
}

func (l *lexer) readString(form quote, start int) {
	l.add(String, start-len(form.open), start)
	index := len(l.tokens) - 1
	at := start
	for at < l.limit && !form.ends(l.rest(at)) {
		rest := l.rest(at)
		isHole := form.hole != "" && strings.HasPrefix(rest, form.hole)
		switch {
		case !form.raw && strings.HasPrefix(rest, "\\\r\n"):
			at += 3
		case form.hole == "{" && strings.HasPrefix(rest, `\N{`): // a character's name
			at += len(`\N{`)
		case !form.raw && rest[0] == '\\', form.hole == "{" && strings.HasPrefix(rest, "{{"):
			at += 2
		case isHole && l.dialect.Indented:
			at = l.field(at + 1)
		case isHole:
			l.supply("+")
			at = l.hole(at + len(form.hole))
		default:
			at++
		}
	}
	at = min(at, l.limit)
	l.tokens[index].Text = l.source[start:at]
	l.tokens[index].Start = start
	if strings.HasPrefix(l.rest(at), form.close) {
		at += len(form.close)
	}
	l.last = at
	l.seek(at)
}

func (q quote) ends(rest string) bool {
	return rest[0] == q.close[0] && strings.HasPrefix(rest, q.close) || rest[0] == '\n' && !q.long
}

// hole reads code up to its closing brace, and gives the offset after that.
func (l *lexer) hole(start int) int {
	if len(l.open) >= deepest {
		return start
	}
	depth := l.supplyOpen("(")
	l.last = start
	l.seek(start)
	l.code(depth + 1)
	l.closeTo(depth)
	return l.offset()
}

// field reads a hole of Python's, whose format after the colon is no code: `{cone:#x}`.
func (l *lexer) field(start int) int {
	const longest = 500
	depth := 0
	for at := start; at < min(l.limit, start+longest); at++ {
		switch c := l.source[at]; {
		case c == '(' || c == '[' || c == '{':
			depth++
		case depth == 0 && (c == '}' || c == ':'):
			l.supply("+")
			l.stretch(start, at)
			return at
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return start
}

// stretch reads a stretch of the source as code, in brackets.
func (l *lexer) stretch(start, end int) {
	if len(l.open) >= deepest {
		return
	}
	limit := l.limit
	l.limit = end
	depth := l.supplyOpen("(")
	l.last = start
	l.seek(start)
	l.code(0)
	l.closeTo(depth)
	l.limit = limit
}

func (l *lexer) regexp(start int) bool {
	const longest = 1000
	if !l.dialect.Regexps || !l.expectsValue() {
		return false
	}
	inClass := false
	for at := start + 1; at < min(l.limit, start+longest) && l.source[at] != '\n'; at++ {
		switch c := l.source[at]; {
		case c == '\\':
			at++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			l.add(String, start, at+1)
			l.seek(l.limit - len(strings.TrimLeft(l.rest(at+1), "dgimsuvxy")))
			return true
		}
	}
	return false
}

var heredocStart = regexp.MustCompile(`^<<(?:< ?|[~-])['"]?(\w+)['"]?`)

// heredoc reads the strings of PHP and Ruby that end at a word on a line of its own.
func (l *lexer) heredoc(start int) bool {
	if !l.dialect.Heredocs {
		return false
	}
	found := heredocStart.FindStringSubmatch(l.rest(start))
	if found == nil {
		return false
	}
	at := l.past(start, "\n")
	for at < l.limit && !strings.HasPrefix(strings.TrimLeft(l.rest(at), " \t"), found[1]) {
		at = l.past(at, "\n")
	}
	l.add(String, start, at)
	l.seek(l.past(at, found[1]))
	return true
}
