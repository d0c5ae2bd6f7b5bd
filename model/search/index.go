package search

import (
	"sync"

	"changelens/model"
)

// Index answers queries on a library. It is safe for concurrent use.
type Index struct {
	library *model.Library
	// notes run change by change, each change's newest first. Sets of notes use this order.
	notes []*model.Note
	// changes has the number of each note's change, and ranks its place among the results.
	changes, ranks []int32
	text           func() []textBlock
	facets         func() *facets
}

// NewIndex makes an index. Its costly parts are built when first needed, or by Prepare.
func NewIndex(library *model.Library) *Index {
	count := len(library.Notes)
	index := &Index{library: library, notes: make([]*model.Note, count), changes: make([]int32, count), ranks: make([]int32, count)}
	type slot struct{ change, next int32 }
	slots := make(map[*model.Change]slot, len(library.Changes))
	var free int32
	for rank, note := range library.Notes {
		at, seen := slots[note.Change]
		if !seen {
			at = slot{int32(len(slots)), free}
			free += int32(len(note.Change.Notes))
		}
		index.notes[at.next], index.changes[at.next], index.ranks[at.next] = note, at.change, int32(rank)
		slots[note.Change] = slot{at.change, at.next + 1}
	}
	index.text = sync.OnceValue(func() []textBlock { return newTextBlocks(index.notes) })
	index.facets = sync.OnceValue(func() *facets { return newFacets(library, index.notes) })
	return index
}

// Prepare builds all of the index, so that no later query has to.
func (x *Index) Prepare() {
	var building sync.WaitGroup
	building.Go(func() { x.facets() })
	x.text()
	building.Wait()
}

// Find gives a note for each change that the query finds: the newest that satisfies it.
// They run newest release first, then by kind, then in file order; but a CVE's own advisory comes before all.
func (x *Index) Find(query Query) []*model.Note {
	return query.ownAdvisoriesFirst(x.representatives(x.match(query)))
}

func (x *Index) representatives(found noteSet) []*model.Note {
	ranked, count, last := newNoteSet(len(x.notes)), 0, int32(-1)
	for i := range found.all() {
		if x.changes[i] != last {
			ranked.add(int(x.ranks[i]))
			count, last = count+1, x.changes[i]
		}
	}
	notes := make([]*model.Note, 0, count)
	for rank := range ranked.all() {
		notes = append(notes, x.library.Notes[rank])
	}
	return notes
}

func (x *Index) match(query Query) noteSet {
	found := fullNoteSet(len(x.notes))
	for _, either := range query.clauses {
		passed := newNoteSet(len(x.notes))
		for _, t := range either {
			matches := x.matcherOf(t)
			for word, candidates := range found {
				if candidates &^= passed[word]; candidates == 0 {
					continue
				}
				if matched := matches(word, candidates); t.negated {
					passed[word] |= candidates &^ matched
				} else {
					passed[word] |= matched
				}
			}
		}
		found = passed
	}
	return found
}
