package fit

import (
	"path"
	"slices"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
	"changelens/model/usage/code/trace"
)

// This file drops the lines that may work all the same. It errs towards that, since a line that is marked fails the
// gate at each later bump too.

// source is a file with suspect lines.
type source struct {
	*project
	name, text string
	family     trace.Family
	code       lex.Span
	// askedFor has the strings of `hasattr(kiln, "vent")` and `"vent" in kiln`.
	askedFor map[string]bool
	replaced map[string]bool
}

func newSource(of *project, name, text string, language *trace.Language) *source {
	s := &source{project: of, name: name, text: text, family: language.Family, askedFor: map[string]bool{}}
	s.code = language.Span(text)
	s.replaced = replacedIn(s.code)
	for at, token := range s.code.All() {
		isSecondArgument := s.code.At(at-1).Is(",") && s.code.At(at-3).Is("(")
		if token.Kind == lex.String && (isSecondArgument || s.code.At(at+1).Is("in")) {
			s.askedFor[token.Text] = true
		}
	}
	return s
}

// mostMisfits bounds those of one file, and mostAsked the lines of each that are looked at for a guard.
const mostMisfits, mostAsked = 100, 20

// forOneVersion matches the names of files that are only loaded for some version.
var forOneVersion = lazy.Pattern(`(?i)compat|_v\d`)

// withoutExcused takes one excuse for all the lines that fail alike.
func (s *source) withoutExcused(all []suspect) []suspect {
	if forOneVersion().MatchString(path.Base(s.name)) {
		return nil
	}
	alike := map[Misfit][]suspect{}
	for _, each := range all {
		if len(alike) < mostMisfits || alike[each.Misfit] != nil {
			alike[each.Misfit] = append(alike[each.Misfit], each)
		}
	}
	var left []suspect
	for _, group := range alike {
		if slices.ContainsFunc(group[:min(len(group), mostAsked)], s.stopsLoading) {
			group = slices.DeleteFunc(group, func(each suspect) bool { return each.use.IsPassive && s.isGuarded(each) })
		}
		if !s.excuses(group) {
			left = append(left, group...)
		}
	}
	return left
}

// stopsLoading finds an import of Python's with no guard, which a guarded one beside it does not help.
func (s *source) stopsLoading(each suspect) bool {
	line := s.lineAt(each.Start)
	isAtTop := strings.HasPrefix(line, "from ") || strings.HasPrefix(line, "import ")
	return s.family == trace.Python && isAtTop && !s.isGuarded(each)
}

func (s *source) excuses(group []suspect) bool {
	first := group[0]
	if first.isOnlyOfTypes && !s.isTypeChecked() {
		return true
	}
	mayBeSet := first.missing.MayBeAdded && !s.isTypeChecked()
	mustBeCalled := mayBeSet || first.missing.MayBeType && s.hasTypes()
	if mustBeCalled && !slices.ContainsFunc(group, s.isCalled) {
		return true
	}
	if s.askedFor[first.word()] || s.isOfMock(first) || s.lendsModule(first) || s.makesMembers(first) {
		return true
	}
	asked := group[:min(len(group), mostAsked)]
	if slices.ContainsFunc(asked, s.isGuarded) || s.maySupply(first, s.family) {
		return true
	}
	return s.family == trace.JavaScript && s.mayBeOwnMember(first) && !slices.ContainsFunc(asked, s.isInNamesake)
}

// isInNamesake finds a method that wraps the package's of the same name, and so is not the one that it calls.
func (s *source) isInNamesake(each suspect) bool {
	around := statementAround(s.code, each.Start)
	for at, token := range around.To(indexAt(around, each.Start)).All() {
		if token.Is(each.member) && !around.At(at-1).IsAny(".", "?.") {
			return true
		}
	}
	return false
}

func (s *source) hasTypes() bool {
	isPlain := strings.HasSuffix(s.name, "js") || strings.HasSuffix(s.name, "jsx")
	return !isPlain || strings.Contains(s.text, "@flow") || strings.Contains(s.text, "import type ")
}

func (s *source) isTypeChecked() bool {
	isTypeScript := strings.HasSuffix(s.name, "ts") || strings.HasSuffix(s.name, "tsx")
	return isTypeScript && !strings.Contains(s.text, "@ts-nocheck")
}

func (s *source) isCalled(each suspect) bool {
	return each.use.Call != nil || strings.HasPrefix(strings.TrimSpace(s.lineAt(each.Start)), "@")
}

func (s *source) lineAt(offset int) string {
	start := strings.LastIndexByte(s.text[:offset], '\n') + 1
	line, _, _ := strings.Cut(s.text[start:], "\n")
	return line
}

var (
	// ofPythonMocks are the members that a mock has, whatever it stands for.
	ofPythonMocks = lazy.Pattern(`^(?:assert_\w*(?:call|await)|call_|await_|called$|mock_calls$|method_calls$|` +
		`reset_mock$|configure_mock$|return_value$|side_effect$)`)
	ofScriptMocks = lazy.Pattern(`^(?:mock|(?:not)?[cC]alled|call(?:s|Count|Through)|(?:first|last|get|on)Call|` +
		`(?:restore|resetHistory|returns|resolves|rejects|withArgs|args|and)$)`)
	mocksModule = lazy.Pattern(`(?i)mock(?:Module)?\(\s*(?:import\()?['"]([^'"]+)`)
)

func (s *source) isOfMock(each suspect) bool {
	if s.family == trace.Python {
		return ofPythonMocks().MatchString(each.word())
	}
	if ofScriptMocks().MatchString(each.word()) && len(each.use.Path) > 2 {
		return true
	}
	isFromOwnModule := !strings.Contains(s.text, "'"+each.module()) && !strings.Contains(s.text, `"`+each.module())
	isItsModule := func(found []string) bool { return found[1] == each.module() || isFromOwnModule }
	return slices.ContainsFunc(mocksModule().FindAllStringSubmatch(s.text, -1), isItsModule)
}

// makesMembers finds a class of Python's that sets attributes which it does not spell.
func (s *source) makesMembers(each suspect) bool {
	isOfOwnClass := each.Fault == NoSuchName && each.use.IsInherited()
	return isOfOwnClass && (strings.Contains(s.text, "setattr(self") || strings.Contains(s.text, "self.__dict__"))
}

// extenders are the functions of JavaScript that add to the object which they are given, or called on.
var extenders = spelling.SetOf("assign defineProperty defineProperties promisifyAll use extend mixin")

// lendsModule finds `Object.assign(kiln, …)` and `kiln.use(plugin)`, after which kiln may have any member.
func (s *source) lendsModule(each suspect) bool {
	at := indexAt(s.code, each.Start)
	if s.family != trace.JavaScript || each.Fault != NoSuchName || !s.code.At(at-1).Is(".") {
		return false
	}
	module := s.code.At(at - 2).Text
	for i, token := range s.code.All() {
		isGiven := s.code.At(i+1).Is("(") && s.code.At(i+2).Is(module)
		isCalledOn := s.code.At(i-1).Is(".") && s.code.At(i-2).Is(module)
		if (isGiven || isCalledOn) && extenders[token.Text] && token.Text != each.word() {
			return true
		}
	}
	return false
}
