package search

import (
	"iter"
	"math/bits"
)

// noteSet has a bit for each note.
type noteSet []uint64

func newNoteSet(count int) noteSet { return make(noteSet, (count+63)/64) }

func fullNoteSet(count int) noteSet {
	set := newNoteSet(count)
	for i := range set {
		set[i] = ^uint64(0) >> max(0, (i+1)*64-count)
	}
	return set
}

func (s noteSet) add(note int) { s[note/64] |= 1 << (note % 64) }

// and gives the notes in both sets, where nil stands for all notes.
func (s noteSet) and(other noteSet) noteSet {
	if other == nil {
		return s
	}
	both := make(noteSet, len(s))
	for i := range both {
		both[i] = s[i] & other[i]
	}
	return both
}

func (s noteSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func bitsOf(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := word; rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}
