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

// silenced are the comments by which authors tell a type checker that they know better.
var silenced = lazy.Pattern(`type: ?ignore|pyright: ?ignore|pylint: ?disable=no-|@ts-(?:ignore|expect-error)`)

func (s *source) isGuarded(each suspect) bool {
	line := s.lineAt(each.Start)
	lineBefore := s.lineAt(max(0, strings.LastIndexByte(s.text[:each.Start], '\n')))
	if silenced().MatchString(line) || strings.Contains(lineBefore, "@ts-") {
		return true
	}
	around := statementAround(s.code, each.Start)
	at := indexAt(around, each.Start)
	isOfName := each.Keyword == ""
	switch {
	case testsVersion(around, each.member):
		return true
	case s.family == trace.Rust: // its tokens may be no code, and the lexer cuts a raw name in two
		return around.Has("quote", "quote_spanned", "stringify") || strings.Contains(line, "r#")
	case s.isImport(each) && isOptional(around, at), isOfName && each.isOfValue() && isNarrowed(around, at):
		return true
	case expectsFailure(around), !each.use.IsTarget && isPatched(each, around):
		return true
	case s.isReplaced(around, at), each.Fault != NoSuchName && s.replaced[each.member]:
		return true
	case each.isOnlyOfTypes && isOfName && around.At(at).Kind == lex.String: // kiln["vent"] gets past TypeScript
		return true
	case s.family == trace.JavaScript:
		return isOfName && (mayBeTested(each, around, at) || hasScriptFallback(around, line))
	}
	return isInFallback(around, at)
}

// isPatched finds a mock in the place of the thing, or of one on the way to it.
func isPatched(each suspect, code lex.Span) bool {
	namesStep := func(token lex.Token) bool {
		isIt := func(step trace.Step) bool { return step.Name == spelling.LastPart(token.Text) }
		return token.Kind == lex.String && (token.Text == "__init__" || slices.ContainsFunc(each.use.Path, isIt))
	}
	return code.Has("patch", "monkeypatch", "spyOn", "stub") && slices.ContainsFunc(code.All(), namesStep)
}

// isReplaced reports whether the file puts another value in the field or the item whose member stands at an index.
func (s *source) isReplaced(code lex.Span, index int) bool {
	owner := index - 2
	if code.At(owner).Is("]") {
		return s.replaced[code.At(code.BracketAround(owner-1)-1).Text+"[]"]
	}
	return code.At(owner-1).Is(".") && s.replaced[code.At(owner).Text]
}

// replacedIn gives the oven of `shop.oven = …` and of `patch("shop.oven")`, and the ovens[] of `ovens[0] = …`.
func replacedIn(code lex.Span) map[string]bool {
	replaced := map[string]bool{}
	patches := code.Has("patch", "monkeypatch")
	for at, token := range code.All() {
		isOfOther := code.At(at-1).Is(".") && !code.At(at-2).IsAny("self", "cls", "this", "exports")
		switch {
		case isOfOther && code.At(at+1).Is("="), patches && token.Kind == lex.String:
			replaced[spelling.LastPart(token.Text)] = true
		case token.Is("[") && code.After(at).At(0).Is("="):
			replaced[code.At(at-1).Text+"[]"] = true
		}
	}
	return replaced
}

func (s *source) isImport(each suspect) bool {
	line := s.lineAt(each.Start)
	isByCall := strings.Contains(line, "require(") || strings.Contains(line, "import_module(")
	return isByCall || each.use.IsPassive && (len(each.use.Path) == 1 || s.family == trace.Python)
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

// expectsFailure finds a test that asks for an error.
func expectsFailure(code lex.Span) bool {
	isExpected := code.Has("raises", "assertRaises", "assertRaisesRegex", "suppress") &&
		code.Has("TypeError", "AttributeError", "ImportError", "Exception")
	return isExpected || code.Has("xfail", "XFAIL", "toThrow", "throws")
}

var typeGuard = lazy.Pattern(`^_?(?:is|has|assertIs)[A-Z_]`)

// isNarrowed finds a test of the type of the value whose member stands at an index.
func isNarrowed(code lex.Span, index int) bool {
	owner := code.At(index - 2).Text
	if owner == "]" {
		return code.Has("isinstance", "instanceof")
	}
	for at, token := range code.All() {
		isGuard := at < index && typeGuard().MatchString(token.Text)
		isTested := (isGuard || token.IsAny("isinstance", "match")) && code.From(at+1).To(4).Has(owner)
		isAsked := isGuard && code.At(at-2).Is(owner) && code.At(at+1).Is("(")
		if isTested || isAsked || token.Is("instanceof") && code.At(at-1).Is(owner) {
			return true
		}
	}
	return false
}
