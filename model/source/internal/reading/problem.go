package reading

import (
	"errors"
	"io/fs"
	"net/url"
	"slices"

	"changelens/model"
	"changelens/model/internal/web"
)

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
	if inURL, ok := errors.AsType[*url.Error](cause); ok {
		cause = inURL.Err
	} else if inPath, ok := errors.AsType[*fs.PathError](cause); ok && inPath.Path == p.File {
		cause = inPath.Err
	}
	if limit, ok := errors.AsType[*web.RateLimitError](cause); ok && limit.Host == p.File {
		return cause.Error() // which names the host
	}
	return p.File + ": " + cause.Error()
}

func (p Problem) Unwrap() error { return p.Err }

// Gap is the cause of a warning after which notes may be missing.
type Gap struct {
	Cause error
	// Hides reports whether the missing notes may be a move's. If it is nil, they may be any move's.
	Hides func(Move) bool
}

// NewGap makes a gap that may hide anything.
func NewGap(text string) error { return &Gap{Cause: errors.New(text)} }

func (g *Gap) Error() string { return g.Cause.Error() }
func (g *Gap) Unwrap() error { return g.Cause }

// Remark is the cause of a warning about some versions, whose notes are there.
type Remark struct {
	Text     string
	Versions []model.Version
}

func (r *Remark) Error() string { return r.Text }

// Absence is the cause of a failure after which there are no notes to be had, however often one asks.
type Absence struct{ Cause error }

// NewAbsence makes an Absence of a text.
func NewAbsence(text string) error { return &Absence{errors.New(text)} }

func (a *Absence) Error() string { return a.Cause.Error() }
func (a *Absence) Unwrap() error { return a.Cause }

// NothingToRead reports whether a fetch failed only because there are no notes to be had: the repository has none,
// is on no known forge, or has never been found. After any other failure there may be notes that were not seen.
func (p Problem) NothingToRead() bool { return errors.As(p, new(*Absence)) }

// LacksNotes reports whether notes may be missing because of the problem.
func (p Problem) LacksNotes() bool {
	return !p.Warning || errors.As(p, new(*Gap)) || errors.Is(p, fs.ErrPermission)
}

// Concerns reports whether the problem may touch the releases after from, up to to.
func (p Problem) Concerns(from, to model.Version) bool {
	move := Move{From: from, To: to}
	if gap, ok := errors.AsType[*Gap](p); ok && gap.Hides != nil {
		return gap.Hides(move)
	}
	if remark, ok := errors.AsType[*Remark](p); ok {
		return slices.ContainsFunc(remark.Versions, move.Spans)
	}
	return true
}

// Failed reports whether any of the problems is more than a warning.
func Failed(problems []Problem) bool {
	return slices.ContainsFunc(problems, func(p Problem) bool { return !p.Warning })
}

// Counted names a few releases, after their number.
func Counted(labels []string) string {
	const mostNamed = 5
	return model.Plural(len(labels), "release") + " (" + model.Some(labels, mostNamed) + ")"
}
