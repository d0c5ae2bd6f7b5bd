package download

import (
	"slices"

	"changelens/model"
	"changelens/model/source/internal/reading"
	"changelens/model/source/store"
)

// Loss is what a refresh lacks, beside the kept copy.
type Loss struct {
	// Gone are no longer listed. Emptied are, but without all or a good part of their notes.
	Gone, Emptied []*model.Release
}

func (l Loss) isNone() bool { return len(l.Gone) == 0 && len(l.Emptied) == 0 }

// weight is how much some releases say.
type weight struct{ notes, bytes int }

func (w *weight) add(other weight) {
	w.notes += other.notes
	w.bytes += other.bytes
}

func weightOf(notes []*model.Note) weight {
	w := weight{notes: len(notes)}
	for _, note := range notes {
		w.bytes += len(note.Text)
	}
	return w
}

// isGoodPartOf tells a loss from mending, which rewords notes and drops one here and there.
func (w weight) isGoodPartOf(whole weight) bool {
	const paragraph = 200
	switch {
	case w.notes > 0 && w.notes == whole.notes:
		return true
	case w.notes >= 2 && 2*w.notes >= whole.notes:
		return true
	case w.notes >= 3 && 3*w.notes >= whole.notes:
		return true
	}
	return w.bytes >= paragraph && 2*w.bytes >= whole.bytes
}

// LossBetween compares two readings. A note that has only moved to another release is not lost.
func LossBetween(before, after []*model.Release) Loss {
	notesNow := map[string][]*model.Note{}
	for _, release := range after {
		for _, name := range slices.Compact([]string{release.Package, ""}) {
			key := reading.Key(name, release.Version)
			notesNow[key] = append(notesNow[key], release.Notes...)
		}
	}
	vanished := vanishedTexts(before, after)
	var found Loss
	var thinner []*model.Release
	var allBefore, allLost weight
	for _, release := range before {
		notes, listed := notesNow[reading.Key(release.Package, release.Version)]
		if !listed {
			found.Gone = append(found.Gone, release)
			continue
		}
		was := weightOf(release.Notes)
		now := weightOf(notes)
		stillStands := func(note *model.Note) bool { return !vanished[note.Text] }
		missed := weightOf(slices.DeleteFunc(slices.Clone(release.Notes), stillStands))
		lost := weight{notes: min(missed.notes, was.notes-now.notes), bytes: min(missed.bytes, was.bytes-now.bytes)}
		if lost.bytes <= 0 && len(notes) > 0 || missed.notes == 0 {
			continue
		}
		thinner = append(thinner, release)
		allBefore.add(was)
		allLost.add(lost)
		if lost.isGoodPartOf(was) {
			found.Emptied = append(found.Emptied, release)
		}
	}
	if allLost.isGoodPartOf(allBefore) { // each has lost a little
		found.Emptied = thinner
	}
	return found
}

// vanishedTexts gives the notes' texts that stand less often than they did.
func vanishedTexts(before, after []*model.Release) map[string]bool {
	counts := map[string]int{}
	for _, release := range before {
		for _, note := range release.Notes {
			counts[note.Text]++
		}
	}
	for _, release := range after {
		for _, note := range release.Notes {
			counts[note.Text]--
		}
	}
	vanished := map[string]bool{}
	for text, count := range counts {
		vanished[text] = count > 0
	}
	return vanished
}

// lossOfFiles compares the fresh files with the kept ones.
// Those that are in both are read only if the others lack something.
func (j *Job) lossOfFiles(fresh store.FileSet) Loss {
	replaced, _ := apart(j.Kept.Files, fresh.Files)
	if len(replaced) == 0 {
		return Loss{}
	}
	var before []*model.Release
	for _, file := range replaced {
		before = append(before, j.ReleasesIn(file)...)
	}
	changed, same := apart(fresh.Files, j.Kept.Files)
	after := j.wholeReleasesIn(changed)
	if j.Needed(LossBetween(before, after)).isNone() {
		return Loss{}
	}
	return j.Needed(LossBetween(before, append(after, j.wholeReleasesIn(same)...)))
}

// Needed leaves out what a package's move does not span.
func (j *Job) Needed(all Loss) Loss {
	isOutside := func(release *model.Release) bool { return j.OnlyMove && !j.Move.Spans(release.Version) }
	return Loss{Gone: slices.DeleteFunc(all.Gone, isOutside), Emptied: slices.DeleteFunc(all.Emptied, isOutside)}
}

// wholeReleasesIn leaves out the last release of a file that was cut, since the cut is somewhere in it.
func (j *Job) wholeReleasesIn(files []store.File) []*model.Release {
	var all []*model.Release
	for _, file := range files {
		releases := j.ReleasesIn(file)
		if file.EndsEarly && len(releases) > 0 {
			releases = releases[:len(releases)-1]
		}
		all = append(all, releases...)
	}
	return all
}

// apart divides files into those whose content is not among the others, and those whose content is.
func apart(files, others []store.File) (own, shared []store.File) {
	known := map[string]bool{}
	for _, other := range others {
		known[other.SHA256] = true
	}
	for _, file := range files {
		if known[file.SHA256] {
			shared = append(shared, file)
		} else {
			own = append(own, file)
		}
	}
	return own, shared
}
