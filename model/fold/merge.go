package fold

import (
	"slices"
	"strings"

	"changelens/model"
)

// mergeReleases makes one release of each version, however many headings and files name it.
func mergeReleases(read []*model.Release) []*model.Release {
	var merged []*model.Release
	known := map[string]*model.Release{}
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
				takeLabels(first, release)
			default:
				absorb(first, release)
			}
		}
	}
	return merged
}

func absorb(r, repeat *model.Release) {
	if r.Date.IsZero() {
		r.Date = repeat.Date
	}
	// A heading with a date shows that the release came out after the other was written.
	stillPending := r.Pending && (repeat.Pending || repeat.Date.IsZero())
	r.Pending = stillPending || repeat.Pending && r.Date.IsZero()
	r.Doubts = append(r.Doubts, repeat.Doubts...)
	r.Yanked = r.Yanked || repeat.Yanked
	if repeat.File == r.File {
		r.Notes = append(r.Notes, repeat.Notes...)
		r.Written = model.SectionOf(slices.Concat(r.Written.Pieces(), repeat.Written.Pieces()))
		return
	}
	// Two files may hold the same release, as a copy and its original do.
	have := map[model.Fingerprint]bool{}
	for _, note := range r.Notes {
		have[note.Fingerprint()] = true
	}
	for _, note := range repeat.Notes {
		if !have[note.Fingerprint()] {
			r.Notes = append(r.Notes, note)
		}
	}
}

func takeLabels(r, labelled *model.Release) {
	byNumber := map[int]*model.Note{}
	for _, note := range labelled.Notes {
		for _, pr := range note.PRs {
			byNumber[pr.Number] = note
		}
	}
	for _, note := range r.Notes {
		for _, pr := range note.PRs {
			if labels := byNumber[pr.Number]; labels != nil {
				takeKinds(note, labels)
				note.SIGs = union(note.SIGs, labels.SIGs)
				note.Areas = union(note.Areas, labels.Areas)
				note.Links = union(note.Links, labels.Links)
			}
		}
	}
}

// takeKinds adds the kinds of another copy of the note. What either states is not inferred, and puts an end to guesses.
func takeKinds(note, other *model.Note) {
	unknown := model.KindsOf(model.Other)
	stated := (note.Kinds&^note.Inferred | other.Kinds&^other.Inferred) &^ unknown
	inferred := note.Inferred | other.Inferred&model.UrgentKinds
	if stated != 0 {
		inferred &= model.UrgentKinds
	}
	note.Kinds = unknown.With(stated | inferred)
	note.Inferred = inferred &^ stated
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
