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
	// maxPaired bounds the pairwise comparison of notes that share a number.
	maxPaired = 48
)

// folder joins notes, which it knows by their place in the library, into groups.
type folder struct {
	*groups
	branches
	notes []*Note
	stems map[noteText]stemmedNote
}

// fold groups notes into changes. The rules run from the surest to the least sure.
func fold(library *Library) []*Change {
	notes := library.Notes
	all := traitsOfAll(notes)
	var worded, credited noteLists
	var sortingWords, sortingCredits sync.WaitGroup
	sortingCredits.Go(func() { credited = byCredit(all) })
	sortingWords.Go(func() { worded = byOpening(all) })
	f := folder{notes: notes, groups: newGroups(all), branches: newBranches(library), stems: map[noteText]stemmedNote{}}
	numbered, advisories, bumps := byIdentifier(notes, all)

	numbered.each(f.betweenReverts(f.joinSameWords))
	sortingCredits.Wait()
	credited.each(f.betweenReverts(f.joinSameCredit))
	advisories.each(f.joinAll)
	bumps.each(f.joinAll)
	var byWording []int
	sortingWords.Wait()
	worded.each(func(same []int) {
		if f.together(same) {
			return
		}
		exact := newBuckets[uint64](len(same))
		var hash uint64
		for at, i := range same {
			if at == 0 || !sameText(notes[i], notes[same[at-1]]) {
				hash = stemHash(notes[i], math.MaxInt)
			}
			exact.add(hash, i)
		}
		exact.shared().each(func(members []int) { byWording = append(byWording, f.joinByWording(members)...) })
	})
	numbered.each(f.betweenReverts(f.joinLikeWords))

	changes := f.changes()
	for _, i := range byWording {
		notes[i].Change.ByWording = true
	}
	return changes
}

func sameText(a, b *Note) bool { return a.Text == b.Text && a.Title == b.Title }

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
		if !slices.ContainsFunc(members, func(i int) bool { return !f.sameWords(i, members[0]) }) {
			join(members)
			return
		}
		start := 0
		for end := 1; end <= len(members); end++ {
			if end < len(members) && f.traits[members[end]].revert == f.traits[members[start]].revert {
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
	if !slices.ContainsFunc(members, func(i int) bool { return !f.sameWords(i, members[0]) }) {
		f.joinAll(members)
		return
	}
	firsts := make(map[wording]int, 4)
	for _, i := range members {
		if first, seen := firsts[f.traits[i].wording]; seen {
			f.join(first, i)
		} else {
			firsts[f.traits[i].wording] = i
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
	count := 0
	for i := range f.notes {
		if f.parent[i] == i {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	// Two arrays hold all the changes and their notes, which saves two allocations a change.
	all, room := make([]Change, count), make([]*Note, len(f.notes))
	changes, byRoot := make([]*Change, 0, count), make([]*Change, len(f.notes))
	for i, note := range f.notes {
		root := f.find(i)
		if byRoot[root] == nil {
			change, size := &all[len(changes)], f.size[root]
			change.Notes, room = room[:0:size], room[size:]
			byRoot[root], changes = change, append(changes, change)
		}
		note.Change = byRoot[root]
		note.Change.Notes = append(note.Change.Notes, note)
	}
	return changes
}
