package source

import (
	"errors"

	"changelens/model"
	"changelens/model/internal/hosting"
	"changelens/model/internal/web"
	"changelens/model/source/forge"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// Problem is something that went wrong with one file or location.
type Problem = reading.Problem

// Failed reports whether any of the problems is more than a warning.
func Failed(problems []Problem) bool { return reading.Failed(problems) }

// The providers' problems that a caller can advise on. Test for them with errors.Is.
var (
	// ErrNotDownloaded is a remote location that has never been fetched.
	ErrNotDownloaded = store.ErrNotDownloaded
	// ErrNoNotes is a repository that is there, but publishes nothing to read.
	ErrNoNotes = forge.ErrNoNotes
	// ErrMayBePrivate is a repository that its forge does not show.
	ErrMayBePrivate = hosting.ErrMayBePrivate
	// ErrSomeReleases is a download that stopped among a forge's releases. The next one goes on from there.
	ErrSomeReleases = forge.ErrSomeReleases
	// ErrBorrowed is a warning for a monorepo's package. The notes are its own only if it is numbered in step.
	ErrBorrowed = forge.ErrBorrowed
)

// RateLimitError stops a fetch. It has the Host, the time Until which to wait (zero if the host did not say; also as
// Minutes()), and a Remedy, which says how to give a token and is empty where none would help.
type RateLimitError = web.RateLimitError

// PackagesError is the problem with a location that has no changelog of its own, but whose packages have.
type PackagesError struct{ Packages []Package }

func (e *PackagesError) Error() string {
	const mostNamed = 5
	var names []string
	for _, p := range e.Packages {
		names = append(names, p.Name)
	}
	return reading.ErrOnlyPackages.Error() + "; choose one of its packages: " + model.Some(names, mostNamed)
}

// LossError says that a refresh lacks what the kept copy has. The kept copy stays in use, and the new one is held
// for Accept or Discard. It is a failure of the fetch, and from then on a warning of Load.
type LossError struct {
	Location Location
	store.Loss
}

// withRemedies adds what a caller needs to act on a problem: the location to accept, or the packages to choose from.
func withRemedies(problems []Problem, location Location, packages []Package) []Problem {
	for i, problem := range problems {
		if loss, ok := errors.AsType[*store.Loss](problem); ok {
			problems[i].Err = &reading.Gap{Cause: &LossError{Location: location, Loss: *loss}}
		} else if errors.Is(problem, reading.ErrOnlyPackages) {
			problems[i].Err = &PackagesError{packages}
		}
	}
	return problems
}
