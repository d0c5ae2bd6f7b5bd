package review

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"sync"

	"changelens/model/internal/parallel"
	"changelens/model/lockfile"
	"changelens/model/review/internal/depsdev"
	"changelens/model/review/internal/installed"
	"changelens/model/review/internal/uses"
	"changelens/model/source"
)

// Options are the inputs of Read and Fetch. All may be left out. The functions are called from other goroutines, one call at a time.
type Options struct {
	Loader *source.Loader
	// Given has the sources that the user has named, by Dependency.Package.
	Given map[string]source.Location
	// Each is given every dependency as it is done, those of the highest rank first.
	Each func(*Dependency)
	// Progress is told how far a fetch is. Its steps have no Location.
	Progress func(source.Step)
}

// reader is one pass over a review's dependencies.
type reader struct {
	Options
	review  *Review
	facts   depsdev.Store
	finders map[*home]*installed.Finder
	// moved has the keys of all the dependencies.
	moved   map[string]bool
	indexes map[lockfile.Ecosystem]func() (*uses.Index, error)
}

func (r *Review) reader(ctx context.Context, options Options) *reader {
	if options.Loader == nil {
		options.Loader = source.NewLoader()
	}
	reading := &reader{
		Options: options, review: r, facts: depsdev.Store(r.factsIn), finders: r.finders(),
		moved: map[string]bool{}, indexes: map[lockfile.Ecosystem]func() (*uses.Index, error){},
	}
	if options.Loader.Downloads != "" {
		reading.facts = cmp.Or(reading.facts, depsdev.Store(filepath.Join(options.Loader.Downloads, "deps.dev")))
	}
	for _, d := range r.Dependencies {
		reading.moved[d.Key()] = true
		if reading.indexes[d.Ecosystem] == nil {
			reading.indexes[d.Ecosystem] = sync.OnceValues(func() (*uses.Index, error) { return uses.Scan(ctx, r.root, d.Ecosystem) })
		}
	}
	return reading
}

// Read finds each dependency's notes on this machine, and uses no network. The error is only ever the context's.
func (r *Review) Read(ctx context.Context, options Options) (*Review, error) {
	return r.reader(ctx, options).readAll(ctx, nil)
}

// readAll takes the failures of a fetch, by key.
func (r *reader) readAll(ctx context.Context, failures map[string]error) (*Review, error) {
	read := make([]*Dependency, len(r.review.Dependencies))
	inParallel(ctx, len(read), runtime.GOMAXPROCS(0), func(i int) {
		d := r.review.Dependencies[i]
		read[i] = r.read(ctx, d, failures[d.Key()])
	}, func(i int) {
		if r.Each != nil {
			r.Each(read[i])
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.review.With(read...), nil
}

// inParallel calls done after each piece of work that was not cancelled, one call at a time.
func inParallel(ctx context.Context, count, limit int, work, done func(i int)) {
	parallel.Each(ctx, count, limit, work, func(i int) {
		if ctx.Err() == nil {
			done(i)
		}
	})
}

func (r *reader) read(ctx context.Context, was *Dependency, failure error) *Dependency {
	d := &Dependency{
		Ecosystem: was.Ecosystem, Name: was.Name, From: was.From, To: was.To, Direct: was.Direct, Step: was.Step, LockFiles: was.LockFiles,
		Private: was.Private, Status: None, move: was.move, homes: was.homes, given: r.Given[was.Package()], failure: failure,
	}
	before, after := r.facts.Kept(d.versionOf(d.move.Old)), r.facts.Kept(d.versionOf(d.move.New))
	switch d.Step {
	case lockfile.Added:
		d.Reason, d.Shortfall = "It is new, so there is no earlier version to compare with.", "Added"
	case lockfile.Removed:
		d.Reason, d.Shortfall = "It is removed, so its notes no longer matter.", "Removed"
	default:
		found := r.copyOf(d)
		d.locate(found, cmp.Or(after.Repository, before.Repository))
		r.findNotes(ctx, d, found)
		d.explain(found, after)
		r.findPlaces(d, found)
		d.release = releaseOf(d)
	}
	d.advise(before, after)
	return d
}
