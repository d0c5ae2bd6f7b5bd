package exports

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"changelens/model/markup/ascii"
)

// mostCode is the limit on all the source of a copy or a project. A larger one may have any text.
const mostCode = 256 << 20

// Code is the text of many files, in which one confirms that nothing supplies a name. It is read when it is first asked
// about.
type Code struct {
	// text is empty if there is too much.
	text   func() string
	counts map[string]int
}

// CodeBelow takes the files with one of some endings that are among some paths, or below them.
func (f Files) CodeBelow(paths []string, endings ...string) *Code {
	return f.code(func() []string {
		var names []string
		add := func(name string, entry fs.DirEntry, _ error) error {
			if entry != nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			if slices.Contains(endings, path.Ext(name)) {
				names = append(names, name)
			}
			return nil
		}
		for _, top := range paths {
			_ = fs.WalkDir(f, top, add) // add gives no error
		}
		return names
	})
}

// CodeOf takes some files.
func (f Files) CodeOf(names []string) *Code { return f.code(func() []string { return names }) }

func (f Files) code(list func() []string) *Code {
	return &Code{counts: map[string]int{}, text: sync.OnceValue(func() string {
		var all strings.Builder
		all.WriteString("\n")
		for _, name := range list() {
			text, _ := f.Text(name) // a module that cannot be read is open itself
			all.WriteString(text + "\n")
			if all.Len() > mostCode {
				return ""
			}
		}
		return all.String()
	})}
}

// MaySet is false only if it sets a member of this name on no object but some that are named.
func (c *Code) MaySet(name string, except ...string) bool {
	count := c.Count("." + name + " = ")
	for _, object := range except {
		count -= max(0, c.Count(object+"."+name+" = "))
	}
	return count != 0
}

// MayDeclare is false only if none of its TypeScript declares a module of this name.
func (c *Code) MayDeclare(module string) bool {
	return c.MayHave("declare module '"+module+"'", `declare module "`+module+`"`)
}

// Count gives how often it has a text, or -1 if that is not known.
func (c *Code) Count(text string) int {
	if c.text() == "" {
		return -1
	}
	if _, isCounted := c.counts[text]; !isCounted {
		c.counts[text] = strings.Count(c.text(), text)
	}
	return c.counts[text]
}

// MayHave is false only if it has none of some texts.
func (c *Code) MayHave(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return c.Count(text) != 0 })
}

// MayHaveWord is false only if it has a name nowhere but inside longer ones.
func (c *Code) MayHaveWord(name string) bool {
	rest := c.text()
	for range c.Count(name) {
		before, after, _ := strings.Cut(rest, name)
		isLonger := before != "" && ascii.IsWord(before[len(before)-1]) || after != "" && ascii.IsWord(after[0])
		if !isLonger {
			return true
		}
		rest = after
	}
	return c.Count(name) < 0
}
