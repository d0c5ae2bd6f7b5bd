package history

import (
	"cmp"
	"context"
	"slices"

	"changelens/model"
	"changelens/model/internal/commit"
	"changelens/model/internal/layout"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/reading"
)

// mostPackages bounds those that are read together, since each takes a walk through the history.
const mostPackages = 20

// owner is a package whose versions are looked for.
type owner struct {
	// name is its releases' Package.
	name   string
	series commit.Series
	// told are the releases that its changelog has.
	told []*model.Release
	// folder is its place in the checkout. If that is not known, seek has the name by which it may be found.
	folder, seek string
}

// owners says whose tags count for the folder: its own, and never a sibling's.
func (h history) owners() []owner {
	name := cmp.Or(h.Package, h.Project.Name)
	own := owner{folder: h.below()}
	prefixes := h.tags.Named(name, own.folder)
	main := h.tags.Main(h.Project.RepositoryName())
	switch {
	case h.isMain(name), h.Borrowed != nil && len(prefixes) == 0:
		prefixes = append(prefixes, main...)
		own.folder = ""
	case len(prefixes) > 0:
		own.seek = name
	case own.folder == "" || h.isInStep(h.tags.With(main...)):
		prefixes = main
	}
	if len(prefixes) == 0 && own.folder == "" && h.Package == "" {
		return h.everyPackage()
	}
	own.series = h.tags.With(prefixes...)
	var found bool
	if own.told, own.name, found = ownIn(h.Releases(), name); !found || len(own.series) == 0 {
		return nil
	}
	return []owner{own}
}

// isMain reports whether the package is the one that the checkout is of.
func (h history) isMain(name string) bool {
	if h.below() == "" && (h.Package == "" || h.Package == h.Project.Name) {
		return true
	}
	return tagname.IsLike(h.Project.RepositoryName(), name, "")
}

// isInStep reports whether a package in a folder of its own is numbered with the whole checkout.
func (h history) isInStep(main commit.Series) bool {
	return h.Project.Name != "" && h.Project.IsInStepWith(main.Versions())
}

// everyPackage is for a checkout whose tags all have prefixes, none of them its own name.
func (h history) everyPackage() []owner {
	prefixes := h.tags.Prefixes()
	if len(prefixes) == 1 {
		told, name, found := ownIn(h.Releases(), prefixes[0])
		if !found {
			return nil
		}
		return []owner{{name: name, series: h.tags.With(prefixes[0]), told: told}}
	}
	if len(h.Releases())+len(h.Packages) > 0 {
		return nil
	}
	if len(prefixes) > mostPackages {
		h.Lack = reading.NewAbsence("it has no changelog, and its tags are those of " +
			model.Plural(len(prefixes), "package") + "; open the folder of one")
		return nil
	}
	var owners []owner
	for _, prefix := range prefixes {
		owners = append(owners, owner{name: prefix, series: h.tags.With(prefix), seek: prefix})
	}
	return owners
}

// ownIn picks a package's releases from a changelog that may tell of several, and gives the name that it has there.
func ownIn(releases []*model.Release, name string) (own []*model.Release, as string, found bool) {
	var names []string
	for _, release := range releases {
		if release.Package != "" && !slices.Contains(names, release.Package) {
			names = append(names, release.Package)
		}
	}
	if len(names) < 2 {
		return releases, "", true
	}
	like := tagname.Likest(names, name, "")
	if len(like) != 1 {
		return nil, "", false
	}
	return slices.DeleteFunc(releases, func(r *model.Release) bool { return r.Package != like[0] }), like[0], true
}

// foldersOf gives the folders that a package's commits must touch, or none if all commits count.
func (h history) foldersOf(ctx context.Context, own owner) ([]string, error) {
	if own.folder != "" {
		return []string{own.folder}, nil
	}
	if own.seek == "" || len(h.tags) < 2 {
		return nil, nil
	}
	folders, err := h.checkout.Folders(ctx, own.series[len(own.series)-1].Commit)
	folders = slices.DeleteFunc(folders, func(folder string) bool { return !layout.Enters(folder) })
	return tagname.Likest(folders, own.seek, ""), err
}

// stopBorrowing gives up the only package's changelog where the checkout's own tags number something else.
func (h history) stopBorrowing() {
	if h.Borrowed == nil || h.pathOf(h.Borrowed.Folder) != "" {
		return
	}
	main := h.tags.With(h.tags.Main(h.Project.RepositoryName())...)
	if len(main) == 0 || main.Numbers(h.Releases()) {
		return
	}
	h.Folder = h.Borrowed.Folder
	h.Packages = append(h.Packages, h.Borrowed.From)
	h.Project.Name = ""
	h.Results = nil
	h.Borrowed = nil
}
