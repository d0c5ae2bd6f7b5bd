package fit

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"changelens/model/internal/parallel"
	"changelens/model/usage/code/trace"
	"changelens/model/usage/fit/compile"
)

// checkGoPackages takes those in which a file may use a copy. It gives the misfits of all their files, by name.
func (t *Tree) checkGoPackages(ctx context.Context) map[string]*File {
	folders := slices.Sorted(maps.Keys(t.goFolders))
	projects := t.projectsOf(folders)
	found := make([][]compile.Error, len(folders))
	parallel.Each(ctx, len(folders), runtime.GOMAXPROCS(0), func(i int) {
		if projects[i] != nil {
			found[i] = projects[i].Check(folders[i])
		}
	}, nil)
	files := map[string]*File{}
	for _, each := range slices.Concat(found...) {
		blamed := t.copyBlamedBy(each)
		if blamed == nil {
			continue
		}
		name, _ := filepath.Rel(t.folder, each.File) // both are absolute
		name = filepath.ToSlash(name)
		if files[name] == nil {
			files[name] = &File{Text: each.Text}
		}
		files[name].Lines = append(files[name].Lines, blamed.lineOf(each))
	}
	for _, file := range files {
		slices.SortFunc(file.Lines, Line.compare)
		file.Lines = slices.CompactFunc(file.Lines, file.failAlike)
	}
	return files
}

// projectsOf gives the module that each folder is in, or nil.
func (t *Tree) projectsOf(folders []string) []*compile.Project {
	opened := map[string]*compile.Project{}
	projects := make([]*compile.Project, len(folders))
	for i, folder := range folders {
		module := moduleAround(folder)
		if module != "" && opened[module] == nil {
			opened[module] = compile.Open(module, t.modulesFor(module))
		}
		projects[i] = opened[module]
	}
	return projects
}

// failAlike holds for two errors on one thing in one line, as when several of a call's arguments have changed.
func (f *File) failAlike(one, other Line) bool {
	between := f.Text[min(one.Start, other.Start):max(one.Start, other.Start)]
	return one.Name == other.Name && !strings.Contains(between, "\n")
}

// moduleAround gives the folder of the nearest go.mod, or "" for a folder that the go command passes over.
func moduleAround(folder string) string {
	for ; filepath.Dir(folder) != folder; folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		if name := filepath.Base(folder); name[0] == '_' || name[0] == '.' {
			break
		}
	}
	return ""
}

func (t *Tree) modulesFor(folder string) []compile.Module {
	var modules []compile.Module
	for _, each := range t.copies {
		if each.Family == trace.Go && each.Serves(filepath.Join(folder, "go.mod")) {
			module := compile.Module{Path: each.Imports[0], Folder: each.Copy.GoFolder}
			if len(each.Imports) > 1 {
				module.OldPath = each.Imports[1]
			}
			modules = append(modules, module)
		}
	}
	return modules
}

func (t *Tree) copyBlamedBy(found compile.Error) *checked {
	for _, each := range t.copies {
		if each.Copy.GoFolder == found.Module.Folder && each.Serves(found.File) {
			return each
		}
	}
	return nil
}

func (c *checked) lineOf(found compile.Error) Line {
	misfit := Misfit{Name: found.Name, Advice: found.Message}
	if found.Message != "" {
		misfit.Fault = DoesNotCompile
	}
	if found.NewPath != "" {
		misfit.Advice = "Import " + found.NewPath + " in its place."
	}
	return Line{Query: c.index, Misfit: misfit, Start: found.Start, End: found.End}
}
