package source

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"

	"changelens/model/internal/forge"
	"changelens/model/internal/layout"
)

const maxProjectFiles = 2000

var errManyFiles = fmt.Errorf("it has more than the limit of %d changelog files; give one of its folders", maxProjectFiles)

// hosted fetches a place in a repository: its changelogs, then its releases.
func (f *fetcher) hosted(ctx context.Context, repository *forge.Repository, place forge.Address) fetched {
	f.repository = repository
	choice, folder, err := f.choose(ctx, place)
	if errors.Is(err, ErrMayBePrivate) && len(f.kept.all()) == 0 {
		err = noRepositoryError{err}
	}
	if err != nil {
		f.fail(f.location.shown(), err)
		return fetched{}
	}
	if slices.Contains(f.listing.Paths, f.listing.Folder) { // it is a file after all
		return f.document(ctx, f.pageOf(f.listing.Folder))
	}
	files := f.firstWithReleases(ctx, choice)
	files.Folder, files.Packages, files.Partial = folder, choice.Packages, f.listing.Partial
	files.Member = len(forge.Likest(f.listing.Projects, place.Package, "")) > 0
	if place.Tree != "" {
		files.Ref = f.listing.Ref
	}
	got := fetched{files: &files, kind: repository.Kind}
	// Releases that are kept are read, so they must be looked at again.
	if f.wanted == nil || f.kept.Releases != nil || !f.wanted.isIn(f.ownReleases(files)) {
		got.releases, got.releasesLost = f.releases(ctx, files)
	}
	hasReleases := got.releases != nil && got.releases.SHA256 != ""
	if len(files.Files) == 0 && len(files.Packages) == 1 && !hasReleases && place.Package == "" && !Failed(f.problems) {
		only := f.firstWithReleases(ctx, layout.Choose(f.listing.Paths, files.Packages[0]))
		files.Files, files.Missing, files.Folder = only.Files, only.Missing, files.Packages[0]
	}
	if len(files.Files) > 0 || len(files.Packages) > 0 || hasReleases || len(f.kept.all()) > 0 {
		return got
	}
	if Failed(f.problems) {
		return fetched{}
	}
	f.fail(f.location.shown(), ErrNoNotes)
	if f.wanted != nil { // so that it can be said offline too
		return got
	}
	return fetched{}
}

// choose lists the place and picks its changelogs, as in a checkout. It also gives the folder that they are for.
func (f *fetcher) choose(ctx context.Context, place forge.Address) (choice layout.Choice, folder string, err error) {
	f.listing, err = f.repository.List(ctx, place)
	if place.Package == "" || err != nil && !errors.Is(err, forge.ErrNoFolder) {
		choice, folder = layout.Choose(f.listing.Paths, f.listing.Folder), f.listing.Folder
		if own := mainPackage(choice, f.repository.Project); own != "" {
			packages := choice.Packages
			choice, folder = layout.Choose(f.listing.Paths, own), own
			choice.Packages = packages
		}
		return choice, folder, err
	}
	if choice = layout.Choose(f.listing.Paths, place.Folder); len(choice.Files) > 0 && place.Folder != "" {
		return layout.Choice{Files: choice.Files, Fallbacks: choice.Fallbacks}, place.Folder, nil
	}
	root := place
	root.Folder = ""
	if f.listing, err = f.repository.List(ctx, root); err != nil {
		return layout.Choice{}, "", err
	}
	choice = layout.Choose(f.listing.Paths, "")
	if like := forge.Likest(withoutCharts(choice.Packages), place.Package, ""); len(like) == 1 {
		return layout.Choose(f.listing.Paths, like[0]), like[0], nil
	}
	return choice, "", nil
}

// mainPackage gives the folder that stands for a repository with no changelog of its own: the one with its name.
func mainPackage(choice layout.Choice, project string) string {
	if len(choice.Files) > 0 {
		return ""
	}
	if named := forge.Likest(withoutCharts(choice.Packages), path.Base(project), ""); len(named) == 1 {
		return named[0]
	}
	return ""
}

var chartFolder = regexp.MustCompile(`(?i)(^|/)(charts?|helm|helm-charts?|deploy)/`)

// withoutCharts leaves out Helm charts, which bear a project's name but have numbers of their own.
func withoutCharts(folders []string) []string {
	return slices.DeleteFunc(slices.Clone(folders), chartFolder.MatchString)
}

// firstWithReleases fetches one group of paths after another, until one names a release or fails. If none does, it gives the first.
func (f *fetcher) firstWithReleases(ctx context.Context, choice layout.Choice) fileSet {
	if len(choice.Files) == 0 {
		return f.withSeveralReleases(ctx, choice.Doubtful)
	}
	var first fileSet
	for i, paths := range append([][]string{choice.Files}, choice.Fallbacks...) {
		if len(paths) > maxProjectFiles {
			f.fail(f.location.shown(), errManyFiles)
			return f.kept.fileSet
		}
		addresses := make([]string, len(paths))
		for at, name := range paths {
			addresses[at] = f.pageOf(name)
		}
		files, numbered := f.gather(ctx, addresses)
		if numbered || Failed(f.problems) {
			return files
		}
		if i == 0 {
			first = files
		}
	}
	return first
}

// withSeveralReleases fetches files such as RELEASE.md, and keeps those that are changelogs and not instructions.
func (f *fetcher) withSeveralReleases(ctx context.Context, paths []string) fileSet {
	const fewest = 3
	var round []arrival
	for _, name := range paths {
		round = append(round, arrival{address: f.pageOf(name), linked: true})
	}
	f.downloadAll(ctx, round, false)
	var files fileSet
	for _, a := range round {
		if a.err == nil && len(f.releasesIn(a.file)) < fewest {
			continue
		}
		if _, ok := f.settle(&a); ok {
			files.Files = append(files.Files, a.file)
		} else {
			files.Missing = append(files.Missing, a.address)
		}
	}
	return files
}

// pageOf gives the address of a file in the listing.
func (f *fetcher) pageOf(name string) string {
	return f.repository.FilePage(f.listing.Ref + "/" + name)
}
