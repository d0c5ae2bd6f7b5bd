package exports

import (
	"slices"
	"strings"

	"changelens/model/internal/lex"
	"changelens/model/markup/ascii"
)

// This file has the signs that some code supplies a name in another way than by a declaration.

// MaySet is false only if it sets a member of this name on no object but some that are named.
func (c *Code) MaySet(name string, except ...string) bool {
	count := c.countSettings("." + name)
	for _, object := range except {
		count -= c.countSettings(object + "." + name)
	}
	return count > 0 || c.read().isTooLarge
}

func (c *Code) countSettings(target string) int {
	return c.Count(target+" =") - c.Count(target+" ==") + c.Count(target+"=") - c.Count(target+"==")
}

// MayDeclare is false only if none of its TypeScript declares a module of this name.
func (c *Code) MayDeclare(module string) bool {
	return c.MayHave("declare module '"+module+"'", `declare module "`+module+`"`)
}

// MayAugment is false only if no file of its TypeScript both declares a module and has a name.
func (c *Code) MayAugment(name string) bool {
	augments := func(file *codeFile) bool {
		return DialectOf(file.name) == lex.TypeScript && strings.Contains(file.text, name)
	}
	return c.read().isTooLarge || slices.ContainsFunc(c.filesWith("declare module"), augments)
}

// MayMake is false only if it has a name in no case, and no string from which that could be put together.
func (c *Code) MayMake(name string) bool {
	if c.MayName(name) || c.MayName(strings.ToLower(name)) || c.MayName(strings.ToUpper(name)) {
		return true
	}
	for at := 1; at < len(name); at++ {
		isAtHump := ascii.IsUpper(name[at]) && !ascii.IsUpper(name[at-1])
		isBetweenWords := isAtHump || name[at] == '_' || name[at-1] == '_'
		if isBetweenWords && (c.mayHaveOneOf(starts, name[:at]) || c.mayHaveOneOf(ends, name[at:])) {
			return true
		}
	}
	return false
}

// starts and ends are the ways to write a string that a name begins or ends with. The ~ stands for that.
var (
	starts = []string{`"~" +`, `'~' +`, `"~"+`, `'~'+`, `"~%s`, `'~%s`, `"~{`, `'~{`, "`~${"}
	ends   = []string{`+ "~"`, `+ '~'`, `+"~"`, `+'~'`, `%s~"`, `%s~'`, `}~"`, `}~'`, "}~`"}
)

func (c *Code) mayHaveOneOf(forms []string, part string) bool {
	return slices.ContainsFunc(forms, func(form string) bool { return c.MayHave(strings.Replace(form, "~", part, 1)) })
}

// signsOfPlugins are the words of a package to whose objects and options other packages add.
var signsOfPlugins = []string{
	"plugin", "plugins", "Plugin", "middleware", "Middleware", "interceptors", "extensions", "mixin", "decorate",
	"extend",
}

// TakesPlugins reports whether it may do so.
func (c *Code) TakesPlugins() bool { return slices.ContainsFunc(signsOfPlugins, c.MayName) }
