// Package script reads what an installed package of JavaScript or TypeScript offers.
//
// A package may have several files for one import, for Node, for bundlers and for types. A name is missing only if all
// of them lack it.
package script

import (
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
	code     *exports.Code
	shapes   *shape.Package
	// depth counts the files that are being read, each for the one before.
	depth int
}

// manifest has what package.json says of a package's files. Its values take several shapes.
type manifest struct {
	Exports, Main, Module, Browser, Types, Typings, TypesVersions json.RawMessage

	Dependencies, PeerDependencies, OptionalDependencies map[string]json.RawMessage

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
	}
	p.code = p.files.CodeBelow([]string{"."}, codeEndings...)
	if text, _ := p.files.Text("package.json"); json.Unmarshal([]byte(text), &p.manifest) != nil {
		return exports.Unknown{}
	}
	m := p.manifest
	others := len(m.Dependencies) + len(m.PeerDependencies) + len(m.OptionalDependencies)
	p.shapes = &shape.Package{Code: p.code, HasDependencies: others > 0}
	return p
}

// MayName holds for any name if the package has compiled code, or is only a placeholder.
func (p *pkg) MayName(name string) bool {
	return p.code.MayName(name) || !p.hasCode() || p.code.MayHave(".node'", `.node"`, "WebAssembly")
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

// hasFile reports whether an import of a path finds anything, with whichever ending.
func (p *pkg) hasFile(name string) bool {
	stem := strings.ToLower(withoutEnding(path.Base(name)))
	return slices.ContainsFunc(p.namesIn(path.Dir(name)), func(entry string) bool {
		return strings.HasPrefix(strings.ToLower(entry)+".", stem+".")
	})
}

// namesIn lists a folder once, as some have thousands of files.
func (p *pkg) namesIn(folder string) []string {
	if _, isListed := p.folders[folder]; !isListed {
		p.folders[folder], _ = p.files.NamesIn(folder) // one that is not there holds nothing
	}
	return p.folders[folder]
}

var (
	codeEndings = []string{".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".mts", ".cts"}
	typeEndings = []string{".d.ts", ".d.mts", ".d.cts"}
)

func withoutEnding(name string) string {
	for _, ending := range slices.Concat(typeEndings, codeEndings) {
		if stem, has := strings.CutSuffix(name, ending); has {
			return stem
		}
	}
	return name
}

func isTypes(name string) bool {
	return slices.ContainsFunc(typeEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// sourceAt gives the file of code or of types that a path means, or nil.
func (p *pkg) sourceAt(name string, wantsTypes bool) *source {
	name = path.Clean(name)
	endings := codeEndings
	if wantsTypes {
		endings = typeEndings
	}
	var files []string
	if isTypes(name) == wantsTypes && withoutEnding(name) != name {
		files = append(files, name)
	}
	for _, stem := range []string{withoutEnding(name), name + "/index"} {
		for _, ending := range endings {
			files = append(files, stem+ending)
		}
	}
	for _, file := range files {
		if _, err := fs.Stat(p.files, file); err == nil {
			return p.read(file)
		}
	}
	return nil
}
