package fit

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
)

// This file finds the code that goes on when a name is missing.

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
	switch {
	case after.IsAny("?.", "=", "||", "??", "&&"):
		return true
	case each.missing.IsInDefault: // it was written for CommonJS, and now gets a wrong answer
		return code.Has("default")
	case each.use.Call != nil:
		return false
	case each.isOfValue():
		return after.IsAny("?", "===", "!==", "==", "!=") || isInCondition(code, index)
	}
	isCondition := code.At(index-1).IsAny("typeof", "!") || code.At(index-2).Is("if")
	isRead := code.At(index-1).IsAny(".", "?.") && !each.use.IsPassive
	return isCondition || isRead && !isReliedOn(code, index)
}

var testOfValue = lazy.Pattern(`^(?:is|has|expect|assert|Boolean|ok|equal|strictEqual|log|if|while|assign|merge|extend)`)

// isReliedOn finds a member that has members itself, stands for a class, or is passed to a function.
func isReliedOn(code lex.Span, index int) bool {
	start := startOfChain(code, index)
	before, after := code.At(start-1), code.At(index+1)
	callee := code.At(code.BracketAround(start) - 1)
	isWhole := before.IsAny("(", ",") && after.IsAny(",", ")")
	isArgument := isWhole && callee.Kind == lex.Name && !testOfValue().MatchString(callee.Text)
	return isArgument || after.IsAny(".", "[") || before.IsAny("extends", "instanceof", "case")
}

// startOfChain gives the index of the a of the a.b.c that ends at an index.
func startOfChain(code lex.Span, index int) int {
	for code.At(index-1).IsAny(".", "?.") {
		index -= 2
	}
	return index
}

// isInCondition looks at what stands before the a.b.c that ends at an index.
func isInCondition(code lex.Span, index int) bool {
	index = startOfChain(code, index)
	return code.At(index-1).IsAny("typeof", "!", "&&", "||", "??") || code.At(index-2).Is("if")
}
