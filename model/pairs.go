package model

import (
	"cmp"
	"slices"
)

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
		if i > 0 && sameText(f.notes[member], f.notes[members[i-1]]) {
			topics[i], words[i] = topics[i-1], words[i-1]
		} else {
			topics[i], words[i] = topicAndStems(f.notes[member])
		}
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
