package model

import (
	"slices"
	"strings"
)

// mergeReleases makes one release of each version, however many headings and files name it.
func mergeReleases(read []*Release) []*Release {
	var merged []*Release
	known := map[string]*Release{}
	for _, labelsOnly := range []bool{false, true} {
		for _, release := range read {
			if release.LabelsOnly != labelsOnly {
				continue
			}
			key := strings.ToLower(release.Package) + "@" + release.Version.Canonical()
			switch first := known[key]; {
			case first == nil:
				known[key] = release
				merged = append(merged, release)
			case labelsOnly && !first.LabelsOnly:
				first.takeLabels(release)
			default:
				first.absorb(release)
			}
		}
	}
	return merged
}

func (r *Release) absorb(repeat *Release) {
	if r.Date.IsZero() {
		r.Date = repeat.Date
	}
	// A heading with a date shows that the release came out after the other was written.
	r.Pending = r.Pending && (repeat.Pending || repeat.Date.IsZero()) || repeat.Pending && r.Date.IsZero()
	r.Doubts = append(r.Doubts, repeat.Doubts...)
	r.Yanked = r.Yanked || repeat.Yanked
	if repeat.File == r.File {
		r.Notes = append(r.Notes, repeat.Notes...)
		return
	}
	// Two files may hold the same release, as a copy and its original do.
	have := map[wording]bool{}
	for _, note := range r.Notes {
		have[wordingOf(note)] = true
	}
	for _, note := range repeat.Notes {
		if !have[wordingOf(note)] {
			r.Notes = append(r.Notes, note)
		}
	}
}

func (r *Release) takeLabels(labelled *Release) {
	byNumber := map[int]*Note{}
	for _, note := range labelled.Notes {
		for _, pr := range note.PRs {
			byNumber[pr.Number] = note
		}
	}
	for _, note := range r.Notes {
		for _, pr := range note.PRs {
			if labels := byNumber[pr.Number]; labels != nil {
				note.takeKinds(labels)
				note.SIGs = union(note.SIGs, labels.SIGs)
				note.Areas = union(note.Areas, labels.Areas)
				note.Links = union(note.Links, labels.Links)
			}
		}
	}
}

// union never writes to have's array, which notes under one heading share.
func union[T comparable](have, more []T) []T {
	for _, item := range more {
		if !slices.Contains(have, item) {
			have = append(slices.Clip(have), item)
		}
	}
	return have
}
