package fit

import (
	"slices"
	"sort"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
)

// This file finds the statements that are ready for a misfit, as code for several versions is.

var (
	// silenced are the comments by which authors tell a type checker that they know better.
	silenced = lazy.Pattern(`type: ?ignore|pyright: ?ignore|pylint: ?disable=no-|@ts-(?:ignore|expect-error)`)
	// versioned are names such as KILN_V2, kiln.__version__, HAS_VENT and IS_PY2.
	versioned = lazy.Pattern(`(?i:.version|version.|legacy|^(?:signature|feature)$|(?:^|_)(?:v|py|ge|gte|lt)_?\d)|` +
		`^[A-Z][A-Z_]+\d[\d_]*$|(?:^|_)(?:HAS|HAVE|OLD|NEW|SUPPORTS)(?:_|$)`)
	// versionWords are as often the program's own data, so they count only beside a number or a string.
	versionWords = lazy.Pattern(`(?i)^(?:version|major|minor)$`)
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
		return testsVersion(around, each.member) || around.Has("quote", "quote_spanned", "stringify") || strings.Contains(line, "r#")
	case s.family == trace.JavaScript && each.Keyword == "" && (mayBeTested(each, around, at) || hasScriptFallback(around, line)):
		return true
	case s.isImport(each) && isOptional(around, at):
		return true
	}
	mayBeNarrowed := each.isOfValue() && each.Keyword == "" && isNarrowed(around, at)
	return isInFallback(around, at) || expectsFailure(around) || testsVersion(around, each.member) || mayBeNarrowed || isPatched(each, around)
}

// isPatched finds a mock in the place of the thing, or of one on the way to it.
func isPatched(each suspect, code lex.Span) bool {
	namesStep := func(token lex.Token) bool {
		isIt := func(step trace.Step) bool { return step.Name == spelling.LastPart(token.Text) }
		return token.Kind == lex.String && (token.Text == "__init__" || slices.ContainsFunc(each.use.Path, isIt))
	}
	return code.Has("patch", "monkeypatch", "spyOn", "stub") && slices.ContainsFunc(code.All(), namesStep)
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
		if inside := found.Inside(body); inside.At(0).Start <= offset && !testsVersion(found.To(body), "") {
			return statementAround(inside, offset)
		}
	}
	return found
}

// expectsFailure finds a test that asks for an error, and code that asks what is there.
func expectsFailure(code lex.Span) bool {
	isExpected := code.Has("raises", "assertRaises", "assertRaisesRegex", "suppress") &&
		code.Has("TypeError", "AttributeError", "ImportError", "Exception")
	return isExpected || code.Has("xfail", "XFAIL", "toThrow", "throws")
}

// isInFallback reports whether the token at an index stands in a try of Python's that is ready for its failure, in a
// handler of such a try, or after a hasattr() on its owner.
func isInFallback(code lex.Span, index int) bool {
	owner := code.At(index - 2).Text
	for at, token := range code.All() {
		asksOwner := token.Is("hasattr") && code.Inside(at+1).Has(owner)
		if asksOwner || token.Is("try") && guardsAt(code.From(at), index-at) {
			return true
		}
	}
	return false
}

// guardsAt takes the code from a try on. A handler of any error is a fallback, unless it looks at the error.
func guardsAt(code lex.Span, index int) bool {
	isInside, isReady, start := false, false, 0
	for clause := range code.Split(";") {
		if start > 0 && !clause.At(0).IsAny("except", "else") {
			break
		}
		header := clause.To(clause.Index(":"))
		isInside = isInside || start <= index && index < start+clause.Len()
		catchesAll := header.Len() == 1 || header.Len() == 2 && header.At(1).Is("Exception")
		isOfImports := header.Has("ImportError", "ModuleNotFoundError")
		catchesIt := catchesAll || isOfImports || header.Has("AttributeError", "TypeError")
		isReady = isReady || header.At(0).Is("except") && catchesIt
		start += clause.Len() + 1
	}
	return isInside && isReady
}

// isNarrowed finds a test of the type of the value whose member stands at an index.
func isNarrowed(code lex.Span, index int) bool {
	owner := code.At(index - 2).Text
	for at, token := range code.All() {
		isTested := token.IsAny("isinstance", "match") && code.From(at+1).To(4).Has(owner)
		if isTested || token.Is("instanceof") && code.At(at-1).Is(owner) {
			return true
		}
	}
	return false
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
// The name in doubt is no sign of that.
func testsVersion(code lex.Span, doubted string) bool {
	const longest, longestBefore = 40, 10
	for at, token := range code.All() {
		var condition lex.Span
		if token.IsAny("if", "elif", "skipif", "skipIf", "skipUnless", "cfg") {
			condition = code.From(at + 1).To(longest)
			condition = condition.To(condition.Index(lex.Indent, "{", ";"))
		} else if token.Is("?") && !code.At(at+1).IsAny(":", ";") {
			condition = code.To(at).From(at - longestBefore)
		}
		if isOnVersion(condition, doubted) {
			return true
		}
	}
	return false
}

func isOnVersion(condition lex.Span, doubted string) bool {
	isLiteral := func(token lex.Token) bool { return token.Kind == lex.Number || token.Kind == lex.String }
	isCompared := slices.ContainsFunc(condition.All(), isLiteral) || condition.Has("<", ">", "<=", ">=")
	return slices.ContainsFunc(condition.All(), func(word lex.Token) bool {
		isSign := versioned().MatchString(word.Text) || isCompared && versionWords().MatchString(word.Text)
		return word.Kind == lex.Name && word.Text != doubted && isSign
	})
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
	if each.isOfValue() {
		return hasFallback || each.use.Call == nil && (after.IsAny("?", "===", "!==", "==", "!=") || isInCondition(code, index))
	}
	return hasFallback || each.use.Call == nil && isCondition || isRead && !isBase && !after.IsAny(".", "[")
}

// isInCondition looks at what stands before the a.b.c that ends at an index.
func isInCondition(code lex.Span, index int) bool {
	for code.At(index-1).IsAny(".", "?.") {
		index -= 2
	}
	return code.At(index-1).IsAny("typeof", "!", "&&", "||", "??") || code.At(index-2).Is("if")
}
