package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/origin"
)

var (
	errNeverCame  = errors.New("it could not be downloaded; refresh to try again")
	errPartial    = errors.New("the repository is too large to search whole, so a changelog deep in its documents may be missed")
	errMayBeCut   = errors.New("it may be cut off: the server does not mark its end, and it stops in the middle of a line")
	errNoVersions = errors.New("it names no release, so it is left out")
	errNoOwnNotes = errors.New("the repository's notes are about its other packages")
)

// keptCopy is a download while it is being loaded.
type keptCopy struct {
	*part
	*manifest
	scope     scope
	published []forge.Release
	// stubs has the names of the files that are pages of stubs.
	stubs  map[string]bool
	loaded *Loaded
}

// openCopy reads a location's files at once, so that another window's refresh cannot remove them half-way.
func (l *Loader) openCopy(ctx context.Context, location Location, loaded *Loaded) (*keptCopy, error) {
	s, err := l.storeOf(location)
	if err != nil {
		return nil, err
	}
	defer s.share(ctx)()
	m, err := s.manifest()
	if err != nil {
		return nil, err
	}
	if loaded.Downloaded.IsZero() || m.Fetched.Before(loaded.Downloaded) {
		loaded.Downloaded = m.Fetched
	}
	c := &keptCopy{part: &part{location: location}, manifest: m, stubs: map[string]bool{}, loaded: loaded}
	if address, ok := forge.Parse(string(location)); ok && m.Forge != "" {
		address.Kind = m.Forge
		c.scope, c.chosen = scope{address, m.fileSet}, true
		c.project = project{name: address.Package, repository: origin.Repository{URL: address.Repository(), Folder: c.scope.folder()}}
	}
	for _, file := range slices.Concat(m.Files, m.Labels) {
		if file.Role == pointer {
			continue
		}
		content, err := s.content(file)
		c.inputs = append(c.inputs, input{file: file.model(), content: func() ([]byte, error) { return content, err }})
		c.stubs[file.model().Name] = file.Role == stubs
	}
	if c.published, err = s.releases(m.Releases); err != nil {
		c.report(err, false)
	}
	return c, nil
}

func (c *keptCopy) report(err error, warning bool) {
	c.loaded.Problems = append(c.loaded.Problems, Problem{File: c.location.shown(), Err: err, Warning: warning})
}

// complete adds to the files' readings the releases that only the forge tells of, and says what the copy lacks.
func (c *keptCopy) complete(ctx context.Context, repository string) {
	var told, stubbed []*model.Release
	for _, r := range c.readings {
		switch {
		case len(r.releases) == 0:
		case c.stubs[r.releases[0].File.Name]:
			stubbed = append(stubbed, r.releases...)
		case r.hasVersions() || c.Forge == "":
			told = append(told, r.releases...)
		case !r.pointer:
			c.loaded.Problems = append(c.loaded.Problems, Problem{File: r.releases[0].File.Name, Err: errNoVersions, Warning: true})
		}
	}
	if c.Forge != "" {
		told = c.withPublished(ctx, told, repository)
		c.offerPackages(len(told) > 0)
	}
	known := map[string]*model.Release{}
	for _, release := range told {
		known[release.Version.Canonical()] = release
	}
	for _, stub := range stubbed {
		if release := known[stub.Version.Canonical()]; release == nil {
			told = append(told, stub)
		} else if release.Date.IsZero() {
			release.Date = stub.Date
		}
	}
	c.keepOnly(told)

	for _, address := range c.Missing {
		c.loaded.Problems = append(c.loaded.Problems, Problem{File: address, Err: errNeverCame, Warning: true})
	}
	for _, file := range c.Files {
		if file.MayBeCut {
			c.loaded.Problems = append(c.loaded.Problems, Problem{File: file.URL, Err: errMayBeCut, Warning: true})
		}
	}
	if c.Held != nil {
		c.report(c.Held.lossError(c.location), true)
	}
}

// keepOnly leaves each file's reading those of the releases that it gave, and adds one for the forge's.
func (c *keptCopy) keepOnly(releases []*model.Release) {
	kept := map[*model.Release]bool{}
	var published reading
	for _, release := range releases {
		kept[release] = true
		if release.File.Published {
			published.releases = append(published.releases, release)
		}
	}
	for i, r := range c.readings {
		c.readings[i].releases = slices.DeleteFunc(r.releases, func(release *model.Release) bool { return !kept[release] })
	}
	c.readings = append(c.readings, published)
}

