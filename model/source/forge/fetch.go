package forge

import (
	"context"
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/layout"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// fetcher is one download or refresh of a place in a repository.
type fetcher struct {
	*download.Job
	place hosting.Address
	got   download.Result
	// guidesAtTag are the addresses of the guides that only the new version's tag has.
	guidesAtTag []string
}

// fetchRepository asks for the changelogs, then the releases, and last for what those leave untold.
func fetchRepository(ctx context.Context, job *download.Job, place hosting.Address) download.Result {
	if open := job.Repository; open == nil || open.Kind != place.Kind || open.Repository() != place.Repository() {
		job.Repository = job.Client.Open(ctx, place)
	}
	f := &fetcher{Job: job, place: place}
	choice, folder, err := f.choose(ctx)
	if errors.Is(err, hosting.ErrMayBePrivate) && len(f.Kept.All()) == 0 {
		err = &reading.Absence{Cause: err}
	}
	if err != nil {
		f.Fail(err)
		return download.Result{}
	}
	if isFile := slices.Contains(f.Listing.Paths, f.Listing.Folder); isFile {
		return f.Document(ctx, f.PageOf(f.Listing.Folder))
	}
	f.fetchFiles(ctx, choice, folder)
	if f.needsReleases() {
		f.fetchReleases(ctx)
	}
	f.borrowOnlyPackage(ctx)
	f.fillGaps(ctx)
	f.fetchGuides(ctx)
	return f.result()
}

func (f *fetcher) scope() scope { return scope{address: f.place, files: *f.got.Files} }

func (f *fetcher) fetchFiles(ctx context.Context, choice layout.Choice, folder string) {
	files := f.firstWithReleases(ctx, choice)
	files.Folder = folder
	files.Packages = choice.Packages
	files.Partial = f.Listing.Partial
	files.Member = len(tagname.Likest(f.manifestFolders(), f.place.Package, "")) > 0
	files.Standing = f.Kept.Standing
	if f.place.Tree != "" {
		files.Ref = f.Listing.Ref
	}
	f.got = download.Result{Forge: f.place.Kind, Files: &files}
}

// needsReleases holds unless the package's own changelog tells the whole move, with a break if the step is major.
// Releases that are kept are read, so they must be looked at again.
func (f *fetcher) needsReleases() bool {
	if !f.OnlyMove || f.Kept.Releases != nil {
		return true
	}
	s := f.scope()
	mayBeAnothers := s.files.Folder == "" && s.isAmongOthers() && !s.isMain()
	told := f.ownReleases()
	return mayBeAnothers || !f.Move.IsIn(told) || f.Move.LacksBreak(told)
}

// ownReleases gives the releases that the files tell of the package.
func (f *fetcher) ownReleases() []*model.Release { return f.releasesOf(f.got.Files.Files) }

func (f *fetcher) releasesOf(files []store.File) []*model.Release {
	var releases []*model.Release
	for _, file := range files {
		if file.Role == "" {
			releases = append(releases, f.ReleasesIn(file)...)
		}
	}
	return f.scope().ownIn(releases)
}

// borrowOnlyPackage lets the only changelog in a repository stand for it, where it has nothing else.
func (f *fetcher) borrowOnlyPackage(ctx context.Context) {
	files := f.got.Files
	hasNotes := len(files.Files) > 0 || f.got.Releases.Any()
	if hasNotes || len(files.Packages) != 1 || f.place.Package != "" || f.Failed() {
		return
	}
	files.Folder = files.Packages[0]
	only := f.firstWithReleases(ctx, layout.Choose(f.Listing.Paths, files.Folder))
	files.Files = only.Files
	files.Missing = only.Missing
}

// result keeps nothing of a repository in which nothing was found.
func (f *fetcher) result() download.Result {
	found := len(f.got.Files.Files) + len(f.got.Files.Packages) + len(f.got.AtTags) + len(f.got.Comparisons)
	if found > 0 || f.got.Releases.Any() || len(f.Kept.All()) > 0 {
		return f.got
	}
	if f.Failed() {
		return download.Result{}
	}
	f.Fail(ErrNoNotes)
	if f.OnlyMove { // so that it can be said offline too
		return f.got
	}
	return download.Result{}
}
