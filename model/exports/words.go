package exports

import (
	"cmp"
	"path"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// This file tells what some code does with a word, by its tokens. Comments and docstrings do not count.

// role is zero for a word that is not there.
type role uint8

const (
	// named is for a member that is only read, and for a word inside a longer string.
	named role = iota + 1
	// defined is for any other, since a key, a variable or a string may become a member's name.
	defined
)

// MayName is false only if all was read, and it has a name nowhere.
func (c *Code) MayName(name string) bool { return c.mayHaveAs(named, name) }

// MayDefine is false only if all was read, and it does nothing with a name but to read members that are called so.
func (c *Code) MayDefine(name string) bool { return c.mayHaveAs(defined, name) }

func (c *Code) mayHaveAs(least role, name string) bool {
	all := c.read()
	if all.isTooLarge || all.isPartial {
		return true
	}
	if strings.ContainsFunc(name, isNotInWord) {
		return c.MayHave(name)
	}
	for _, file := range all.withWord[name] {
		if c.roles[name] >= least || len(file.text) > maxBytes {
			return true
		}
		if !file.isCut {
			c.addWordsOf(file)
		}
	}
	return c.roles[name] >= least
}

var dialects = map[string]*lex.Dialect{
	".py": lex.Python, ".pyi": lex.Python, ".rs": lex.Rust,
	".ts": lex.TypeScript, ".mts": lex.TypeScript, ".cts": lex.TypeScript,
}

// DialectOf goes by a file's ending.
func DialectOf(file string) *lex.Dialect { return cmp.Or(dialects[path.Ext(file)], lex.JavaScript) }

func (c *Code) addWordsOf(file *codeFile) {
	file.isCut = true
	dialect := DialectOf(file.name)
	code := dialect.Span(file.text)
	for at, token := range code.All() {
		isDocstring := dialect == lex.Python && token.StartsLine && code.At(at+1).IsAny(";", lex.Dedent)
		isPrivate := code.At(at-1).Is("#") && dialect != lex.Rust
		if token.Kind == lex.Mark || token.Kind == lex.String && isDocstring || isPrivate {
			continue
		}
		for word := range strings.FieldsFuncSeq(token.Text, isNotInWord) {
			c.roles[word] = max(c.roles[word], named)
		}
		if !code.At(at-1).IsAny(".", "?.") || isSet(code.From(at+1)) {
			c.roles[spelling.LastPart(token.Text)] = defined
		}
	}
}

// isSet takes the code after a member. That may be one of several targets, as in `a.low, a.high = limits`.
func isSet(after lex.Span) bool {
	const longestTargets = 40
	switch next := after.At(0); {
	case next.IsAny(",", ")", "]"):
		line := after.To(longestTargets)
		return line.To(line.Index(";")).Index("=") >= 0
	case next.IsAny("||", "??"):
		return after.At(1).Is("=")
	default:
		return next.IsAny("=", ":")
	}
}
