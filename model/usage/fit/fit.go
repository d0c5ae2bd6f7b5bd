// Package fit checks the user's code against the installed copy of a dependency. It finds the breaks that no note
// names: a name that is not there, and a call that the function does not take.
package fit

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"changelens/model/exports"
	"changelens/model/internal/layout"
	"changelens/model/usage/code/trace"
)

// Query is an installed copy, and how code imports it.
type Query struct {
	Family trace.Family
	// Imports begin with the new version's, where the old one has another.
	Imports []string
	Copy    *exports.Copy
	// Serves reports whether the copy is the one for a file, by its absolute path.
	Serves func(file string) bool
}

// Line is a line that does not fit a query's copy.
type Line struct {
	// Query is its number.
	Query int
	Misfit
	// Start and End are the offsets of the name in the file's text.
	Start, End int
}

func (l Line) compare(other Line) int {
	return cmp.Or(l.Start-other.Start, l.Query-other.Query, cmp.Compare(l.Fault, other.Fault),
		strings.Compare(l.Name, other.Name), strings.Compare(l.Advice, other.Advice))
}

// Tree is a check of one folder. It serves any number of goroutines.
type Tree struct {
	folder  string
	project *trace.Project
	own     *project
	// copies are in the order of their queries.
	copies []*checked
	// byImport gives the copies by the start of their imports.
	byImport map[importKey][]*checked
	families map[trace.Family]bool

	// goFolders have a file that may import a copy.
	goFolders map[string]bool
	guard     sync.Mutex
	relay     relay
}

// checked is a query's copy, which serves one goroutine at a time.
type checked struct {
	Query
	index int
	guard sync.Mutex
}

// NewTree takes a folder's absolute path, those of its files that may be read, and queries by their numbers.
func NewTree(folder string, tree fs.FS, files []string, queries map[int]Query) *Tree {
	t := &Tree{
		folder:    folder,
		project:   trace.NewExactProject(tree, files),
		own:       newProject(tree, files),
		byImport:  map[importKey][]*checked{},
		families:  map[trace.Family]bool{},
		goFolders: map[string]bool{},
		relay:     relay{importers: map[importKey][]string{}, carriers: map[importKey]bool{}},
	}
	for _, i := range slices.Sorted(maps.Keys(queries)) {
		query := queries[i]
		t.families[query.Family] = true
		one := &checked{Query: query, index: i}
		t.copies = append(t.copies, one)
		for _, name := range query.Imports {
			if query.Family == trace.Python {
				name, _, _ = strings.Cut(name, ".")
			}
			if key := (importKey{query.Family, name}); !slices.Contains(t.byImport[key], one) {
				t.byImport[key] = append(t.byImport[key], one)
			}
		}
	}
	return t
}

// copyOf gives nil for a query with none.
func (t *Tree) copyOf(query int) *checked {
	at, isFound := slices.BinarySearchFunc(t.copies, query, func(each *checked, query int) int { return each.index - query })
	if !isFound {
		return nil
	}
	return t.copies[at]
}

// isTestData reports whether a file is in a folder of made-up projects, which nothing runs with this copy.
func isTestData(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), layout.IsTestData)
}

// File gives the lines of one file that do not fit, and that are not ready for that. Some come only from Rest.
// It also tells the old names that are still there.
func (t *Tree) File(name, text string, old []*OldName) []Line {
	language := trace.LanguageOf(name)
	if language == nil || !t.families[language.Family] || len(text) > trace.MaxBytes || trace.IsMinified(text) {
		return nil
	}
	switch {
	case isTestData(name):
	case len(old) > 0, t.mayImport(language.Family, text):
		t.relay.addCarrier(language.Family, name)
		return t.check(name, text, old)
	case language.Family != trace.Rust:
		t.relay.addImporter(language.Family, name, text)
	}
	return nil
}

// File is the lines of one file that do not fit.
type File struct {
	Text  string
	Lines []Line
}

// Rest comes after File has seen all. It checks Go, and the files that only import others of the project's.
func (t *Tree) Rest(ctx context.Context) map[string]*File {
	files := t.checkImporters(ctx)
	maps.Copy(files, t.checkGoPackages(ctx))
	return files
}

func (t *Tree) check(name, text string, old []*OldName) []Line {
	language := trace.LanguageOf(name)
	file := filepath.Join(t.folder, name)
	if language.Family == trace.Go {
		t.guard.Lock()
		defer t.guard.Unlock()
		t.goFolders[filepath.Dir(file)] = true
		return nil
	}
	usesOf := map[*checked][]trace.Use{}
	for _, use := range t.project.Uses(name, text) {
		for _, one := range t.copiesFor(language.Family, use.Path[0].Name) {
			usesOf[one] = append(usesOf[one], use)
		}
	}
	if len(usesOf) > 0 || isIndex(name) {
		t.relay.addCarrier(language.Family, name)
	}
	var found []suspect
	for one, uses := range usesOf {
		if one.Serves(file) {
			found = append(found, one.suspectsAmong(uses, file)...)
			one.confirm(old, uses, file)
		}
	}
	found = append(found, t.notInCode(old, file, text, found)...)
	if len(found) == 0 {
		return nil
	}
	slices.SortFunc(found, func(one, other suspect) int { return one.compare(other.Line) })
	var lines []Line
	for _, each := range newSource(t.own, name, text, language).withoutExcused(found) {
		if !t.copyOf(each.Query).mayBeAddedOn(each, file) { // last, as it reads most
			lines = append(lines, each.Line)
		}
	}
	slices.SortFunc(lines, Line.compare)
	return lines
}

func (c *checked) suspectsAmong(uses []trace.Use, file string) []suspect {
	c.guard.Lock()
	defer c.guard.Unlock()
	root := c.Copy.Open(file)
	var found []suspect
	for _, use := range uses {
		for _, each := range check(root, use, c.Family) {
			each.Query = c.index
			found = append(found, each)
		}
	}
	return found
}
