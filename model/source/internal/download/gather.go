package download

import (
	"context"
	"errors"
	"slices"
	"strings"

	"changelens/model/internal/hosting"
	"changelens/model/internal/parallel"
	"changelens/model/internal/web"
	"changelens/model/source/store"
)

// The refusals of a location.
var (
	ErrNoReleases = errors.New("the reply holds no releases")
	// ErrSecretNotKept is a refresh of an address as it was stored.
	ErrSecretNotKept = errors.New("its password or token is not stored; to refresh it, give the whole address again")
)

// arrival is one file on its way.
type arrival struct {
	address string
	// linked says that a page led here, so that this one's own links are not followed.
	linked bool

	file store.File
	// base is the address that its links start from.
	base string
	err  error
}

// Document fetches one file, and what it links to if it is an index.
func (j *Job) Document(ctx context.Context, address string) Result {
	if web.LacksSecret(address) {
		j.Fail(ErrSecretNotKept)
		return Result{}
	}
	address, _, _ = strings.Cut(address, "#")
	files, _ := j.Gather(ctx, []string{address})
	if slices.ContainsFunc(files.Files, func(file store.File) bool { return file.Role != store.Pointer }) {
		return Result{Files: &files}
	}
	if len(j.Problems) == 0 {
		j.failAt(address, ErrNoReleases) // its links lead in a circle
	}
	return Result{}
}

// gathering is the state of Gather.
type gathering struct {
	files    store.FileSet
	numbered bool
	// asked has addresses, and contents hashes.
	asked, contents map[string]bool
	next            []arrival
}

func (g *gathering) ask(address string, linked bool) {
	if !g.asked[address] {
		g.asked[address] = true
		g.next = append(g.next, arrival{address: address, linked: linked})
	}
}

func (g *gathering) take(a arrival, found finding) {
	// Two names of one text, as a link and its target have on some forges, are one file.
	if !g.contents[a.file.SHA256] || a.file.Role == store.Pointer {
		g.contents[a.file.SHA256] = true
		g.files.Files = append(g.files.Files, a.file)
	}
	g.numbered = g.numbered || found.numbered
	for _, link := range found.links {
		g.ask(link, a.linked || !found.symbolic)
	}
}

// Gather fetches changelogs, and those that they lead to. It also reports whether any of them names a release.
func (j *Job) Gather(ctx context.Context, addresses []string) (files store.FileSet, numbered bool) {
	const mostRounds = 6
	g := gathering{asked: map[string]bool{}, contents: map[string]bool{}}
	for _, address := range addresses {
		g.ask(address, false)
	}
	for count := 0; len(g.next) > 0 && count < mostRounds; count++ {
		round := g.next
		g.next = nil
		j.downloadAll(ctx, round, count > 0 || len(round) > 1)
		if ctx.Err() != nil || errors.Is(j.Stopped(), store.ErrLargeFetch) {
			break
		}
		for _, a := range round {
			if found, ok := j.settle(&a); ok {
				g.take(a, found)
			} else {
				g.files.Missing = append(g.files.Missing, web.WithoutSecret(a.address))
			}
		}
	}
	return g.files, g.numbered
}

// GatherDoubtful fetches files such as RELEASE.md, and keeps those that are changelogs and not instructions.
func (j *Job) GatherDoubtful(ctx context.Context, addresses []string) store.FileSet {
	const fewestReleases = 3
	var files store.FileSet
	for _, a := range j.downloadEach(ctx, addresses) {
		if a.err == nil && len(j.ReleasesIn(a.file)) < fewestReleases {
			continue
		}
		if _, ok := j.settle(&a); ok {
			files.Files = append(files.Files, a.file)
		} else {
			files.Missing = append(files.Missing, web.WithoutSecret(a.address))
		}
	}
	return files
}

// GatherGuides adds upgrade guides to a set of files. One that fails keeps its old copy.
func (j *Job) GatherGuides(ctx context.Context, addresses []string, files *store.FileSet) {
	for _, a := range j.downloadEach(ctx, addresses) {
		if a.err == nil {
			files.Guides = append(files.Guides, a.file)
			continue
		}
		j.failAt(a.address, a.err)
		if old, has := j.old[web.WithoutSecret(a.address)]; has {
			files.Guides = append(files.Guides, old)
		} else {
			files.Missing = append(files.Missing, web.WithoutSecret(a.address))
		}
	}
}

// settle judges what came, and falls back on the old copy. It reports whether there is a file.
func (j *Job) settle(a *arrival) (finding, bool) {
	var found finding
	if a.err == nil {
		found, a.err = j.examine(*a)
	}
	if a.err != nil {
		old, has := j.old[web.WithoutSecret(a.address)]
		// A repository's dead link is no fault of this fetch, and no later one would mend it.
		isDeadLink := !has && j.isRepository() && a.linked && errors.Is(a.err, hosting.ErrMayBePrivate)
		if !isDeadLink {
			j.failAt(a.address, a.err)
		}
		if !has {
			return finding{}, false
		}
		a.file = old
		a.base = a.address
		found, _ = j.examine(*a)
	}
	a.file.Role = found.role
	return found, true
}

// downloadEach fetches files whose links are not followed.
func (j *Job) downloadEach(ctx context.Context, addresses []string) []arrival {
	round := make([]arrival, len(addresses))
	for i, address := range addresses {
		round[i] = arrival{address: address, linked: true}
	}
	j.downloadAll(ctx, round, false)
	if ctx.Err() != nil {
		return nil
	}
	return round
}

func (j *Job) downloadAll(ctx context.Context, round []arrival, counted bool) {
	var done func(int)
	if counted {
		done = parallel.Counting(len(round), j.Counting(Files))
	}
	parallel.Each(ctx, len(round), MaxRequests, func(i int) {
		a := &round[i]
		a.file, a.base, a.err = j.Download(ctx, a.address)
	}, done)
}
