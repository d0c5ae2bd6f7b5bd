package source

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"changelens/model"
	"changelens/model/markup"
)

const (
	maxIndexFiles = 500
	maxFetchBytes = 512 << 20
)

var (
	errNoReleases   = errors.New("the reply holds no releases")
	errLongIndex    = fmt.Errorf("it links more than the limit of %d files", maxIndexFiles)
	errLargeFetch   = fmt.Errorf("the files together are larger than the limit of %d MB", maxFetchBytes>>20)
	errNoneInGitHub = errors.New("no changelog was found under the usual names; give the file's own address")
)

// fetcher is one download or refresh of a location.
type fetcher struct {
	client
	store store
	// old has the kept files that are whole, by address.
	old     map[string]*keptFile
	arrived atomic.Int64
}

func (l *Loader) newFetcher(location Location) (*fetcher, error) {
	s, err := l.storeOf(location)
	if err != nil {
		return nil, err
	}
	kept, err := s.current()
	if err != nil {
		return nil, err
	}
	f := &fetcher{client: l.newClient(), store: s, old: map[string]*keptFile{}}
	for _, file := range kept.all() {
		if _, err := s.content(file); err == nil {
			f.old[file.URL] = &file
		}
	}
	return f, nil
}

// Fetch downloads or refreshes a remote location. A file that fails keeps its old copy, and is a problem.
// A cancelled fetch changes nothing.
func (l *Loader) Fetch(ctx context.Context, location Location, progress Progress) []Problem {
	fail := func(name string, err error) []Problem { return []Problem{{File: withoutPassword(name), Err: err}} }
	f, err := l.newFetcher(location)
	if err != nil {
		return fail(string(location), err)
	}
	defer f.HTTPClient.CloseIdleConnections()
	address := string(location)
	if location == Kubernetes {
		address = strings.TrimSuffix(l.KubernetesURL, "/") + "/README.md"
	}
	root, linked, err := f.fetchRoot(ctx, rawAddresses(address))
	if err != nil {
		return fail(address, err)
	}

	fresh := manifest{Files: []keptFile{root}}
	var problems []Problem
	if len(linked) > 0 {
		fresh, problems = f.fetchLinked(ctx, linked, progress)
		fresh.Index = &root
	}
	if err := ctx.Err(); err != nil {
		return fail(address, err)
	}
	if len(fresh.Files) == 0 {
		return problems
	}
	err = f.store.update(ctx, func(m *manifest) {
		m.Location, m.Index, m.Files, m.Missing = location, fresh.Index, fresh.Files, fresh.Missing
		if len(problems) == 0 || m.Fetched.IsZero() {
			m.Fetched = time.Now().UTC()
		}
	})
	if err != nil {
		problems = append(problems, fail(string(location), err)...)
	}
	return problems
}

// fetchRoot gives the first candidate that is a changelog or an index, and an index's links.
func (f *fetcher) fetchRoot(ctx context.Context, candidates []string) (keptFile, []string, error) {
	guessing := len(candidates) > 1
	for _, address := range candidates {
		file, err := f.get(ctx, address, f.old[address])
		if guessing && errors.Is(err, statusError(http.StatusNotFound)) {
			continue
		} else if err != nil {
			return file, nil, err
		}
		content, err := f.store.content(file)
		if err != nil {
			return file, nil, err
		}
		if linked := changelogLinks(address, content); len(linked) > maxIndexFiles {
			return file, nil, errLongIndex
		} else if len(linked) > 0 {
			return file, linked, nil
		}
		if guessing && !hasReleases(content) {
			continue
		}
		return file, nil, f.check(file)
	}
	return keptFile{}, nil, errNoneInGitHub
}

func (f *fetcher) fetchLinked(ctx context.Context, addresses []string, progress Progress) (manifest, []Problem) {
	files, failures := make([]keptFile, len(addresses)), make([]error, len(addresses))
	inParallel(ctx, len(addresses), maxRequests, progress, func(i int) {
		files[i], failures[i] = f.fetchFile(ctx, addresses[i], "")
	})
	var fresh manifest
	var problems []Problem
	for i, address := range addresses {
		if failures[i] == nil {
			fresh.Files = append(fresh.Files, files[i])
			continue
		}
		problems = append(problems, Problem{File: withoutPassword(address), Err: failures[i]})
		if old := f.old[address]; old != nil {
			fresh.Files = append(fresh.Files, *old)
		} else {
			fresh.Missing = append(fresh.Missing, withoutPassword(address))
		}
	}
	return fresh, problems
}

func (f *fetcher) fetchFile(ctx context.Context, address, tag string) (keptFile, error) {
	if f.arrived.Load() > maxFetchBytes {
		return keptFile{}, errLargeFetch
	}
	file, err := f.get(ctx, address, f.old[address])
	if err != nil {
		return file, err
	}
	f.arrived.Add(int64(len(file.content)))
	file.Tag = tag
	return file, f.check(file)
}

// check refuses a reply that cannot be read, or that would replace releases with none.
func (f *fetcher) check(file keptFile) error {
	if file.content == nil {
		return nil
	}
	if problem := read(file.model(), file.content).problem; problem != nil && !problem.Warning {
		return problem.Err
	}
	if old := f.old[file.URL]; old != nil && !hasReleases(file.content) {
		if content, err := f.store.content(*old); err == nil && (hasReleases(content) || len(changelogLinks(old.URL, content)) > 0) {
			return errNoReleases
		}
	}
	return nil
}

// hasReleases reads the text under no name, so that only its headings can give versions.
func hasReleases(content []byte) bool {
	return slices.ContainsFunc(read(model.File{}, content).releases, func(r *model.Release) bool { return r.Version.Places() > 0 })
}

// changelogLinks gives the changelogs on the same host that a page with no releases links to.
func changelogLinks(page string, content []byte) []string {
	base, err := url.Parse(page)
	if err != nil || hasReleases(content) {
		return nil
	}
	var addresses []string
	markup.EachSpan(markup.Parse(string(content)), func(span markup.Span) {
		link, err := base.Parse(span.URL)
		if span.URL == "" || err != nil || len(addresses) > maxIndexFiles {
			return
		}
		if raw := rawAddresses(link.String()); len(raw) == 1 {
			link, err = url.Parse(raw[0])
		}
		if err != nil || link.Scheme != base.Scheme || link.Host != base.Host || link.Path == base.Path {
			return
		}
		if address := link.String(); belongsIn(path.Dir(link.Path), path.Base(link.Path)) && !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	})
	return addresses
}
