// Package rust reads the modules, items and variants that an installed crate offers.
//
// It tells nothing of a type's functions, as any trait may supply one. Items count whatever feature they need.
package rust

import (
	"io/fs"
	"path"
	"strings"

	"changelens/model/exports"
	"changelens/model/internal/lex"
	"changelens/model/internal/spelling"
)

// crate is a copy. Its one member is its root module, under any name.
type crate struct {
	exports.Unknown
	files exports.Files
	root  *module
	// code is all of its source, which is read only to confirm that something is missing.
	code *exports.Code
}

// Open takes a crate's folder, and the slash path of its library's first file.
func Open(folder fs.FS, library string) exports.Package {
	library = path.Clean(library)
	c := &crate{files: exports.Files{FS: folder}}
	c.code = c.files.CodeBelow([]string{path.Dir(library)}, ".rs")
	c.root = c.moduleIn(nil, path.Dir(library), library)
	return c
}

func (c *crate) Member(string) exports.Thing { return c.root }

// MayName holds for any name if a macro may put one together, or another crate may supply it.
func (c *crate) MayName(name string) bool {
	return c.code.MayName(name) || c.isPlaceholder() || c.joinsNames() || c.root.wildcards != nil
}

func (c *crate) joinsNames() bool { return c.code.MayHave("paste!", "concat_idents!", "include!(") }

// moduleIn reads the first of some files that is there. The folder is that of its submodules.
func (c *crate) moduleIn(parent *module, folder string, files ...string) *module {
	m := newModule(c, parent, folder)
	for _, name := range files {
		if text, isRead := c.files.Text(name); isRead {
			m.read(lex.Rust.Span(text))
			return m
		}
	}
	m.isOpen = true
	return m
}

// isPlaceholder reports whether it has nothing public at all, as a stripped copy has not.
func (c *crate) isPlaceholder() bool { return !c.code.MayHave("pub ") }

// mayMake reports whether one of the crate's macros may make an item of this name.
func (c *crate) mayMake(name string) bool {
	return c.code.MayHave(name) || c.joinsNames()
}

func (c *crate) hasMacro(name string) bool {
	start := "macro_rules! " + name
	return c.code.MayHave(start+" ", start+"{", start+"(", start+"\n", start+"\r")
}

// enum is a type whose variants are known.
type enum struct {
	exports.Unknown
	of   *crate
	body lex.Span
}

func (e *enum) Member(name string) exports.Thing {
	isVariant := spelling.IsCapitalized(name) && name != strings.ToUpper(name)
	if !isVariant || e.body.Has(name) || e.of.code.MayHave("const "+name+":", "type "+name+" ") {
		return exports.Unknown{}
	}
	return exports.Missing{}
}
