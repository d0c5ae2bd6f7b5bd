package model

import (
	"hash/maphash"
	"runtime"
	"sync"
)

// openingWords sort notes roughly, so that few need all their words stemmed.
const openingWords = 5

// traits are what folding asks of every note. Fetching a note from memory takes longer than anything else in
// folding, so it is done once, on all processors.
type traits struct {
	wording wording
	// opening is a hash of the author and the first words, or 0 for a note that its words cannot join.
	opening uint64
	firstPR prKey
	release int32
	hasPR   bool
	// more says that the note has further PRs, an advisory or a module's move.
	more     bool
	credited bool
	revert   bool
}

// prKey is a hash of a PR's repository and number.
type prKey uint64

func keyOf(pr PR) prKey { return prKey(maphash.String(hashSeed, pr.Repository()) + uint64(pr.Number)) }

func traitsOf(note *Note) traits {
	t := traits{
		wording: wordingOf(note), release: int32(note.Release.rank), hasPR: len(note.PRs) > 0,
		more: len(note.PRs) > 1 || note.Advisory != nil || note.Bump != nil, credited: note.Credited, revert: isRevert(note),
	}
	if t.hasPR {
		t.firstPR = keyOf(note.PRs[0])
	}
	if note.Bump == nil && note.Advisory == nil && len(note.Title)+len(note.Text) >= minLetters {
		t.opening = maphash.String(hashSeed, creditedAuthor(note)) + stemHash(note, openingWords)
	}
	return t
}

func traitsOfAll(notes []*Note) []traits {
	const batch = 512
	all := make([]traits, len(notes))
	workers := min(runtime.GOMAXPROCS(0), len(notes)/batch+1)
	var working sync.WaitGroup
	for worker := range workers {
		working.Go(func() {
			for first := worker * batch; first < len(notes); first += workers * batch {
				for i := first; i < min(len(notes), first+batch); i++ {
					all[i] = traitsOf(notes[i])
				}
			}
		})
	}
	working.Wait()
	return all
}

// byIdentifier lists the notes that share a PR's number, an advisory or a module's move.
func byIdentifier(notes []*Note, all []traits) (numbered, advisories, bumps noteLists) {
	numbers, ids, moves := newBuckets[prKey](len(notes)), newBuckets[string](0), newBuckets[Bump](0)
	for i, t := range all {
		if t.hasPR {
			numbers.add(t.firstPR, i)
		}
		if !t.more {
			continue
		}
		note := notes[i]
		switch {
		case note.Advisory != nil:
			ids.add(note.Advisory.ID, i)
		case note.Bump != nil && !note.Credited:
			moves.add(*note.Bump, i)
		}
		for _, pr := range note.PRs[min(1, len(note.PRs)):] {
			numbers.add(keyOf(pr), i)
		}
	}
	return numbers.shared(), ids.shared(), moves.shared()
}

// byCredit goes by the first PR alone. A summary that credits several would otherwise fuse all their changes into one.
func byCredit(all []traits) noteLists {
	credits := newBuckets[prKey](len(all))
	for i, t := range all {
		if t.credited && t.hasPR {
			credits.add(t.firstPR, i)
		}
	}
	return credits.shared()
}

// byOpening lists the notes that have one author, or none, and begin alike.
func byOpening(all []traits) noteLists {
	openings := newBuckets[uint64](len(all))
	for i, t := range all {
		if t.opening != 0 {
			openings.add(t.opening, i)
		}
	}
	return openings.shared()
}
