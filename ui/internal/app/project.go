package app

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/impact"
	"changelens/model/report"
	"changelens/model/search"
	"changelens/model/source"
	"changelens/ui/internal/app/saved"
)

// Project is an opened source. Any goroutine may use it.
type Project struct {
	*source.Loaded
	Source source.Source
	Index  *search.Index
	Review *saved.Review
	Marks  *saved.Marks
	// newlyUnplaced are the marks that this reading was the first to find no note for.
	newlyUnplaced []saved.Unplaced
	// unseen names the downloaded releases that this reading is the first to show.
	unseen []string
	// isOnlyCheckout marks a folder that was asked for, and has lock files but no changelog.
	isOnlyCheckout bool

	subjects     atomic.Pointer[impact.Index]
	readSubjects sync.Once
	gists        atomic.Pointer[map[*model.Note]*gist]
}

// Read reads a source, without the network, and puts a review's marks on it.
func Read(
	ctx context.Context, loader *source.Loader, from source.Source, review *saved.Review, progress source.Progress,
) (*Project, error) {
	return read(ctx, loader, from, review, source.LoadOptions{Progress: progress})
}

func read(
	ctx context.Context, loader *source.Loader, from source.Source, review *saved.Review, options source.LoadOptions,
) (*Project, error) {
	options.Repository = review.Repository()
	loaded, err := loader.Load(ctx, from, &options)
	if err != nil {
		return nil, err
	}
	return newProject(from, loaded, review), nil
}

func newProject(from source.Source, loaded *source.Loaded, review *saved.Review) *Project {
	p := &Project{Loaded: loaded, Source: from, Index: search.NewIndex(loaded.Library), Review: review}
	if !p.IsEmpty() { // or a file that cannot be read would cost all its marks a notice
		p.Marks, p.newlyUnplaced = review.Bind("", loaded.Library)
	}
	return p
}

// noProject stands in until a source is open.
func noProject() *Project {
	review, _ := saved.ReadReview("", nil) // with no folder there is nothing to fail on
	return newProject(nil, &source.Loaded{Library: fold.Library(nil)}, review)
}

// Name gives a short name for display.
func (p *Project) Name() string { return p.Source.Name() }

// IsEmpty reports whether nothing could be read.
func (p *Project) IsEmpty() bool { return len(p.Library.Releases) == 0 }

// IsSample reports whether it is the built-in sample.
func (p *Project) IsSample() bool { return slices.Equal(p.Source, source.Source{source.Sample}) }

// Subjects gives the flags, gates and APIs of the notes. The first call is too slow for the UI thread.
func (p *Project) Subjects() *impact.Index {
	p.readSubjects.Do(func() { p.subjects.Store(impact.NewIndex(p.Library)) })
	return p.subjects.Load()
}

// ReadySubjects gives nil until they have been read.
func (p *Project) ReadySubjects() *impact.Index { return p.subjects.Load() }

// NamedIn gives the subjects that a note names, once they have been read.
func (p *Project) NamedIn(note *model.Note) []model.Named {
	if known := p.gistOf(note); known != nil {
		return known.named
	}
	if subjects := p.ReadySubjects(); subjects != nil {
		return subjects.Named(note)
	}
	return nil
}

// prepare builds what the first list does not need.
func (p *Project) prepare() {
	p.Index.Prepare()
	p.Subjects()
	p.readGists()
}

// Known drops ticks on nodes that the project lacks, as they would filter unseen.
func (p *Project) Known(ticks search.Ticks) search.Ticks {
	return slices.DeleteFunc(slices.Clone(ticks), func(id search.NodeID) bool { return p.Index.Node(id) == nil })
}

// TickedKinds gives the kinds that some known ticks select.
func (p *Project) TickedKinds(ticks search.Ticks) (kinds model.Kinds) {
	for _, id := range ticks {
		kinds |= p.Index.Node(id).Kinds
	}
	return kinds
}

// WithMarks adds the user's ticks, stars and comments to an export of one of the project's plans.
func (p *Project) WithMarks(options report.PlanOptions) report.PlanOptions {
	options.ChangeMarks = func(note *model.Note) report.Marks { return report.Marks(p.Marks.Of(note)) }
	options.FindingMarks = func(f impact.Finding) report.Marks { return report.Marks(p.FindingMarks(f)) }
	return options
}
