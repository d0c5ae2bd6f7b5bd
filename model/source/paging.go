package source

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// These stand in for a cap on forges that have none.
const (
	maxReleasePages = 100
	maxReleaseBytes = 48 << 20
)

// pager goes through a repository's releases, and asks for each page whether it has changed.
type pager struct {
	// old is the state that the last refresh left, and known its releases.
	old   keptReleases
	known []forge.Release

	pages  []keptPage
	listed []forge.Release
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
func (p *pager) keptPage(number int) (keptPage, []forge.Release) {
	if number > len(p.old.Pages) {
		return keptPage{}, nil
	}
	start := 0
	for _, page := range p.old.Pages[:number-1] {
		start += max(page.Count, 0)
	}
	page := p.old.Pages[number-1]
	if page.Count < 0 || start+page.Count > len(p.known) {
		return keptPage{}, nil
	}
	return page, p.known[start : start+page.Count]
}

// turn takes the next page, and reports whether there is another.
func (p *pager) turn(ctx context.Context, repository *forge.Repository) (more bool, err error) {
	number := len(p.pages) + 1
	old, oldReleases := p.keptPage(number)
	page, err := repository.Releases(ctx, number, old.ETag)
	if err != nil {
		return false, err
	}
	if page.NotModified {
		page.Releases, page.More = oldReleases, old.More
	}
	kept := keptPage{ETag: page.ETag, More: page.More}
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
func (p *pager) all(end ending) []forge.Release {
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
func (p *pager) state(end ending, from model.Version) keptReleases {
	state := p.old
	if end == failed && len(p.pages) == 0 {
		return state
	}
	state.Pages = p.pages
	// Where the pages have met a known release, the list goes on as far as it did.
	joined := slices.ContainsFunc(p.known, func(r forge.Release) bool { return p.isListed[r.Tag] })
	wasWhole := joined && p.old.Resume == 0
	oldSince, hadSince := model.ParseVersion(p.old.Since)
	next := len(p.pages) + 1
	switch {
	case end == atEnd, end == atCap:
		state.Resume, state.Since = 0, ""
		state.Capped = end == atCap && (p.old.Capped || !wasWhole)
	case wasWhole, joined && end == failed, joined && hadSince && oldSince.Compare(from) <= 0:
	case end == farEnough:
		state.Resume, state.Since = next, from.String()
	default:
		state.Resume, state.Since = next, ""
	}
	return state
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

// releases looks at every page, or for a package at those back to its old version. What has come is kept whatever stops it.
func (f *fetcher) releases(ctx context.Context, files fileSet) (*keptReleases, loss) {
	p := &pager{old: keptReleases{Resume: 1}, isListed: map[string]bool{}}
	if known, err := f.store.releases(f.kept.Releases); err == nil && len(known) > 0 {
		p.old, p.known = *f.kept.Releases, known
	}
	end, err := f.turnPages(ctx, p, files)
	if err != nil {
		f.fail(f.location.shown(), err)
	}
	if end == atEnd && len(p.listed) == 0 {
		// Nobody deletes every release in passing, so this waits for the user's word.
		return &keptReleases{}, f.wantedOf(loss{gone: f.bodiesOf(p.known, files, func(string) bool { return true })})
	}
	var from model.Version
	if f.wanted != nil {
		from = f.wanted.From
	}
	state := p.state(end, from)
	all := p.all(end)
	if slices.Equal(all, p.known) {
		return &state, loss{}
	}
	content, err := json.Marshal(all)
	if err == nil {
		state.keptFile, err = f.staging.add(f.repository.Repository(), content)
	}
	if err != nil {
		f.fail(f.location.shown(), err)
		return nil, loss{}
	}
	return &state, f.lossOfReleases(p.known, all, files)
}

func (f *fetcher) turnPages(ctx context.Context, p *pager, files fileSet) (ending, error) {
	var told []*model.Release
	if f.wanted != nil {
		told = f.ownReleases(files)
	}
	for len(p.pages) < maxReleasePages && p.bytes <= maxReleaseBytes {
		if err := f.stopped(); err != nil {
			return failed, err
		}
		more, err := p.turn(ctx, f.repository)
		switch {
		case errors.Is(err, forge.ErrCapped):
			return atCap, nil
		case len(p.pages) == 0 && len(p.known) == 0 && hasNoReleases(err, f.repository.Kind):
			return atEnd, nil
		case err != nil:
			return failed, err
		}
		f.progress(StageReleases, len(p.listed), 0)
		if !more {
			return atEnd, nil
		}
		if f.wanted != nil && f.wanted.isPassed(f.scope(files).ownVersions(p.listed, told)) {
			return farEnough, nil
		}
	}
	return atCap, nil
}

// lossOfReleases compares the bodies that have been edited.
func (f *fetcher) lossOfReleases(known, fresh []forge.Release, files fileSet) loss {
	bodies := map[string]string{}
	for _, release := range fresh {
		bodies[release.Tag] = release.Body
	}
	edited := map[string]bool{}
	for _, release := range known {
		if bodies[release.Tag] != release.Body {
			edited[release.Tag] = true
		}
	}
	if len(edited) == 0 {
		return loss{}
	}
	isEdited := func(tag string) bool { return edited[tag] }
	return f.wantedOf(lossBetween(f.bodiesOf(known, files, isEdited), f.bodiesOf(fresh, files, isEdited)))
}

// bodiesOf reads the chosen ones among the location's own releases.
func (f *fetcher) bodiesOf(releases []forge.Release, files fileSet, chosen func(tag string) bool) []*model.Release {
	tags, _ := tagsOf(releases)
	if s := f.scope(files); !s.isWhole() && len(tags) > 0 {
		tags = s.ownTags(tags, f.ownReleases(files))
	}
	var read []*model.Release
	for _, tag := range tags {
		if chosen(tag.release.Tag) {
			release, _ := tag.read(model.File{Published: true}) // one that cannot be read has no notes
			read = append(read, release)
		}
	}
	return read
}

// hasNoReleases recognises a project whose owner has turned releases off.
func hasNoReleases(err error, kind forge.Kind) bool {
	if kind == forge.GitLab && web.HasStatus(err, http.StatusForbidden) {
		return true
	}
	return kind != forge.GitHub && errors.Is(err, ErrMayBePrivate)
}