func (c *keptCopy) withPublished(ctx context.Context, told []*model.Release, repository string) []*model.Release {
	all, unread := tagsOf(c.published)
	hadNotes := len(told)+len(all) > 0
	told, tags, borrowed := c.scope.settle(told, all)
	merged, problems := merge(ctx, told, tags, func(tag string) model.File {
		return model.File{Name: c.scope.address.ReleasePage(tag), Repository: cmp.Or(repository, c.scope.address.Repository()), Published: true}
	})
	c.loaded.Problems = append(c.loaded.Problems, problems...)
	if borrowed {
		c.report(ErrBorrowed, true)
	}
	if len(unread) > 0 && c.scope.address.Package == "" {
		c.report(fmt.Errorf("%s left out, for no version in the tag: %s", model.Plural(len(unread), "release"), someOf(unread)), true)
	}
	if c.Partial {
		c.report(errPartial, true)
	}
	c.reportOlder(told, tags)
	c.reportDeleted(told, tags)
	if len(merged) == 0 && hadNotes && !c.scope.isWhole() {
		c.report(errNoOwnNotes, false)
	} else if len(merged) == 0 && (len(c.Packages) == 0 || c.scope.address.Package != "") {
		c.report(c.whyEmpty(), false)
	}
	return merged
}

// whyEmpty does not call a repository empty whose notes have only failed to come.
func (c *keptCopy) whyEmpty() error {
	if len(c.Missing) > 0 || c.Releases != nil && c.Releases.Resume > 0 {
		return ErrNotDownloaded
	}
	return ErrNoNotes
}

// reportOlder says that the forge has older releases than were downloaded, unless the changelog reaches back further.
func (c *keptCopy) reportOlder(told []*model.Release, tags []tagged) {
	if c.Releases == nil {
		return
	}
	since, onPurpose := model.ParseVersion(c.Releases.Since)
	switch {
	case c.Releases.Resume > 0 && onPurpose:
		c.report(&SinceError{since}, true)
	case c.Releases.Resume > 0:
		c.report(ErrSomeReleases, true)
	case c.Releases.Capped:
		if !takesOver(told, tags) {
			c.report(newCutError(len(c.published), tags), true)
		}
	}
}

// takesOver reports whether a changelog goes on where the tags end, with no gap between them.
func takesOver(told []*model.Release, tags []tagged) bool {
	if len(prefixesOf(tags)) != 1 {
		return false
	}
	oldest := tags[len(tags)-1]
	var hasOldest, hasOlder bool
	for _, release := range told {
		if release.Package == oldest.Package && release.Version.Places() > 0 {
			hasOldest = hasOldest || release.Version.Compare(oldest.Version) == 0
			hasOlder = hasOlder || release.Version.Compare(oldest.Version) < 0
		}
	}
	return hasOldest && hasOlder
}

// reportDeleted names the final releases that only this copy still knows of. Pre-releases are often cleared away.
func (c *keptCopy) reportDeleted(told []*model.Release, tags []tagged) {
	known := map[string]bool{}
	for _, release := range told {
		known[keyOf(release.Package, release.Version)] = true
	}
	for _, tag := range tags {
		if !tag.release.Deleted {
			known[keyOf(tag.Package, tag.Version)] = true
		}
	}
	deleted := &deletedError{}
	for _, tag := range tags {
		if !known[keyOf(tag.Package, tag.Version)] && !tag.Version.IsPrerelease() {
			deleted.releases = append(deleted.releases, &model.Release{Package: tag.Package, Version: tag.Version})
		}
	}
	if len(deleted.releases) > 0 {
		c.report(deleted, true)
	}
}

// offerPackages gives the folders with changelogs of their own as choices.
func (c *keptCopy) offerPackages(hasReleases bool) {
	place := c.scope.address
	if place.Package != "" {
		return
	}
	top := place.Folder
	if c.Ref != "" {
		top = strings.TrimPrefix(strings.TrimPrefix(place.Tree, c.Ref), "/")
	}
	var packages []Package
	for _, folder := range c.Packages {
		place.Folder, place.Tree = folder, ""
		if c.Ref != "" {
			place.Folder, place.Tree = "", c.Ref+"/"+folder
		}
		if folder != c.Folder {
			packages = append(packages, Package{strings.TrimPrefix(folder, top+"/"), Location(place.String())})
		}
	}
	c.loaded.Packages = append(c.loaded.Packages, packages...)
	switch {
	case !hasReleases && len(packages) > 0:
		c.report(&PackagesError{packages}, false)
	case c.Folder != top && forge.Likeness(c.Folder, path.Base(place.Project), "") == 0:
		c.report(errors.New("it has no changelog of its own, so that of "+c.Folder+" is read"), true)
	}
}
