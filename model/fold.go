package model

import (
	"math"
	"slices"
	"strings"
	"sync"
)

const (
	// minLetters keeps short stock phrases from folding on their words alone.
	minLetters  = 30
	minLikeness = 0.7
	// openingWords sort notes roughly, so that few need all their words stemmed.
	openingWords = 5
	// maxPaired bounds the pairwise comparison of notes that share a number.
	maxPaired = 48
)

// folder joins notes, which it knows by their place in the library, into groups.
type folder struct {
	*groups
	branches
	notes []*Note
}

// fold groups notes into changes. The rules run from the surest to the least sure.
func fold(library *Library) []*Change {
	notes := library.Notes
	f := folder{notes: notes, branches: newBranches(library)}
	worded := newBuckets[authoredWords](len(notes))
	var hashing sync.WaitGroup
	hashing.Go(func() { f.groups = newGroups(notes) })
	hashing.Go(func() {
		for i, note := range notes {
			if note.Bump == nil && note.Advisory == nil && len(note.Title)+len(note.Text) >= minLetters {
				worded.add(authoredWords{creditedAuthor(note), stemHash(note, openingWords)}, i)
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

	numbered.each(f.betweenReverts(f.joinSameWords))
	credited.each(f.betweenReverts(f.joinSameCredit))
	advisories.each(f.joinAll)
	bumps.each(f.joinAll)
	var byWording []int
	worded.each(func(same []int) {
		if f.together(same) {
			return
		}
		exact := newBuckets[uint64](len(same))
		for _, i := range same {
			exact.add(stemHash(notes[i], math.MaxInt), i)
		}
		exact.each(func(members []int) { byWording = append(byWording, f.joinByWording(members)...) })
	})
	numbered.each(f.betweenReverts(f.joinLikeWords))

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
	stems  uint64
}

// creditedAuthor gives "" for a note with no credit.
func creditedAuthor(note *Note) string {
	if !note.Credited || len(note.Authors) == 0 {
		return ""
	}
	return strings.ToLower(note.Authors[0])
}

// betweenReverts keeps a change, its revert and its return apart, though all cite one number.
func (f folder) betweenReverts(join func(members []int)) func(members []int) {
	return func(members []int) {
		if !slices.ContainsFunc(members, func(i int) bool { return f.wordings[i] != f.wordings[members[0]] }) {
			join(members)
			return
		}
		start := 0
		for end := 1; end <= len(members); end++ {
			if end < len(members) && isRevert(f.notes[members[end]]) == isRevert(f.notes[members[start]]) {
				continue
			}
			if end-start > 1 {
				join(members[start:end])
			}
			start = end
		}
	}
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
	if f.together(members) {
		return
	}
	first := creditedAuthor(f.notes[members[0]])
	expected := func(i int) bool { return creditedAuthor(f.notes[i]) == first && !citesIssue(f.notes[i]) }
	if f.branched && !f.repeatsRelease(members) && !slices.ContainsFunc(members, func(i int) bool { return !expected(i) }) {
		f.joinAll(members)
		return
	}
	f.joinPairs(members, func(p pair) bool {
		// A pull request is merged once, but an issue may take several, by several people.
		onePR := creditedAuthor(p.older) == creditedAuthor(p.newer) && !citesIssue(p.older) && !citesIssue(p.newer)
		return onePR && (f.branched || f.mayRepeat(p)) || f.isAlike(p)
	})
}

func citesIssue(note *Note) bool { return strings.Contains(note.PRs[0].URL, "/issues/") }

// repeatsRelease relies on the members being in library order, which keeps a release's notes together.
func (f folder) repeatsRelease(members []int) bool {
	for i := 1; i < len(members); i++ {
		if f.notes[members[i]].Release == f.notes[members[i-1]].Release {
			return true
		}
	}
	return false
}

func (f folder) joinLikeWords(members []int) {
	if !f.together(members) {
		f.joinPairs(members, f.isAlike)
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
