package compile

import (
	"errors"
	"go/ast"
	"go/build"
	"go/parser"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model/internal/walk"
)

// This file reads packages from their folders.

var errUnread = errors.New("it is not read")

// importer is a types.Importer.
type importer func(importPath string) *types.Package

func (read importer) Import(importPath string) (*types.Package, error) {
	if found := read(importPath); found != nil {
		return found, nil
	}
	return nil, errUnread
}

func (p *Project) importOnce(importPath string) *types.Package {
	p.guard.Lock()
	defer p.guard.Unlock()
	return p.importDeclarations(importPath)
}

// importDeclarations gives nil for a package that is not read, or not whole.
func (p *Project) importDeclarations(importPath string) *types.Package {
	if importPath == "unsafe" {
		return types.Unsafe
	}
	importPath = p.renamed(importPath) // so that what else must change is told too
	if known, isKnown := p.imported[importPath]; isKnown {
		return known
	}
	p.imported[importPath] = nil // for a ring of imports
	isTest := func(name string) bool { return strings.HasSuffix(name, "_test.go") }
	files := p.parse(p.folderOf(importPath), isTest)
	if len(files) == 0 {
		return nil
	}
	config := newConfig(p.importDeclarations, func(error) {})
	config.IgnoreFuncBodies = true
	// Its errors are not the user's.
	p.imported[importPath], _ = config.Check(importPath, p.positions, syntaxOf(files), nil)
	return p.imported[importPath]
}

func newConfig(read importer, report func(error)) *types.Config {
	return &types.Config{Importer: read, Error: report, FakeImportC: true, DisableUnusedImportCheck: true}
}

// file is one that is built on this machine.
type file struct {
	path, text string
	syntax     *ast.File
}

func syntaxOf(files []*file) []*ast.File {
	syntax := make([]*ast.File, len(files))
	for i, each := range files {
		syntax[i] = each.syntax
	}
	return syntax
}

func goFilesIn(folder string) []string {
	entries, _ := os.ReadDir(folder) // one that is not there holds nothing
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() && strings.HasSuffix(entry.Name(), ".go") {
			names = append(names, entry.Name())
		}
	}
	return names
}

// isBuilt goes by a file's name and its constraints, with no build tag set.
func isBuilt(folder, name string) bool {
	here := build.Default
	here.CgoEnabled = true
	matches, _ := here.MatchFile(folder, name) // a constraint that cannot be read matches nothing
	return matches
}

// parse gives nil for a folder with a file that cannot be read, since any name may be declared there.
func (p *Project) parse(folder string, isLeftOut func(name string) bool) []*file {
	var files []*file
	for _, name := range slices.DeleteFunc(goFilesIn(folder), isLeftOut) {
		path := filepath.Join(folder, name)
		if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
			return nil
		}
		if !isBuilt(folder, name) {
			continue
		}
		text, err := new(walk.Reader).File(os.DirFS(folder), name)
		if err != nil {
			return nil
		}
		syntax, err := parser.ParseFile(p.positions, path, text, parser.SkipObjectResolution)
		if err != nil {
			return nil
		}
		files = append(files, &file{path, text, syntax})
	}
	return files
}
