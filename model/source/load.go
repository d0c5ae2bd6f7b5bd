package source

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"time"

	"changelens/model"
	"changelens/model/fold"
	"changelens/model/profile/catalog"
	"changelens/model/source/builtin"
	"changelens/model/source/internal/reading"
)

// Loader opens sources. Its fields may be changed before it is used.
type Loader struct {
	// Downloads is the folder that downloads are kept in.
	Downloads string
	// KubernetesURL is the folder that has Kubernetes' README.md and changelogs.
	KubernetesURL string
	// LabelsURL is the folder that has release-notes-index.json and a folder for each tag.
	LabelsURL string
	// These replace the addresses of the public forges where they are not empty: GitHub's API and its raw files,
	// and the sites of GitLab and Codeberg.
	GitHubAPIURL, GitHubRawURL, GitLabURL, CodebergURL string

	patience patience
}

// NewLoader makes a loader for the current user, with the addresses that the environment sets.
func NewLoader() *Loader {
	loader := &Loader{
		KubernetesURL: cmp.Or(os.Getenv("CHANGELENS_KUBERNETES_URL"), builtin.KubernetesURL),
		LabelsURL:     cmp.Or(os.Getenv("CHANGELENS_LABELS_URL"), builtin.LabelsURL),
		GitHubAPIURL:  os.Getenv("CHANGELENS_GITHUB_API_URL"),
		GitHubRawURL:  os.Getenv("CHANGELENS_GITHUB_RAW_URL"),
		GitLabURL:     os.Getenv("CHANGELENS_GITLAB_URL"),
		CodebergURL:   os.Getenv("CHANGELENS_CODEBERG_URL"),
	}
	if cache, err := os.UserCacheDir(); err == nil {
		loader.Downloads = filepath.Join(cache, "changelens", "downloads")
	}
	return loader
}

// Progress is told how many of the files are done. It is called from other goroutines, one call at a time.
type Progress func(done, total int)

// Loaded is an opened source.
type Loaded struct {
	Library  *model.Library
	Problems []Problem
	// Downloaded is when the oldest download in it was last brought up to date, or zero.
	Downloaded time.Time
	// Packages are the other projects found below its locations, to offer as a choice. They were not read.
	Packages []Package
	// TagsSeen says that a repository's tags or releases have filled in the versions that its changelog skips.
	TagsSeen bool
	// RepositoryUnknown says that some numbers have no link, which LoadOptions.Repository would give them.
	RepositoryUnknown bool
}

// Package is another project's changelog, found below a location. It is opened in place of that location.
type Package struct {
	Name     string
	Location Location
}

// LoadOptions are what may be chosen about a reading.
type LoadOptions struct {
	// Repository is where numbers link to, whatever the files and their surroundings say. See ParseRepository.
	Repository string
	// Package is the one whose notes are wanted, where a folder may be a monorepo's.
	Package string
	// Guides has further locations, of which only the upgrade guides are read.
	Guides Source
	// Releases are some that the caller has read. They are taken over, and get the guides' notes too.
	Releases []*model.Release
	Progress Progress
	// Preview, if set, is given a large source's newest releases before the rest is read. They may be incomplete.
	Preview func(*model.Library)
	// Since, if set, saves time: releases on lines before this version's may be listed without their notes.
	Since model.Version
}

// Load reads a source without using the network. One bad file does not stop the others. The options may be nil.
// The error is the context's, or says that the options name no repository.
func (l *Loader) Load(ctx context.Context, source Source, options *LoadOptions) (*Loaded, error) {
	options = cmp.Or(options, &LoadOptions{})
	request := reading.Request{Downloads: l.Downloads, Package: options.Package, Since: options.Since}
	if options.Repository != "" {
		var err error
		if request.Repository, err = ParseRepository(options.Repository); err != nil {
			return nil, err
		}
	}
	parts := open(ctx, source, request)
	setGuidesApart(parts)
	if options.Preview != nil {
		preview(parts, options.Preview)
	}
	reading.ReadAll(ctx, parts, options.Progress)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	keepProjectsApart(parts)
	letGuidesStandIn(parts)
	parts = append(parts, onlyGuides(open(ctx, options.Guides, request))...)
	releases := options.Releases
	for _, part := range parts {
		releases = append(releases, part.Releases()...)
	}
	attachGuides(parts, releases)
	loaded := summed(parts)
	catalog.Date(releases)
	loaded.Library = fold.Library(releases)
	loaded.RepositoryUnknown = slices.ContainsFunc(loaded.Library.Notes, hasUnlinkedNumber)
	return loaded, nil
}

func preview(parts []*reading.Part, show func(*model.Library)) {
	if len(parts) != 1 {
		return
	}
	if releases := parts[0].Preview(); len(releases) > 0 {
		catalog.Date(releases)
		show(fold.Library(releases))
	}
}

// open gives a part for each location. One that cannot be opened has only its problem.
func open(ctx context.Context, source Source, request reading.Request) []*reading.Part {
	var parts []*reading.Part
	for _, location := range source {
		request.Location = string(location)
		part := &reading.Part{Request: request}
		if err := location.provider().Open(ctx, part); err != nil {
			part = &reading.Part{Request: request}
			part.Fail(location.shown(), err)
		}
		parts = append(parts, part)
	}
	return parts
}

// summed gives all but the library. The problems of whole locations come before those of files.
func summed(parts []*reading.Part) *Loaded {
	loaded := &Loaded{}
	var ofFiles []Problem
	for _, part := range parts {
		location := Location(part.Location)
		packages := packagesOf(part)
		ofLocation, ofItsFiles := part.AllProblems(location.shown())
		loaded.Problems = append(loaded.Problems, withRemedies(ofLocation, location, packages)...)
		loaded.Packages = append(loaded.Packages, packages...)
		loaded.TagsSeen = loaded.TagsSeen || part.TagsSeen
		ofFiles = append(ofFiles, ofItsFiles...)
		isOlder := !part.Downloaded.IsZero() && part.Downloaded.Before(loaded.Downloaded)
		if loaded.Downloaded.IsZero() || isOlder {
			loaded.Downloaded = part.Downloaded
		}
	}
	loaded.Problems = append(loaded.Problems, ofFiles...)
	return loaded
}

func packagesOf(part *reading.Part) []Package {
	var packages []Package
	for _, found := range part.Packages {
		location := Location(found.Location)
		if part.Folder != "" {
			location = asPath(found.Location)
		}
		packages = append(packages, Package{Name: found.Name, Location: location})
	}
	return packages
}
