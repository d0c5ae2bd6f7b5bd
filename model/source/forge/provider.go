// Package forge downloads a repository on GitHub, GitLab or Gitea: its changelogs and guides, its releases,
// and its commits where those leave versions untold.
package forge

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/internal/download"
	"changelens/model/source/internal/reading"
)

// The problems with a repository that a caller can advise on.
var (
	// ErrNoNotes is a repository that is there, but publishes nothing to read.
	ErrNoNotes = reading.NewAbsence("the repository has no changelog, no releases and no tags to compare; " +
		"if its notes are elsewhere, give that file's address")
	// ErrSomeReleases is a download that stopped among a forge's releases. The next one goes on from there.
	ErrSomeReleases = reading.NewGap("not all of its releases have been downloaded; refresh to get the rest")
	// ErrBorrowed is a warning for a monorepo's package, which is not known to have numbers of its own.
	ErrBorrowed = errors.New("it has no notes of its own, so these are the whole repository's")

	errShortForm = errors.New("write it as github:OWNER/REPO[/FOLDER] or gitlab:GROUP/PROJECT")
)

// Provider opens and downloads repositories.
type Provider struct{}

// Claims takes every address that may be a repository's. On an unknown host only the server can tell.
func (Provider) Claims(location string) bool {
	address, ok := hosting.Parse(location)
	return hosting.HasScheme(location) || ok && address.File == ""
}

// Name gives a short name for display.
func (Provider) Name(location string) string { return hosting.ShortName(location) }

// Fetch downloads or refreshes the repository.
func (Provider) Fetch(ctx context.Context, job *download.Job) download.Result {
	place, ok := hosting.Parse(job.Location)
	if !ok {
		job.Fail(errShortForm)
		return download.Result{}
	}
	if web.LacksSecret(hosting.Canonical(job.Location)) {
		job.Fail(download.ErrSecretNotKept)
		return download.Result{}
	}
	place.Kind = cmp.Or(place.Kind, job.Kept.Forge, hosting.KindOf(place.Site))
	if place.Kind == "" {
		return fetchUnknown(ctx, job, place)
	}
	return fetchRepository(ctx, job, place)
}

// fetchUnknown is for a host that is not known to be a forge. There a repository shows itself by being no file.
func fetchUnknown(ctx context.Context, job *download.Job, place hosting.Address) download.Result {
	const tokenHint = "then name its host in GH_HOST, GITLAB_HOST or GITEA_HOST, with a token"
	got := job.Document(ctx, hosting.Canonical(job.Location))
	isFile := got.Files != nil || len(job.Kept.Files) > 0
	if isFile || len(job.Problems) != 1 || !hosting.IsAbsent(job.Problems[0].Err) {
		return got
	}
	kind, err := job.Client.Probe(ctx, place)
	if kind == "" {
		problem := &job.Problems[0]
		asBoth := fmt.Errorf("%w; as a repository on a forge, %w (%s)", problem.Err, hosting.ErrMayBePrivate, tokenHint)
		problem.Err = cmp.Or(err, asBoth)
		return got
	}
	job.Problems = nil
	place.Kind = kind
	return fetchRepository(ctx, job, place)
}
