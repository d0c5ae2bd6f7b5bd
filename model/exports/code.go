package exports

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"changelens/model/markup/ascii"
)

// mostCode is the limit on all the source of a copy. A larger one may have any text.
const mostCode = 64 << 20

// Code is all the source of a copy, in which a reader confirms that nothing supplies a name. It is read when it is
// first asked about.
type Code struct {
	// text is empty for a copy that is too large.
	text   func() string
	counts map[string]int
}

// Code takes the files with an ending that are among some paths, or below them.
func (f Files) Code(ending string, paths ...string) *Code {
	return &Code{counts: map[string]int{}, text: sync.OnceValue(func() string {
		var all strings.Builder
		for _, top := range paths {
			_ = fs.WalkDir(f, top, func(name string, _ fs.DirEntry, _ error) error { // it gives no error
				if strings.HasSuffix(name, ending) && all.Len() <= mostCode {
					text, _ := f.Text(name) // a module that cannot be read is open itself
					all.WriteString(text + "\n")
				}
				return nil
			})
		}
		if all.Len() > mostCode {
			return ""
		}
		return all.String()
	})}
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
