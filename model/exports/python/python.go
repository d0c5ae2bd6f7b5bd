// Package python reads what an installed Python package offers.
//
// Python can make names as it runs. A module or a class that shows a sign of that is open: it may have any name that
// the package spells somewhere, or even any at all.
package python

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"changelens/model/exports"
)

// distribution is what one package has put into a site-packages folder.
type distribution struct {
	files exports.Files
	// tops are the slash paths of its outermost packages and modules.
	tops     []string
	modules  map[string]*module
	code     *exports.Code
	compiled func() []string
	budget   exports.Budget
}

// Open takes a site-packages folder, and the dotted names of a distribution's outermost packages and modules.
func Open(folder fs.FS, imports []string) exports.Package {
	d := &distribution{files: exports.Files{FS: folder}, modules: map[string]*module{}}
	d.budget = exports.Budget{Deepest: 32, MostSteps: 5000}
	d.tops = pathsOf(imports)
	d.code = d.files.CodeBelow(d.tops, ".py", ".pyi")
	d.compiled = sync.OnceValue(func() []string { return d.files.NamesBelow(d.tops, ".so", ".pyd") })
	return namespace{of: d}
}

// pathsOf gives the folder and the file that each of some dotted names may be.
func pathsOf(imports []string) []string {
	var paths []string
	for _, name := range imports {
		top := strings.ReplaceAll(name, ".", "/")
		paths = append(paths, top, top+".py")
	}
	return paths
}

// namespace is a folder above a distribution's packages, which others may share.
type namespace struct {
	exports.Unknown
	of     *distribution
	folder string
}

func (n namespace) Member(name string) exports.Thing {
	below := path.Join(n.folder, name)
	isAbove := func(top string) bool { return strings.HasPrefix(top, below+"/") }
	switch {
	case slices.Contains(n.of.tops, below):
		return n.of.moduleAt(below, nil)
	case slices.ContainsFunc(n.of.tops, isAbove):
		return namespace{of: n.of, folder: below}
	}
	return exports.Unknown{}
}

func (n namespace) MayName(name string) bool {
	return n.of.code.MayName(name) || n.of.isPlaceholder() || n.of.hasUnreadCode() || n.of.importsAllOfOther()
}

func (n namespace) Submodule(name string) exports.Thing { return n.Member(name) }

func (d *distribution) moduleAt(name string, parent *module) *module {
	if d.modules[name] == nil {
		d.modules[name] = readModule(d, name, parent)
	}
	return d.modules[name]
}

// follow makes a look-up that may lead to others.
func (d *distribution) follow(lookUp func() exports.Thing) exports.Thing {
	return exports.Follow[exports.Thing](&d.budget, exports.Unknown{}, lookUp)
}

// down gives the thing at the end of some names. What the copy's own code takes and does not find is not known, as that
// code may be for another system.
func down(from exports.Thing, names []string) exports.Thing {
	for _, name := range names {
		if own, isModule := from.(*module); isModule {
			from = own.find(name)
		} else {
			from = from.Member(name)
		}
	}
	if exports.IsMissing(from) {
		return exports.Unknown{}
	}
	return from
}

// findIn asks one of the distribution's own modules or classes. Anything else may have any name.
func findIn(owner exports.Thing, name string) exports.Thing {
	if own, isOwn := owner.(interface{ find(string) exports.Thing }); isOwn {
		return own.find(name)
	}
	return exports.Unknown{}
}
