// Package fold makes a library: it merges the releases that are one version, and tells which notes are one change.
//
// Notes need a shared CVE, dependency move or PR, and mostly the same words too; or only the same words, where the
// releases look like a backport.
//
// A wrong fold hides a change under "You already have", which is worse than a missed one. So citing the same number
// is never enough, and two notes of one release fold only if their words are the same.
package fold

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/layout"
)

// Library merges the releases read from a project's files, and takes them over.
func Library(read []*model.Release) *model.Library {
	settlePackages(read)
	releases := mergeReleases(read)
	sortNewestFirst(releases)
	markLabelled(releases, read)
	library := model.NewLibrary(releases)
	library.Branched = keepsBranches(read)
	library.Changes = changesOf(library)
	return library
}

// markLabelled marks the releases for which labels were read.
func markLabelled(merged, read []*model.Release) {
	labelled := map[string]bool{}
	for _, release := range read {
		if release.LabelsOnly {
			labelled[release.Version.Canonical()] = true
		}
	}
	for _, release := range merged {
		release.Labelled = len(labelled) > 0 && labelled[release.Version.Canonical()]
	}
}

// settlePackages drops a name that is only the project's own, and makes areas of the others.
func settlePackages(releases []*model.Release) {
	names := map[string]bool{}
	for _, release := range releases {
		if release.Package != "" {
			names[strings.ToLower(release.Package)] = true
		}
	}
	for _, release := range releases {
		if len(names) < 2 || release.Package == "" {
			release.Package = ""
			continue
		}
		area := []string{strings.ToLower(release.Package)}
		for _, note := range release.Notes {
			note.Areas = union(note.Areas, area)
		}
	}
}

// keepsBranches looks for "Changelog since" headings, or for one file a line. One file a release is a plain history.
func keepsBranches(releases []*model.Release) bool {
	saysSo := func(release *model.Release) bool { return release.Branched || release.LabelsOnly }
	if slices.ContainsFunc(releases, saysSo) {
		return true
	}
	firstOfFile := map[*model.File]*model.Release{}
	withPatches := map[*model.File]bool{}
	lines := map[string]bool{}
	for _, release := range releases {
		if release.Version.Places() == 0 || release.File != nil && release.File.Published {
			continue
		}
		first := cmp.Or(firstOfFile[release.File], release)
		if !first.SharesLine(release) || release.Package != "" || isCurrentFile(release.File) {
			return false
		}
		if first.Version.Number(2) != release.Version.Number(2) {
			withPatches[release.File] = true
		}
		firstOfFile[release.File] = first
		lines[release.Line()] = true
	}
	// The newest lines may have no patch releases yet.
	return len(lines) > 1 && 3*len(withPatches) >= len(firstOfFile)
}

// isCurrentFile accepts a CHANGELOG.md with no line in its path. The files beside it are archives of one history.
func isCurrentFile(file *model.File) bool {
	if file == nil || !layout.IsUsualName(file.Base()) {
		return false
	}
	folder := path.Base(path.Dir(filepath.ToSlash(file.Name)))
	_, isOfLine := model.ParseVersion(folder)
	return !isOfLine
}

// sortNewestFirst orders by version. Packages' numbers say nothing of each other, so there dates lead.
func sortNewestFirst(releases []*model.Release) {
	slices.SortStableFunc(releases, func(a, b *model.Release) int { return b.Version.Compare(a.Version) })
	if !slices.ContainsFunc(releases, func(r *model.Release) bool { return r.Package != "" }) {
		return
	}
	// A release counts as no later than its package's higher versions, which keeps each package in order.
	const latest = "9999"
	days := map[*model.Release]string{}
	bounds := map[string]string{}
	for _, release := range releases {
		bound := cmp.Or(bounds[release.Package], latest)
		days[release] = min(cmp.Or(release.Day(), bound), bound)
		bounds[release.Package] = days[release]
	}
	slices.SortStableFunc(releases, func(a, b *model.Release) int { return strings.Compare(days[b], days[a]) })
}
