package model

import "slices"

// Library is a project's releases with their notes folded into changes. Package fold makes it, and it is never modified.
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

// NewLibrary ranks releases that are merged and sorted, and lists their notes. It has no changes yet.
func NewLibrary(newestFirst []*Release) *Library {
	count := 0
	for _, release := range newestFirst {
		count += len(release.Notes)
	}
	library := &Library{Releases: newestFirst}
	library.Notes = slices.Grow(library.Notes, count)
	for rank, release := range newestFirst {
		release.rank = rank
		release.Written = release.Written.holding(release.Notes)
		for _, note := range release.Notes {
			note.Release = release
		}
		library.Notes = appendByKind(library.Notes, release.Notes)
	}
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
