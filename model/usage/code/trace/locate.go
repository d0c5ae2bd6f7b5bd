package trace

import (
	"path"
	"slices"
	"strings"
)

// This file finds the project's own modules and their files, for each language's locate and filesOf.

// locateGo is asked with a dot before the import's path.
func locateGo(p *Project, _, imported string) string {
	path, isWhole := strings.CutPrefix(imported, ".")
	if !isWhole {
		return ""
	}
	for _, module := range append([]string{path}, foldersAbove(path)...) {
		if folder, found := p.goModules()[module]; found {
			return join(folder, path[len(module):])
		}
	}
	return ""
}

func goFiles(p *Project, folder string) []string {
	isOther := func(name string) bool { return !strings.HasSuffix(name, ".go") }
	return slices.DeleteFunc(slices.Clone(p.index().sources[folder]), isOther)
}

var scriptEndings = func() []string {
	endings := []string{""}
	for _, start := range []string{".", "/index."} {
		for ending := range strings.FieldsSeq("ts tsx js jsx mjs cjs mts cts vue svelte") {
			endings = append(endings, start+ending)
		}
	}
	return endings
}()

func scriptFiles(p *Project, module string) []string {
	if found := p.existing(module, scriptEndings...); found != nil {
		return found[:1]
	}
	// TypeScript's imports have the ending of the file that it will write.
	return p.existing(withoutEnding(module), ".ts", ".tsx", ".mts", ".cts")
}

// locateScript takes the usual aliases, such as "@/", for the nearest folder that has such a file.
func locateScript(p *Project, from, imported string) string {
	if !isLocalScript(imported) {
		return ""
	}
	var candidates []string
	if strings.HasPrefix(imported, ".") {
		candidates = []string{join(folderOf(from), imported)}
	} else {
		below := strings.TrimLeft(imported, "@~#$/")
		for _, folder := range foldersAbove(from) {
			candidates = append(candidates, join(folder, "src", below), join(folder, below))
		}
	}
	for _, module := range candidates {
		if scriptFiles(p, module) != nil {
			return module
		}
	}
	return ""
}

func pythonFiles(p *Project, module string) []string {
	return p.existing(module, ".py", "/__init__.py")
}

func locatePython(p *Project, from, imported string) string {
	for _, folder := range foldersAbove(from) {
		if p.existing(folder, "/__init__.py") != nil && folder != "." {
			continue // inside a package, an import begins at its top
		}
		for _, module := range []string{join(folder, imported), join(folder, "src", imported)} {
			if pythonFiles(p, module) != nil || hasPython(p, module) {
				return module
			}
		}
	}
	return p.index().packages[imported]
}

func hasPython(p *Project, folder string) bool {
	for _, name := range p.index().sources[folder] {
		if strings.HasSuffix(name, ".py") {
			return true
		}
	}
	return false
}

// crateRoot is the name under which locateRust is asked for `crate`.
const crateRoot = "::"

func locateRust(p *Project, from, imported string) string {
	if imported != crateRoot {
		return ""
	}
	for _, folder := range foldersAbove(from) {
		if p.existing(folder, "/lib.rs", "/main.rs") != nil {
			return folder
		}
	}
	return ""
}

func rustFiles(p *Project, module string) []string {
	return p.existing(module, ".rs", "/mod.rs", "/lib.rs", "/main.rs")
}

func rustModuleOf(file string) string {
	if base := path.Base(file); base == "mod.rs" || base == "lib.rs" || base == "main.rs" {
		return folderOf(file)
	}
	return withoutEnding(file)
}
