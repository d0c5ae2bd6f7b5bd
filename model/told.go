package model

import "slices"

// HasOwnNotes reports whether the release has notes that tell of all of it.
// A guide or a difference of APIs tells only of a part, so with those alone the release is still unread.
func (r *Release) HasOwnNotes() bool {
	isOwn := func(note *Note) bool { return note.Origin == FromChangelog || note.Origin == FromCommits }
	return slices.ContainsFunc(r.Notes, isOwn)
}
