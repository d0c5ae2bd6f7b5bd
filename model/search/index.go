package search

import (
	"sync"
	"sync/atomic"

	"changelens/model"
)

// Index answers queries on a library. It is safe for concurrent use.
type Index struct {
	library *model.Library
	// notes run change by change, each change's newest first. Sets of notes use this order.
	notes []*model.Note
	// changes has the number of each note's change, and ranks its place among the results.
	changes, ranks []int32
	// ends has each change's last note, and the last of each word.
	ends noteSet
	// continued has the notes whose change began in an earlier word.
	continued noteSet
	// kinds and releases, the ranks of the notes' releases, save a query from fetching each note.
	kinds    []model.Kinds
	releases []int32
	text     func() []textBlock
	// grams are set by Prepare. They take longer to build than one query takes without them.
	grams      atomic.Pointer[[]gramTable]
	buildGrams sync.Once
	facets     func() *facets
}

// NewIndex makes an index. Its costly parts are built when first needed, or by Prepare.
func NewIndex(library *model.Library) *Index {
	count := len(library.Notes)
	x := &Index{
		library:  library,
		notes:    make([]*model.Note, count),
		changes:  make([]int32, count),
		ranks:    make([]int32, count),
		ends:     newNoteSet(count),
		kinds:    make([]model.Kinds, count),
		releases: make([]int32, count),
	}
	x.orderByChange()
	x.cutAtWords()
	x.text = sync.OnceValue(func() []textBlock { return newTextBlocks(x.notes) })
	x.facets = sync.OnceValue(func() *facets { return newFacets(library, x.notes) })
	return x
}

// orderByChange puts each change's notes side by side.
func (x *Index) orderByChange() {
	// slot is where a change's next note goes. Only a change with several notes needs one kept.
	type slot struct{ change, next int32 }
	slots := make(map[*model.Change]slot, len(x.library.Changes)/2)
	var free slot
	for rank, note := range x.library.Notes {
		size := int32(len(note.Change.Notes))
		var at slot
		var seen bool
		if size > 1 {
			at, seen = slots[note.Change]
		}
		if !seen {
			at = free
			free = slot{change: free.change + 1, next: free.next + size}
			x.ends.add(int(free.next) - 1)
		}
		x.notes[at.next] = note
		x.changes[at.next] = at.change
		x.ranks[at.next] = int32(rank)
		x.kinds[at.next] = note.Kinds
		x.releases[at.next] = int32(note.Release.Rank())
		if size > 1 {
			slots[note.Change] = slot{at.change, at.next + 1}
		}
	}
}

// cutAtWords ends a change at the end of each word too, and notes where it goes on.
func (x *Index) cutAtWords() {
	const lastBit = 1 << 63
	x.continued = make(noteSet, len(x.ends))
	open := false
	for word, ends := range x.ends {
		if open {
			x.continued[word] = ends ^ (ends - 1) // up to the first end, or all
		}
		x.ends[word] = ends | lastBit
		open = ends&lastBit == 0
	}
}

// Prepare builds all of the index, so that later queries are as fast as they can be.
func (x *Index) Prepare() {
	var building sync.WaitGroup
	building.Go(func() { x.facets() })
	x.buildGrams.Do(func() {
		grams := newGramTables(x.text())
		x.grams.Store(&grams)
	})
	building.Wait()
}

// Find gives a note for each change that the query finds: the newest that satisfies it.
// They run newest release first, then by kind, then in file order; but a CVE's own advisory comes before all.
func (x *Index) Find(query Query) []*model.Note {
	return query.ownAdvisoriesFirst(x.representatives(x.match(query)))
}

func (x *Index) representatives(found noteSet) []*model.Note {
	ranked := newNoteSet(len(x.notes))
	count := 0
	last := int32(-1)
	for i := range found.all() {
		if x.changes[i] != last {
			ranked.add(int(x.ranks[i]))
			count++
			last = x.changes[i]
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
