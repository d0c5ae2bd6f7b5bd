// Package usage is the one scanner of the user's files: subjects go in, and the places that use them come out.
// It only reads. It runs nothing and sends nothing.
package usage

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"changelens/model/internal/parallel"
	"changelens/model/internal/walk"
)

// Options say what to scan.
type Options struct {
	Roots []Root
	// Exclude may be nil. It is asked of each file and folder, by its slash path below its root.
	Exclude func(name string, isFolder bool) bool
	// Quote asks for each place's line. Without it a scan keeps nothing of what the files say.
	Quote bool
	// Progress may be nil. It is told now and then how many files are done, from other goroutines, one call at a time.
	Progress func(done, total int)
}

// Scan is one walk through the user's files. It is never modified.
type Scan struct {
	Roots []*Scanned
}

// Find reads each file with a reader.
func Find[T any](ctx context.Context, options Options, newReader func() func(Place, string) []T) (*Scan, []T, error) {
	type job struct {
		root *Scanned
		name string
		uses []T
		err  error
	}
	type worker struct {
		walk.Reader
		read func(Place, string) []T
	}
	scan := &Scan{}
	var jobs []job
	for _, root := range options.Roots {
		if slices.ContainsFunc(scan.Roots, func(done *Scanned) bool { return done.Name == root.name }) {
			continue
		}
		scanned := &Scanned{Name: root.name, root: root}
		scan.Roots = append(scan.Roots, scanned)
		tree, listing, err := root.list(ctx, options.Exclude)
		if err != nil {
			scanned.Err = cause(err)
			continue
		}
		scanned.tree = tree
		for _, skipped := range listing.Skipped {
			scanned.skip(skipped.Name, skipped.Why)
		}
		for _, name := range listing.Files {
			jobs = append(jobs, job{root: scanned, name: name})
		}
	}
	workers := sync.Pool{New: func() any { return &worker{read: newReader()} }}
	done := 0
	parallel.Each(ctx, len(jobs), runtime.GOMAXPROCS(0), func(i int) {
		w := workers.Get().(*worker)
		defer workers.Put(w)
		var text string
		text, jobs[i].err = jobs[i].root.read(&w.Reader, jobs[i].name)
		jobs[i].uses = w.read(Place{Root: jobs[i].root.Name, File: jobs[i].name}, text)
	}, func(int) {
		done++
		if options.Progress != nil && (done%256 == 0 || done == len(jobs)) {
			options.Progress(done, len(jobs))
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	var uses []T
	for _, job := range jobs {
		if job.err != nil {
			job.root.skip(job.name, job.err)
			continue
		}
		job.root.Read++
		uses = append(uses, job.uses...)
	}
	return scan, uses, nil
}
