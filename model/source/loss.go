package source

import (
	"slices"
	"strings"

	"changelens/model"
)

// loss is what a refresh lacks, beside the kept copy.
type loss struct {
	// gone are no longer listed. emptied are, but without all or a good part of their notes.
	gone, emptied []*model.Release
}

func (l loss) isNone() bool { return len(l.gone) == 0 && len(l.emptied) == 0 }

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

// lossBetween compares two readings. A note that has only moved to another release is not lost.
func lossBetween(before, after []*model.Release) loss {
	notesNow := map[string][]*model.Note{}
	for _, release := range after {
		for _, key := range slices.Compact([]string{keyOf(release.Package, release.Version), keyOf("", release.Version)}) {
			notesNow[key] = append(notesNow[key], release.Notes...)
		}
	}
	vanished := vanishedTexts(before, after)
	var found loss
	var thinner []*model.Release
	var allBefore, allLost weight
	for _, release := range before {
		notes, listed := notesNow[keyOf(release.Package, release.Version)]
		if !listed {
			found.gone = append(found.gone, release)
			continue
		}
		was, now := weightOf(release.Notes), weightOf(notes)
		missed := weightOf(slices.DeleteFunc(slices.Clone(release.Notes), func(n *model.Note) bool { return !vanished[n.Text] }))
		lost := weight{notes: min(missed.notes, was.notes-now.notes), bytes: min(missed.bytes, was.bytes-now.bytes)}
		if lost.bytes <= 0 && len(notes) > 0 || missed.notes == 0 {
			continue
		}
		thinner = append(thinner, release)
		allBefore.add(was)
		allLost.add(lost)
		if lost.isGoodPartOf(was) {
			found.emptied = append(found.emptied, release)
		}
	}
	if allLost.isGoodPartOf(allBefore) { // each has lost a little
		found.emptied = thinner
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

// labelsOf names releases, the newest first.
func labelsOf(releases []*model.Release) []string {
	releases = slices.Clone(releases)
	slices.SortStableFunc(releases, func(a, b *model.Release) int { return b.Version.Compare(a.Version) })
	var labels []string
	for _, release := range releases {
		labels = append(labels, release.Label())
	}
	return slices.Compact(labels)
}

// lossOfFiles compares the fresh files with the kept ones. Those that are in both are read only if the others lack something.
func (f *fetcher) lossOfFiles(fresh fileSet) loss {
	replaced, _ := apart(f.kept.Files, fresh.Files)
	if len(replaced) == 0 {
		return loss{}
	}
	var before []*model.Release
	for _, file := range replaced {
		before = append(before, f.releasesIn(file)...)
	}
	changed, same := apart(fresh.Files, f.kept.Files)
	after := f.wholeReleasesIn(changed)
	if f.wantedOf(lossBetween(before, after)).isNone() {
		return loss{}
	}
	return f.wantedOf(lossBetween(before, append(after, f.wholeReleasesIn(same)...)))
}

// wantedOf leaves out what a package's move does not span.
func (f *fetcher) wantedOf(all loss) loss {
	isOutside := func(release *model.Release) bool { return f.wanted != nil && !f.wanted.spans(release.Version) }
	return loss{gone: slices.DeleteFunc(all.gone, isOutside), emptied: slices.DeleteFunc(all.emptied, isOutside)}
}

// wholeReleasesIn leaves out the last release of a file that was cut, since the cut is somewhere in it.
func (f *fetcher) wholeReleasesIn(files []keptFile) []*model.Release {
	var all []*model.Release
	for _, file := range files {
		releases := f.releasesIn(file)
		if file.doubtful && len(releases) > 0 {
			releases = releases[:len(releases)-1]
		}
		all = append(all, releases...)
	}
	return all
}

// apart divides files into those whose content is not among the others, and those whose content is.
func apart(files, others []keptFile) (own, shared []keptFile) {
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

// releasesIn gives the numbered releases that are out.
func (f *fetcher) releasesIn(file keptFile) []*model.Release {
	if file.Role == pointer {
		return nil
	}
	content, err := f.store.content(file)
	if err != nil {
		return nil
	}
	var releases []*model.Release
	for _, release := range read(file.model(), content).releases {
		if release.Version.Places() > 0 && !release.Pending {
			releases = append(releases, release)
		}
	}
	return releases
}

func keyOf(name string, version model.Version) string {
	return strings.ToLower(name) + "@" + version.Canonical()
}
