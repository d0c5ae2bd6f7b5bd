package fit

import (
	"context"
	"iter"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"changelens/model/internal/parallel"
	"changelens/model/usage/code/trace"
)

// This file finds the files that get a copy's values from the project's own modules, as in `from .db import session`.
// It goes by the last names of modules. One too many costs only the time to read it.

// relay serves any number of goroutines.
type relay struct {
	guard sync.Mutex
	// importers gives the files that name no copy, by each module that they may import.
	importers map[importKey][]string
	// carriers are the modules that may hand on a copy's values, and whose importers are yet to be checked.
	carriers map[importKey]bool
}

func (r *relay) addCarrier(family trace.Family, file string) {
	if family == trace.Go {
		file = path.Dir(file)
	}
	r.guard.Lock()
	defer r.guard.Unlock()
	r.carriers[importKey{family, lastNameOf(file)}] = true
}

func (r *relay) addImporter(family trace.Family, file, text string) {
	stems := slices.Compact(slices.Sorted(importedStems(family, text)))
	r.guard.Lock()
	defer r.guard.Unlock()
	for _, stem := range stems {
		key := importKey{family, strings.Clone(stem)} // so that the text can go
		r.importers[key] = append(r.importers[key], file)
	}
}

// takeImporters gives those of the carriers so far.
func (r *relay) takeImporters() []string {
	var files []string
	for key := range r.carriers {
		files = append(files, r.importers[key]...)
	}
	clear(r.carriers)
	return slices.Compact(slices.Sorted(slices.Values(files)))
}

func isIndex(file string) bool { return stemOf(file) == "index" || stemOf(file) == "__init__" }

// lastNameOf takes a file or an import. An index goes by its folder's name.
func lastNameOf(module string) string {
	if isIndex(module) {
		module = path.Dir(module)
	}
	return stemOf(module)
}

func stemOf(module string) string {
	stem, _, _ := strings.Cut(path.Base(module), ".")
	return stem
}

// importedStems yields the words of each line that looks like an import, or the last part of each path in it.
func importedStems(family trace.Family, text string) iter.Seq[string] {
	if family == trace.Go {
		text, _, _ = strings.Cut(text, "\nfunc ")
	}
	return func(yield func(string) bool) {
		for line := range strings.Lines(text) {
			isImport := strings.Contains(line, "import ") || strings.Contains(line, "from ") ||
				strings.Contains(line, "require(")
			if !isImport && family != trace.Go {
				continue
			}
			for word := range wordsOfImports(family, line) {
				isOwn := family == trace.Python || strings.Contains(word, "/")
				if isOwn && !yield(lastNameOf(word)) {
					return
				}
			}
		}
	}
}

// checkImporters follows a value through some modules in a row.
func (t *Tree) checkImporters(ctx context.Context) map[string]*File {
	const mostModules = 3
	checked := map[string]*File{}
	for range mostModules {
		isChecked := func(name string) bool { return checked[name] != nil }
		names := slices.DeleteFunc(t.relay.takeImporters(), isChecked)
		found := make([]File, len(names))
		parallel.Each(ctx, len(names), runtime.GOMAXPROCS(0), func(i int) {
			text, _ := t.own.files.Text(names[i]) // the scan itself reports a file that cannot be read
			if lines := t.check(names[i], text, nil); len(lines) > 0 {
				found[i] = File{Text: text, Lines: lines}
			}
		}, nil)
		for i, name := range names {
			checked[name] = &found[i]
		}
	}
	maps.DeleteFunc(checked, func(_ string, file *File) bool { return file.Lines == nil })
	return checked
}
