package review

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/guide"
	"changelens/model/internal/parallel"
	"changelens/model/review/internal/depsdev"
	"changelens/model/source"
)

// The stages of a fetch, as Options.Progress is told them.
const (
	Asking      source.Stage = "names looked up"
	Downloading source.Stage = "changelogs asked for"
)

const mostRequests = 4

var errPrivate = errors.New("its name is private")

// fetchFailures are why the last fetch did not bring all for one dependency. Each may be nil.
type fetchFailures struct {
	facts, notes error
	// hasNoNotes says that the notes failed only because there are none to be had.
	hasNoNotes bool
}

// blindingFailure gives a failure behind which there may be something that was not seen, or nil.
//
// A forge says "not found" both of what is gone and of what the token may not see. Among indirect dependencies some
// repository is always gone, so it counts only for a direct one that has no other notes.
func (d *Dependency) blindingFailure() error {
	f := d.failures
	mayBeHidden := errors.Is(f.notes, source.ErrMayBePrivate) && d.Direct && d.Status != Read
	if f.hasNoNotes && !mayBeHidden {
		return f.facts
	}
	return cmp.Or(f.notes, f.facts)
}

func (d *Dependency) request() source.PackageRequest {
	from, to := d.move.Span()
	if _, high := d.move.Ends(); high.Floats {
		to = model.Version{} // which release that is, only the repository can tell
	}
	return source.PackageRequest{Repository: d.Repository, Name: d.Name, Folder: d.folder, From: from, To: to}
}

// download gives where a fetch keeps the dependency's notes.
func (d *Dependency) download() (source.Location, error) {
	if d.Private != "" {
		return "", errPrivate
	}
	return d.request().Location()
}

// isAsked reports whether its name may be sent.
func (d *Dependency) isAsked() bool { return d.Private == "" && d.Step != lock.Removed }

func (d *Dependency) isOnDepsDev() bool { return d.isAsked() && d.ecosystem.Describe().OnDepsDev }

// wantsDownload also holds for notes that were downloaded before, since their authors may have added a break.
func (d *Dependency) wantsDownload() bool {
	if !d.hasMoved() {
		return false
	}
	mayLackReleases := d.leavesRoom && d.given == ""
	if d.Source.IsRemote() || d.given.IsRemote() || d.mayLackGuide() || mayLackReleases {
		return true
	}
	from, to := d.move.Span()
	_, high := d.move.Ends()
	return d.Status != Read && !d.onlyCommits && (to.Compare(from) > 0 || high.Floats)
}

// mayLackGuide reports whether the repository may have an upgrade guide that the installed copy left out.
func (d *Dependency) mayLackGuide() bool {
	if d.Library == nil || d.given != "" {
		return false
	}
	return d.Step == lock.Major || d.fetched || len(guide.Unread(d.move.Gained(d.Library))) > 0
}

// Fetch asks for advisories and for notes, and reads the review again. The problems are one for each cause.
// What has come is kept, also when it is cancelled. The error is only ever the context's.
func (r *Review) Fetch(ctx context.Context, options Options) (*Review, []source.Problem, error) {
	f := fetcher{reader: r.reader(options), given: map[string][]source.Problem{}}
	if f.Progress == nil {
		f.Progress = func(source.Step) {}
	}
	f.ask(ctx, inFetchOrder(r.Dependencies))
	f.Each = nil
	located, err := f.readNotes(ctx)
	if err != nil {
		return nil, nil, err
	}
	f.downloadNotes(ctx, inFetchOrder(located.Dependencies))
	f.Each = options.Each
	fetched, err := f.readAll(ctx)
	return fetched, f.problems, err
}

// inFetchOrder spends a small allowance well: on what was never fetched, what is direct, and major steps.
func inFetchOrder(all []*Dependency) []*Dependency {
	urgency := func(d *Dependency) []int {
		return []int{oneIf(!d.fetched), -int(d.Group()), oneIf(d.Step == lock.Major)}
	}
	return slices.SortedStableFunc(slices.Values(all), func(a, b *Dependency) int {
		return slices.Compare(urgency(b), urgency(a))
	})
}

