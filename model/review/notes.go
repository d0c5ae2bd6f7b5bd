package review

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/review/internal/installed"
	"changelens/model/review/internal/settings"
	"changelens/model/source"
)

// findNotes takes the first candidate that covers the move, or else the one that covers most.
func (r *reader) findNotes(ctx context.Context, d *Dependency, found installed.Copy) {
	var best *coverage
	var failures []source.Problem
	for _, c := range r.candidates(d, found) {
		loaded, err := r.load(ctx, d, c)
		if err != nil {
			continue
		}
		loaded.Problems = slices.DeleteFunc(loaded.Problems, d.isBesideThePoint)
		covered := cover(d, loaded.Library, c.exact)
		if slices.ContainsFunc(loaded.Problems, func(p source.Problem) bool { return errors.Is(p, source.ErrSomeReleases) }) && covered.leansOnReleases() {
			d.fetched = false
			covered.stopShort()
		}
		switch {
		case c.unsure && !covered.reaches:
		case len(loaded.Library.Releases) == 0:
			failures = append(failures, loaded.Problems...)
		case best == nil || covered.isBetterThan(best):
			best, d.Source, d.Library, d.Cautions = covered, c.source, loaded.Library, source.Cautions(r.shortened(loaded.Problems))
		}
		if best != nil && best.status == Read {
			break
		}
	}
	if best != nil {
		d.Status, d.Reason, d.Shortfall, d.Plan, d.ReadFrom = best.status, best.reason, best.shortfall, best.plan, r.readFrom(d, best)
		d.Cautions, d.onlyCommits = append(model.NotesUnclear.Caution(best.cautions...), d.Cautions...), best.onlyCommits
	}
	if d.Plan != nil {
		d.Plan.Cautions = slices.Concat(d.Cautions, d.Plan.Cautions)
		d.Cautions, d.Counts = slices.Clone(d.Plan.Cautions), countsOf(d.Plan)
		if d.Status == Partial {
			d.Plan.Cautions = slices.Insert(d.Plan.Cautions, 0, model.NotesMissing.Caution(d.Reason)...)
		}
	}
	for _, problem := range r.shortened(failures) {
		if d.Status == None && d.Reason == "" {
			d.Reason, d.Shortfall = "Its notes could not be read: "+sentence(problem.Error()), unreadable
		} else {
			d.Cautions = append(d.Cautions, model.NotesMissing.Caution("This was not read: "+sentence(problem.Error()))...)
		}
	}
}

// isBesideThePoint holds for a problem that the remedy tells of, or that lies before the move.
func (d *Dependency) isBesideThePoint(problem source.Problem) bool {
	from, _ := d.span()
	var since *source.SinceError
	return errors.As(problem, &since) && from.Compare(since.Version) >= 0 ||
		errors.Is(problem, source.ErrNotDownloaded) || errors.Is(problem, source.ErrNoNotes)
}

func (r *reader) readFrom(d *Dependency, covered *coverage) string {
	if file := covered.top.File; file != nil && file.Name != "" {
		return r.review.Shorten(file.Name)
	}
	return r.review.Shorten(string(d.Source[0]))
}

func (r *reader) shortened(problems []source.Problem) []source.Problem {
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if shown := r.review.Shorten(problem.File); shown != problem.File {
			problems[i].File, problems[i].Err = shown, causeOf(problem)
		}
	}
	return problems
}

// Shorten gives a note's file name as ReadFrom would: from the checkout if it is in it, and with ~ for the home folder.
func (r *Review) Shorten(file string) string {
	if below, found := strings.CutPrefix(file, r.root+string(filepath.Separator)); found {
		return filepath.ToSlash(below)
	}
	if home := settings.Home(); len(home) > 1 && strings.HasPrefix(file, home+string(filepath.Separator)) {
		return "~" + filepath.ToSlash(file[len(home):])
	}
	return file
}

// causeOf drops the full path that the system's errors repeat.
func causeOf(problem source.Problem) error {
	var inPath *fs.PathError
	if errors.As(problem.Err, &inPath) {
		return inPath.Err
	}
	return problem.Err
}
