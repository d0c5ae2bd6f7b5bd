// Package lex cuts source code into tokens, so that comments and strings are never taken for code.
//
// It stands on text/scanner, which knows names, numbers and C's comments. A Dialect adds a language's quotes.
// Lexers made for highlighting read less than a megabyte a second, which is too slow for a checkout.
package lex

import (
	"slices"
	"strings"
	"text/scanner"
	"unicode"
)

// Kind is the sort of a token.
type Kind uint8

// The kinds. End is that of the zero Token.
const (
	End Kind = iota
	Name
	Number
	// String is a string or a regular expression. Code inside it follows as `+ (code)`.
	String
	Mark
)

// Indent and Dedent are the brackets around an indented block. In such a language ";" ends each statement.
const (
	Indent = "<indent>"
	Dedent = "<dedent>"
)

// Token is a name, a literal or a mark.
type Token struct {
	// Text is a string's without its quotes.
	Text string
	// Start is the offset of Text in the source.
	Start int
	// Close is the index of the bracket that closes this one. It is zero unless the token opens a bracket.
	Close int
	Kind  Kind
	// StartsLine says that no token stands before it on its line.
	StartsLine bool
}

// Is reports whether the token is this word or mark.
func (t Token) Is(text string) bool { return t.Kind != String && t.Text == text }

// IsAny reports whether the token is one of these words or marks.
func (t Token) IsAny(texts ...string) bool { return t.Kind != String && slices.Contains(texts, t.Text) }

// Tokens reads any text. Its brackets always pair: a missing one is supplied, and a stray one is dropped.
func (d *Dialect) Tokens(source string) []Token {
	const bytesAToken = 6
	l := &lexer{dialect: d, source: source, limit: len(source), tokens: make([]Token, 0, len(source)/bytesAToken)}
	l.isNameRune = d.isNameRune
	if d.Page {
		l.page()
	} else {
		l.seek(0)
		l.code(0)
	}
	l.closeTo(0)
	return l.tokens
}

type lexer struct {
	dialect *Dialect
	source  string
	tokens  []Token

	// The scanner reads source[base:limit].
	scanner     scanner.Scanner
	reader      strings.Reader
	base, limit int
	isNameRune  func(rune, int) bool

	// open are the indexes of the brackets that are open, and indents the columns of the indented blocks among them.
	open    []int
	indents []int
	// last is the offset at which the last token ended.
	last int
	// closingTags is nil until JSX is met.
	closingTags map[string]bool
}

// deepest bounds the nesting, and so the recursion of whoever reads the tokens.
const deepest = 200

func (d *Dialect) isNameRune(r rune, index int) bool {
	if unicode.IsLetter(r) || r == '_' {
		return true
	}
	return index > 0 && unicode.IsDigit(r) || r == '$' && d.Dollars
}

func (l *lexer) seek(offset int) {
	l.base = min(offset, l.limit)
	l.reader.Reset(l.source[l.base:l.limit])
	l.scanner.Init(&l.reader)
	l.scanner.Error = func(*scanner.Scanner, string) {}
	l.scanner.IsIdentRune = l.isNameRune
	l.scanner.Whitespace |= 1 << '\f'
	l.scanner.Mode = scanner.ScanIdents | scanner.ScanInts
	if l.dialect.SlashComments {
		l.scanner.Mode |= scanner.ScanComments
	}
}

// offset is where the scanner stands.
func (l *lexer) offset() int { return l.base + l.scanner.Pos().Offset }

func (l *lexer) rest(offset int) string { return l.source[min(offset, l.limit):l.limit] }

// past gives the offset after the next occurrence of a text, or the limit.
func (l *lexer) past(offset int, text string) int {
	if at := strings.Index(l.rest(offset), text); at >= 0 {
		return offset + at + len(text)
	}
	return l.limit
}

