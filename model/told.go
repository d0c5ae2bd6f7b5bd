package model

import "slices"

// HasOwnNotes reports whether the release has notes that tell of all of it.
// A guide or a difference of APIs tells only of a part, so with those alone the release is still unread.
func (r *Release) HasOwnNotes() bool {
	return slices.ContainsFunc(r.Notes, func(note *Note) bool { return note.Origin.tellsOfAll() })
}
