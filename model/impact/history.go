package impact

import (
	"slices"

	"changelens/model"
	"changelens/model/wording/subject"
)

// This file holds what one note says of a thing in code against what later notes do.

// telling is a note, and the path by which it names a thing or a member of it.
type telling struct {
	note *model.Note
	path []string
	fate subject.Fate
	// isOfMember says that the note is about something which belongs to the thing.
	isOfMember bool
}

func (c *codeIndex) tell(found subject.Subject, note *model.Note) {
	if found.Guess {
		return
	}
	c.tellings[found.Name()] = append(c.tellings[found.Name()], telling{note, found.Path, found.Fate, false})
	if owners := found.Owners(); len(owners) > 0 {
		owner := owners[len(owners)-1]
		c.tellings[owner] = append(c.tellings[owner], telling{note, owners, found.Fate, true})
	}
}

// toldAfter gives what the releases after a note's, up to the target, say of its subject.
func (a *assessor) toldAfter(note *model.Note, sought subject.Subject) []telling {
	var later []telling
	for _, told := range a.code().tellings[sought.Name()] {
		version := told.note.Release.Version
		isLater := version.Compare(note.Release.Version) > 0 && version.Compare(a.To.Version) <= 0
		// Many classes have a method of one name.
		isSame := slices.Equal(told.path, sought.Path) || sought.IsType() && endAlike(told.path, sought.Path)
		if isLater && isSame && a.isOfPackage(told.note) {
			later = append(later, told)
		}
	}
	return later
}

// comesBack reports whether a later note of the move restores what a note has removed.
func (a *assessor) comesBack(removed subject.Subject, removal *model.Note) bool {
	return slices.ContainsFunc(a.code().restored[removed.Name()], func(back restoration) bool {
		isLater := back.note.Release.Version.Compare(removal.Release.Version) > 0
		return isLater && a.gained[back.note.Change] != nil && endAlike(back.path, removed.Path)
	})
}

// livesOn reports whether later releases go on to mend or extend a thing, so that its end was likely misread.
// What has moved lives on elsewhere, and the name of an option may be many functions'.
func (a *assessor) livesOn(removed subject.Subject, removal *model.Note) bool {
	const enough = 2
	isNamed := removed.Sort == subject.Name || removed.Sort == subject.Function
	if !isNamed || removed.MovedTo != nil || removed.Exact {
		return false
	}
	alive := map[*model.Change]bool{}
	for _, told := range a.toldAfter(removal, removed) {
		if told.fate == subject.Removed && !told.isOfMember {
			return false
		}
		if told.note.Change.Kinds()&announcesEnd == 0 {
			alive[told.note.Change] = true
		}
	}
	return len(alive) >= enough
}

var announcesEnd = model.KindsOf(model.ActionRequired, model.Removal, model.Deprecation)

// endAlike reports whether the shorter of two paths is the end of the other.
func endAlike(one, other []string) bool {
	shared := min(len(one), len(other))
	return slices.Equal(one[len(one)-shared:], other[len(other)-shared:])
}
