package fit

import (
	"slices"

	"changelens/model/internal/lazy"
	"changelens/model/internal/lex"
)

// This file finds the tests of a version, after which code may be for another.

var (
	// versioned are names such as KILN_V2, kiln.__version__, HAS_VENT and IS_PY2.
	versioned = lazy.Pattern(`(?i:.version|version.|legacy|^(?:signature|feature)$|(?:^|_)(?:v|py|ge|gte|lt)_?\d)|` +
		`^[A-Z][A-Z_]+\d[\d_]*$|(?:^|_)(?:HAS|HAVE|OLD|NEW|SUPPORTS)(?:_|$)`)
	// versionWords are as often the program's own data, so they count only beside a number or a string.
	versionWords = lazy.Pattern(`(?i)^(?:version|major|minor)$`)
)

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
