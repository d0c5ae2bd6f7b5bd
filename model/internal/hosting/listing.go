package hosting

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"changelens/model/guide"
	"changelens/model/internal/layout"
)

// maxFolders bounds the requests for a repository that is too large to list at once.
const maxFolders = 30

// ErrNoFolder says that the repository is there, but not the folder that was asked for.
var ErrNoFolder = errors.New("the repository has no such folder")

// Listing is the files that may be changelogs, in and below a folder.
type Listing struct {
	Ref, Folder string
	// Paths run from the repository's root.
	Paths []string
	// Files are all that are known there, whatever their names.
	Files []string
	// Partial says that folders which may hold the project's own changelog were left unlisted.
	Partial bool
}

// tree is what is known of one ref.
type tree struct {
	files []string
	whole bool
	// inner has the folders in each folder that has been listed alone.
	inner map[string][]string
}

// List lists the place that an address in this repository names. The place may turn out to be a file.
func (r *Repository) List(ctx context.Context, place Address) (Listing, error) {
	// GitHub's files have a limit of their own, and a listing whose files cannot be had only spends the allowance.
	if err := r.api.client.Web.LimitAt(r.api.raw); err != nil && !r.api.token.IsSet() {
		return Listing{}, err
	}
	if place.Tree == "" {
		if r.ref == "" {
			ref, err := r.provider.defaultRef(ctx)
			if err != nil || ref == "" { // one with no commit has no branch
				return Listing{}, err
			}
			r.ref = ref
		}
		return r.ListAt(ctx, r.ref, place.Folder)
	}
	var first error
	for _, s := range splits(place.Tree) {
		listing, err := r.ListAt(ctx, s.ref, s.path)
		if !errors.Is(err, ErrMayBePrivate) {
			return listing, err
		}
		if first == nil {
			first = err
		}
	}
	return Listing{}, first
}

// ListAt lists a folder as it is on a branch or at a tag.
func (r *Repository) ListAt(ctx context.Context, ref, folder string) (Listing, error) {
	t := r.trees[ref]
	if t == nil {
		files, whole, err := r.provider.tree(ctx, ref)
		if err != nil {
			return Listing{}, err
		}
		t = &tree{files: files, whole: whole, inner: map[string][]string{}}
		r.trees[ref] = t
	}
	listing := Listing{Ref: ref, Folder: folder}
	if !t.whole && !slices.Contains(t.files, folder) {
		var err error
		if listing.Partial, err = r.walk(ctx, t, ref, folder); err != nil {
			return Listing{}, err
		}
	}
	found := folder == "" || len(t.inner[folder]) > 0
	for _, file := range t.files {
		if folder == "" || file == folder || strings.HasPrefix(file, folder+"/") {
			found = true
			if file == folder || layout.Matters(path.Base(file)) {
				listing.Paths = append(listing.Paths, file)
			}
			listing.Files = append(listing.Files, file)
		}
	}
	if !found {
		return Listing{}, fmt.Errorf("%w: %s", ErrNoFolder, folder)
	}
	slices.Sort(listing.Paths)
	listing.Paths = slices.Compact(listing.Paths)
	slices.Sort(listing.Files)
	listing.Files = slices.Compact(listing.Files)
	return listing, nil
}

// walk lists a folder, and those in it that may hold its own changelog; the ones named like notes come first.
// Where it has none, the rest of the requests go to looking for packages.
func (r *Repository) walk(ctx context.Context, t *tree, ref, top string) (partial bool, err error) {
	own := []string{top}
	var others []string
	for range maxFolders {
		queue := &own
		if len(own) == 0 && r.api.token.IsSet() && len(layout.Choose(t.files, top).Files) == 0 {
			queue = &others
		}
		if len(*queue) == 0 {
			return false, nil
		}
		folder := (*queue)[0]
		*queue = (*queue)[1:]
		if err := r.listFolder(ctx, t, ref, folder); err != nil {
			return false, err
		}
		for _, inner := range t.inner[folder] {
			below := strings.TrimPrefix(inner, top+"/")
			switch {
			case !layout.Enters(below):
			case holdsNotes(path.Base(inner)) && (folder == top || layout.IsOwn(below)):
				own = slices.Insert(own, 0, inner)
			case layout.IsOwn(below) && (!strings.Contains(below, "/") || leadsToNotes(below)):
				own = append(own, inner)
			case guide.IsPath(below + "/v2.md"):
				own = append(own, inner)
			default:
				others = append(others, inner)
			}
		}
	}
	return len(own) > 0, nil
}

func (r *Repository) listFolder(ctx context.Context, t *tree, ref, folder string) error {
	if _, listed := t.inner[folder]; listed {
		return nil
	}
	files, folders, err := r.provider.folder(ctx, ref, folder)
	if err != nil && !errors.Is(err, ErrMayBePrivate) {
		return err
	}
	t.files = append(t.files, files...)
	t.inner[folder] = folders
	return nil
}

// holdsNotes reports whether a folder is named like CHANGELOG or release-notes.
func holdsNotes(name string) bool {
	return len(layout.Choose([]string{name + "/1.0.md"}, "").Files) > 0
}

// leadsToNotes picks the few folders of a manual that are worth a request each.
func leadsToNotes(folder string) bool {
	parts := strings.Split(folder, "/")
	onTheWay := []string{"source", "src", "build", "en", "content", "docs", "about"}
	return slices.ContainsFunc(parts, holdsNotes) || slices.Contains(onTheWay, path.Base(folder))
}
