package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse"
)

// The causes of a problem with a file or a folder. A missing or forbidden one gives fs.ErrNotExist or fs.ErrPermission.
var (
	ErrNoChangelog = errors.New("the folder has no file named like CHANGELOG, CHANGES, HISTORY, NEWS, RELEASES or release-notes")
	ErrTooLarge    = fmt.Errorf("it is larger than the limit of %d MB", maxFileBytes>>20)
	ErrEmpty       = errors.New("it is empty")
	ErrNotText     = errors.New("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
)

// Package is another project's changelog, found below a location. It is opened in place of that location.
type Package struct {
	Name     string
	Location Location
}

// PackagesError is the problem with a location that has no changelog of its own, but whose packages have.
type PackagesError struct{ Packages []Package }

func (e *PackagesError) Error() string {
	const mostNamed = 5
	var names []string
	for _, p := range e.Packages[:min(len(e.Packages), mostNamed)] {
		names = append(names, p.Name)
	}
	list := strings.Join(names, ", ")
	if more := len(e.Packages) - len(names); more > 0 {
		list += " and " + model.Count(more) + " more"
	}
	return "it has no changelog of its own; choose one of its packages: " + list
}

// Problem is something that went wrong with one file.
type Problem struct {
	File string
	Err  error
	// Warning says that the notes were read all the same.
	Warning bool
}

// Error names the file and the cause, each once.
func (p Problem) Error() string {
	cause := p.Err
	var inPath *fs.PathError
	var inURL *url.Error
	if errors.As(cause, &inURL) {
		cause = inURL.Err
	} else if errors.As(cause, &inPath) && inPath.Path == p.File {
		cause = inPath.Err
	}
	return p.File + ": " + cause.Error()
}

func (p Problem) Unwrap() error { return p.Err }

// NothingToRead reports whether a fetch failed only because there are no notes to be had: the repository has none,
// is on no known forge, or has never been found. After any other failure there may be notes that were not seen.
func (p Problem) NothingToRead() bool {
	return errors.Is(p, ErrNoNotes) || errors.Is(p, ErrNoForge) || errors.As(p, new(noRepositoryError))
}

// LacksNotes reports whether notes may be missing because of the problem.
func (p Problem) LacksNotes() bool {
	if !p.Warning || errors.As(p, new(*CutError)) || errors.As(p, new(*SinceError)) || errors.As(p, new(*LossError)) {
		return true
	}
	gaps := []error{ErrSomeReleases, errNeverCame, errMayBeCut, errPartial, errSearchCut, fs.ErrPermission}
	return slices.ContainsFunc(gaps, func(gap error) bool { return errors.Is(p, gap) })
}

// Concerns reports whether the problem may touch the releases after from, up to to.
func (p Problem) Concerns(from, to model.Version) bool {
	move := PackageRequest{From: from, To: to}
	if since, ok := errors.AsType[*SinceError](p); ok {
		return from.Compare(since.Version) < 0
	}
	if cut, ok := errors.AsType[*CutError](p); ok {
		return !move.isPassed(cut.versions)
	}
	if deleted, ok := errors.AsType[*deletedError](p); ok {
		return slices.ContainsFunc(deleted.releases, func(r *model.Release) bool { return move.spans(r.Version) })
	}
	return true
}

// Failed reports whether any of the problems is more than a warning.
func Failed(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning })
}

// mostDoubts keeps a file in an unknown format from burying the other problems.
const mostDoubts = 10

// problems gives what went wrong with a file, and the places in it that may have been misread.
func (r reading) problems() []Problem {
	var doubts []model.Doubt
	for _, release := range r.releases {
		for _, doubt := range release.Doubts {
			doubt.File = cmp.Or(doubt.File, release.File)
			doubts = append(doubts, doubt)
		}
	}
	slices.SortStableFunc(doubts, func(a, b model.Doubt) int { return a.Line - b.Line })
	doubts = slices.Compact(doubts)
	if len(doubts) > mostDoubts {
		doubts[mostDoubts-1].Cause += fmt.Sprintf("; %s further on may be misread too", model.Plural(len(doubts)-mostDoubts, "place"))
		doubts = doubts[:mostDoubts]
	}
	var problems []Problem
	if r.problem != nil {
		problems = append(problems, *r.problem)
	}
	for _, doubt := range doubts {
		problems = append(problems, Problem{File: doubt.File.Name, Err: &parse.LineError{Line: doubt.Line, Cause: doubt.Cause}, Warning: true})
	}
	return problems
}
