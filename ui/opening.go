package ui

import (
	"context"
	"slices"
	"time"

	"changelens/assets"
	"changelens/model/source"
	"changelens/ui/internal/saved"
	"changelens/ui/internal/view"
)

// fetching says which remote locations are downloaded before a source is read.
type fetching uint8

const (
	fetchNone fetching = iota
	fetchMissing
	fetchAll
)

// opening is a request to open a source, or to read the open one again.
type opening struct {
	source source.Source
	fetch  fetching
	// state is what the view begins with.
	state view.State
	// standIn marks the sample that is shown because another source failed, whose notice stays.
	standIn bool
}

// firstOpening uses the network only for a source that has just been asked for.
func firstOpening(settings saved.Settings, options Options) opening {
	first := opening{source: settings.Source, state: settings.View}
	switch {
	case len(options.Source) == 0 && len(first.source) == 0:
		first.source = source.Source{source.Sample}
	case len(options.Source) == 0:
	case slices.Equal(options.Source.Absolute(), first.source):
		first.fetch = fetchMissing
	default:
		first = opening{source: options.Source, fetch: fetchMissing}
	}
	if options.Query != "" {
		first.state.Upgrading, first.state.Browse = false, view.Filter{Text: options.Query}
	}
	return first
}

// outcome is what an opening gave.
type outcome struct {
	opening
	project   *view.Project
	problems  []source.Problem
	review    saved.Review
	reviewErr error
	// fetched are the locations that were asked for over the network.
	fetched source.Source
}

func (w *window) open(chosen source.Source) { w.begin(opening{source: chosen, fetch: fetchMissing}) }

func (w *window) refresh() {
	if w.task != nil && w.task.prominent {
		w.refuse("A download is running")
	} else if w.view.Source != nil {
		w.begin(opening{source: w.view.Source, fetch: fetchAll})
	}
}

func (w *window) begin(request opening) {
	request.source = request.source.Absolute()
	o, t := outcome{opening: request}, &task{label: "Reading " + request.source.Name()}
	for _, location := range request.source {
		if location.IsRemote() && (request.fetch == fetchAll || request.fetch == fetchMissing && !w.loader.IsKept(location)) {
			o.fetched, t.label, t.prominent = append(o.fetched, location), "Downloading "+request.source.Name(), true
			w.forgetNotices(aboutSource)
		}
	}
	open := w.view.Source
	w.start(t, func(ctx context.Context, progress source.Progress) func() {
		for _, location := range o.fetched {
			o.problems = append(o.problems, w.loader.Fetch(ctx, location, progress)...)
		}
		if t.prominent {
			progress = nil
		}
		loaded, err := w.loader.Load(ctx, o.source, progress)
		if err != nil {
			return nil // it was cancelled
		}
		o.project, o.problems = view.NewProject(o.source, loaded), withoutEchoes(o.problems, loaded.Problems)
		if o.state.Filter().Text != "" || slices.Equal(o.source, open) {
			o.project.Index.Prepare()
		}
		o.review, o.reviewErr = saved.ReviewIn(w.folder, o.source).Read()
		return func() { w.opened(o) }
	})
}

func (w *window) opened(o outcome) {
	again := slices.Equal(o.source, w.view.Source)
	if !o.standIn {
		w.tellOfProblems(o, again)
	}
	if len(o.project.Library.Releases) == 0 {
		return
	}
	if w.standingIn = o.standIn; again {
		before := w.view.Library
		w.reloaded(o.project)
		if o.fetch == fetchAll && !source.Failed(o.problems) || len(o.fetched) > 0 {
			w.tellOfReleases(source.NewReleases(before, o.project.Library), source.Failed(o.problems))
		}
	} else {
		w.switchTo(o)
	}
	if slices.Contains(o.fetched, source.Kubernetes) && !source.Failed(o.problems) {
		w.fetchLabels()
	}
}

// reloaded keeps the selection, and the place in the list.
func (w *window) reloaded(project *view.Project) {
	message, top := w.message, w.list.Top()
	w.setReview(w.review) // lets go of the old notes
	w.show(w.view.Reloaded(project))
	if w.message = message; w.view.Current() == nil {
		w.list.ScrollTo(top)
	}
}

func (w *window) switchTo(o outcome) {
	// What was typed while the first source was being read is kept.
	if w.view.Source == nil && w.view.Browse.Text != "" {
		o.state.Upgrading, o.state.Browse.Text = false, w.view.Browse.Text
	}
	w.forgetNotices(aboutReleases, aboutLabels, aboutWatching)
	w.stale = false
	w.setReview(o.review)
	w.tellOfStorage(o.reviewErr)
	for _, tree := range w.trees {
		tree.reset(o.project.Index)
	}
	w.frame.SetTitle(o.source.Name() + " – " + assets.Name)
	w.show(view.New(o.project, o.state, o.review.Watch))
	if !slices.Equal(o.source, source.Source{source.Sample}) && !slices.Equal(o.source, source.Source{source.Kubernetes}) {
		w.updateRecent(func(s *saved.Settings) { s.Remember(o.source) })
	}
	w.watchFiles()
	// The first list needs no index of the text, so that is built once it has been painted.
	time.AfterFunc(firstPaint, o.project.Index.Prepare)
}

const firstPaint = 150 * time.Millisecond

func (w *window) watchFiles() {
	w.stopWatching()
	var ctx context.Context
	ctx, w.stopWatching = context.WithCancel(context.Background())
	err := source.Watch(ctx, w.view.Source, func() {
		w.afterwards(func() {
			if ctx.Err() == nil {
				w.stale = true
				w.catchUp()
			}
		})
	})
	if err != nil {
		w.notify(notice{topic: aboutWatching, tone: cautioning, text: saying("Edits to these files will not show until you refresh.", err.Error())})
	}
}

func (w *window) fetchLabels() {
	project := w.view.Project
	w.start(&task{label: "Getting labels"}, func(ctx context.Context, progress source.Progress) func() {
		came, problems := w.loader.FetchLabels(ctx, project.Library, progress)
		if came > 0 {
			loaded, err := w.loader.Load(ctx, project.Source, nil)
			if err != nil {
				return nil // it was cancelled
			}
			project = view.NewProject(project.Source, loaded)
			project.Index.Prepare()
		}
		return func() {
			if came > 0 && len(project.Library.Releases) > 0 {
				w.reloaded(project)
			}
			w.tellOfLabels(came, problems)
		}
	})
}
