package app

import (
	"maps"
	"slices"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/search"
	"changelens/ui/internal/app/saved"
)

// Reading is a review of dependencies as far as it has been read, with the user's marks. It is never modified.
type Reading struct {
	// Review is nil until the lock files have been compared, and if Err says why they cannot be.
	*review.Review
	Err        error
	Disclosure review.Disclosure
	Kept       *saved.Review
	notes      map[notesKey]boundNotes
	isWhole    bool
	// newlyUnplaced are the marks that this reading was the first to find no note for.
	newlyUnplaced []saved.Unplaced
}

type boundNotes struct {
	marks *saved.Marks
	index *search.Index
}

// MarksOf gives the marks on a dependency's notes.
func (r Reading) MarksOf(d *review.Dependency) *saved.Marks { return r.notesOf(d).marks }

// IndexOf gives nil for a dependency with no notes.
func (r Reading) IndexOf(d *review.Dependency) *search.Index { return r.notesOf(d).index }

func (r Reading) notesOf(d *review.Dependency) boundNotes { return r.notes[notesKeyOf(d)] }

// HasUnread reports whether some notes, or the checkout's code, are still to be read. Verdicts may change until then.
func (r Reading) HasUnread() bool { return !r.isWhole }

// notesKey tells the notes of two moves of one package standalone.
type notesKey struct {
	of      string
	library *model.Library
}

func notesKeyOf(d *review.Dependency) notesKey { return notesKey{d.Package(), d.Library} }

// with gives the reading of another review. It takes time for each dependency that is new to it.
func (r Reading) with(newer *review.Review) Reading {
	known := r.notes
	r.Review = newer
	r.notes = map[notesKey]boundNotes{}
	maps.Copy(r.notes, known)
	for _, d := range newer.Shown {
		if _, isBound := r.notes[notesKeyOf(d)]; !isBound && d.Plan != nil {
			marks, lost := r.Kept.Bind(d.Package(), d.Library)
			r.notes[notesKeyOf(d)] = boundNotes{marks, search.NewIndex(d.Library)}
			// The releases of an earlier bump are not expected in this one's notes.
			r.newlyUnplaced = slices.Concat(r.newlyUnplaced, slices.DeleteFunc(lost, saved.Unplaced.IsAbsent))
		}
	}
	return r
}

// completedBy is with for a review that has been read to the end.
func (r Reading) completedBy(read *review.Review) Reading {
	r = r.with(read)
	r.isWhole = true
	r.Disclosure = read.Disclosure()
	return r
}
