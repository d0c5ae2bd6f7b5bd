package forge

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/origin"
	"changelens/model/internal/tagname"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

var errNoVersions = errors.New("it names no release, so it is left out")

// opener is a repository's download while it is being read.
type opener struct {
	download.Copy
	part  *reading.Part
	scope scope

	published   []hosting.Release
	atTags      []reading.Input
	comparisons []comparison
}

// Open reads the kept copy.
func (Provider) Open(ctx context.Context, part *reading.Part) error {
	return download.Open(ctx, part, func(kept download.Copy) {
		address, ok := hosting.Parse(part.Location)
		if !ok || kept.Forge == "" { // it turned out to be a file
			return
		}
		address.Kind = kept.Forge
		o := &opener{Copy: kept, part: part, scope: scope{address, kept.FileSet}, atTags: kept.Inputs(kept.AtTags)}
		var ofReleases, ofCommits error
		o.published, ofReleases = publishedIn(kept.Store, kept.Releases)
		o.comparisons, ofCommits = comparisonsIn(kept.Store, kept.Comparisons)
		if damage := cmp.Or(ofReleases, ofCommits); damage != nil {
			part.Fail(o.name(), damage)
		}
		part.Chosen = true
		part.Project.Name = address.Package
		part.Project.Repository = origin.Repository{URL: address.Repository(), Folder: o.scope.folder()}
		part.Afterwards(o.complete)
	})
}

func (o *opener) name() string   { return hosting.Shown(o.part.Location) }
func (o *opener) warn(err error) { o.part.Warn(o.name(), err) }

// page describes a page of the repository as the file that notes are from.
func (o *opener) page(address string) model.File {
	repository := cmp.Or(o.part.Repository, o.scope.address.Repository())
	return model.File{Name: address, Repository: repository, Published: true}
}

// complete adds to the changelogs' releases those that only the forge tells of, and says what the copy lacks.
func (o *opener) complete(ctx context.Context) {
	inFiles := o.numbered()
	all, unread := tagsOf(o.published)
	hadNotes := len(inFiles)+len(all) > 0
	own := o.scope.settle(inFiles, all)
	isOwn := map[*model.Release]bool{}
	for _, release := range own.told {
		isOwn[release] = true
	}
	o.part.Drop(func(release *model.Release) bool { return !isOwn[release] && !o.IsStub(release) })

	added, problems := merge(ctx, own.told, own.tags, func(tag string) model.File {
		return o.page(o.scope.address.ReleasePage(tag))
	})
	o.part.Add(added...)
	o.part.TagsSeen = len(own.tags) > 0 || len(o.comparisons) > 0
	o.part.Problems = append(o.part.Problems, problems...)
	o.addAtTags()
	o.addCommits(ctx)
	o.reportGaps(own, unread)
	o.offerPackages()
	o.part.Lack = o.whyEmpty(hadNotes)
}

// numbered gives the releases of the files that name any, and tells of the other files.
func (o *opener) numbered() []*model.Release {
	var told []*model.Release
	for _, result := range o.part.Results {
		switch {
		case len(result.Releases) == 0, o.IsStub(result.Releases[0]):
		case result.HasVersions():
			told = append(told, result.Releases...)
		case !result.Points:
			o.part.Warn(result.Releases[0].File.Name, errNoVersions)
		}
	}
	return told
}

// told gives the releases so far.
func (o *opener) told() []*model.Release { return slices.DeleteFunc(o.part.Releases(), o.IsStub) }

// addAtTags takes from older copies of the changelog the releases that nothing else tells of.
func (o *opener) addAtTags() {
	if len(o.atTags) == 0 {
		return
	}
	isTold := map[string]bool{}
	for _, release := range o.told() {
		key := release.Version.Canonical()
		isTold[key] = isTold[key] || !release.SaysNothing()
	}
	for _, in := range o.atTags {
		result := o.part.Read(in)
		result.Releases = slices.DeleteFunc(o.scope.ownIn(result.Releases), func(release *model.Release) bool {
			return release.Version.Places() == 0 || isTold[release.Version.Canonical()]
		})
		for _, release := range result.Releases {
			release.Package = ""
			isTold[release.Version.Canonical()] = !release.SaysNothing()
		}
		o.part.Results = append(o.part.Results, result)
	}
}

// addCommits tells by their commits the versions that are still untold.
func (o *opener) addCommits(ctx context.Context) {
	file := o.page(o.scope.address.TagsPage())
	for _, c := range o.comparisons {
		releases, err := c.releases(ctx, o.told(), file)
		if err != nil {
			o.part.Fail(file.Name, err)
		}
		o.part.Add(releases...)
		if c.Mixed && len(releases) > 0 {
			const text = "its commits could not be told from those of the repository's other packages"
			o.warn(&reading.Remark{Text: text, Versions: reading.VersionsOf(releases)})
		}
	}
	isListed := map[string]bool{}
	for _, release := range o.part.Releases() {
		isListed[release.Version.Canonical()] = true
	}
	for _, c := range o.comparisons {
		if base := c.base(); !isListed[base.Canonical()] {
			isListed[base.Canonical()] = true
			o.part.Add(base.Listed(file))
			o.reportEarlier(c)
		}
	}
}

// whyEmpty does not call a repository empty whose notes have only failed to come.
func (o *opener) whyEmpty(hadNotes bool) error {
	switch {
	case len(o.part.Packages) > 0:
		return reading.ErrOnlyPackages
	case hadNotes && !o.scope.isWhole():
		return reading.ErrNoOwnNotes
	case len(o.Missing) > 0, o.Releases != nil && o.Releases.Resume > 0:
		return store.ErrNotDownloaded
	}
	return ErrNoNotes
}

// offerPackages gives the folders with changelogs of their own as choices.
func (o *opener) offerPackages() {
	place := o.scope.address
	if place.Package != "" {
		return
	}
	top := place.Folder
	if o.Ref != "" {
		top = strings.TrimPrefix(strings.TrimPrefix(place.Tree, o.Ref), "/")
	}
	for _, folder := range o.Packages {
		if folder != o.Folder {
			offered := reading.Package{Name: strings.TrimPrefix(folder, top+"/"), Location: o.locationOf(folder)}
			o.part.Packages = append(o.part.Packages, offered)
		}
	}
	if o.Folder != top && !tagname.IsLike(o.Folder, path.Base(place.Project), "") {
		o.part.Borrowed = &reading.Borrowing{From: reading.Package{Name: o.Folder}}
	}
}

func (o *opener) locationOf(folder string) string {
	place := o.scope.address
	place.Folder = folder
	place.Tree = ""
	if o.Ref != "" {
		place.Folder = ""
		place.Tree = o.Ref + "/" + folder
	}
	return place.String()
}