type fetcher struct {
	*reader
	problems []source.Problem
	// given has the outcome of each download of a source that the user has named.
	given map[string][]source.Problem
}

// report keeps one problem for each cause, and gives the problem as it is told.
func (f *fetcher) report(problem source.Problem) source.Problem {
	if limit, ok := errors.AsType[*source.RateLimitError](problem); ok {
		problem = source.Problem{File: limit.Host, Err: limit}
	}
	hasSameCause := func(known source.Problem) bool { return causeOf(known).Error() == causeOf(problem).Error() }
	if !slices.ContainsFunc(f.problems, hasSameCause) {
		f.problems = append(f.problems, problem)
	}
	return problem
}

// ask begins with the oldest answers, so that a run after a rate limit goes on where the last one stopped.
func (f *fetcher) ask(ctx context.Context, all []*Dependency) {
	client := depsdev.New()
	defer client.Close()
	all = slices.DeleteFunc(all, func(d *Dependency) bool { return !d.isOnDepsDev() })
	slices.SortStableFunc(all, func(a, b *Dependency) int { return a.asked.Compare(b.asked) })
	faults := make([]error, len(all))
	done := 0
	parallel.Each(ctx, len(all), mostRequests, func(i int) {
		faults[i] = f.askAbout(ctx, client, all[i])
	}, func(i int) {
		if faults[i] != nil {
			f.failures[all[i].Key()] = fetchFailures{facts: f.report(source.Problem{File: "deps.dev", Err: faults[i]})}
		}
		done++
		f.Progress(source.Step{Stage: Asking, Done: done, Total: len(all)})
	})
}

func (f *fetcher) askAbout(ctx context.Context, client *depsdev.Client, d *Dependency) error {
	for _, pin := range []lock.Pin{d.move.Old, d.move.New} {
		if pin.Version == "" || !d.isDisclosedAs(pin.Name) {
			continue
		}
		facts, err := client.Ask(ctx, d.versionOf(pin))
		if err != nil {
			return err
		}
		if err := f.facts.Keep(d.versionOf(pin), facts); err != nil {
			return err
		}
	}
	return nil
}

func (f *fetcher) downloadNotes(ctx context.Context, all []*Dependency) {
	var wanting []*Dependency
	var requests []source.PackageRequest
	for _, d := range all {
		_, noDownload := d.download()
		switch {
		case !d.wantsDownload() || ctx.Err() != nil:
		case d.given.IsRemote():
			f.note(d, f.downloadGiven(ctx, d))
		case noDownload == nil:
			wanting = append(wanting, d)
			requests = append(requests, d.request())
		}
	}
	progress := func(done, total int) { f.Progress(source.Step{Stage: Downloading, Done: done, Total: total}) }
	for i, problems := range f.Loader.FetchPackages(ctx, requests, progress) {
		f.note(wanting[i], problems)
	}
}

// downloadGiven asks once for each source and move, which several packages may share.
func (f *fetcher) downloadGiven(ctx context.Context, d *Dependency) []source.Problem {
	key := string(d.given) + " " + d.From + " " + d.To
	if _, done := f.given[key]; !done {
		request := d.request()
		options := source.UpdateOptions{Move: source.Move{From: request.From, To: request.To}}
		f.given[key] = f.Loader.Update(ctx, source.Source{d.given}, options)[0].Problems
	}
	return f.given[key]
}

// note keeps why a download failed. Its warnings come back when it is read.
func (f *fetcher) note(d *Dependency, problems []source.Problem) {
	failures := f.failures[d.Key()]
	for _, problem := range problems {
		isFailure := !problem.Warning && !errors.Is(problem, source.ErrNoNotes)
		if !isFailure && !errors.As(problem, new(*source.RateLimitError)) {
			continue
		}
		isHarmless := problem.NothingToRead() && !d.given.IsRemote()
		if failures.notes == nil || !isHarmless {
			failures.notes = f.report(problem)
			failures.hasNoNotes = isHarmless
		}
	}
	f.failures[d.Key()] = failures
}
