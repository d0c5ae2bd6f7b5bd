// Package compile finds the lines of Go that do not compile with some installed modules.
//
// It runs go/types, and so builds and downloads nothing. It reads the project's own module, those that are asked about,
// and the standard library if Go is installed. Any other import gives invalid types, and no error is told of those.
package compile

import (
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/modfile"

	"changelens/model/exports"
)

// Module is one version of a module, unpacked.
type Module struct {
	// Path is what code imports its top package by.
	Path   string
	Folder string
	// OldPath is set if the move has changed its path.
	OldPath string
}

func (m Module) holds(importPath string) bool { return strings.HasPrefix(importPath+"/", m.Path+"/") }

// Project is a module of the user's, with the installed ones to check it against. It serves any number of goroutines.
type Project struct {
	own       Module
	installed []Module
	// required has all that its go.mod lists.
	required  []Module
	positions *token.FileSet

	// guard is held while an import is read, with all that it imports.
	guard    sync.Mutex
	imported map[string]*types.Package
}

// Open takes the folder of a go.mod. It gives nil if that cannot be read.
func Open(folder string, installed []Module) *Project {
	parsed, err := modfile.ParseLax("go.mod", []byte(textOf(folder, "go.mod")), nil)
	if err != nil || parsed.Module == nil {
		return nil
	}
	p := &Project{
		own:       Module{Path: parsed.Module.Mod.Path, Folder: folder},
		installed: withoutLocal(installed, folder),
		positions: token.NewFileSet(),
		imported:  map[string]*types.Package{},
	}
	for _, require := range parsed.Require {
		p.required = append(p.required, Module{Path: require.Mod.Path})
	}
	return p
}

// withoutLocal leaves out the modules for which a go.work has other code.
func withoutLocal(installed []Module, folder string) []Module {
	work, err := modfile.ParseWork("go.work", []byte(textOf(folder, "go.work")), nil)
	isLocal := map[string]bool{}
	if err == nil {
		for _, replace := range work.Replace {
			isLocal[replace.Old.Path] = true
		}
		for _, use := range work.Use {
			isLocal[modfile.ModulePath([]byte(textOf(filepath.Join(folder, use.Path), "go.mod")))] = true
		}
	}
	installed = slices.DeleteFunc(slices.Clone(installed), func(each Module) bool { return isLocal[each.Path] })
	if above := filepath.Dir(folder); above != folder {
		return withoutLocal(installed, above)
	}
	return installed
}

// textOf gives "" for what is no plain file, or cannot be read.
func textOf(folder, name string) string {
	text, _ := exports.Files{FS: os.DirFS(folder)}.Text(name)
	return text
}

// moduleOf gives the innermost module that an import path lies in. Its Folder is empty if it is not read.
func (p *Project) moduleOf(importPath string) Module {
	var found Module
	for _, each := range slices.Concat([]Module{p.own}, p.installed, p.required) {
		if each.holds(importPath) && len(each.Path) > len(found.Path) {
			found = each
		}
	}
	return found
}

// renamed gives the path that an import has now, where go.mod no longer has its module under the old one.
func (p *Project) renamed(importPath string) string {
	for _, each := range p.installed {
		old := Module{Path: each.OldPath}
		if old.Path != "" && old.holds(importPath) && len(p.moduleOf(importPath).Path) < len(old.Path) {
			return each.Path + strings.TrimPrefix(importPath, old.Path)
		}
	}
	return importPath
}

// folderOf gives "" for a package that is not read.
func (p *Project) folderOf(importPath string) string {
	module := p.moduleOf(importPath)
	if module.Path == "" {
		module.Folder = standardLibrary()
	}
	below := filepath.FromSlash("./" + strings.TrimPrefix(importPath, module.Path))
	if module.Folder == "" || !filepath.IsLocal(below) {
		return ""
	}
	return filepath.Join(module.Folder, below)
}

// standardLibrary gives the source beside the go command, or "" if there is none.
var standardLibrary = sync.OnceValue(func() string {
	if root := os.Getenv("GOROOT"); root != "" {
		return filepath.Join(root, "src")
	}
	command, err := exec.LookPath("go")
	if err != nil {
		return ""
	}
	if command, err = filepath.EvalSymlinks(command); err != nil {
		return ""
	}
	return filepath.Join(filepath.Dir(filepath.Dir(command)), "src")
})

// isGone reports whether an installed module lacks a package, and no module around it could have that.
func (p *Project) isGone(importPath string) bool {
	module := p.moduleOf(importPath)
	isAround := func(other Module) bool { return other.Path != module.Path && other.holds(importPath) }
	if !slices.Contains(p.installed, module) || isAround(p.own) || slices.ContainsFunc(p.required, isAround) {
		return false
	}
	folder := p.folderOf(importPath)
	return folder != "" && len(goFilesIn(folder)) == 0 && hasCode(module.Folder)
}

// hasCode is false for a copy that has been stripped.
func hasCode(folder string) bool {
	found := false
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // it gives no error
		if found = strings.HasSuffix(path, ".go"); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}