// code reads to the limit. In a hole, whose bracket is open at this depth, it stops after the closing brace.
func (l *lexer) code(hole int) {
	for kind := l.scanner.Scan(); kind != scanner.EOF; kind = l.scanner.Scan() {
		start := l.base + l.scanner.Offset
		end := l.offset()
		switch {
		case kind == scanner.Comment:
			l.skipNested(start, end)
		case kind == '}' && hole > 0 && !l.hasOpenBrace(hole):
			return
		case l.quoted(start, end):
		case kind == scanner.Ident:
			l.add(Name, start, end)
		case kind == scanner.Int:
			l.add(Number, start, end)
		default:
			l.mark(start, end)
		}
	}
}

func (l *lexer) hasOpenBrace(depth int) bool {
	inner := l.open[min(depth, len(l.open)):]
	return slices.ContainsFunc(inner, func(index int) bool { return l.tokens[index].Text == "{" })
}

// skipNested goes on to the real end of a comment that holds others.
func (l *lexer) skipNested(start, end int) {
	if !l.dialect.NestedComments || !strings.HasPrefix(l.rest(start), "/*") {
		return
	}
	for open := strings.Count(l.source[start:end], "/*") - 1; open > 0 && end < l.limit; open-- {
		next := l.past(end, "*/")
		open += strings.Count(l.source[end:next], "/*")
		end = next
		l.seek(end)
	}
}

var longMarks = []string{
	"...", "===", "!==", "?->", "=>", "->", "::", "?.", "==", "!=", "<=", ">=", ":=", "&&", "||", "??", "**", "..",
}

// opensAttribute accepts PHP's "#[", which is no comment.
func (l *lexer) opensAttribute(text string) bool {
	return l.dialect.SlashComments && strings.HasPrefix(text, "#[")
}

func (l *lexer) mark(start, end int) {
	rest := l.rest(start)
	switch first := rest[0]; {
	case first == '#' && l.dialect.HashComments && !l.opensAttribute(rest):
		l.seek(l.past(start, "\n"))
	case first == '\\' && l.dialect.Indented:
		l.last = l.past(start, "\n") // the line goes on
		l.seek(l.last)
	case first == '/' && l.regexp(start), first == '<' && (l.element(start) || l.heredoc(start)):
	case strings.IndexByte("([{", first) >= 0:
		l.add(Mark, start, end)
		l.keepOpen()
	case strings.IndexByte(")]}", first) >= 0:
		l.closeBracket(start)
	default:
		l.operator(start, end)
	}
}

func (l *lexer) operator(start, end int) {
	rest := l.rest(start)
	for _, mark := range longMarks {
		if mark[0] == rest[0] && strings.HasPrefix(rest, mark) {
			for ; end < start+len(mark); end++ {
				l.scanner.Next()
			}
			break
		}
	}
	l.add(Mark, start, end)
}

func (l *lexer) add(kind Kind, start, end int) {
	gap := l.source[min(l.last, start):start]
	lineBreak := strings.LastIndexByte(gap, '\n')
	if lineBreak >= 0 && l.dialect.Indented && len(l.open) == len(l.indents) {
		l.beginLine(start, indentOf(gap[lineBreak+1:]))
	}
	startsLine := lineBreak >= 0 || len(l.tokens) == 0
	l.tokens = append(l.tokens, Token{Kind: kind, Text: l.source[start:end], Start: start, StartsLine: startsLine})
	l.last = end
}

// supply adds a mark that is not written.
func (l *lexer) supply(mark string) {
	l.tokens = append(l.tokens, Token{Kind: Mark, Text: mark, Start: l.last})
}

// supplyOpen opens a bracket that is not written, and gives the depth outside it.
func (l *lexer) supplyOpen(bracket string) int {
	depth := len(l.open)
	l.supply(bracket)
	l.keepOpen()
	return depth
}

func (l *lexer) previous() Token {
	if len(l.tokens) == 0 {
		return Token{}
	}
	return l.tokens[len(l.tokens)-1]
}

// expectsValue tells the slash of a regular expression from a division, and a tag from a comparison.
func (l *lexer) expectsValue() bool {
	switch before := l.previous(); before.Kind {
	case Name:
		return before.IsAny("return", "yield", "await", "case", "default", "typeof", "else", "when", "if")
	case Mark:
		return !before.IsAny(")", "]", "}", "<")
	default:
		return before.Kind == End
	}
}
