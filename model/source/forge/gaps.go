package forge

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/commit"
	"changelens/model/internal/hosting"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// fillGaps turns to the tags where the files and the releases leave versions untold.
func (f *fetcher) fillGaps(ctx context.Context) {
	if f.Failed() {
		return
	}
	told, borrowed := f.told(ctx)
	if borrowed {
		f.got.Files.Standing = f.findStanding(ctx, reading.VersionsOf(told))
		told, _ = f.told(ctx)
	}
	if f.Failed() || !f.lacksNotes(told) {
		return
	}
	tags, err := f.listTags(ctx)
	if err != nil {
		f.Fail(err)
		return
	}
	if borrowed && f.isTaggedWithRoot(tags) {
		f.got.Files.Standing = store.InStep
		told, _ = f.told(ctx)
	}
	series := f.ownSeries(ctx, tags, told)
	if len(told) > 0 && !series.Numbers(told) && !f.Move.IsSet() {
		return
	}
	untold := f.wantedOf(series.Untold(told))
	if len(untold) > 0 && f.Move.IsSet() {
		told = append(told, f.fetchAtTag(ctx, series, untold)...)
		untold = f.wantedOf(series.Untold(told))
	}
	if !f.Failed() {
		f.fetchCommits(ctx, series, untold, tags)
	}
}

// told gives the package's releases as they will be read, but for those from tags.
func (f *fetcher) told(ctx context.Context) (releases []*model.Release, borrowed bool) {
	published, _ := publishedIn(f.Store, cmp.Or(f.got.Releases, f.Kept.Releases))
	tags, _ := tagsOf(published)
	own := f.scope().settle(f.ownReleases(), tags)
	added, _ := merge(ctx, own.told, own.tags, func(string) model.File { return model.File{Published: true} })
	return append(own.told, added...), own.borrowed
}

func (f *fetcher) lacksNotes(told []*model.Release) bool {
	if f.Move.IsSet() {
		return f.Move.To.Compare(f.Move.From) > 0 && (!f.Move.IsIn(told) || f.Move.Skips(told))
	}
	// A monorepo's packages are offered instead.
	offersChoice := len(f.got.Files.Packages) > 0 && f.scope().isWhole()
	hasNotes := func(release *model.Release) bool { return !release.SaysNothing() }
	return !offersChoice && !slices.ContainsFunc(told, hasNotes)
}

func (f *fetcher) listTags(ctx context.Context) (commit.Tags, error) {
	const enoughToBrowse = 200
	s := f.scope()
	listed, err := f.Repository.Tags(ctx, func(listed []commit.Tag) bool {
		if !f.Move.IsSet() {
			return len(listed) >= enoughToBrowse
		}
		tags := commit.Sort(listed)
		prefixes := tags.Named(f.place.Package, s.folder())
		if s.isWhole() || s.isMain() || !s.isAmongOthers() {
			prefixes = append(prefixes, tags.Main(s.repositoryName())...)
		}
		series := tags.With(prefixes...)
		_, hasFrom := series.Find(f.Move.From)
		_, hasTo := series.Find(f.Move.To)
		return hasFrom && hasTo
	})
	return commit.Sort(listed), err
}

// isTaggedWithRoot reports whether the package's new version and the repository's are one commit.
// That is all that shows a Go module to be in step, since its manifest has no version.
func (f *fetcher) isTaggedWithRoot(tags commit.Tags) bool {
	s := f.scope()
	own, hasOwn := tags.With(tags.Named(f.place.Package, s.folder())...).Find(f.Move.To)
	root, hasRoot := tags.With(tags.Main(s.repositoryName())...).Find(f.Move.To)
	return hasOwn && hasRoot && own.Commit == root.Commit
}

// ownSeries gives the package's tags: those with its name, and the plain ones only if they number it.
func (f *fetcher) ownSeries(ctx context.Context, tags commit.Tags, told []*model.Release) commit.Series {
	s := f.scope()
	own := tags.Named(f.place.Package, s.folder())
	main := tags.Main(s.repositoryName())
	switch {
	case s.isWhole() && len(tags) == 1:
		return tags.With(tags.Prefixes()...)
	case s.isWhole(), s.isMain():
		return tags.With(append(own, main...)...)
	case len(own) > 0:
		return tags.With(own...)
	}
	series := tags.With(main...)
	if len(series) == 0 || !s.isAmongOthers() {
		return series
	}
	if s.files.Folder != "" && len(told) > 0 {
		if !inStep(reading.VersionsOf(told), series.Versions()) {
			return nil
		}
		return series
	}
	f.got.Files.Standing = f.findStanding(ctx, series.Versions())
	if f.got.Files.Standing == store.Apart {
		return nil
	}
	return series
}

// wantedOf keeps the versions of the move. If that has an open end, it keeps only the newest few.
func (f *fetcher) wantedOf(untold commit.Series) commit.Series {
	const newestToBrowse = 20
	wanted := slices.DeleteFunc(untold, func(v commit.Version) bool { return !f.Move.Spans(v.Version) })
	if f.Move.IsSet() {
		return wanted
	}
	return wanted[max(0, len(wanted)-newestToBrowse):]
}

// fetchAtTag looks for the changelog as it was at the new version, and gives its releases if it tells more.
func (f *fetcher) fetchAtTag(ctx context.Context, series, untold commit.Series) []*model.Release {
	kept := f.releasesOf(slices.DeleteFunc(slices.Clone(f.Kept.AtTags), func(file store.File) bool {
		return !f.Has(file)
	}))
	tag, isTagged := series.Find(f.Move.To)
	if !isTagged || len(untold.Untold(kept)) == 0 {
		return kept
	}
	listing, err := f.Repository.ListAt(ctx, tag.Name, "")
	if err != nil {
		if !errors.Is(err, hosting.ErrMayBePrivate) {
			f.Fail(err)
		}
		return kept
	}
	choice, folder := chooseForPackage(listing, f.place)
	s := f.scope()
	isRootsOwn := s.isWhole() || s.isMain() || !s.isAmongOthers() || s.sharesRoot()
	if folder == "" && !isRootsOwn {
		return kept
	}
	atHead := f.Listing
	f.Listing = &listing
	files := f.firstWithReleases(ctx, choice).Files
	gone := slices.DeleteFunc(guidesIn(listing.Files, folder), func(guide string) bool {
		return slices.Contains(atHead.Files, guide)
	})
	f.guidesAtTag = f.pagesOf(gone[:min(len(gone), maxGuides)])
	f.Listing = atHead
	found := f.releasesOf(files)
	if len(untold.Untold(found)) == len(untold) {
		return kept
	}
	f.got.AtTags = slices.DeleteFunc(files, func(file store.File) bool { return file.Role != "" })
	return append(found, kept...)
}
