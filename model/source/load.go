package source

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"changelens/assets"
	"changelens/model"
	"changelens/model/fold"
	"changelens/model/internal/kubernetes"
	"changelens/model/internal/parallel"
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
		KubernetesURL: cmp.Or(os.Getenv("CHANGELENS_KUBERNETES_URL"), "https://raw.githubusercontent.com/kubernetes/kubernetes/master/CHANGELOG"),
		LabelsURL:     cmp.Or(os.Getenv("CHANGELENS_LABELS_URL"), "https://dl.k8s.io/release"),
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
	// RepositoryUnknown says that some numbers have no link, which LoadOptions.Repository would give them.
	RepositoryUnknown bool
}

// LoadOptions are what may be chosen about a reading.
type LoadOptions struct {
	// Repository is where numbers link to, whatever the files and their surroundings say. See ParseRepository.
	Repository string
	Progress   Progress
	// Since, if set, saves time: releases on lines before this version's may be listed without their notes.
	Since model.Version
}

// ErrNotDownloaded is the problem with a remote location that has never been fetched.
var ErrNotDownloaded = errors.New("it has not been downloaded yet")

// input is a file that is yet to be read.
type input struct {
	file    model.File
	content func() ([]byte, error)
	// size is 0 where it is not known.
	size int64
}

// Load reads a source without using the network. One bad file does not stop the others.
// The error is only ever the context's.
func (l *Loader) Load(ctx context.Context, source Source, progress Progress) (*Loaded, error) {
	return l.LoadWith(ctx, source, LoadOptions{Progress: progress})
}

// LoadWith is Load with options. The error is the context's, or says that the options name no repository.
func (l *Loader) LoadWith(ctx context.Context, source Source, options LoadOptions) (*Loaded, error) {
	if options.Repository != "" {
		repository, err := ParseRepository(options.Repository)
		if err != nil {
			return nil, err
		}
		options.Repository = repository
	}
	loaded := &Loaded{}
	var parts []*part
	var copies []*keptCopy
	for _, location := range source {
		p, kept, err := l.partOf(ctx, location, loaded)
		if err != nil {
			loaded.Problems = append(loaded.Problems, Problem{File: location.shown(), Err: err})
			continue
		}
		p.location, parts = location, append(parts, p)
		if kept != nil {
			copies = append(copies, kept)
		}
	}
	readParts(ctx, parts, options)
	for _, kept := range copies {
		kept.complete(ctx, options.Repository)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	keepProjectsApart(parts)
	var releases []*model.Release
	for _, p := range parts {
		releases = append(releases, p.releases()...)
		for _, r := range p.readings {
			loaded.Problems = append(loaded.Problems, r.problems()...)
		}
	}
	kubernetes.Date(releases)
	loaded.Library = fold.Library(releases)
	loaded.RepositoryUnknown = slices.ContainsFunc(loaded.Library.Notes, hasUnlinkedNumber)
	return loaded, nil
}

// partOf also gives the download that the part is read from, if it is one.
func (l *Loader) partOf(ctx context.Context, location Location, loaded *Loaded) (*part, *keptCopy, error) {
	switch {
	case location == Sample:
		sample := input{file: model.File{Name: "sample.md"}, content: func() ([]byte, error) { return []byte(assets.Sample), nil }}
		return &part{inputs: []input{sample}}, nil, nil
	case location.IsRemote():
		kept, err := l.openCopy(ctx, location, loaded)
		if err != nil {
			return nil, nil, err
		}
		return kept.part, kept, nil
	}
	p, err := localPart(location, loaded)
	return p, nil, err
}

func inParallel(ctx context.Context, count, limit int, progress Progress, work func(i int)) {
	done := 0
	parallel.Each(ctx, count, limit, work, func(int) {
		done++
		if progress != nil {
			progress(done, count)
		}
	})
}

// NewReleases gives the releases that after has and before lacks, newest first.
func NewReleases(before, after *model.Library) []*model.Release {
	known := map[string]bool{}
	for _, release := range before.Releases {
		known[release.Name()] = true
	}
	var added []*model.Release
	for _, release := range after.Releases {
		if !known[release.Name()] {
			added = append(added, release)
		}
	}
	return added
}
