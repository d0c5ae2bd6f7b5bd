package review

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/module"

	"changelens/model/internal/origin"
	"changelens/model/lockfile"
	"changelens/model/review/internal/installed"
	"changelens/model/review/internal/settings"
	"changelens/model/source"
)

// ends gives the lower pin and the higher, whose copy has the notes of all between.
func (d *Dependency) ends() (low, high lockfile.Pin) {
	if d.Step == lockfile.Downgrade {
		return d.move.New, d.move.Old
	}
	return d.move.Old, d.move.New
}

// copyOf gives the copy of the higher version, or else any other, whose manifest still names the repository.
func (r *reader) copyOf(d *Dependency) installed.Copy {
	low, high := d.ends()
	var other installed.Copy
	for _, pin := range []lockfile.Pin{high, low} {
		for _, at := range d.homes {
			found := r.finders[at].Find(d.Ecosystem, pin)
			if found.Folder != "" && found.Version == high.Version {
				return found
			}
			if other.Folder == "" {
				other = found
			}
		}
	}
	return other
}

func (d *Dependency) locate(found installed.Copy, told string) {
	repository := found.Repository
	if d.Ecosystem == lockfile.Go {
		repository = origin.OfModule(d.Name)
	}
	d.Repository, d.folder = cmp.Or(repository.URL, told), repository.Folder
}

// candidate is a place that may have a dependency's notes.
type candidate struct {
	source source.Source
	// exact says that it was published with the higher version, so that its Unreleased notes are in that version.
	exact bool
	// unsure says that it counts only if it lists the higher version.
	unsure bool
}

func (r *reader) candidates(d *Dependency, found installed.Copy) []candidate {
	var all []candidate
	if d.given != "" {
		all = append(all, candidate{source: source.Source{d.given}})
	}
	_, high := d.ends()
	// A copy of a commit cannot be told from that of another with the same version.
	exact := found.Version == high.Version && high.Revision == ""
	if found.Folder != "" && (found.Version == high.Version || found.Version == "") {
		for _, files := range slices.Concat(found.Changelogs(), r.parentChangelogs(d)) {
			all = append(all, candidate{source: source.Of(files...), exact: exact, unsure: found.Version == ""})
		}
		if file := found.Description(); file != "" {
			all = append(all, candidate{source: source.Of(file), unsure: true})
		}
	}
	if location, err := d.download(); err == nil && r.Loader.IsKept(location) {
		all = append(all, candidate{source: source.Source{location}})
		d.fetched = true
	}
	if d.given.IsRemote() {
		d.fetched = r.Loader.IsKept(d.given)
	}
	return all
}

// parentChangelogs is for a Go sub-module, whose copy lacks its repository's changelog. A module above it that moves alike has it.
func (r *reader) parentChangelogs(d *Dependency) [][]string {
	if d.Ecosystem != lockfile.Go {
		return nil
	}
	_, pin := d.ends()
	prefix, major, _ := module.SplitPathVersion(d.Name)
	for above := path.Dir(prefix); strings.Contains(above, "/"); above = path.Dir(above) {
		parent := Dependency{Ecosystem: d.Ecosystem, Name: above + major, From: d.From, To: d.To}
		if !r.moved[parent.Key()] {
			continue
		}
		if found := r.finders[d.homes[0]].Find(d.Ecosystem, lockfile.Pin{Name: parent.Name, Version: pin.Version}); found.Version == pin.Version {
			return found.Changelogs()
		}
	}
	return nil
}

// findNotes takes the first candidate that covers the move, or else the one that covers most.
func (r *reader) findNotes(ctx context.Context, d *Dependency, found installed.Copy) {
	var best *coverage
	var failures []source.Problem
	for _, c := range r.candidates(d, found) {
		options := source.LoadOptions{}
		if c.source[0] != d.given && !c.source.IsRemote() {
			options.Repository = d.Repository
		}
		loaded, err := r.Loader.LoadWith(ctx, c.source, options)
		if err != nil {
			continue
		}
		loaded.Problems = slices.DeleteFunc(loaded.Problems, d.isBesideThePoint)
		covered := cover(d, loaded.Library, c.exact)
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
		d.Cautions = append(best.cautions, d.Cautions...)
	}
	if d.Plan != nil {
		d.Plan.Cautions = slices.Concat(d.Cautions, d.Plan.Cautions)
		d.Cautions, d.Counts = slices.Clone(d.Plan.Cautions), countsOf(d.Plan)
		if d.Status == Partial {
			d.Plan.Cautions = slices.Insert(d.Plan.Cautions, 0, d.Reason)
		}
	}
	for _, problem := range r.shortened(failures) {
		if d.Status == None && d.Reason == "" {
			d.Reason, d.Shortfall = "Its notes could not be read: "+sentence(problem.Error()), "Notes unreadable"
		} else {
			d.Cautions = append(d.Cautions, "This was not read: "+sentence(problem.Error()))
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
