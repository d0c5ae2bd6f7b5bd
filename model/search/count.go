package search

import "math/bits"

// sparseSet is a noteSet without its empty words. A node has notes in few of them.
type sparseSet []sparseWord

type sparseWord struct {
	at    int
	notes uint64
}

// with adds a note that comes before none of those in the set.
func (s sparseSet) with(note int) sparseSet {
	if len(s) == 0 || s[len(s)-1].at != note/64 {
		s = append(s, sparseWord{at: note / 64})
	}
	s[len(s)-1].notes |= 1 << (note % 64)
	return s
}

func (s sparseSet) addTo(set noteSet) {
	for _, word := range s {
		set[word.at] |= word.notes
	}
}

// countChanges counts the changes that have a note in both sets, 64 notes at a time.
func (x *Index) countChanges(members sparseSet, found noteSet) int {
	count := 0
	last := -1
	for _, word := range members {
		notes := word.notes & found[word.at]
		if notes == 0 {
			continue
		}
		// The sum carries any bit of a change's notes up to the bit of its last note, and no further.
		ends := x.ends[word.at]
		count += bits.OnesCount64((notes&^ends + ^ends | notes) & ends)
		if notes&x.continued[word.at] != 0 && last >= 0 && x.changes[last] == x.changes[word.at*64] {
			count-- // it was counted in an earlier word
		}
		last = word.at*64 + bits.Len64(notes) - 1
	}
	return count
}
