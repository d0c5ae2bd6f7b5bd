package review

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/installed"
	"changelens/model/review/internal/cover"
	"changelens/model/source"
)

// notes are what one candidate gave.
type notes struct {
	*source.Loaded
	*cover.Coverage
	source      source.Source
	isOnlyGuide bool
}

// findNotes takes the first candidate that covers the move with no gap and no doubt, or else the one that covers most.
func (r *reader) findNotes(ctx context.Context, d *Dependency, found installed.Copy) {
	var best *notes
	var failures []source.Problem
	for _, c := range r.candidates(d, found) {
		next, err := r.try(ctx, d, c)
		switch {
		case err != nil, !next.count(c):
		case len(next.Library.Releases) == 0:
			failures = append(failures, next.Problems...)
		case best == nil || next.IsBetterThan(best.Coverage):
			best = next
		}
		if best != nil && best.IsWhole() && !best.LeavesRoom && !best.Plan.IsUnexplained() {
			break
		}
	}
	if best != nil {
		r.take(d, best)
	}
	for _, problem := range r.shortened(failures) {
		d.noteFailure(problem)
	}
}

func (r *reader) try(ctx context.Context, d *Dependency, c candidate) (*notes, error) {
	loaded, err := r.load(ctx, d, c)
	if err != nil {
		return nil, err
	}
	listed, cautions := d.move.AsListedIn(loaded.Library)
	n := &notes{Loaded: loaded, source: c.source}
	n.isOnlyGuide = c.onlyGuides || n.has(source.ErrOnlyGuide)
	loaded.Problems = slices.DeleteFunc(loaded.Problems, func(problem source.Problem) bool {
		return isBesideThePoint(problem, listed)
	})
	found := cover.Notes{Library: loaded.Library, IsExact: c.exact, IsOnlyGuide: n.isOnlyGuide}
	found.TagsSeen = loaded.TagsSeen
	if c.source.IsRemote() { // a fetch asks for the tags wherever a move's notes skip any number
		found.TagsSeen = d.failures.notes == nil
	}
	n.Coverage = cover.Of(listed, found)
	n.Cautions = append(n.Cautions, cautions...)
	if n.has(source.ErrSomeReleases) && n.LeansOnReleases() {
		d.fetched = false
		n.StopShort("Download incomplete", "Some releases between the two may not have come.")
	}
	if slices.ContainsFunc(n.Problems, source.Problem.LacksNotes) && n.LeansOnCommits() {
		n.StopShort("Commits missing", "Not all of its commits could be read.")
	}
	if from, to := listed.Span(); c.text.Text != "" && !n.ListsLower() && from.Number(0) != to.Number(0) {
		n.StopShort("Notes for one version only",
			"Its copy tells only of its own version, so any releases after "+from.String()+" on that line are missing.")
	}
	if n.Plan != nil && len(n.Plan.Skipped) > 0 {
		n.StopShort("Notes skip "+n.Plan.Skipped[0], "Its notes pass over versions that may have been released.")
	}
	return n, nil
}

func (n *notes) status() Status {
	switch {
	case n.IsWhole():
		return Read
	case n.Plan != nil:
		return Partial
	}
	return None
}

func (n *notes) has(cause error) bool {
	return slices.ContainsFunc(n.Problems, func(problem source.Problem) bool { return errors.Is(problem, cause) })
}

// count reports whether the notes are the package's own. A whole repository's are if it is numbered in step.
func (n *notes) count(c candidate) bool {
	if c.onlyGuides {
		return n.ListsHigher() && len(n.Top.Notes) > 0
	}
	if n.has(source.ErrBorrowed) {
		return n.ListsHigher() && n.ListsLower()
	}
	return n.ListsHigher() || !c.unsure
}

func (r *reader) take(d *Dependency, best *notes) {
	d.Source = best.source
	d.Library = best.Library
	d.Status = best.status()
	d.Reason = best.Reason
	d.Shortfall = best.Shortfall
	d.Plan = best.Plan
	d.ReadFrom = r.readFrom(best)
	d.onlyCommits = best.OnlyCommits
	d.onlyGuide = best.isOnlyGuide
	d.leavesRoom = best.LeavesRoom
	d.Cautions = append(model.NotesUnclear.Caution(best.Cautions...), source.Cautions(r.shortened(best.Problems))...)
	if d.Plan == nil {
		return
	}
	d.Counts = countsOf(d.Plan)
	d.Cautions = append(d.Cautions, d.Plan.Cautions...)
	// The plan is also shown without its dependency.
	d.Plan.Cautions = append(model.NotesMissing.Caution(d.Reason), d.Cautions...)
}

func (d *Dependency) noteFailure(problem source.Problem) {
	cause := sentence(problem.Error())
	if d.Status == None && d.Reason == "" {
		d.Reason = "Its notes could not be read: " + cause
		d.Shortfall = unreadable
		return
	}
	d.Cautions = append(d.Cautions, model.NotesMissing.Caution("This was not read: "+cause)...)
}

// isBesideThePoint holds for a problem that the reason tells of, or that lies outside the move.
func isBesideThePoint(problem source.Problem, move cover.Move) bool {
	isTold := errors.Is(problem, source.ErrNotDownloaded) || errors.Is(problem, source.ErrNoNotes) ||
		errors.Is(problem, source.ErrOnlyGuide)
	return isTold || !problem.Concerns(move.Span())
}

func (r *reader) readFrom(n *notes) string {
	if file := n.Top.File; file != nil && file.Name != "" {
		return r.review.Shorten(file.Name)
	}
	return r.review.Shorten(string(n.source[0].WithoutSecret()))
}

func (r *reader) shortened(problems []source.Problem) []source.Problem {
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if shown := r.review.Shorten(problem.File); shown != problem.File {
			problems[i].File = shown
			problems[i].Err = causeOf(problem)
		}
	}
	return problems
}

// causeOf drops the file that a problem names, and the full path that the system's errors repeat.
func causeOf(err error) error {
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		return inPath.Err
	}
	if problem, ok := errors.AsType[source.Problem](err); ok {
		return problem.Err
	}
	return err
}
