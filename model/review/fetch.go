package review

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/lockfile"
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

func (d *Dependency) request() source.PackageRequest {
	from, to := d.span()
	return source.PackageRequest{Repository: d.Repository, Name: d.Name, Folder: d.folder, From: from, To: to}
}

// download gives where a fetch keeps the dependency's notes.
func (d *Dependency) download() (source.Location, error) {
	if d.Private != "" {
		return "", errPrivate
	}
	return d.request().Location()
}

func (d *Dependency) isAsked() bool { return d.Private == "" && d.Step != lockfile.Removed }

func (d *Dependency) wantsNotes() bool {
	from, to := d.span()
	return d.Group() != AddedOrRemoved && d.Status != Read && !d.onlyCommits && to.Compare(from) > 0
}

// Disclosure is what a fetch would tell others.
type Disclosure struct {
	// Sent go to deps.dev by name and version. Held are private, and go nowhere.
	Sent, Held []*Dependency
	// Sites are deps.dev and those known to have missing notes. Others may follow, where deps.dev names a repository.
	Sites []string
	// Sentence says it all, to be shown before a fetch. It is empty if a fetch would do nothing.
	Sentence string
}

// Disclosure says what Fetch would send, for a review that has been read.
func (r *Review) Disclosure() Disclosure {
	var told Disclosure
	var sites []string
	unlocated := false
	for _, d := range r.Dependencies {
		_, noDownload := d.download()
		switch {
		case d.given.IsRemote() && d.wantsNotes():
			sites = append(sites, siteOf(string(d.given)))
		case d.isAsked() && d.wantsNotes() && noDownload == nil:
			sites = append(sites, siteOf(d.Repository))
		case d.isAsked() && d.wantsNotes() && d.Repository == "":
			sites, unlocated = append(sites, "GitHub"), true
		}
		if d.isAsked() {
			told.Sent = append(told.Sent, d)
		} else if d.Step != lockfile.Removed {
			told.Held = append(told.Held, d)
		}
	}
	sites = slices.Compact(slices.Sorted(slices.Values(sites)))
	forges := strings.Join(sites, " and ")
	if unlocated {
		forges += " or wherever they are developed"
	}
	switch told.Sites = sites; {
	case len(told.Sent) > 0:
		told.Sites, told.Sentence = append([]string{"deps.dev"}, sites...), "Fetching sends "+model.Plural(len(told.Sent), "name")+" to deps.dev."
		if len(sites) > 0 {
			told.Sentence = strings.TrimSuffix(told.Sentence, ".") + ", and those that lack notes to " + forges + "."
		}
	case len(sites) > 0:
		told.Sentence = "Fetching downloads the sources that you gave, from " + forges + "."
	}
	if told.Sentence != "" && len(told.Held) > 0 {
		told.Sentence += " It holds back " + model.Plural(len(told.Held), "private name") + "."
	}
	return told
}

func siteOf(location string) string {
	site := location
	if address, err := url.Parse(location); err == nil {
		site = cmp.Or(address.Hostname(), address.Scheme, location)
	}
	return cmp.Or(map[string]string{"github": "GitHub", "github.com": "GitHub", "gitlab": "GitLab", "gitlab.com": "GitLab"}[site], site)
}

// Fetch asks for advisories and for the notes that are missing, and reads the review again. The problems are one for each cause.
// What has come is kept, also when it is cancelled. The error is only ever the context's.
func (r *Review) Fetch(ctx context.Context, options Options) (*Review, []source.Problem, error) {
	f := fetcher{reader: r.reader(ctx, options), failures: map[string]error{}}
	if f.Progress == nil {
		f.Progress = func(source.Step) {}
	}
	f.ask(ctx, inFetchOrder(r.Dependencies))
	f.Each = nil
	located, err := f.readAll(ctx, nil)
	if err != nil {
		return nil, nil, err
	}
	f.downloadNotes(ctx, inFetchOrder(located.Dependencies))
	f.Each = options.Each
	fetched, err := f.readAll(ctx, f.failures)
	return fetched, f.problems, err
}

// inFetchOrder spends a small allowance well: on what was never fetched, what is direct, and major steps.
func inFetchOrder(all []*Dependency) []*Dependency {
	weight := func(d *Dependency) int {
		weight := 2 * int(d.Group())
		if d.Step != lockfile.Major {
			weight++
		}
		if d.fetched {
			weight += 8
		}
		return weight
	}
	return slices.SortedStableFunc(slices.Values(all), func(a, b *Dependency) int { return cmp.Compare(weight(a), weight(b)) })
}

type fetcher struct {
	*reader
	failures map[string]error
	problems []source.Problem
}

func (f *fetcher) fail(d *Dependency, problem source.Problem) {
	var limit *source.RateLimitError
	if errors.As(problem, &limit) {
		problem = source.Problem{File: limit.Host, Err: limit}
	}
	f.failures[d.Key()] = problem
	if !slices.ContainsFunc(f.problems, func(known source.Problem) bool { return causeOf(known).Error() == causeOf(problem).Error() }) {
		f.problems = append(f.problems, problem)
	}
}

func (f *fetcher) ask(ctx context.Context, all []*Dependency) {
	client := depsdev.New()
	defer client.Close()
	all = slices.DeleteFunc(all, func(d *Dependency) bool { return !d.isAsked() })
	faults, done := make([]error, len(all)), 0
	inParallel(ctx, len(all), mostRequests, func(i int) {
		for _, pin := range []lockfile.Pin{all[i].move.New, all[i].move.Old} {
			version := all[i].versionOf(pin)
			if pin.Version == "" || faults[i] != nil || f.facts.Kept(version).IsFresh() {
				continue
			}
			facts, err := client.Ask(ctx, version)
			if err == nil {
				err = f.facts.Keep(version, facts)
			}
			faults[i] = err
		}
	}, func(i int) {
		if faults[i] != nil {
			f.fail(all[i], source.Problem{File: "deps.dev", Err: faults[i]})
		}
		done++
		f.Progress(source.Step{Stage: Asking, Done: done, Total: len(all)})
	})
}

func (f *fetcher) downloadNotes(ctx context.Context, all []*Dependency) {
	var wanting []*Dependency
	var requests []source.PackageRequest
	given := map[source.Location][]source.Problem{}
	for _, d := range all {
		_, noDownload := d.download()
		switch {
		case !d.wantsNotes() || ctx.Err() != nil:
		case d.given.IsRemote():
			if _, done := given[d.given]; !done {
				given[d.given] = f.Loader.Fetch(ctx, d.given, nil)
			}
			f.note(d, given[d.given])
		case noDownload == nil:
			wanting, requests = append(wanting, d), append(requests, d.request())
		}
	}
	progress := func(done, total int) { f.Progress(source.Step{Stage: Downloading, Done: done, Total: total}) }
	for i, problems := range f.Loader.FetchPackages(ctx, requests, source.PackageOptions{Progress: progress}) {
		f.note(wanting[i], problems)
	}
}

// note lets a download's outcome stand for the dependency's. Its warnings come back when it is read.
func (f *fetcher) note(d *Dependency, problems []source.Problem) {
	delete(f.failures, d.Key())
	for _, problem := range problems {
		if !problem.Warning && !errors.Is(problem, source.ErrNoNotes) || errors.As(problem, new(*source.RateLimitError)) {
			f.fail(d, problem)
		}
	}
}
