package saved

import (
	"slices"
	"strings"

	"changelens/model"
)

// finder looks for the notes that stored anchors were made on, in a library that may have been edited since.
type finder struct {
	marks    *Marks
	releases map[string]*model.Release
	// successors are by a pending anchor's Release and After.
	successors map[[2]string]*model.Release
	indexes    map[*model.Release]*releaseIndex
	// credited has the notes of all releases by PR and words. It and the next two are made when first needed.
	credited   map[slot][]*model.Note
	advisories map[string]*model.Note
	format1    *format1Index
}

type releaseIndex struct {
	bySlot  map[slot][]*model.Note
	byWords map[digest][]*model.Note
	// byOthers is keyed by a PR and the sum of its other notes' words.
	byOthers map[slot][]*model.Note
	hasPR    map[int]bool
}

func newFinder(marks *Marks) *finder {
	f := &finder{
		marks: marks, releases: map[string]*model.Release{},
		successors: map[[2]string]*model.Release{}, indexes: map[*model.Release]*releaseIndex{},
	}
	for _, release := range marks.library.Releases {
		f.releases[nameOf(release)] = release
	}
	return f
}

// find gives a mark's note, or why there is none. Only a mark of format 1 can have several.
func (f *finder) find(at anchor, old mark) ([]*model.Note, Cause) {
	if at.Name != "" {
		return f.advisory(at.Name)
	}
	if at.Format1 != "" {
		if f.format1 == nil {
			f.format1 = newFormat1Index(f.marks.library)
		}
		return f.format1.find(at.Format1)
	}
	if at.Heading == digestOf(model.SectionOfCopy) {
		return f.misfit(at)
	}
	cause := Absent
	if release := f.releaseOf(at); release != nil {
		note, why := f.indexOf(release).find(at, old)
		if note != nil {
			return []*model.Note{note}, ""
		}
		cause = why
	}
	if note := f.elsewhere(at); note != nil {
		return []*model.Note{note}, ""
	}
	return nil, cause
}

// misfit takes a note that is not there for no loss: the user's code is not searched yet, or has been mended.
func (f *finder) misfit(at anchor) ([]*model.Note, Cause) {
	if release := f.releaseOf(at); release != nil {
		if same := f.indexOf(release).bySlot[at.slot()]; len(same) > 0 {
			return same[:1], ""
		}
	}
	return nil, Absent
}

// advisory cannot tell a withdrawn advisory from one whose release is not loaded.
func (f *finder) advisory(id string) ([]*model.Note, Cause) {
	if f.advisories == nil {
		f.advisories = map[string]*model.Note{}
		for _, note := range f.marks.library.Notes {
			if note.Advisory != nil {
				f.advisories[note.Advisory.ID] = note
			}
		}
	}
	if note := f.advisories[id]; note != nil {
		return []*model.Note{note}, ""
	}
	return nil, Absent
}

// find tries the surest sign first: the same words in the same place, the only note with the words,
// and then the PR's only changed note.
func (x *releaseIndex) find(at anchor, old mark) (*model.Note, Cause) {
	if copies := x.bySlot[at.slot()]; len(copies) == at.Copies+1 && at.Place >= 0 && at.Place < len(copies) {
		return copies[at.Place], ""
	}
	twins := x.byWords[at.Words]
	if len(twins) == 1 && at.Twins == 0 && mayBeSamePR(at.PR, prOf(twins[0])) {
		return twins[0], ""
	}
	// Once a note has been seen to go, a later one of its PR is no rewording of it.
	mayBeReworded := old.Cause == "" || old.Cause == Absent
	if changed := x.byOthers[slot{pr: at.PR, words: at.Others}]; len(changed) == 1 && mayBeReworded {
		if old.Reviewed && changed[0].Kinds&mustBeRead != 0 {
			return nil, Reworded
		}
		return changed[0], ""
	}
	if len(twins) > 0 || x.hasPR[at.PR] {
		return nil, Unsure
	}
	return nil, Gone
}

// mustBeRead are the kinds of note that a tick on other words must not hide.
var mustBeRead = model.KindsOf(model.ActionRequired, model.Removal, model.Security)

func mayBeSamePR(a, b int) bool { return a == b || a == 0 || b == 0 }

// elsewhere finds a note that has moved to another release. Only its PR and its words together are proof of that.
func (f *finder) elsewhere(at anchor) *model.Note {
	if at.PR == 0 || at.Twins > 0 {
		return nil
	}
	if f.credited == nil {
		f.credited = map[slot][]*model.Note{}
		for _, note := range f.marks.library.Notes {
			if found := f.marks.anchorOf(note); found.PR != 0 {
				key := slot{pr: found.PR, words: found.Words}
				f.credited[key] = append(f.credited[key], note)
			}
		}
	}
	notes := f.credited[slot{pr: at.PR, words: at.Words}]
	isOtherChange := func(note *model.Note) bool { return note.Change != notes[0].Change }
	if len(notes) == 0 || slices.ContainsFunc(notes, isOtherChange) {
		return nil
	}
	return notes[0]
}

// releaseOf gives the release that an anchor's has become, or nil.
// Unreleased becomes whatever follows the release that was the newest; a later Unreleased is another one.
func (f *finder) releaseOf(at anchor) *model.Release {
	named := f.releases[at.Release]
	if !at.Pending || named != nil && !isUnreleased(named) {
		return named
	}
	key := [2]string{at.Release, at.After}
	if _, known := f.successors[key]; !known {
		f.successors[key] = f.successor(at)
	}
	return f.successors[key]
}

func (f *finder) successor(at anchor) *model.Release {
	newer := f.marks.library.Releases
	if at.After != "" {
		after := f.releases[at.After]
		if after == nil {
			return nil
		}
		newer = newer[:after.Rank()]
	}
	inPackage := at.Release[:max(0, strings.LastIndexByte(at.Release, '@'))]
	for _, release := range slices.Backward(newer) {
		mayBeIt := !isPending(release) || nameOf(release) == at.Release || f.releases[at.Release] == nil
		if follows(release, inPackage) && mayBeIt {
			return release
		}
	}
	return nil
}

// releasedBefore names the newest release that is out and older than a pending one. For any other it gives "".
func releasedBefore(library *model.Library, release *model.Release) string {
	if !isPending(release) {
		return ""
	}
	for _, older := range library.Releases[release.Rank()+1:] {
		if follows(older, release.Package) && !isPending(older) {
			return nameOf(older)
		}
	}
	return ""
}

// follows reports whether a release is in a package's sequence. Notes that name no package may be released in any.
func follows(release *model.Release, inPackage string) bool {
	numbered := release.Version.Places() > 0 || isUnreleased(release)
	return numbered && (inPackage == "" || strings.EqualFold(release.Package, inPackage))
}

func (f *finder) indexOf(release *model.Release) *releaseIndex {
	if x := f.indexes[release]; x != nil {
		return x
	}
	x := &releaseIndex{
		bySlot:   map[slot][]*model.Note{},
		byWords:  map[digest][]*model.Note{},
		byOthers: map[slot][]*model.Note{},
		hasPR:    map[int]bool{},
	}
	anchors := f.marks.anchors[release.Rank()]()
	for _, note := range release.Notes {
		at := *anchors[note]
		x.bySlot[at.slot()] = append(x.bySlot[at.slot()], note)
		x.byWords[at.Words] = append(x.byWords[at.Words], note)
		if at.PR != 0 {
			key := slot{pr: at.PR, words: at.Others}
			x.byOthers[key] = append(x.byOthers[key], note)
			x.hasPR[at.PR] = true
		}
	}
	f.indexes[release] = x
	return x
}
