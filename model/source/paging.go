package source

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// These stand in for a cap on forges that have none.
const (
	maxReleasePages = 100
	maxReleaseBytes = 48 << 20
)

// releaseList is a repository's releases while they are fetched, in the forge's order.
type releaseList struct {
	fresh, known []forge.Release
	// tags tells of each tag whether it is fresh.
	tags  map[string]bool
	bytes int
}

// add takes a page, and reports whether it has a release that an earlier fetch brought.
func (l *releaseList) add(page []forge.Release) (meetsKnown bool) {
	for _, release := range page {
		fresh, listed := l.tags[release.Tag]
		if !fresh {
			l.fresh, l.tags[release.Tag], l.bytes = append(l.fresh, release), true, l.bytes+len(release.Body)
		}
		meetsKnown = meetsKnown || listed && !fresh
	}
	return meetsKnown
}

func (l *releaseList) all() []forge.Release {
	return slices.Concat(l.fresh, slices.DeleteFunc(slices.Clone(l.known), func(r forge.Release) bool { return l.tags[r.Tag] }))
}

func (s store) releases(kept *keptReleases) ([]forge.Release, error) {
	if kept == nil || kept.SHA256 == "" {
		return nil, nil
	}
	content, err := s.content(kept.keptFile)
	var releases []forge.Release
	if err != nil || json.Unmarshal(content, &releases) != nil {
		return nil, errDamagedCopy
	}
	return releases, nil
}

// releases fetches the pages up to the first known release, and then any that an earlier fetch did not get to.
// What has come is kept whatever stops it, with the page at which to go on.
func (f *fetcher) releases(ctx context.Context, files fileSet) *keptReleases {
	state := keptReleases{Resume: 1}
	known, err := f.store.releases(f.kept.Releases)
	if err == nil && len(known) > 0 {
		state = *f.kept.Releases
	}
	list := &releaseList{known: known, tags: map[string]bool{}}
	for _, release := range known {
		list.tags[release.Tag] = false
	}
	if err := f.turnPages(ctx, &state, list, files); err != nil {
		f.fail(f.location.shown(), err)
	}
	all := list.all()
	if len(all) == 0 || slices.Equal(all, known) {
		return &state
	}
	content, err := json.Marshal(all)
	etag := state.ETag
	if err == nil {
		state.keptFile, err = f.staging.add(f.repository.Repository(), content)
	}
	if err != nil {
		f.fail(f.location.shown(), err)
		return nil
	}
	state.ETag = etag
	return &state
}

// turnPages leaves in state the first page that may hold a release which the list lacks.
func (f *fetcher) turnPages(ctx context.Context, state *keptReleases, list *releaseList, files fileSet) error {
	// unread is where the earlier fetch stopped. New releases only push its pages later, so none is passed over.
	unread, joined := state.Resume, len(list.known) == 0
	for number, address, etag := 1, f.repository.PageAddress(1), state.ETag; ; etag = "" {
		page, err := forge.Page{}, f.stopped()
		if err == nil {
			page, err = f.repository.Releases(ctx, address, etag)
		}
		switch {
		case errors.Is(err, forge.ErrCapped), number > maxReleasePages, list.bytes > maxReleaseBytes:
			state.Resume, state.Since, state.Capped = 0, "", true
			return nil
		case number == 1 && len(list.known) == 0 && hasNoReleases(err, f.repository.Kind):
			state.Resume = 0
			return nil
		case err != nil:
			return err
		case number == 1:
			state.ETag = page.ETag
		}
		meets := list.add(page.Releases) || page.NotModified
		f.progress(StageReleases, len(list.fresh), 0)
		if page.Next == "" && !page.NotModified || meets && unread == 0 {
			state.Resume, state.Since = 0, ""
			return nil
		}
		number, address = number+1, page.Next
		if !joined && meets {
			number = max(number, unread)
			joined, address = true, f.repository.PageAddress(number)
		}
		state.Resume, state.Since = number, ""
		if joined && f.wanted != nil && f.wanted.isPassed(f.ownTags(list.all(), files)) {
			state.Since = f.wanted.From.String()
			return nil
		}
	}
}

// hasNoReleases recognises a project whose owner has turned releases off.
func hasNoReleases(err error, kind forge.Kind) bool {
	return kind != forge.GitHub && errors.Is(err, ErrMayBePrivate) || kind == forge.GitLab && errors.Is(err, web.StatusError(http.StatusForbidden))
}
