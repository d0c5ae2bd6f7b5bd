package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

const maxRequests = 4

// patience is how long to wait and how much to take. Zero values mean the defaults.
type patience struct {
	firstRetry, silence time.Duration
	mostBytes           int
}

// newClient gives the client for one piece of work, whose Web must be closed.
func (l *Loader) newClient() *forge.Client {
	return &forge.Client{
		Web:   web.New(web.Options{FirstRetry: l.patience.firstRetry, Silence: l.patience.silence}),
		Sites: forge.Sites{GitHubAPI: l.GitHubAPIURL, GitHubRaw: l.GitHubRawURL, GitLab: l.GitLabURL, Codeberg: l.CodebergURL},
	}
}

// fetcher is one download or refresh of a location.
type fetcher struct {
	client   *forge.Client
	location Location
	store    store
	staging  *staging
	progress func(Stage, int, int)
	// kept is the manifest as it was, and old its files that are whole, by address.
	kept *manifest
	old  map[string]keptFile
	// repository and listing are set for a repository.
	repository *forge.Repository
	listing    forge.Listing
	// wanted is set where only the notes between two versions are needed.
	wanted *PackageRequest

	problems []Problem
	// stop is the error after which nothing more is asked.
	stop atomic.Pointer[error]
}

// fetched is what a provider brought. A nil part stays as it is kept.
type fetched struct {
	files    *fileSet
	releases *keptReleases
	// releasesLost is what those releases lack, beside the kept ones.
	releasesLost loss
	kind         forge.Kind
}

// newFetcher gives a fetcher, whose staging must be closed.
func (l *Loader) newFetcher(client *forge.Client, location Location, progress func(Stage, int, int)) (*fetcher, error) {
	s, err := l.storeOf(location)
	if err != nil {
		return nil, err
	}
	kept, err := s.current()
	if err != nil {
		return nil, err
	}
	f := &fetcher{client: client, location: location, store: s, kept: kept, old: map[string]keptFile{}, progress: progress}
	f.staging = &staging{downloads: l.Downloads, most: l.patience.mostBytes}
	for _, file := range slices.Concat(kept.Files, kept.Labels) {
		if _, err := s.content(file); err == nil {
			f.old[file.URL] = file
		}
	}
	return f, nil
}

// Fetch downloads or refreshes a remote location, without Kubernetes' labels. A file that fails keeps its old copy,
// and is a problem. A cancelled fetch changes nothing. Update does more, and is the one to prefer.
func (l *Loader) Fetch(ctx context.Context, location Location, progress Progress) []Problem {
	client := l.newClient()
	defer client.Web.Close()
	return l.fetch(ctx, client, location, onlyCounted(progress))
}

func onlyCounted(progress Progress) func(Stage, int, int) {
	return func(_ Stage, done, total int) {
		if progress != nil && total > 0 {
			progress(done, total)
		}
	}
}

func (l *Loader) fetch(ctx context.Context, client *forge.Client, location Location, progress func(Stage, int, int)) []Problem {
	f, err := l.newFetcher(client, location, progress)
	if err != nil {
		return []Problem{{File: location.shown(), Err: err}}
	}
	defer f.staging.close()
	if location == Kubernetes {
		return f.keep(ctx, f.document(ctx, strings.TrimSuffix(l.KubernetesURL, "/")+"/README.md"))
	}
	return f.keep(ctx, f.address(ctx))
}

// address fetches a repository if the location is known to be one, and otherwise a file. On an unknown host a repository
// shows itself by being no file.
func (f *fetcher) address(ctx context.Context) fetched {
	address, mayBeForge := forge.Parse(string(f.location))
	if !mayBeForge && forge.HasScheme(string(f.location)) {
		f.fail(f.location.shown(), errShortForm)
		return fetched{}
	}
	if web.LacksSecret(string(f.location.canonical())) {
		f.fail(f.location.shown(), ErrSecretNotKept)
		return fetched{}
	}
	mayBeForge = mayBeForge && address.File == ""
	address.Kind = cmp.Or(address.Kind, f.kept.Forge, forge.KindOf(address.Site))
	if mayBeForge && address.Kind != "" {
		return f.hosted(ctx, f.client.Open(ctx, address), address)
	}
	page, _, _ := strings.Cut(string(f.location.canonical()), "#")
	got := f.document(ctx, page)
	if !mayBeForge || got.files != nil || len(f.kept.Files) > 0 || len(f.problems) != 1 || !forge.IsAbsent(f.problems[0].Err) {
		return got
	}
	kind, err := f.client.Probe(ctx, address)
	if kind == "" {
		f.problems[0].Err = cmp.Or(err, fmt.Errorf("%w; as a repository on a forge, %w (%s)", f.problems[0].Err, ErrMayBePrivate, tokenHint))
		return got
	}
	f.problems, address.Kind = nil, kind
	return f.hosted(ctx, f.client.Open(ctx, address), address)
}

