package review

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"

	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/internal/parallel"
	"changelens/model/review/internal/depsdev"
	"changelens/model/source"
)

// Options are the inputs of Read and Fetch. All may be left out.
// The functions are called from other goroutines, one call at a time.
type Options struct {
	Loader *source.Loader
	// Given has the sources that the user has named, by Dependency.Package.
	Given map[string]source.Location
	// Each is given every dependency once its notes are read, those of the highest rank first.
	// Places come only with the whole review.
	Each func(*Dependency)
	// Progress is told how far a fetch is. Its steps have no Location.
	Progress func(source.Step)
}

// reader is one pass over a review's dependencies.
type reader struct {
	Options
	review *Review
	facts  depsdev.Store
	// finders are made anew for each reading, since packages may have been installed since the last.
	finders map[*project]installed.Finder
	// names are those of all the dependencies.
	names []string
	// moved has the keys of all the dependencies.
	moved map[string]bool
	// failures are those of the fetch before this reading, by key.
	failures map[string]fetchFailures
}

func (r *Review) reader(options Options) *reader {
	if options.Loader == nil {
		options.Loader = source.NewLoader()
	}
	reading := &reader{
		Options:  options,
		review:   r,
		facts:    depsdev.Store(r.factsIn),
		finders:  map[*project]installed.Finder{},
		moved:    map[string]bool{},
		failures: map[string]fetchFailures{},
	}
	if reading.facts == "" && options.Loader.Downloads != "" {
		reading.facts = depsdev.Store(filepath.Join(options.Loader.Downloads, "deps.dev"))
	}
	for _, d := range r.Dependencies {
		reading.moved[d.Key()] = true
		reading.names = append(reading.names, d.Name)
		for _, at := range d.projects {
			if _, found := reading.finders[at]; !found {
				reading.finders[at] = at.ecosystem.Installed(at.path)
			}
		}
	}
	return reading
}

// Read finds each dependency's notes on this machine, and uses no network. The error is only ever the context's.
func (r *Review) Read(ctx context.Context, options Options) (*Review, error) {
	return r.reader(options).readAll(ctx)
}

func (r *reader) readAll(ctx context.Context) (*Review, error) {
	read, err := r.readNotes(ctx)
	if err != nil {
		return nil, err
	}
	return read.search(ctx)
}

func (r *reader) readNotes(ctx context.Context) (*Review, error) {
	read := make([]*Dependency, len(r.review.Dependencies))
	parallel.Each(ctx, len(read), runtime.GOMAXPROCS(0), func(i int) {
		read[i] = r.read(ctx, r.review.Dependencies[i].Bump)
	}, func(i int) {
		if r.Each != nil && ctx.Err() == nil {
			r.Each(read[i])
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return r.review.With(read...), nil
}

func (r *reader) read(ctx context.Context, bump Bump) *Dependency {
	d := &Dependency{Bump: bump, Status: None, given: r.Given[bump.Package()], failures: r.failures[bump.Key()]}
	before := r.facts.Kept(d.versionOf(d.move.Old))
	after := r.facts.Kept(d.versionOf(d.move.New))
	d.asked = after.Asked
	switch d.Step {
	case lock.Added:
		d.Reason = "It is new, so there is no earlier version to compare with."
		d.Shortfall = "Added"
	case lock.Removed:
		d.Reason = "It is removed, so its notes no longer matter."
		d.Shortfall = "Removed"
	default:
		found := r.copyOf(d)
		d.locate(found, cmp.Or(after.Repository, before.Repository))
		r.findNotes(ctx, d, found)
		d.explain(found, after)
		r.addDifferences(ctx, d)
		d.inCode = d.codePackage(found)
		d.installed = r.installedQuery(d, found)
		d.Cautions = append(d.Cautions, r.review.cautionOnNoCode(d)...)
		d.release = releaseOf(d)
	}
	d.advise(before, after)
	d.Verdict = d.verdict()
	return d
}
