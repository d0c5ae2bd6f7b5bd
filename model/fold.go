package model

import (
	"cmp"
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

// pair is two notes that share a number, in different releases.
type pair struct {
	newer, older           *Note
	newerStems, olderStems stems
	places                 [2]int
	likeness               float64
	otherTopic             bool
}

// mayRepeat reports whether the newer release has reason to list the older one's change again.
func (f folder) mayRepeat(p pair) bool {
	return previews(p.older.Release, p.newer.Release) || f.sideBySide(p.older.Release, p.newer.Release, 0)
}

func (f folder) isAlike(p pair) bool {
	switch {
	case p.otherTopic, p.likeness < minLikeness && p.olderStems.addsTo(p.newerStems), p.olderStems.hasOwn(omens, p.newerStems):
		return false
	case !p.newerStems.addsTo(p.olderStems):
		return true
	}
	// A summary that is like each of its parts must not fuse them.
	otherCredit := p.newer.Credited && p.older.Credited && p.newer.PRs[0].Number != p.older.PRs[0].Number
	return p.likeness >= minLikeness && !otherCredit && f.mayRepeat(p) && !p.newerStems.hasOwn(turns, p.olderStems)
}

// joinPairs joins the notes that are the same, the most alike first.
func (f folder) joinPairs(members []int, same func(pair) bool) {
	members = members[:min(len(members), maxPaired)]
	topics, words := make([]stems, len(members)), make([]stems, len(members))
	for i, member := range members {
		topics[i], words[i] = topicAndStems(f.notes[member])
	}
	var pairs []pair
	for i, a := range members {
		for j := i + 1; j < len(members); j++ {
			b := members[j]
			if f.notes[a].Release == f.notes[b].Release || f.find(a) == f.find(b) {
				continue
			}
			p := pair{f.notes[a], f.notes[b], words[i], words[j], [2]int{a, b}, words[i].likeness(words[j]), topics[i].differs(topics[j])}
			if same(p) {
				pairs = append(pairs, p)
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, p := range pairs {
		f.join(p.places[0], p.places[1])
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
