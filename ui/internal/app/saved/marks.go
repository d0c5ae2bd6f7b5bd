package saved

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"changelens/model"
)

// longestMarkedText bounds, in bytes, what is kept of a marked note.
const longestMarkedText = 2000

// Marks are a review's annotations on the changes of one library. Any goroutine may use them.
// A nil *Marks has none, and takes none.
type Marks struct {
	document *document[review]
	scope    string
	library  *model.Library
	// anchors are by the release's rank. Each is worked out when it is first needed.
	anchors []func() map[*model.Note]*anchor

	// unplaced was counted in a review after so many edits. The document's mutex guards all three.
	unplaced  int
	countedIn *review
	countedAt int
}

func (m *Marks) change(apply func(*review)) {
	m.document.change(func(kept *review) {
		apply(kept)
		kept.edits++
	})
}

// Bind finds the note of each mark in a library, which takes time in step with its size.
// It gives the marks that it is the first to find no note for.
// The scope is "" for a source, and tells a checkout's dependencies apart.
func (r *Review) Bind(scope string, library *model.Library) (*Marks, []Unplaced) {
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
	moves, lost := m.movesOf(stored)
	if len(moves) > 0 {
		m.change(func(kept *review) {
			for _, each := range moves {
				each.apply(&kept.Marks, scope)
			}
		})
	}
	return m, unplacedIn(lost)
}

// movesOf gives what brings stored marks up to date, and those of them that have just lost their notes.
func (m *Marks) movesOf(stored map[anchor]mark) (moves []move, lost map[anchor]mark) {
	lost = map[anchor]mark{}
	search := newFinder(m)
	for _, at := range slices.SortedFunc(maps.Keys(stored), anchor.compare) {
		if strings.HasPrefix(at.Name, bumpPrefix) {
			continue // the sum of a module's bumps is no note of the library's
		}
		old := stored[at]
		notes, cause := search.find(at, old)
		if len(notes) > 0 {
			targets := m.targetsOf(notes)
			if old.Cause != "" || targets[0] != (target{at, old.Text}) {
				moves = append(moves, move{from: at, to: targets})
			}
		} else if old.Cause == "" || old.Cause == Absent && cause != Absent {
			old.Cause = cause
			lost[at] = old
			moves = append(moves, move{from: at, cause: cause})
		}
	}
	return moves, lost
}

// target is a note as a change to the review remembers it, which must not keep its library in memory.
type target struct {
	anchor anchor
	text   string
}

// move takes a mark to its notes' present anchors or, with none, records why.
type move struct {
	from  anchor
	to    []target
	cause Cause
}

func (v move) apply(marks *markTable, scope string) {
	shifted := (*marks)[scope][v.from]
	if shifted.Annotation == (Annotation{}) { // another window has moved or cleared it
		return
	}
	if len(v.to) == 0 {
		shifted.Cause = v.cause
		marks.put(scope, v.from, shifted)
		return
	}
	marks.put(scope, v.from, mark{})
	for _, to := range v.to {
		marks.merge(scope, to.anchor, mark{Annotation: shifted.Annotation, Text: to.text})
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
		own := view(m.document, func(kept *review) mark { return kept.Marks[m.scope][at] })
		all = all.and(own.Annotation)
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
	m.change(func(kept *review) {
		for _, to := range targets {
			edited := edit(kept.Marks[scope][to.anchor].Annotation)
			kept.Marks.put(scope, to.anchor, mark{Annotation: edited, Text: to.text})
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
		text := note.Summary()
		if len(text) > longestMarkedText {
			text = strings.ToValidUTF8(text[:longestMarkedText], "") + "…"
		}
		targets[i] = target{m.anchorOf(note), strings.Clone(text)}
	}
	return targets
}
