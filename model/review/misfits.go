package review

import (
	"path/filepath"
	"slices"

	"changelens/model"
	"changelens/model/ecosystem"
	"changelens/model/ecosystem/installed"
	"changelens/model/ecosystem/lock"
	"changelens/model/ecosystem/settings"
	"changelens/model/impact"
	"changelens/model/usage"
	"changelens/model/usage/code/trace"
	"changelens/model/usage/fit"
)

// This file checks the checkout's code against the installed copy of each new version.

// installedQuery gives the zero value where there is no such copy, or its code cannot be read.
func (r *reader) installedQuery(d *Dependency, found installed.Copy) fit.Query {
	if d.Step == lock.Downgrade {
		found = r.finders[d.projects[0]].Find(d.move.New)
	}
	offered := ecosystem.Exports(d.ecosystem, d.move.New, found)
	if offered == nil {
		return fit.Query{}
	}
	return fit.Query{
		Family:  trace.Family(d.inCode.Language),
		Imports: d.inCode.Imports,
		Copy:    offered,
		Serves:  func(file string) bool { return r.review.hasMoveFor(file, &d.Bump) },
	}
}

// hasMoveFor reports whether the nearest project above a file is one with the move. An example with a lock file of its
// own may be on any version.
func (r *Review) hasMoveFor(file string, bump *Bump) bool {
	for _, folder := range settings.Upwards(filepath.Dir(file)) {
		if slices.ContainsFunc(bump.projects, func(at *project) bool { return at.path == folder }) {
			return true
		}
		if r.locked()[lockedFolder{bump.Ecosystem, folder}] {
			return false
		}
	}
	return false
}

// lockedFolder is a project with a lock file of an ecosystem, changed or not.
type lockedFolder struct {
	ecosystem lock.Ecosystem
	path      string
}

func lockedFolders(files []string) map[lockedFolder]bool {
	folders := map[lockedFolder]bool{}
	for _, file := range files {
		if file = filepath.ToSlash(file); ecosystem.IsLockFile(file) {
			folders[lockedFolder{ecosystem.OfLockFile(file), filepath.FromSlash(ecosystem.ProjectOf(file))}] = true
		}
	}
	return folders
}

// withMisfits takes dependencies from before a scan and after it. It gives those that the code does not fit, with notes
// on that, and the files in which anything of theirs was found.
func withMisfits(before, after []*Dependency, scan *usage.Scan) (unfit []*Dependency, files map[string]bool) {
	files = map[string]bool{}
	for i, d := range before {
		uses := after[i].untold(scan.Found[i].Unfit)
		if len(uses) == 0 {
			continue
		}
		unfit = append(unfit, d.withNotesOn(uses))
		for _, file := range scan.Found[i].Files() {
			files[file] = true
		}
	}
	return unfit, files
}

// untold leaves out the lines that a note is known to break, since that tells more of why.
func (d *Dependency) untold(uses []usage.UnfitUse) []usage.UnfitUse {
	if len(uses) == 0 {
		return nil
	}
	told := d.brokenPlaces()
	return slices.DeleteFunc(slices.Clone(uses), func(use usage.UnfitUse) bool {
		_, isTold := slices.BinarySearchFunc(told, use.Place, usage.Place.CompareLines)
		return isTold
	})
}

// withNotesOn gives the dependency with a note in its plan for each misfit.
func (d *Dependency) withNotesOn(uses []usage.UnfitUse) *Dependency {
	next := d.withoutCopy()
	if d.installed.Copy.Open != nil { // it overrules notes in the next search too
		next.installed = d.installed
	}
	next.misfits = impact.MisfitsAmong(uses, d.To)
	file := &model.File{Name: d.Name + "@" + d.To}
	notes := make([]*model.Note, len(next.misfits))
	for i, misfit := range next.misfits {
		notes[i] = misfit.Note()
		notes[i].File = file
	}
	if err := next.planWith(notes); err != nil {
		next.misfits = nil
		next.Cautions = slices.Concat(d.Cautions, model.NotesMissing.Caution(
			"Your code does not fit its installed copy: "+notes[0].Text))
		next.Verdict = next.verdict()
		return next
	}
	if next.Status == None {
		const checked = "Only the names and calls in your code were checked, and they tell nothing of its behaviour. "
		next.restOnCode("No notes; your code checked", checked)
	}
	next.release = releaseOf(next)
	return next
}
