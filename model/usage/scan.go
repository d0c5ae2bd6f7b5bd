// Package usage is the one scanner of the user's files: subjects go in, and the places that use them come out.
// It only reads. It runs nothing and sends nothing.
package usage

import (
	"context"
	"runtime"
	"slices"

	"changelens/model"
	"changelens/model/internal/parallel"
	"changelens/model/usage/code"
	"changelens/model/usage/config"
	"changelens/model/usage/fit"
	"changelens/model/wording/claim"
)

// Options say what to scan. Each root leaves out what its .changelens.toml excludes.
type Options struct {
	Roots []Root
	// Quote asks for each place's line. Without it a scan keeps nothing of what the files say.
	Quote bool
	// Only, if set, has the names of the files to search. Imports may still lead to the others.
	// The installed copies are then asked only about the names in notes.
	Only map[string]bool
	// Progress may be nil. It is told now and then how many files are done, from other goroutines, one call at a time.
	Progress func(done, total int)
}

// Search is what is sought of one project or dependency.
type Search struct {
	// Glossary has the subjects to find in configuration, scripts and other text. It may be nil.
	Glossary *claim.Glossary
	// Code has those to find in source code, and in the configuration that is the dependency's own.
	Code []code.Query
	// Installed is the copy that the code is checked against. It may be the zero value.
	Installed fit.Query
}

// Scan is one walk through the user's files. It is never modified.
type Scan struct {
	Roots []*Scanned
	// Found has what each search found, in the order of the searches.
	Found []Found
}

// Found is the uses of one search's subjects, in the order of the walk.
type Found struct {
	InText []*TextUse
	InCode []CodeUse
	Unfit  []UnfitUse
}

// Files gives the file of each use.
func (f Found) Files() []string {
	var files []string
	for _, use := range f.InText {
		files = append(files, use.Place.File)
	}
	for _, use := range f.InCode {
		files = append(files, use.Place.File)
	}
	for _, use := range f.Unfit {
		files = append(files, use.Place.File)
	}
	return files
}

// TextUse is a place that names one of a glossary's subjects.
type TextUse struct {
	model.Subject
	Place Place
	config.Context
	File FileSort
}

// CodeUse is a place that uses a subject of a query. Both are given by their indexes in the search.
type CodeUse struct {
	Query, Subject int
	Place          Place
}

// UnfitUse is a place that does not fit the installed copy.
type UnfitUse struct {
	fit.Misfit
	Place Place
}

// file is one to read, and what came of it.
type file struct {
	root    *Scanned
	name    string
	hits    []hit
	err     error
	isBlank bool
}

// Find walks the roots once, for any number of searches. The error is only ever the context's.
func Find(ctx context.Context, options Options, searches ...Search) (*Scan, error) {
	scan := &Scan{Found: make([]Found, len(searches))}
	files := scan.list(ctx, options.Roots)
	if options.Only != nil {
		files = slices.DeleteFunc(files, func(each file) bool { return !options.Only[each.name] })
	}
	readers := newReaders(options, scan.Roots, searches)
	batches := batchesOf(files)
	read := func(i int) { readers.read(ctx, batches[i]) }
	parallel.Each(ctx, len(batches), runtime.GOMAXPROCS(0), read, progressOf(options, batches, len(files)))
	if readers.seeksMisfits {
		readers.checkRest(ctx, files)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, file := range files {
		if file.err != nil {
			file.root.skip(file.name, file.err)
			continue
		}
		file.root.Read++
		file.root.HasContent = file.root.HasContent || !file.isBlank
		for _, hit := range file.hits {
			found := &scan.Found[hit.search]
			found.InText = append(found.InText, hit.InText...)
			found.InCode = append(found.InCode, hit.InCode...)
			found.Unfit = append(found.Unfit, hit.Unfit...)
		}
	}
	return scan, nil
}

func (s *Scan) list(ctx context.Context, roots []Root) []file {
	var files []file
	for _, root := range roots {
		if slices.ContainsFunc(s.Roots, func(done *Scanned) bool { return done.Name == root.name }) {
			continue
		}
		scanned := &Scanned{Name: root.name, root: root}
		s.Roots = append(s.Roots, scanned)
		if err := scanned.list(ctx); err != nil {
			scanned.Err = cause(err)
		}
		files = slices.Grow(files, len(scanned.files))
		for _, name := range scanned.files {
			files = append(files, file{root: scanned, name: name})
		}
	}
	s.failLinksOut()
	return files
}

// batchesOf keeps the processors in different folders of a large tree, where they get less in each other's way.
func batchesOf(files []file) [][]file {
	const fewestBatches, largestBatch = 128, 64
	size := min(1+len(files)/fewestBatches, largestBatch)
	return slices.Collect(slices.Chunk(files, size))
}

func progressOf(options Options, batches [][]file, total int) func(batch int) {
	const filesAReport = 256
	if options.Progress == nil {
		return nil
	}
	done, reported := 0, 0
	return func(batch int) {
		done += len(batches[batch])
		if done-reported >= filesAReport || done == total {
			reported = done
			options.Progress(done, total)
		}
	}
}
