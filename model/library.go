package model

import (
	"cmp"
	"slices"
	"strings"
)

// Library is a project's releases with their notes folded into changes. It is never modified.
type Library struct {
	// Releases run newest first.
	Releases []*Release
	// Notes run by release, then by kind, then in file order.
	Notes []*Note
	// Changes run in the order of their first notes.
	Changes []*Change
	// Branched says that the project keeps a release branch for each line.
	Branched bool
}

// NewLibrary merges the releases read from a project's files, and takes them over.
func NewLibrary(read []*Release) *Library {
	settlePackages(read)
	library := &Library{Releases: mergeReleases(read), Branched: keepsBranches(read)}
	sortNewestFirst(library.Releases)
	labelled := map[string]bool{}
	for _, release := range read {
		if release.LabelsOnly {
			labelled[release.Version.Canonical()] = true
		}
	}
	count := 0
	for _, release := range library.Releases {
		count += len(release.Notes)
	}
	library.Notes = slices.Grow(library.Notes, count)
	for rank, release := range library.Releases {
		release.rank, release.Labelled = rank, len(labelled) > 0 && labelled[release.Version.Canonical()]
		for _, note := range release.Notes {
			note.Release = release
		}
		library.Notes = appendByKind(library.Notes, release.Notes)
	}
	library.Changes = fold(library)
	return library
}

func appendByKind(sorted, notes []*Note) []*Note {
	var present Kinds
	for _, note := range notes {
		present |= KindsOf(note.Kinds.First())
	}
	for kind := range present.All() {
		for _, note := range notes {
			if note.Kinds.First() == kind {
				sorted = append(sorted, note)
			}
		}
	}
	return sorted
}

// settlePackages drops a name that is only the project's own, and makes areas of the others.
func settlePackages(releases []*Release) {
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
func keepsBranches(releases []*Release) bool {
	firstOfFile, lines, withPatches := map[*File]*Release{}, map[string]bool{}, map[*File]bool{}
	oneLineEach := true
	for _, release := range releases {
		if release.Branched || release.LabelsOnly {
			return true
		}
		if release.Version.Places() == 0 || release.File != nil && release.File.Published {
			continue
		}
		first := cmp.Or(firstOfFile[release.File], release)
		if first.Line() != release.Line() || release.Package != "" {
			oneLineEach = false
		}
		if first.Version.Number(2) != release.Version.Number(2) {
			withPatches[release.File] = true
		}
		firstOfFile[release.File], lines[release.Line()] = first, true
	}
	// The newest lines may have no patch releases yet.
	return oneLineEach && len(lines) > 1 && 3*len(withPatches) >= len(firstOfFile)
}

// sortNewestFirst orders by version. Packages' numbers say nothing of each other, so there dates lead.
func sortNewestFirst(releases []*Release) {
	slices.SortStableFunc(releases, func(a, b *Release) int { return b.Version.Compare(a.Version) })
	if !slices.ContainsFunc(releases, func(r *Release) bool { return r.Package != "" }) {
		return
	}
	// A release counts as no later than its package's higher versions, which keeps each package in order.
	const latest = "9999"
	days, bounds := map[*Release]string{}, map[string]string{}
	for _, release := range releases {
		bound := cmp.Or(bounds[release.Package], latest)
		days[release] = min(cmp.Or(release.Day(), bound), bound)
		bounds[release.Package] = days[release]
	}
	slices.SortStableFunc(releases, func(a, b *Release) int { return strings.Compare(days[b], days[a]) })
}
