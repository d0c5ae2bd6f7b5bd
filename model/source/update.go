package source

import (
	"context"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// Stage is what an update is downloading.
type Stage string

// The stages. Their values are plural nouns, for "3 of 12 files".
const (
	StageFiles    Stage = "files"
	StageReleases Stage = "releases"
	StageLabels   Stage = "labels"
)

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
	Progress    func(Step)
	// BeforeLabels is called when a location's notes are kept and can be shown, and only its labels are still to come.
	BeforeLabels func(Location)
	// Done is called with each location's result, as soon as it is known.
	Done func(Updated)
}

// Updated is the result of downloading or refreshing one location.
type Updated struct {
	Location Location
	// First says that no release of it was kept before.
	First bool
	// Releases counts what is kept now. New names those that this refresh brought, newest first; a first download has none.
	Releases int
	New      []string
	// Labels counts the releases whose labels came.
	Labels int
	// Problems are those of the download. Remaining are the further ones that Load now gives.
	Problems, Remaining []Problem
}

// Update downloads or refreshes the remote locations of a source, one after another, with all that belongs to them: changelogs,
// a forge's releases, and Kubernetes' labels. What fails keeps its old copy. A host that sets a rate limit is not asked again.
func (l *Loader) Update(ctx context.Context, source Source, options UpdateOptions) []Updated {
	client := l.newClient()
	defer client.Web.Close()
	var results []Updated
	for _, location := range source {
		if !location.IsRemote() || options.OnlyMissing && l.IsKept(location) {
			continue
		}
		result := l.update(ctx, client, location, options)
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

func (l *Loader) update(ctx context.Context, client *forge.Client, location Location, options UpdateOptions) Updated {
	progress := func(stage Stage, done, total int) {
		if options.Progress != nil {
			options.Progress(Step{location, stage, done, total})
		}
	}
	progress("", 0, 0)
	result := Updated{Location: location}
	before, err := l.Load(ctx, Source{location}, nil)
	if err != nil {
		result.Problems = []Problem{{File: location.shown(), Err: err}}
		return result
	}
	result.First, result.Releases = len(before.Library.Releases) == 0, len(before.Library.Releases)
	result.Problems = l.fetch(ctx, client, location, progress)
	// What has been kept must be told of, even if the user has cancelled since.
	after, err := l.Load(context.WithoutCancel(ctx), Source{location}, nil)
	if err != nil {
		return result
	}
	result.Releases, result.Remaining = len(after.Library.Releases), withoutEchoes(after.Problems, result.Problems)
	if !result.First {
		result.New = newlyOut(before, after.Library)
		result.Problems = append(result.Problems, l.markUnseen(ctx, location, result.New)...)
	}
	limited := slices.ContainsFunc(result.Problems, func(p Problem) bool { return web.IsRateLimit(p) })
	if location == Kubernetes && result.Releases > 0 && !limited && ctx.Err() == nil {
		if options.BeforeLabels != nil {
			options.BeforeLabels(location)
		}
		came, problems := l.fetchLabels(ctx, client, after.Library, progress)
		result.Labels, result.Problems = came, append(result.Problems, problems...)
	}
	return result
}

// withoutEchoes drops the problems of loading that only follow from those of the download.
func withoutEchoes(ofLoad, ofFetch []Problem) []Problem {
	return slices.DeleteFunc(ofLoad, func(p Problem) bool {
		var loss *LossError
		echoes := errors.Is(p, ErrNotDownloaded) || errors.Is(p, errNeverCame) || errors.Is(p, ErrNoNotes) || errors.As(p, &loss)
		return echoes && Failed(ofFetch)
	})
}

// newlyOut also has a version that was announced before, and has now been released.
// Where the earlier download stopped short, what is older than its newest release has only now arrived, and is no news.
func newlyOut(before *Loaded, after *model.Library) []string {
	stoppedShort := slices.ContainsFunc(before.Problems, func(p Problem) bool { return errors.Is(p, ErrSomeReleases) || errors.Is(p, errNeverCame) })
	known, newest := map[string]bool{}, &model.Release{}
	for _, release := range before.Library.Releases {
		known[release.Name()] = !release.Pending
		if isOut(release) && byAge(release, newest) > 0 {
			newest = release
		}
	}
	var names []string
	for _, release := range after.Releases {
		if isOut(release) && !known[release.Name()] && (!stoppedShort || byAge(release, newest) > 0) {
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
	err := l.change(context.WithoutCancel(ctx), location, func(m *manifest) error {
		m.Unseen = slices.Concat(names, slices.DeleteFunc(m.Unseen, func(name string) bool { return slices.Contains(names, name) }))
		return nil
	})
	if err != nil {
		return []Problem{{File: location.shown(), Err: err, Warning: true}}
	}
	return nil
}
