package saved

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"changelens/model"
)

const excerptLength = 80

// Marks are a review's annotations on the changes of one library. Any goroutine may use them.
// A nil *Marks has none, and takes none.
type Marks struct {
	document *document[review]
	scope    string
	library  *model.Library
	// anchors are by the release's rank. Each is worked out when it is first needed.
	anchors []func() map[*model.Note]*anchor
}

// Cause says why a mark was dropped.
type Cause string

// The causes.
const (
	// Absent is for a release that is not loaded.
	Absent Cause = "absent"
	// Gone is for a note that was removed, or reworded with no PR to know it by.
	Gone Cause = "gone"
	// Unsure is for a mark that fits another note as well as its own.
	Unsure Cause = "unsure"
)

// Dropped is a mark that shows on no note. It stays in the review, and comes back if its note does.
type Dropped struct {
	Annotation
	Cause Cause
	// Excerpt is the start of the note. It is empty for a mark of format 1.
	Excerpt string
}

// Bind finds the note of each mark in a library, which takes time in step with its size.
// It gives the marks that it could not place, but for those that an earlier Bind gave.
// The scope is "" for a source, and tells a checkout's dependencies apart.
func (r *Review) Bind(scope string, library *model.Library) (*Marks, []Dropped) {
	m := &Marks{document: r.document, scope: scope, library: library}
	for _, release := range library.Releases {
		m.anchors = append(m.anchors, sync.OnceValue(func() map[*model.Note]*anchor {
			return anchorsIn(release, releasedBefore(library, release))
		}))
	}
	stored := view(r.document, func(kept *review) map[anchor]mark { return maps.Clone(kept.Marks[scope]) })
	if len(stored) == 0 {
		return m, nil
	}
	for _, anchors := range m.anchors {
		anchors() // now, so that no look-up has to
	}
	var moves []move
	var dropped []Dropped
	search := newFinder(m)
	for _, at := range slices.SortedFunc(maps.Keys(stored), anchor.compare) {
		if at.Name != "" {
			continue
		}
		old := stored[at]
		notes, cause := search.find(at, old.Dropped)
		switch {
		case len(notes) == 0 && (old.Dropped == "" || old.Dropped == Absent && cause != Absent):
			dropped = append(dropped, Dropped{old.Annotation, cause, old.Excerpt})
			moves = append(moves, move{from: at, cause: cause})
		case len(notes) > 0 && (old.Dropped != "" || m.anchorOf(notes[0]) != at):
			moves = append(moves, move{from: at, to: m.targetsOf(notes)})
		}
	}
	if len(moves) > 0 {
		r.document.change(func(kept *review) {
			for _, each := range moves {
				each.apply(&kept.Marks, scope)
			}
		})
	}
	return m, oncePerChange(dropped)
}

// oncePerChange leaves out the repeats that come of a change's having a mark in each release that lists it.
func oncePerChange(dropped []Dropped) []Dropped {
	seen := map[Dropped]bool{}
	return slices.DeleteFunc(dropped, func(each Dropped) bool {
		repeat := seen[each] && each.Excerpt != ""
		seen[each] = true
		return repeat
	})
}

// target is a note as a change to the review remembers it, which must not keep its library in memory.
type target struct {
	anchor  anchor
	excerpt string
}

// move takes a mark to its notes' present anchors or, with none, records why.
type move struct {
	from  anchor
	to    []target
	cause Cause
}

func (v move) apply(marks *markTable, scope string) {
	moved := (*marks)[scope][v.from]
	if moved.Annotation == (Annotation{}) { // another window has moved or cleared it
		return
	}
	if len(v.to) == 0 {
		moved.Dropped = v.cause
		marks.put(scope, v.from, moved)
		return
	}
	marks.put(scope, v.from, mark{})
	for _, to := range v.to {
		marks.merge(scope, to.anchor, mark{Annotation: moved.Annotation, Excerpt: to.excerpt})
	}
}

// Of gives what is noted on the change that a note stands for.
func (m *Marks) Of(shown *model.Note) Annotation {
	if m == nil || view(m.document, func(kept *review) bool { return len(kept.Marks[m.scope]) == 0 }) {
		return Annotation{}
	}
	var all Annotation
	for _, note := range m.notesOf(shown) {
		at := m.anchorOf(note)
		all = all.and(view(m.document, func(kept *review) Annotation { return kept.Marks[m.scope][at].Annotation }))
	}
	return all
}

// Reviewed reports whether the change that a note stands for is ticked.
func (m *Marks) Reviewed(shown *model.Note) bool { return m.Of(shown).Reviewed }

// Edit changes what is noted on the changes that the notes stand for.
func (m *Marks) Edit(shown []*model.Note, edit Edit) {
	if m == nil {
		return
	}
	var targets []target
	for _, note := range shown {
		targets = append(targets, m.targetsOf(m.notesOf(note))...)
	}
	scope := m.scope
	m.document.change(func(kept *review) {
		for _, to := range targets {
			kept.Marks.put(scope, to.anchor, mark{Annotation: edit(kept.Marks[scope][to.anchor].Annotation), Excerpt: to.excerpt})
		}
	})
}

// notesOf gives the notes that carry a change's marks: all of them, as any one release may be all that is loaded later.
func (m *Marks) notesOf(shown *model.Note) []*model.Note {
	// The note that sums up a module's bumps is not among its change's own.
	if shown.Change == nil || shown.Bump != nil && !slices.Contains(shown.Change.Notes, shown) {
		if nameOfNote(shown) == "" {
			return nil
		}
		return []*model.Note{shown}
	}
	if rank := shown.Release.Rank(); rank >= len(m.anchors) || m.library.Releases[rank] != shown.Release {
		return nil // of another library
	}
	return shown.Change.Notes
}

func (m *Marks) anchorOf(note *model.Note) anchor {
	if name := nameOfNote(note); name != "" {
		return anchor{Name: name}
	}
	return *m.anchors[note.Release.Rank()]()[note]
}

func (m *Marks) targetsOf(notes []*model.Note) []target {
	targets := make([]target, len(notes))
	for i, note := range notes {
		excerpt := note.Summary()
		if len(excerpt) > excerptLength {
			excerpt = strings.ToValidUTF8(excerpt[:excerptLength], "") + "…"
		}
		targets[i] = target{m.anchorOf(note), strings.Clone(excerpt)}
	}
	return targets
}
