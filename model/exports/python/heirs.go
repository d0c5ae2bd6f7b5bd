package python

import (
	"slices"

	"changelens/model/exports"
	"changelens/model/internal/lazy"
	"changelens/model/internal/spelling"
)

// heirMayHave reports whether a subclass in the distribution may have a name that the class lacks. It may get that from
// another base, as a `class Text(str, Node)` does.
func (c *class) heirMayHave(name string) bool {
	if !c.hasMethods || c.in.of.code.MayHave("def "+name+"(", "    "+name+" = ") || c.mayHaveMadeHeirs() {
		return true
	}
	const mostHeirs = 200
	family := []*class{c}
	for at := 0; at < len(family); at++ {
		for _, heir := range family[at].readHeirs() {
			if len(family) > mostHeirs || !exports.IsMissing(heir.find(name)) {
				return true
			}
			if !slices.Contains(family, heir) {
				family = append(family, heir)
			}
		}
	}
	return false
}

var makesClass = lazy.Pattern(`\btype\(\s*[^\n]*,[^\n]*,|new_class\(`)

// mayHaveMadeHeirs finds it alone in a list of bases, in a file that makes classes as it runs.
func (c *class) mayHaveMadeHeirs() bool {
	code := c.in.of.code
	return code.MayMatchBeside(" ["+c.name+"]", makesClass()) || code.MayMatchBeside(" ("+c.name+",)", makesClass())
}

var classHeader = lazy.Pattern(`(?m)^class (\w+)\(([^)]*)\)`)

// readHeirs gives the classes at the top of a module that have it among their bases.
func (c *class) readHeirs() []*class {
	if c.heirs != nil {
		return c.heirs
	}
	c.heirs = []*class{}
	d := c.in.of
	for file, text := range d.code.TextsWith(c.name) {
		for _, header := range classHeader().FindAllStringSubmatch(text, -1) {
			if !spelling.HasWord(header[2], c.name) {
				continue
			}
			heir, isClass := findIn(d.moduleIn(file), header[1]).(*class)
			if isClass && slices.Contains(heir.bases, exports.Thing(c)) {
				c.heirs = append(c.heirs, heir)
			}
		}
	}
	return c.heirs
}
