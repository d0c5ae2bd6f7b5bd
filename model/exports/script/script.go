// Package script reads what an installed package of JavaScript or TypeScript offers.
//
// A package may have several files for one import, for Node, for bundlers and for types. A name is missing only if all
// of them lack it.
package script

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"

	"changelens/model/exports"
	"changelens/model/exports/script/shape"
)

// pkg is a copy. Its members are the strings that import it.
type pkg struct {
	exports.Unknown
	files    exports.Files
	name     string
	manifest manifest
	modules  map[string]exports.Thing
	sources  map[string]*source
	folders  map[string][]string
	located  map[wanted]string
	code     *exports.Code
	shapes   *shape.Package
	// depth counts the files that are being read, each for the one before.
	depth int
}

// manifest has what package.json says of a package's files. Its values take several shapes.
type manifest struct {
	Exports, Main, Module, Browser, Types, Typings, TypesVersions json.RawMessage

	Dependencies, PeerDependencies, OptionalDependencies json.RawMessage

	Native json.RawMessage `json:"react-native"`
}

// Open takes a package's folder, and the name that code imports it by.
func Open(folder fs.FS, name string) exports.Package {
	p := &pkg{
		files:   exports.Files{FS: folder},
		name:    name,
		modules: map[string]exports.Thing{},
		sources: map[string]*source{},
		folders: map[string][]string{},
		located: map[wanted]string{},
	}
	p.code = p.files.CodeBelow([]string{"."}, CodeEndings...)
	if text, _ := p.files.Text("package.json"); json.Unmarshal([]byte(text), &p.manifest) != nil {
		return exports.Unknown{}
	}
	m := p.manifest
	others := slices.Concat(m.Dependencies, m.PeerDependencies, m.OptionalDependencies)
	p.shapes = shape.NewPackage(p.code, bytes.ContainsRune(others, '"'))
	return p
}

// MayName holds for any name unless all the package's code is here.
func (p *pkg) MayName(name string) bool {
	isCompiled := p.code.MayHave(".node'", `.node"`, "WebAssembly")
	return p.code.MayName(name) || !p.hasCode() || isCompiled || slices.ContainsFunc(waysToPassOn, p.passesOnOther)
}

// waysToPassOn are how a file begins to export all that another has.
var waysToPassOn = []string{"export * from ", "module.exports = require(", "__exportStar(require("}

func (p *pkg) passesOnOther(start string) bool {
	return p.code.Count(start) > p.code.Count(start+"'.")+p.code.Count(start+`".`)
}

func (p *pkg) hasCode() bool { return p.code.MayHave("export", "exports") }

func (p *pkg) Member(imported string) exports.Thing {
	below, isOwn := strings.CutPrefix(imported+"/", p.name+"/")
	// Bundlers give these marks meanings of their own.
	if !isOwn || strings.ContainsAny(below, "?!#*") {
		return exports.Unknown{}
	}
	if p.modules[imported] == nil {
		p.modules[imported] = p.moduleAt(path.Clean(below))
	}
	return p.modules[imported]
}

// moduleAt takes a path in the package, which is "." for the package itself.
func (p *pkg) moduleAt(name string) exports.Thing {
	targets, isExported := p.exported(name)
	hasList := len(p.manifest.Exports) > 0 && string(p.manifest.Exports) != "null"
	isPlaceholder := func() bool { return !hasList && !p.hasCode() }
	switch {
	case isExported:
		return p.moduleOf(targets)
	case name == "." && hasList, !fs.ValidPath(name):
		return exports.Unknown{}
	case name == ".":
		return p.moduleOf(p.mainFiles())
	case p.declares(name):
		return exports.Unknown{}
	case hasList && p.hasFile(name):
		return exports.Missing{MayBeType: true, Advice: "The file is there, but its package.json does not export it."}
	case p.hasFile(name + "/package.json"), isPlaceholder():
		return exports.Unknown{}
	case p.hasFile(name):
		return p.moduleOf([]string{name})
	}
	return exports.Missing{MayBeType: !p.hasTypes() || p.manifest.TypesVersions != nil}
}

// declares reports whether its types tell of a module that is in no file, as a bundler's plugin makes.
func (p *pkg) declares(name string) bool {
	return !p.hasFile(name) && p.code.MayDeclare(p.name+"/"+name)
}

func (p *pkg) mainFiles() []string {
	files := stringsIn(p.manifest.Main)
	if len(files) == 0 {
		files = []string{"index"}
	}
	m := p.manifest
	for _, field := range []json.RawMessage{m.Module, m.Browser, m.Native, m.Types, m.Typings} {
		files = append(files, stringsIn(field)...)
	}
	return files
}

func (p *pkg) hasTypes() bool {
	own, isRead := p.Member(p.name).(*module)
	return isRead && own.hasTypes()
}
