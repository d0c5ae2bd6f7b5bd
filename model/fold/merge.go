package fold

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"changelens/model"
)

// mergeReleases makes one release of each version, however many headings and files name it.
func mergeReleases(read []*model.Release) []*model.Release {
	var merged []*model.Release
	known := make(map[string]*merger, len(read))
	for _, labelsOnly := range []bool{false, true} {
		for _, release := range read {
			if release.LabelsOnly != labelsOnly {
				continue
			}
			key := strings.ToLower(release.Package) + "@" + release.Version.Canonical()
			switch first := known[key]; {
			case first == nil:
				known[key] = &merger{Release: release}
				merged = append(merged, release)
			case labelsOnly && !first.LabelsOnly:
				takeLabels(first.Release, release)
			default:
				first.absorb(release)
			}
		}
	}
	return merged
}

// merger is a release that takes in its repeats.
type merger struct {
	*model.Release
	// have holds the release's first so many notes, by their words.
	have    map[model.Fingerprint]*model.Note
	indexed int
}

func (m *merger) absorb(repeat *model.Release) {
	if m.Date.IsZero() {
		m.Date = repeat.Date
	}
	// A heading with a date shows that the release came out after the other was written.
	stillPending := m.Pending && (repeat.Pending || repeat.Date.IsZero())
	m.Pending = stillPending || repeat.Pending && m.Date.IsZero()
	m.Doubts = append(m.Doubts, repeat.Doubts...)
	m.Yanked = m.Yanked || repeat.Yanked
	if m.File != repeat.File && !m.SaysNothing() && isStub(repeat) {
		return
	}
	if m.File != repeat.File && isStub(m.Release) && !repeat.SaysNothing() && len(repeat.Notes) > 0 {
		m.giveWayTo(repeat)
	}
	added := m.newNotes(repeat)
	m.Notes = append(m.Notes, added...)
	// A page is whole sections. The notes that a copy adds are put at its end later.
	if len(added) == len(repeat.Notes) && (len(added) > 0 || m.File == repeat.File) {
		for _, piece := range repeat.Written.Pieces() {
			m.Written.Add(piece)
		}
	}
}

// isStub reports whether a release has no notes, or only ones that say where they are.
func isStub(release *model.Release) bool {
	fromElsewhere := func(note *model.Note) bool { return note.Origin != model.FromChangelog }
	return release.SaysNothing() && !slices.ContainsFunc(release.Notes, fromElsewhere)
}

// giveWayTo empties a stub, for the release that it points to.
func (m *merger) giveWayTo(told *model.Release) {
	m.Notes = nil
	m.Written = model.Section{}
	m.have = nil
	m.indexed = 0
	if told.Notes[0].Origin == model.FromChangelog {
		m.File = told.File
		m.HeadingLine = told.HeadingLine
		m.Title = cmp.Or(told.Title, m.Title)
	}
}

// newNotes leaves out those that the release has: a section may be there twice, or in a copy of the file.
func (m *merger) newNotes(repeat *model.Release) []*model.Note {
	if m.Version.IsDate() && repeat.File == m.File {
		return repeat.Notes // a log heads each commit with its day
	}
	if m.have == nil {
		m.have = map[model.Fingerprint]*model.Note{}
	}
	for ; m.indexed < len(m.Notes); m.indexed++ {
		m.have[m.Notes[m.indexed].Fingerprint()] = m.Notes[m.indexed]
	}
	var added []*model.Note
	matched := map[*model.Note]bool{}
	for _, note := range repeat.Notes {
		if twin := m.have[note.Fingerprint()]; twin != nil && !citeOtherPRs(twin, note) {
			matched[twin] = true
			twin.Areas = union(twin.Areas, note.Areas)
		} else {
			added = append(added, note)
		}
	}
	if inOtherMarkup(m.File, repeat.File) {
		unmatched := slices.DeleteFunc(slices.Clone(m.Notes), func(note *model.Note) bool { return matched[note] })
		return withoutRewordings(added, unmatched)
	}
	return added
}

func citeOtherPRs(a, b *model.Note) bool {
	return len(a.PRs) > 0 && len(b.PRs) > 0 && a.PRs[0].Number != b.PRs[0].Number
}

// inOtherMarkup reports whether two files differ only in their extensions, as CHANGELOG.md and CHANGELOG.rst do.
func inOtherMarkup(a, b *model.File) bool {
	if a == nil || b == nil || a.Base() == b.Base() {
		return false
	}
	stem := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
	return strings.EqualFold(stem(a.Base()), stem(b.Base()))
}

// withoutRewordings drops the notes of a converted copy, in which links and titles leave other words in the text.
func withoutRewordings(notes, originals []*model.Note) []*model.Note {
	const mostCompared = 200
	if len(notes) == 0 || len(originals) > mostCompared {
		return notes
	}
	words := make([]stems, len(originals))
	for i, original := range originals {
		words[i] = stemsOf(original.Text)
	}
	return slices.DeleteFunc(notes, func(note *model.Note) bool {
		own := stemsOf(note.Text)
		for i, original := range originals {
			asUrgent := note.Kinds&model.UrgentKinds&^original.Kinds == 0
			if asUrgent && own.likeness(words[i]) >= minLikeness && !citeOtherPRs(note, original) {
				words[i] = nil // it has one twin at most
				return true
			}
		}
		return false
	})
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
	stated := (note.Stated() | other.Stated()) &^ unknown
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
