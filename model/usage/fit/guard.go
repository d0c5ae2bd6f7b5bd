package fit

import (
	"sort"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
	"changelens/model/usage/code/trace"
)

// This file finds the statements that are ready for a misfit, as code for several versions is.

var (
	// silenced are the comments by which authors tell a type checker that they know better.
	silenced = lazy.Pattern(`type: ?ignore|pyright: ?ignore|pylint: ?disable=no-|@ts-(?:ignore|expect-error)`)
	// versioned are names such as KILN_V2, kiln.__version__, HAS_VENT and IS_PY2.
	versioned = lazy.Pattern(`(?i:version|legacy|^(?:major|minor|signature|feature)$|(?:^|_)(?:v|py|ge|gte|lt)_?\d)|` +
		`^[A-Z][A-Z_]+\d[\d_]*$|(?:^|_)(?:HAS|HAVE|OLD|NEW|SUPPORTS)(?:_|$)`)
)

func (s *source) isGuarded(each suspect) bool {
	line := s.lineAt(each.Start)
	lineBefore := s.lineAt(max(0, strings.LastIndexByte(s.text[:each.Start], '\n')))
	if silenced().MatchString(line) || strings.Contains(lineBefore, "@ts-") {
		return true
	}
	around := statementAround(s.code, each.Start)
	at := indexAt(around, each.Start)
	switch {
	case s.family == trace.Rust: // its tokens may be no code, and the lexer cuts a raw name in two
		return testsVersion(around) || around.Has("quote", "quote_spanned", "stringify") || strings.Contains(line, "r#")
	case s.family == trace.JavaScript && (mayBeTested(each, around, at) || hasScriptFallback(around, line)):
		return true
	case s.isImport(each) && isOptional(around, at):
		return true
	}
	return expectsFailure(around) || testsVersion(around) || each.isOfValue() && around.Has("isinstance", "match")
}

func (s *source) isImport(each suspect) bool {
	return each.use.IsPassive && (len(each.use.Path) == 1 || s.family == trace.Python) ||
		strings.Contains(s.lineAt(each.Start), "require(")
}

// indexAt gives the last token that begins at an offset or before it.
func indexAt(code lex.Span, offset int) int {
	return sort.Search(code.Len(), func(i int) bool { return code.At(i).Start > offset }) - 1
}

// statementAround gives the function, the method or the outermost statement that an offset lies in, with its
// decorators and all its branches.
func statementAround(code lex.Span, offset int) lex.Span {
	start, end := 0, code.Len()
	lineStart := lex.Token{}
	for at := 0; at < end; at = code.Next(at) {
		token := code.At(at)
		if !token.StartsLine {
			continue
		}
		goesOn := lineStart.IsAny("@", "#") || token.IsAny("else", "elif", "except", "catch", "finally", ".", "?", ":", "{")
		lineStart = token
		switch {
		case goesOn:
		case token.Start <= offset:
			start = at
		default:
			end = at
		}
	}
	found := code.To(end).From(start)
	if body := found.Index(lex.Indent, "{"); body >= 0 && found.To(body).Index("class") >= 0 {
		if inside := found.Inside(body); inside.At(0).Start <= offset && !testsVersion(found.To(body)) {
			return statementAround(inside, offset)
		}
	}
	return found
}

// expectsFailure takes a handler of any error for a fallback, unless it looks at the error.
func expectsFailure(code lex.Span) bool {
	for at, token := range code.All() {
		catchesAll := code.At(at+1).Is(":") || code.At(at+1).Is("Exception") && code.At(at+2).Is(":")
		if token.Is("except") && catchesAll {
			return true
		}
	}
	return code.Has("except") && code.Has("TypeError") || code.Has("ImportError", "ModuleNotFoundError",
		"AttributeError", "hasattr", "patch", "raises", "assertRaises", "xfail", "XFAIL", "toThrow", "throws")
}

// hasScriptFallback finds a catch that does not look at its error, or that follows an import().
func hasScriptFallback(code lex.Span, line string) bool {
	for at, token := range code.All() {
		isEmpty := code.After(at + 1).At(1).Is("}")
		if token.Is("catch") && (code.At(at+1).Is("{") || isEmpty || strings.Contains(line, "import(")) {
			return true
		}
	}
	return false
}

// testsVersion looks at what follows each word that begins a condition, and at what stands before a question mark.
func testsVersion(code lex.Span) bool {
	const longest, longestBefore = 40, 10
	for at, token := range code.All() {
		var condition lex.Span
		if token.IsAny("if", "elif", "skipif", "skipIf", "skipUnless", "cfg") {
			condition = code.From(at + 1).To(longest)
			condition = condition.To(condition.Index(lex.Indent, "{", ";"))
		} else if token.Is("?") && !code.At(at+1).IsAny(":", ";") {
			condition = code.To(at).From(at - longestBefore)
		}
		for _, word := range condition.All() {
			if word.Kind == lex.Name && versioned().MatchString(word.Text) {
				return true
			}
		}
	}
	return false
}

// isOptional reports whether the token at an index stands in a try or a branch.
func isOptional(code lex.Span, index int) bool {
	header := 0
	for at := 0; at <= index; at = code.Next(at) {
		if code.At(at).StartsLine {
			header = at
		}
		if code.Next(at) <= index {
			continue
		}
		line := code.To(at).From(header)
		if line.Index("try", "except", "catch", "if", "elif", "else") >= 0 || line.Has("suppress") {
			return true
		}
		return at < index && isOptional(code.Inside(at), index-at-1)
	}
	return false
}

// mayBeTested reports whether JavaScript only reads a member, or has a default for it. It then gets undefined, and may
// be asking whether the name is there.
func mayBeTested(each suspect, code lex.Span, index int) bool {
	after := code.At(index + 1)
	isRead := code.At(index-1).IsAny(".", "?.") && each.use.Call == nil && !each.use.IsPassive
	isBase := code.At(index - 3).Is("extends")
	isCondition := code.At(index-1).IsAny("typeof", "!") || code.At(index-2).Is("if")
	hasFallback := after.IsAny("?.", "=", "||", "??", "&&")
	if each.missing.IsInDefault { // it was written for CommonJS, and now gets a wrong answer
		return hasFallback || code.Has("default")
	}
	return hasFallback || each.use.Call == nil && isCondition || isRead && !isBase && !after.IsAny(".", "[")
}
