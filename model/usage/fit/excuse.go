package fit

import (
	"slices"
	"sort"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
	"changelens/model/usage/code/trace"
)

// This file finds the code that is ready for a misfit, as code for several versions is. It errs towards excusing, since
// a line that is marked fails the gate at each later bump too.

// source is a file with suspect lines.
type source struct {
	name, text string
	family     trace.Family
	code       lex.Span
}

func newSource(name, text string, language *trace.Language) *source {
	return &source{name: name, text: text, family: language.Family, code: language.Span(text)}
}

// withoutExcused takes one excuse for all the lines that fail alike.
func (s *source) withoutExcused(all []suspect) []Line {
	alike := map[Misfit][]suspect{}
	for _, each := range all {
		alike[each.Misfit] = append(alike[each.Misfit], each)
	}
	var lines []Line
	for _, group := range alike {
		if s.excuses(group) {
			continue
		}
		for _, each := range group {
			lines = append(lines, each.Line)
		}
	}
	slices.SortFunc(lines, Line.compare)
	return lines
}

// mostAsked bounds the lines of one misfit that are looked at for an excuse.
const mostAsked = 20

func (s *source) excuses(group []suspect) bool {
	first := group[0]
	isValueOnly := first.missing.MayBeAdded || first.missing.MayBeType && s.hasTypes()
	if isValueOnly && !slices.ContainsFunc(group, s.isCalled) {
		return true
	}
	if first.Fault == NoSuchName && s.setsOrAsksFor(first.word) {
		return true
	}
	return slices.ContainsFunc(group[:min(len(group), mostAsked)], s.isGuarded)
}

func (s *source) hasTypes() bool {
	isPlain := strings.HasSuffix(s.name, "js") || strings.HasSuffix(s.name, "jsx")
	return !isPlain || strings.Contains(s.text, "@flow")
}

func (s *source) isCalled(each suspect) bool {
	return each.use.Call != nil || strings.HasPrefix(strings.TrimSpace(s.lineAt(each.Start)), "@")
}

func (s *source) lineAt(offset int) string {
	start := strings.LastIndexByte(s.text[:offset], '\n') + 1
	line, _, _ := strings.Cut(s.text[start:], "\n")
	return line
}

// setsOrAsksFor finds `kiln.vent = …`, and the string of `hasattr(kiln, "vent")` or `"vent" in kiln`.
func (s *source) setsOrAsksFor(name string) bool {
	for at, token := range s.code.All() {
		if token.Text != name {
			continue
		}
		before, after := s.code.At(at-1), s.code.At(at+1)
		isSet := before.Is(".") && after.Is("=") && !s.code.At(at-2).IsAny("self", "this")
		isAsked := token.Kind == lex.String && (before.Is(",") || after.Is("in"))
		if isSet || isAsked {
			return true
		}
	}
	return false
}

var (
	// silenced are the comments by which authors tell a type checker that they know better.
	silenced = lazy.Pattern(`type: ?ignore|pyright: ?ignore|pylint: ?disable=no-|@ts-(?:ignore|expect-error)`)
	// versioned are names such as KILN_V2, kiln.__version__ and IS_PY2.
	versioned = lazy.Pattern(`(?i)version|legacy|(?:^|_)(?:v|py|ge|gte|lt)_?\d|^[A-Z][A-Z_]+\d[\d_]*$`)
)

func (s *source) isGuarded(each suspect) bool {
	lineBefore := max(0, strings.LastIndexByte(s.text[:each.Start], '\n'))
	if silenced().MatchString(s.lineAt(each.Start)) || strings.Contains(s.lineAt(lineBefore), "@ts-") {
		return true
	}
	around := statementAround(s.code, each.Start)
	at := indexAt(around, each.Start)
	if s.family == trace.JavaScript && isTested(around, at) {
		return true
	}
	if s.isImport(each) && isOptional(around, at) {
		return true
	}
	isOfValue := slices.ContainsFunc(each.use.Path, func(step trace.Step) bool { return step.Kind == trace.Called })
	return expectsFailure(around) || testsVersion(around) || isOfValue && around.Has("isinstance")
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
		goesOn := lineStart.Is("@") || token.IsAny("else", "elif", "except", "catch", "finally", ".", "?", ":", "{")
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

func expectsFailure(code lex.Span) bool {
	return code.Has("ImportError", "ModuleNotFoundError", "AttributeError", "hasattr", "raises", "assertRaises",
		"xfail", "XFAIL", "toThrow", "throws") || code.Has("except") && code.Has("TypeError")
}

// testsVersion looks at the rest of the line after each word that begins a condition.
func testsVersion(code lex.Span) bool {
	const longest = 40
	for at, token := range code.All() {
		if !token.IsAny("if", "elif", "skipif", "skipIf", "skipUnless", "cfg") {
			continue
		}
		condition := code.From(at + 1).To(longest)
		for _, word := range condition.To(condition.Index(lex.Indent, "{", ";")).All() {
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
		isChosen := line.Index("try", "except", "catch", "if", "elif", "else") >= 0 || line.Has("suppress")
		if isChosen && !line.Has("TYPE_CHECKING") {
			return true
		}
		return at < index && isOptional(code.Inside(at), index-at-1)
	}
	return false
}

// isTested finds JavaScript that asks whether a name is there: `kiln.vent || other`, `if (kiln.vent)`.
func isTested(code lex.Span, index int) bool {
	start := index
	for code.At(start-1).IsAny(".", "?.") && code.At(start-2).Kind == lex.Name {
		start -= 2
	}
	before, after := code.At(start-1), code.At(index+1)
	isCondition := before.Is("(") && code.At(start-2).Is("if") && after.Is(")")
	isFallback := before.IsAny("||", "??", "!", "typeof") && !after.Is("(")
	return isCondition || isFallback || after.IsAny("||", "??", "&&", "?", "?.")
}
