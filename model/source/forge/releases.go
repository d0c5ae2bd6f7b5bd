package forge

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// fetchReleases looks at every page, or for a package at those back to its old version.
// What has come is kept, whatever stops it.
func (f *fetcher) fetchReleases(ctx context.Context) {
	p := &pager{old: store.Releases{Resume: 1}, isListed: map[string]bool{}}
	if known, err := publishedIn(f.Store, f.Kept.Releases); err == nil && len(known) > 0 {
		p.old = *f.Kept.Releases
		p.known = known
	}
	end, err := f.turnPages(ctx, p)
	if err != nil {
		f.Fail(err)
	}
	if end == atEnd && len(p.listed) == 0 {
		// Nobody deletes every release in passing, so this waits for the user's word.
		f.got.Releases = &store.Releases{}
		f.got.ReleasesLost = f.Needed(download.Loss{Gone: f.bodiesOf(p.known, func(string) bool { return true })})
		return
	}
	state := p.state(end, f.Move.From)
	all := p.all(end)
	if !slices.Equal(all, p.known) {
		content, err := json.Marshal(all)
		if err == nil {
			state.File, err = f.Staging.Add(f.Repository.Repository(), content)
		}
		if err != nil {
			f.Fail(err)
			return
		}
		f.got.ReleasesLost = f.lossOfReleases(p.known, all)
	}
	f.got.Releases = &state
}

func (f *fetcher) turnPages(ctx context.Context, p *pager) (ending, error) {
	var told []*model.Release
	if f.OnlyMove {
		told = f.ownReleases()
	}
	for len(p.pages) < maxReleasePages && p.bytes <= maxReleaseBytes {
		if err := f.Stopped(); err != nil {
			return failed, err
		}
		more, err := p.turn(ctx, f.Repository)
		switch {
		case errors.Is(err, hosting.ErrCapped):
			return atCap, nil
		case len(p.pages) == 0 && len(p.known) == 0 && hasNoReleases(err, f.Repository.Kind):
			return atEnd, nil
		case err != nil:
			return failed, err
		}
		f.Progress(download.Releases, len(p.listed), 0)
		if !more {
			return atEnd, nil
		}
		if f.OnlyMove {
			listed, _ := tagsOf(p.listed)
			if isPassed(f.Move, f.scope().ownTags(listed, told).versions()) {
				return farEnough, nil
			}
		}
	}
	return atCap, nil
}

// hasNoReleases recognises a project whose owner has turned releases off.
func hasNoReleases(err error, kind hosting.Kind) bool {
	if kind == hosting.GitLab && web.HasStatus(err, http.StatusForbidden) {
		return true
	}
	return kind != hosting.GitHub && errors.Is(err, hosting.ErrMayBePrivate)
}

// isPassed reports whether later pages can hold nothing of a move. The versions are in the forge's order, which is by
// time: a late patch of an old line may stand before the first releases of a newer one. So each line must have shown
// its start.
func isPassed(move reading.Move, versions []model.Version) bool {
	if move.From.Places() == 0 || len(versions) == 0 || versions[len(versions)-1].Compare(move.From) > 0 {
		return false
	}
	begun := map[string]bool{move.From.Line(): true}
	for _, version := range versions {
		if version.Number(2) == 0 {
			begun[version.Line()] = true
		}
	}
	for _, version := range append(slices.Clone(versions), move.To) {
		if version.Places() == 0 || !move.Spans(version) {
			continue
		}
		isNewMajor := version.Number(0) > move.From.Number(0)
		if !begun[version.Line()] || isNewMajor && !begun[strconv.Itoa(version.Number(0))+".0"] {
			return false
		}
	}
	return true
}

// lossOfReleases compares the bodies that have been edited.
func (f *fetcher) lossOfReleases(known, fresh []hosting.Release) download.Loss {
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
		return download.Loss{}
	}
	isEdited := func(tag string) bool { return edited[tag] }
	return f.Needed(download.LossBetween(f.bodiesOf(known, isEdited), f.bodiesOf(fresh, isEdited)))
}

// bodiesOf reads the chosen ones among the location's own releases.
func (f *fetcher) bodiesOf(releases []hosting.Release, chosen func(tag string) bool) []*model.Release {
	own, _ := tagsOf(releases)
	if s := f.scope(); !s.isWhole() && len(own) > 0 {
		own = s.ownTags(own, f.ownReleases())
	}
	var read []*model.Release
	for _, tag := range own {
		if chosen(tag.release.Tag) {
			release, _ := tag.read(model.File{Published: true}) // one that cannot be read has no notes
			read = append(read, release)
		}
	}
	return read
}
