package forge

import (
	"context"
	"path"
	"slices"

	"changelens/model"
	"changelens/model/internal/layout"
	"changelens/model/internal/manifest"
	"changelens/model/internal/tagname"
	"changelens/model/source/store"
)

// manifestFolders gives the folders below the root that describe a package.
func (f *fetcher) manifestFolders() []string {
	var folders []string
	for _, file := range f.Listing.Files {
		if folder := path.Dir(file); manifest.IsName(path.Base(file)) && folder != "." && layout.Enters(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// memberFolder gives the package's place in the repository, or "" if that is the root or is not known.
func (f *fetcher) memberFolder() string {
	if f.got.Files.Standing == store.AtRoot {
		return ""
	}
	folders := f.manifestFolders()
	if f.place.Package == "" {
		return f.Listing.Folder
	}
	if slices.Contains(folders, f.place.Folder) {
		return f.place.Folder
	}
	if like := tagname.Likest(folders, f.place.Package, f.place.Folder); len(like) == 1 {
		return like[0]
	}
	return f.place.Folder
}

// findStanding asks the manifests whether versions of the whole repository are the package's too.
func (f *fetcher) findStanding(ctx context.Context, versions []model.Version) store.Standing {
	f.got.Files.Standing = ""
	isIt := func(m manifest.Manifest) bool { return tagname.IsLike(m.Name, f.place.Package, "") }
	if f.place.Folder == "" && slices.ContainsFunc(f.manifestsIn(ctx, "."), isIt) {
		return store.AtRoot
	}
	folder := f.memberFolder()
	if folder == "" {
		return ""
	}
	isInStep := func(m manifest.Manifest) bool { return m.IsInStepWith(versions) }
	if slices.ContainsFunc(f.manifestsIn(ctx, folder), isInStep) {
		return store.InStep
	}
	return store.Apart
}

func (f *fetcher) manifestsIn(ctx context.Context, folder string) []manifest.Manifest {
	var manifests []manifest.Manifest
	for _, file := range f.Listing.Files {
		if path.Dir(file) != folder || !manifest.IsName(path.Base(file)) {
			continue
		}
		reply, err := f.Get(ctx, f.PageOf(file), "")
		if err != nil {
			f.Fail(err)
			return nil
		}
		if m, err := manifest.Parse(path.Base(file), reply.Body); err == nil {
			manifests = append(manifests, m)
		}
	}
	return manifests
}