const tokenHint = "then name its host in GH_HOST, GITLAB_HOST or GITEA_HOST, with a token"

var errShortForm = errors.New("write it as github:OWNER/REPO[/FOLDER] or gitlab:GROUP/PROJECT")

// document fetches one file, and what it links to if it is an index.
func (f *fetcher) document(ctx context.Context, address string) fetched {
	files, _ := f.gather(ctx, []string{address})
	if !slices.ContainsFunc(files.Files, func(file keptFile) bool { return file.Role != pointer }) {
		if len(f.problems) == 0 {
			f.fail(address, errNoReleases) // its links lead in a circle
		}
		return fetched{}
	}
	return fetched{files: &files}
}

// fail notes a problem. One that has struck a whole host is noted once, not for each file.
func (f *fetcher) fail(name string, err error) {
	if isStanding(err) && slices.ContainsFunc(f.problems, func(p Problem) bool { return isStanding(p.Err) }) {
		return
	}
	f.stopOn(err)
	f.problems = append(f.problems, Problem{File: web.WithoutSecret(name), Err: err})
}

func isStanding(err error) bool {
	return web.IsRateLimit(err) || errors.Is(err, errLargeFetch) || errors.Is(err, web.ErrStalled) || errors.Is(err, ErrUnreachable)
}

func (f *fetcher) stopOn(err error) {
	if web.IsRateLimit(err) || errors.Is(err, errLargeFetch) {
		f.stop.CompareAndSwap(nil, &err)
	}
}

func (f *fetcher) stopped() error {
	if err := f.stop.Load(); err != nil {
		return *err
	}
	return nil
}

// keep makes what has come current, but holds files back that would lose releases. It gives the fetch's problems.
func (f *fetcher) keep(ctx context.Context, got fetched) []Problem {
	if err := ctx.Err(); err != nil {
		return []Problem{{File: f.location.shown(), Err: err}}
	}
	if errors.Is(f.stopped(), errLargeFetch) {
		return []Problem{{File: f.location.shown(), Err: errLargeFetch}}
	}
	if got.files == nil && got.releases == nil {
		return f.problems
	}
	var filesLost loss
	if got.files != nil {
		filesLost = f.lossOfFiles(*got.files)
	}
	var held *heldCopy
	err := f.store.update(ctx, func(m *manifest) error {
		m.Location = cmp.Or(m.Location, f.location.canonical())
		m.take(got, filesLost)
		held = m.Held
		if !Failed(f.problems) && held == nil || m.Fetched.IsZero() {
			m.Fetched = time.Now().UTC()
		}
		return nil
	})
	if err != nil {
		f.fail(f.location.shown(), err)
	} else if held != nil {
		f.fail(f.location.shown(), held.lossError(f.location))
	}
	return f.problems
}

// take makes the files and the releases current, each unless it has lost something.
func (m *manifest) take(got fetched, filesLost loss) {
	m.Forge = got.kind
	held := &heldCopy{fileSet: *cmp.Or(got.files, &m.fileSet), Fetched: time.Now().UTC()}
	held.Lost = labelsOf(slices.Concat(filesLost.gone, got.releasesLost.gone))
	held.Emptied = labelsOf(slices.Concat(filesLost.emptied, got.releasesLost.emptied))
	if filesLost.isNone() {
		m.fileSet = held.fileSet
	}
	if got.releasesLost.isNone() {
		m.Releases = cmp.Or(got.releases, m.Releases)
	} else {
		held.Releases = got.releases
	}
	m.Held = held
	if filesLost.isNone() && got.releasesLost.isNone() {
		m.Held = nil
	}
}

func (h *heldCopy) lossError(location Location) *LossError {
	return &LossError{Location: location, Releases: h.Lost, Emptied: h.Emptied}
}
