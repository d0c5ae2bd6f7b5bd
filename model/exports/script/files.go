package script

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// This file finds the files that a path in the package means.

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
	// CodeEndings are those of JavaScript and TypeScript.
	CodeEndings = []string{".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".mts", ".cts"}
	typeEndings = []string{".d.ts", ".d.mts", ".d.cts"}
)

func withoutEnding(name string) string {
	for _, ending := range slices.Concat(typeEndings, CodeEndings) {
		if stem, has := strings.CutSuffix(name, ending); has {
			return stem
		}
	}
	return name
}

func isTypes(name string) bool {
	return slices.ContainsFunc(typeEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// wanted is a path, and whether it is asked for its types.
type wanted struct {
	name    string
	isTypes bool
}

// sourceAt gives the file of code or of types that a path means, or nil.
func (p *pkg) sourceAt(name string, wantsTypes bool) *source {
	key := wanted{path.Clean(name), wantsTypes}
	if _, isSought := p.located[key]; !isSought {
		p.located[key] = p.fileFor(key.name, wantsTypes)
	}
	if p.located[key] == "" {
		return nil
	}
	return p.read(p.located[key])
}

func (p *pkg) fileFor(name string, wantsTypes bool) string {
	endings := CodeEndings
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
			return file
		}
	}
	return ""
}
