package source

import (
	"errors"
	"strings"

	"changelens/model"
	"changelens/model/internal/forge"
	"changelens/model/internal/web"
)

// The problems of downloading that a caller can advise on. Test for them with errors.Is.
var (
	// ErrMayBePrivate is a forge's "not found".
	ErrMayBePrivate = forge.ErrMayBePrivate
	// ErrTokenRefused is a token that the forge does not take.
	ErrTokenRefused = forge.ErrTokenRefused
	// ErrUnreachable is a host that no connection can be made to.
	ErrUnreachable = web.ErrUnreachable
	// ErrWebPage is HTML in place of a changelog, such as a sign-in page.
	ErrWebPage = web.ErrWebPage
	// ErrNoNotes is a repository that is there, but publishes nothing to read.
	ErrNoNotes = errors.New("the repository has no changelog and no releases; if its notes are elsewhere, give that file's address")
	// ErrSomeReleases is a download that stopped among a forge's releases. The next one goes on from there.
	ErrSomeReleases = errors.New("not all of its releases have been downloaded; refresh to get the rest")
	// ErrBorrowed is a warning for a monorepo's package. The notes are its own only if it is numbered in step.
	ErrBorrowed = errors.New("it has no notes of its own, so these are the whole repository's")
	// ErrSecretNotKept is a refresh of an address as it was stored.
	ErrSecretNotKept = errors.New("its password or token is not stored; to refresh it, give the whole address again")
	// ErrNothingHeld is Accept or Discard where no refresh waits.
	ErrNothingHeld = errors.New("no refresh of it is waiting to be accepted")
	// ErrNoForge is a package's repository on a host that is not known to be a forge.
	ErrNoForge = errors.New("its repository is not on GitHub, GitLab or Codeberg, nor on a host that GH_HOST, GITLAB_HOST or GITEA_HOST names")
	// ErrNotALocation is a text that Resolve can make nothing of.
	ErrNotALocation = errors.New("that is no file, folder or address; give one such as owner/repo or https://host/CHANGELOG.md")
)

// RateLimitError stops a fetch. It has the Host, the time Until which to wait (zero if the host did not say; also as
// Minutes()), and a Remedy, which says how to give a token and is empty where none would help.
type RateLimitError = web.RateLimitError

// noRepositoryError is a forge's "not found" for a repository of which nothing is kept.
type noRepositoryError struct{ error }

func (e noRepositoryError) Unwrap() error { return e.error }

// LossError says that a refresh lacks what the kept copy has. The kept copy stays in use, and the new one is held
// for Accept or Discard. It is a failure of the fetch, and from then on a warning of Load.
type LossError struct {
	Location Location
	// Releases are the labels of those that would go, and Emptied of those that would lose many of their notes.
	Releases, Emptied []string
}

func (e *LossError) Error() string {
	var lacks []string
	if len(e.Releases) > 0 {
		lacks = append(lacks, counted(e.Releases))
	}
	if len(e.Emptied) > 0 {
		lacks = append(lacks, "notes of "+counted(e.Emptied))
	}
	return "the new copy lacks " + strings.Join(lacks, " and ") +
		", so the old one stays in use until you accept it (changelens fetch --accept)"
}

func counted(releases []string) string {
	return model.Plural(len(releases), "release") + " (" + someOf(releases) + ")"
}

// CutError is Load's warning for a repository with more releases than its forge lists.
type CutError struct {
	Listed int
	// versions are the project's own among them, in the forge's order.
	versions []model.Version
}

func newCutError(listed int, tags []tagged) *CutError {
	cut := &CutError{Listed: listed}
	for _, tag := range tags {
		cut.versions = append(cut.versions, tag.Version)
	}
	return cut
}

func (e *CutError) Error() string {
	return "only the newest " + model.Plural(e.Listed, "release") + " can be listed, so older ones are missing"
}

// deletedError is Load's warning for releases whose notes are kept, though the forge has deleted them.
type deletedError struct{ releases []*model.Release }

func (e *deletedError) Error() string {
	return "the forge no longer lists " + counted(labelsOf(e.releases)) + "; the notes are kept, but may be withdrawn"
}

// SinceError is Load's warning for a package whose releases were only fetched back to the version that was needed.
type SinceError struct{ Version model.Version }

func (e *SinceError) Error() string {
	return "releases before " + e.Version.Label() + " have not all been downloaded; refresh to get them"
}

func someOf(names []string) string {
	const most = 5
	if len(names) > most {
		return strings.Join(names[:most], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
