package model

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

const (
	// minLetters keeps short stock phrases from folding on their words alone.
	minLetters  = 30
	minLikeness = 0.7
	// maxPaired bounds the pairwise comparison of notes that share a number.
	maxPaired = 48
)

// folder joins notes, which it knows by their place in the library, into groups.
type folder struct {
	*groups
	notes []*Note
}

// fold groups notes into changes. The rules run from the surest to the least sure.
func fold(notes []*Note) []*Change {
	f := folder{notes: notes}
	worded := newBuckets[authoredWords](len(notes))
	var hashing sync.WaitGroup
	hashing.Go(func() {
		f.groups = newGroups(notes)
		for i, note := range notes {
			if note.Credited && f.wordings[i].letters >= minLetters {
				worded.add(authoredWords{strings.ToLower(note.Authors[0]), f.wordings[i]}, i)
			}
		}
	})
	credited, numbered := newBuckets[prKey](len(notes)), newBuckets[prKey](len(notes))
	advisories, bumps := newBuckets[string](0), newBuckets[Bump](0)
	for i, note := range notes {
		switch {
		case note.Advisory != nil:
			advisories.add(note.Advisory.ID, i)
		case note.Bump != nil && !note.Credited:
			bumps.add(*note.Bump, i)
		}
		for _, pr := range note.PRs {
			numbered.add(prKey{pr.Repository(), pr.Number}, i)
		}
		// A summary that credits several PRs would otherwise fuse all their changes into one.
		if note.Credited {
			credited.add(prKey{note.PRs[0].Repository(), note.PRs[0].Number}, i)
		}
	}
	hashing.Wait()

	numbered.each(f.joinSameWords)
	credited.each(f.joinSameCredit)
	advisories.each(f.joinAll)
	bumps.each(f.joinAll)
	var byWording []int
	worded.each(func(same []int) {
		if f.joinBackports(same) {
			byWording = append(byWording, same[0])
		}
	})
	numbered.each(f.joinLikeWords)

	changes := f.changes()
	for _, i := range byWording {
		notes[i].Change.ByWording = true
	}
	return changes
}

type prKey struct {
	repository string
	number     int
}

type authoredWords struct {
	author string
	words  wording
}

func (f folder) joinAll(members []int) {
	for _, other := range members[1:] {
		f.join(members[0], other)
	}
}

// joinSameWords runs first, so that where one PR has two notes in a release, each finds its own repeats.
func (f folder) joinSameWords(members []int) {
	firsts := make(map[wording]int, 4)
	for _, i := range members {
		if first, seen := firsts[f.wordings[i]]; seen {
			f.join(first, i)
		} else {
			firsts[f.wordings[i]] = i
		}
	}
}

func (f folder) joinSameCredit(members []int) {
	switch {
	case f.together(members):
	case f.repeatsRelease(members):
		f.joinPairs(members, 0)
	default:
		f.joinAll(members)
	}
}

// repeatsRelease relies on the members being in library order, which keeps a release's notes together.
func (f folder) repeatsRelease(members []int) bool {
	for i := 1; i < len(members); i++ {
		if f.notes[members[i]].Release == f.notes[members[i-1]].Release {
			return true
		}
	}
	return false
}

func (f folder) joinBackports(members []int) (joined bool) {
	first := f.notes[members[0]].Release
	if f.together(members) || !slices.ContainsFunc(members, func(i int) bool { return f.notes[i].Release.Line() != first.Line() }) {
		return false
	}
	for _, other := range members[1:] {
		joined = f.join(members[0], other) || joined
	}
	return joined
}

func (f folder) joinLikeWords(members []int) {
	if !f.together(members) {
		f.joinPairs(members, minLikeness)
	}
}

// joinPairs joins the notes that are at least so alike, the most alike first.
func (f folder) joinPairs(members []int, least float64) {
	type pair struct {
		a, b     int
		likeness float64
	}
	members = members[:min(len(members), maxPaired)]
	var pairs []pair
	for i, a := range members {
		for _, b := range members[i+1:] {
			if f.notes[a].Release == f.notes[b].Release || f.find(a) == f.find(b) {
				continue
			}
			if like := likeness(f.notes[a], f.notes[b]); like >= least {
				pairs = append(pairs, pair{a, b, like})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, pair := range pairs {
		f.join(pair.a, pair.b)
	}
}

func (f folder) changes() []*Change {
	var changes []*Change
	byRoot := make([]*Change, len(f.notes))
	for i, note := range f.notes {
		root := f.find(i)
		if byRoot[root] == nil {
			byRoot[root] = &Change{Notes: make([]*Note, 0, f.size[root])}
			changes = append(changes, byRoot[root])
		}
		note.Change = byRoot[root]
		note.Change.Notes = append(note.Change.Notes, note)
	}
	return changes
}

// buckets collects the notes that share a key, in the order that the keys came, so folding is repeatable.
type buckets[K comparable] struct {
	places  map[K]int
	members [][]int
}

// newBuckets makes room for so many notes, about half of which repeat a key.
func newBuckets[K comparable](notes int) *buckets[K] {
	return &buckets[K]{places: make(map[K]int, notes/2), members: make([][]int, 0, notes/2)}
}

func (b *buckets[K]) add(key K, note int) {
	if place, seen := b.places[key]; seen {
		b.members[place] = append(b.members[place], note)
		return
	}
	b.places[key] = len(b.members)
	b.members = append(b.members, append(make([]int, 0, 2), note))
}

func (b *buckets[K]) each(visit func(members []int)) {
	for _, members := range b.members {
		if len(members) > 1 {
			visit(members)
		}
	}
}
