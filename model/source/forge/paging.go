package forge

import (
	"context"
	"slices"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/source/store"
)

// These stand in for a cap on forges that have none.
const (
	maxReleasePages = 100
	maxReleaseBytes = 48 << 20
)

// pager goes through a repository's releases, and asks for each page whether it has changed.
type pager struct {
	// old is the state that the last refresh left, and known its releases.
	old   store.Releases
	known []hosting.Release

	pages  []store.Page
	listed []hosting.Release
	// isListed has the tags of listed.
	isListed map[string]bool
	bytes    int
}

// ending is why the paging stopped.
type ending int

const (
	failed ending = iota
	atEnd
	atCap
	// farEnough is for a package whose old version has been passed.
	farEnough
)

// keptPage gives a page as it was, with its releases. It has no ETag if it is not kept.
func (p *pager) keptPage(number int) (store.Page, []hosting.Release) {
	if number > len(p.old.Pages) {
		return store.Page{}, nil
	}
	start := 0
	for _, page := range p.old.Pages[:number-1] {
		start += max(page.Count, 0)
	}
	page := p.old.Pages[number-1]
	if page.Count < 0 || start+page.Count > len(p.known) {
		return store.Page{}, nil
	}
	return page, p.known[start : start+page.Count]
}

// turn takes the next page, and reports whether there is another.
func (p *pager) turn(ctx context.Context, repository *hosting.Repository) (more bool, err error) {
	number := len(p.pages) + 1
	old, oldReleases := p.keptPage(number)
	page, err := repository.Releases(ctx, number, old.ETag)
	if err != nil {
		return false, err
	}
	if page.NotModified {
		page.Releases = oldReleases
		page.More = old.More
	}
	kept := store.Page{ETag: page.ETag, More: page.More}
	for _, release := range page.Releases {
		if p.isListed[release.Tag] { // a new release has pushed it here from the page before
			kept.ETag = ""
			continue
		}
		p.isListed[release.Tag] = true
		p.listed = append(p.listed, release)
		p.bytes += len(release.Body)
		kept.Count++
	}
	p.pages = append(p.pages, kept)
	return page.More, nil
}

// all gives the listed releases, and then the known ones that were not reached or have been deleted.
func (p *pager) all(end ending) []hosting.Release {
	all := slices.Clone(p.listed)
	for _, release := range p.known {
		if !p.isListed[release.Tag] {
			release.Deleted = release.Deleted || end == atEnd
			all = append(all, release)
		}
	}
	return all
}

// state says how far back the releases now reach without a gap. from is the old version of a package.
func (p *pager) state(end ending, from model.Version) store.Releases {
	state := p.old
	if end == failed && len(p.pages) == 0 {
		return state
	}
	state.Pages = p.pages
	// Where the pages have met a known release, the list goes on as far as it did.
	joined := slices.ContainsFunc(p.known, func(r hosting.Release) bool { return p.isListed[r.Tag] })
	wasWhole := joined && p.old.Resume == 0
	oldSince, hadSince := model.ParseVersion(p.old.Since)
	reachesFrom := hadSince && oldSince.Compare(from) <= 0
	next := len(p.pages) + 1
	switch {
	case end == atEnd, end == atCap:
		state.Resume = 0
		state.Since = ""
		state.Capped = end == atCap && (p.old.Capped || !wasWhole)
	case wasWhole, joined && end == failed, joined && reachesFrom:
	case end == farEnough:
		state.Resume = next
		state.Since = from.String()
	default:
		state.Resume = next
		state.Since = ""
	}
	return state
}
