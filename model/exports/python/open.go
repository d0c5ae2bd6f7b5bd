package python

import (
	"slices"

	"changelens/model/internal/lex"
)

// This file finds the signs that a module makes names as it runs.

func changesImports(code lex.Span) bool {
	for at, token := range code.All() {
		isStored := token.Is("modules") && code.At(at+1).Is("[") && code.After(at+1).At(0).IsAny("=", ".")
		isChanged := token.Is("modules") && code.At(at+2).IsAny("update", "setdefault")
		isExtended := token.Is("__path__") && code.At(at+1).IsAny("=", ".", "+")
		if isStored || isChanged || isExtended || token.IsAny("meta_path", "declare_namespace") {
			return true
		}
	}
	return false
}

// makesNames reports whether the module may get names that its statements do not spell. It adds those that they do.
func (m *module) makesNames(code lex.Span) bool {
	for at, token := range code.All() {
		isOwnObject := token.Is("modules") && code.At(at+2).Is("__name__")
		if isOwnObject || token.Is("global_enum") || token.Is("globals") && mayWrite(code, at) {
			return true
		}
		if token.Is("global") {
			line := code.From(at)
			for name := range line.To(line.Index(";")).From(1).Split(",") {
				m.bind(name.At(0).Text, unknown)
			}
		}
	}
	if m.spelled["exec"] || m.spelled["setattr"] || addsByCall(code) {
		return true
	}
	return m.bound["__getattr__"] != nil && !m.readFallback()
}

// mayWrite takes the index of a globals, a locals or a vars. It is false where the names are only read.
func mayWrite(code lex.Span, at int) bool {
	after := code.After(at + 1)
	isListed := after.At(0).Is(".") && after.At(1).IsAny("get", "items", "keys", "values")
	isLookedUp := after.At(0).Is("[") && !after.After(0).At(0).Is("=")
	return code.At(at+1).Is("(") && !code.At(at-1).Is("in") && !isListed && !isLookedUp
}

// addsByCall finds a statement of the module's own that writes to its names, or asks a helper to.
func addsByCall(code lex.Span) bool {
	for each := range statementsIn(code) {
		if keyword, _, _ := each.definition(); keyword != "" {
			continue
		}
		line := each.header
		for at, token := range line.All() {
			if token.IsAny("locals", "vars") && mayWrite(line, at) {
				return true
			}
		}
		isCall := each.body.Len() == 0 && line.Index("=") < 0
		if isCall && line.Has("__name__") && !line.Has("getLogger") || addsByCall(each.body) {
			return true
		}
	}
	return false
}

// readFallback reads a __getattr__ that serves only the names which it spells. It reports whether that is so.
func (m *module) readFallback() bool {
	if m.fallback.body.Len() == 0 {
		return false
	}
	for each := range statementsIn(m.fallback.body) {
		line := each.header
		isList := line.At(2).Is("in") && line.At(3).Close > 0 && !slices.ContainsFunc(line.Inside(3).All(), isName)
		isEqual := line.At(2).Is("==") && line.At(3).Kind == lex.String
		isForSome := line.At(0).IsAny("if", "elif") && (isList || isEqual) && line.After(3).At(0).Is(":")
		givesNothing := !line.Has("return") && !each.body.Has("return")
		if !isForSome && !givesNothing {
			return false
		}
		m.spell(line)
	}
	return true
}

func isName(token lex.Token) bool { return token.Kind == lex.Name }
