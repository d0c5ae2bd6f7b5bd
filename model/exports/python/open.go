package python

import (
	"slices"
	"strings"

	"changelens/model/internal/lex"
)

// This file finds the signs that a module or a class makes names as it runs.

// openness says which names a module or a class may have, besides those of its own statements.
type openness uint8

const (
	closed openness = iota
	// fromOwnCode ones have only what the distribution spells somewhere, as in a table of lazy imports.
	fromOwnCode
	fromAnywhere
)

func opennessIf(holds bool, then openness) openness {
	if holds {
		return then
	}
	return closed
}

func (d *distribution) allows(open openness, name string) bool {
	return open == fromAnywhere || open == fromOwnCode && d.code.MayMake(name)
}

func changesImports(code lex.Span) bool {
	for at, token := range code.All() {
		isIndexed := token.Is("modules") && code.At(at+1).Is("[") && code.At(at+2).Text != "__main__"
		isStored := isIndexed && code.After(at+1).At(0).IsAny("=", ".")
		isChanged := token.Is("modules") && code.At(at+2).IsAny("update", "setdefault")
		isExtended := token.Is("__path__") && code.At(at+1).IsAny("=", ".", "+")
		if isStored || isChanged || isExtended || token.IsAny("meta_path", "declare_namespace") {
			return true
		}
	}
	return false
}

// bindGlobals adds the names that a function declares global.
func (m *module) bindGlobals(code lex.Span) {
	for at, token := range code.All() {
		if token.Is("global") {
			line := code.From(at)
			for name := range line.To(line.Index(";")).From(1).Split(",") {
				m.bind(name.At(0).Text, unknown)
			}
		}
	}
}

func (m *module) readOpenness(code lex.Span) openness {
	writesNames := m.spelled["setattr"] || addsByCall(code)
	for at, token := range code.All() {
		isOwnObject := token.Is("modules") && code.At(at+2).Is("__name__")
		if isOwnObject && code.After(at+1).At(0).Is("=") && !m.servesTable(code.After(at+1).From(1)) {
			return fromAnywhere
		}
		writesNames = writesNames || isOwnObject || token.Is("global_enum") || token.Is("globals") && mayWrite(code, at)
	}
	isGenerated := m.spelled["AddSerializedFile"] // protobuf's names stand in a string of bytes
	if isGenerated || m.spelled["exec"] || writesNames && m.copiesNames() {
		return fromAnywhere
	}
	return opennessIf(writesNames, fromOwnCode)
}

// servesTable takes what a module puts in its own place. It holds for an object that only has the names of a table.
func (m *module) servesTable(replacement lex.Span) bool {
	made, isInstance := evaluate(replacement.To(replacement.Index(";", lex.Dedent)), m.variable).(instance)
	return isInstance && made.of.fallback.body.Len() > 0 && made.of.in.servesOnlyWhatIsListed(made.of.fallback)
}

var readersOfNames = []string{"getmembers", "entry_points", "iter_entry_points", "open", "load", "loads"}

// mayCopyNames finds code that lists the names of another object, or reads them from outside the distribution's code.
func (m *module) mayCopyNames(code lex.Span) bool {
	for at, token := range code.All() {
		isListed := token.IsAny("dir", "vars") && code.At(at+1).Is("(") && !code.At(at+2).Is(")")
		isOthers := token.IsAny("__dict__", "__all__") && code.At(at-1).Is(".") && !code.At(at+1).Is("[")
		isImportsList := token.Is("in") && m.isImported[code.At(at+1).Text]
		added := code.Inside(at + 5)
		isTable := token.Is("globals") && code.At(at+4).Is("update") && !added.Has("__members__", "{", "=")
		if isListed || isOthers || isImportsList || isTable || token.IsAny(readersOfNames...) {
			return true
		}
	}
	return false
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

// opennessOfFallback goes by the module's __getattr__.
func (m *module) opennessOfFallback() openness {
	switch body := m.fallback.body; {
	case m.bound["__getattr__"] == nil:
		return closed
	case body.Len() == 0 && m.hasFallbackOfTable():
		return fromOwnCode
	case body.Len() == 0:
	case m.servesOnlyWhatItSpells(body):
		return closed
	case m.servesOnlyWhatIsListed(m.fallback):
		return fromOwnCode
	}
	return fromAnywhere
}

// hasFallbackOfTable is for a __getattr__ that a helper makes, as lazy_loader's does. The helper has to refuse names.
func (m *module) hasFallbackOfTable() bool {
	if helper, isOwn := m.named(m.fallbackMaker).(*function); isOwn {
		return helper.body.Has("AttributeError") && helper.body.Has("in")
	}
	return strings.HasPrefix(lastName(m.fallbackMaker), "attach")
}

// servesOnlyWhatItSpells adds those names to the module's.
func (m *module) servesOnlyWhatItSpells(body lex.Span) bool {
	for each := range statementsIn(body) {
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

// servesOnlyWhatIsListed reports whether a __getattr__ looks its name up in a table, and asks no other object for it.
func (m *module) servesOnlyWhatIsListed(fallback statement) bool {
	_, _, rest := fallback.definition()
	name, code := rest.At(1).Text, fallback.body
	if name == "self" {
		name = rest.At(3).Text
	}
	isLookedUp := false
	for at, token := range code.All() {
		if !token.Is(name) {
			continue
		}
		if code.At(at-1).Is(",") && code.At(at-4).Is("getattr") && m.bound[code.At(at-2).Text] != nil {
			return false
		}
		isKey := code.At(at-1).Is("[") || code.At(at-2).Is("get")
		isLookedUp = isLookedUp || isKey || code.At(at+1).IsAny("in", "not", "==")
	}
	return isLookedUp && !code.Has("setdefault", "__dict__", "entry_points")
}

func isName(token lex.Token) bool { return token.Kind == lex.Name }

// opennessOfClass goes by a class's own statements.
func (s statement) opennessOfClass() openness {
	isOnOneLine := s.body.Len() == 0 && s.header.Index("=") >= 0 // what follows a semicolon is not seen as its own
	setsNames := s.body.Has("__setattr__", "__dict__", "vars", "locals", "setattr")
	switch {
	case s.body.Has("__getattr__", "__getattribute__"), setsNames && s.body.Has("dir", "getmembers"):
		return fromAnywhere
	case isOnOneLine, setsNames, s.body.Has("__slots__") && s.body.Has("split"):
		return fromOwnCode
	}
	return closed
}
