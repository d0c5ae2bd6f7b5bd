package forge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"changelens/model/guide"
	"changelens/model/internal/hosting"
	"changelens/model/internal/layout"
	"changelens/model/internal/lazy"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/download"
	"changelens/model/source/store"
)

const (
	maxProjectFiles = 2000
	maxGuides       = 200
)

var errManyFiles = fmt.Errorf(
	"it has more than the limit of %d changelog files; give one of its folders", maxProjectFiles)

// choose lists the place and picks its changelogs, as in a checkout. It also gives the folder that they are for.
func (f *fetcher) choose(ctx context.Context) (choice layout.Choice, folder string, err error) {
	listing, err := f.Repository.List(ctx, f.place)
	f.Listing = &listing
	if f.place.Package == "" {
		choice, folder = chooseForPlace(listing, path.Base(f.place.Project))
		return choice, folder, err
	}
	if err != nil && !errors.Is(err, hosting.ErrNoFolder) {
		return layout.Choice{}, "", err
	}
	if f.place.Folder != "" && len(layout.Choose(listing.Paths, f.place.Folder).Files) == 0 {
		root := f.place
		root.Folder = ""
		if listing, err = f.Repository.List(ctx, root); err != nil {
			return layout.Choice{}, "", err
		}
	}
	choice, folder = chooseForPackage(listing, f.place)
	return choice, folder, nil
}

// chooseForPlace lets the folder with the repository's name stand for one that has no changelog of its own.
func chooseForPlace(listing hosting.Listing, repository string) (layout.Choice, string) {
	choice := layout.Choose(listing.Paths, listing.Folder)
	named := tagname.Likest(withoutCharts(choice.Packages), repository, "")
	if len(choice.Files) > 0 || len(named) != 1 {
		return choice, listing.Folder
	}
	own := layout.Choose(listing.Paths, named[0])
	own.Packages = choice.Packages
	return own, named[0]
}

// chooseForPackage takes the package's folder, or the one with its name, or else the root.
func chooseForPackage(listing hosting.Listing, place hosting.Address) (layout.Choice, string) {
	if own := layout.Choose(listing.Paths, place.Folder); len(own.Files) > 0 && place.Folder != "" {
		return layout.Choice{Files: own.Files, Fallbacks: own.Fallbacks}, place.Folder
	}
	root := layout.Choose(listing.Paths, "")
	if like := tagname.Likest(withoutCharts(root.Packages), place.Package, ""); len(like) == 1 {
		return layout.Choose(listing.Paths, like[0]), like[0]
	}
	return root, ""
}

var chartFolder = lazy.Pattern(`(?i)(^|/)(charts?|helm|helm-charts?|deploy)/`)

// withoutCharts leaves out Helm charts, which bear a project's name but have numbers of their own.
func withoutCharts(folders []string) []string {
	return slices.DeleteFunc(slices.Clone(folders), chartFolder().MatchString)
}

// firstWithReleases fetches one group of paths after another, until one names a release or fails.
// If none does, it gives the first.
func (f *fetcher) firstWithReleases(ctx context.Context, choice layout.Choice) store.FileSet {
	if len(choice.Files) == 0 {
		return f.GatherDoubtful(ctx, f.pagesOf(choice.Doubtful))
	}
	var first store.FileSet
	for i, paths := range append([][]string{choice.Files}, choice.Fallbacks...) {
		if len(paths) > maxProjectFiles {
			f.Fail(errManyFiles)
			return f.Kept.FileSet
		}
		files, numbered := f.Gather(ctx, f.pagesOf(paths))
		if numbered || f.Failed() {
			return files
		}
		if i == 0 {
			first = files
		}
	}
	return first
}

func (f *fetcher) pagesOf(paths []string) []string {
	pages := make([]string, len(paths))
	for i, name := range paths {
		pages[i] = f.PageOf(name)
	}
	return pages
}

// fetchGuides takes those in the package's folder, and the root's if the root's notes are the package's.
func (f *fetcher) fetchGuides(ctx context.Context) {
	s := f.scope()
	own := cmp.Or(s.files.Folder, f.memberFolder())
	paths := guidesIn(f.Listing.Files, own)
	if own != "" && (s.isMain() || s.sharesRoot()) {
		root, err := f.Repository.ListAt(ctx, f.Listing.Ref, "")
		if err != nil {
			f.Fail(err)
		}
		paths = append(paths, guidesIn(root.Files, "")...)
	}
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	if len(paths) > maxGuides {
		paths = paths[len(paths)-maxGuides:]
		f.got.Files.Partial = true
	}
	f.got.Files.Guides = nil
	f.GatherGuides(ctx, append(f.pagesOf(paths), f.guidesAtTag...), f.got.Files)
	// Projects delete the guides to their older versions, which are no less true for it.
	stillKept := slices.DeleteFunc(slices.Clone(f.Kept.Guides), func(file store.File) bool { return !f.Has(file) })
	f.got.Files.Guides = download.InFront(f.got.Files.Guides, stillKept)
}

func guidesIn(files []string, folder string) []string {
	var guides []string
	for _, file := range files {
		below, isBelow := strings.CutPrefix(file, folder+"/")
		if (isBelow || folder == "") && guide.IsPath(below) && !layout.IsChangelog(path.Base(file)) {
			guides = append(guides, file)
		}
	}
	return guides
}
