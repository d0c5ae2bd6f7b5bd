package source

import (
	"slices"
	"strings"

	"changelens/model"
)

// lostBy gives the labels of the releases that the kept files have and the fresh ones lack.
// Files that are in both are only read if a release has left one of the others.
func (f *fetcher) lostBy(fresh fileSet) []string {
	gone, _ := apart(f.kept.Files, fresh.Files)
	changed, same := apart(fresh.Files, f.kept.Files)
	var lost []*model.Release
	for _, file := range gone {
		lost = append(lost, f.releasesIn(file)...)
	}
	if f.wanted != nil {
		lost = slices.DeleteFunc(lost, func(r *model.Release) bool { return !f.wanted.spans(r.Version) })
	}
	for _, file := range slices.Concat(changed, same) {
		if len(lost) == 0 {
			return nil
		}
		releases, present := f.releasesIn(file), map[string]bool{}
		if file.doubtful && len(releases) > 0 {
			releases = releases[:len(releases)-1] // the cut is somewhere in it
		}
		for _, release := range releases {
			present[keyOf(release.Package, release.Version)], present[keyOf("", release.Version)] = true, true
		}
		lost = slices.DeleteFunc(lost, func(r *model.Release) bool { return present[keyOf(r.Package, r.Version)] })
	}
	slices.SortStableFunc(lost, func(a, b *model.Release) int { return b.Version.Compare(a.Version) })
	var labels []string
	for _, release := range lost {
		labels = append(labels, release.Label())
	}
	return slices.Compact(labels)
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

// releasesIn gives the numbered releases that are out, without their notes.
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
			releases = append(releases, &model.Release{Version: release.Version, Package: release.Package})
		}
	}
	return releases
}

func keyOf(name string, version model.Version) string {
	return strings.ToLower(name) + "@" + version.Canonical()
}
