package source

import (
	"context"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/store"
)

// Stage is what an update is downloading: a plural noun, for "3 of 12 files".
type Stage = download.Stage

// Step is how far an update has come with one location. Its first has no Stage.
type Step struct {
	Location Location
	Stage    Stage
	// Total is 0 where it is not known, as for releases.
	Done, Total int
}

// UpdateOptions are the options of Update. Its functions are called from any goroutine, one call at a time.
type UpdateOptions struct {
	// OnlyMissing passes over the locations that are kept already.
	OnlyMissing bool
	// Move, if set, has versions whose commits are fetched if a repository has no notes on them.
	Move     Move
	Progress func(Step)
	// BeforeLabels is called when a location's notes can be shown, and only its labels are still to come.
	BeforeLabels func(Location)
	// Done is called with each location's result, as soon as it is known.
	Done func(Updated)
}

// Updated is the result of downloading or refreshing one location.
type Updated struct {
	Location Location
	// First says that no release of it was kept before.
	First bool
	// Releases counts what is kept now.
	Releases int
	// New names those that this refresh brought, newest first. A first download has none.
	New []string
	// Labels counts the releases whose labels came.
	Labels int
	// Problems are those of the download. Remaining are the further ones that Load now gives.
	Problems, Remaining []Problem
}

// Update downloads or refreshes the remote locations of a source, one after another, with all that belongs to them.
// What fails keeps its old copy. A host that sets a rate limit is not asked again.
func (l *Loader) Update(ctx context.Context, source Source, options UpdateOptions) []Updated {
	u := updater{Loader: l, UpdateOptions: options, session: l.newSession()}
	defer u.session.Client.Web.Close()
	var results []Updated
	for _, location := range source {
		if !location.IsRemote() || options.OnlyMissing && l.IsKept(location) {
			continue
		}
		result := u.update(ctx, location)
		results = append(results, result)
		if options.Done != nil {
			options.Done(result)
		}
		if ctx.Err() != nil {
			break
		}
	}
	return results
}

type updater struct {
	*Loader
	UpdateOptions
	session *download.Session
}

func (u updater) progressOf(location Location) download.Progress {
	return func(stage Stage, done, total int) {
		if u.Progress != nil {
			u.Progress(Step{location, stage, done, total})
		}
	}
}

func (u updater) update(ctx context.Context, location Location) Updated {
	progress := u.progressOf(location)
	progress("", 0, 0)
	result := Updated{Location: location}
	before, err := u.Load(ctx, Source{location}, nil)
	if err != nil {
		result.Problems = []Problem{{File: location.shown(), Err: err}}
		return result
	}
	result.First = len(before.Library.Releases) == 0
	result.Problems = fetch(ctx, u.session, fetching{location: location, move: u.Move, progress: progress})
	// What has been kept must be told of, even if the user has cancelled since.
	after, err := u.Load(context.WithoutCancel(ctx), Source{location}, nil)
	if err != nil {
		return result
	}
	result.Releases = len(after.Library.Releases)
	result.Remaining = withoutEchoes(after.Problems, result.Problems)
	if !result.First {
		result.New = newlyOut(before, after.Library)
		result.Problems = append(result.Problems, u.markUnseen(ctx, location, result.New)...)
	}
	u.addLabels(ctx, &result, after.Library)
	return result
}

func (u updater) addLabels(ctx context.Context, result *Updated, library *model.Library) {
	provider, hasLabels := result.Location.provider().(labeller)
	isLimited := slices.ContainsFunc(result.Problems, func(p Problem) bool { return web.IsRateLimit(p) })
	if !hasLabels || result.Releases == 0 || isLimited || ctx.Err() != nil {
		return
	}
	if u.BeforeLabels != nil {
		u.BeforeLabels(result.Location)
	}
	job, err := u.session.Begin(string(result.Location), u.progressOf(result.Location))
	if err != nil {
		result.Problems = append(result.Problems, Problem{File: result.Location.shown(), Err: err, Warning: true})
		return
	}
	defer job.Staging.Close()
	came, problems := provider.FetchLabels(ctx, job, library)
	result.Labels = came
	result.Problems = append(result.Problems, problems...)
}

func isAnyOf(problem Problem, causes ...error) bool {
	return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(problem, cause) })
}

// withoutEchoes drops the problems of loading that only follow from those of the download.
func withoutEchoes(ofLoad, ofFetch []Problem) []Problem {
	if !Failed(ofFetch) {
		return ofLoad
	}
	return slices.DeleteFunc(ofLoad, func(p Problem) bool {
		return isAnyOf(p, ErrNotDownloaded, download.ErrNeverCame, ErrNoNotes) || errors.As(p, new(*LossError))
	})
}

// newlyOut also has a version that was announced before, and has now been released. Where the earlier download
// stopped short, what is older than its newest release has only now arrived, and is no news.
func newlyOut(before *Loaded, after *model.Library) []string {
	stoppedShort := slices.ContainsFunc(before.Problems, func(p Problem) bool {
		return isAnyOf(p, ErrSomeReleases, download.ErrNeverCame)
	})
	known := map[string]bool{}
	newest := &model.Release{}
	for _, release := range before.Library.Releases {
		known[release.Name()] = !release.Pending
		if isOut(release) && byAge(release, newest) > 0 {
			newest = release
		}
	}
	var names []string
	for _, release := range after.Releases {
		isLate := stoppedShort && byAge(release, newest) <= 0
		if isOut(release) && !known[release.Name()] && !isLate {
			names = append(names, release.Name())
		}
	}
	return names
}

func isOut(release *model.Release) bool { return !release.Pending && release.Version.Places() > 0 }

func byAge(a, b *model.Release) int {
	if a.Date.IsZero() || b.Date.IsZero() || a.Date.Equal(b.Date) {
		return a.Version.Compare(b.Version)
	}
	return a.Date.Compare(b.Date)
}

func (l *Loader) markUnseen(ctx context.Context, location Location, names []string) []Problem {
	if len(names) == 0 {
		return nil
	}
	err := l.change(context.WithoutCancel(ctx), location, func(m *store.Manifest) error {
		isAgain := func(name string) bool { return slices.Contains(names, name) }
		m.Unseen = slices.Concat(names, slices.DeleteFunc(m.Unseen, isAgain))
		return nil
	})
	if err != nil {
		return []Problem{{File: location.shown(), Err: err, Warning: true}}
	}
	return nil
}
