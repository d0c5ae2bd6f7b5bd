package search

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"changelens/model"
)

func TestCountingByWordsAgreesWithCountingByNotes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		library, release := &model.Library{}, &model.Release{}
		for range random.IntN(60) {
			change := &model.Change{}
			for range 1 + random.IntN([]int{1, 4, 150}[random.IntN(3)]) {
				change.Notes = append(change.Notes, &model.Note{Release: release, Change: change})
			}
			library.Notes = append(library.Notes, change.Notes...)
		}
		index, rarity := NewIndex(library), 1+random.IntN(12)
		found, want := newNoteSet(len(index.notes)), map[*model.Change]bool{}
		var members sparseSet
		for i, note := range index.notes {
			isMember, isFound := random.IntN(rarity) == 0, random.IntN(rarity) == 0
			if isMember {
				members = members.with(i)
			}
			if isFound {
				found.add(i)
			}
			if isMember && isFound {
				want[note.Change] = true
			}
		}
		if got := index.countChanges(members, found); got != len(want) {
			t.Fatalf("counted %d changes of %d", got, len(want))
		}
	}
}

func TestFoldingBytesAgreesWithFoldingRunes(t *testing.T) {
	letters := rapid.RuneFrom([]rune("aZ!~@[   \t\n\x00\x01\x7f\u00a0É"))
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			text := rapid.StringOfN(letters, 0, 5, -1).Draw(t, "text")
			if fast, plain := appendFolded([]byte("A "), text), appendFoldedRunes([]byte("A "), text); string(fast) != string(plain) {
				t.Fatalf("%q gives %q, want %q", text, fast, plain)
			}
		}
	})
}
