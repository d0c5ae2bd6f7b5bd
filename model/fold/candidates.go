package fold

import (
	"context"
	"hash/maphash"
	"runtime"
	"strings"

	"changelens/model"
	"changelens/model/internal/parallel"
)

// openingWords sort notes roughly, so that few need all their words stemmed.
const openingWords = 5

// traits are what folding asks of every note. Fetching a note from memory takes longer than anything else in
// folding, so it is done once, on all processors.
type traits struct {
	words model.Fingerprint
	// opening is a hash of the author and the first words, or 0 for a note that its words cannot join.
	opening uint64
	firstPR prKey
	// author is a hash of the credited one.
	author  uint32
	release int32
	hasPR   bool
	// more says that the note has further PRs, an advisory or a module's move.
	more     bool
	credited bool
	revert   bool
	// citesIssue says that its first number is no pull request's.
	citesIssue  bool
	statesBreak bool
}

// prKey is a hash of a PR's repository and number.
type prKey uint64

var hashSeed = maphash.MakeSeed()

func keyOf(pr model.PR) prKey {
	return prKey(maphash.String(hashSeed, pr.Repository()) + uint64(pr.Number))
}

func traitsOf(note *model.Note) traits {
	author := maphash.String(hashSeed, creditedAuthor(note))
	t := traits{
		words:    note.Fingerprint(),
		author:   uint32(author),
		release:  int32(note.Release.Rank()),
		hasPR:    len(note.PRs) > 0,
		more:     len(note.PRs) > 1 || note.Advisory != nil || note.Bump != nil,
		credited: note.Credited,
		revert:   isRevert(note),

		statesBreak: note.StatesBreak(),
	}
	if t.hasPR {
		t.firstPR = keyOf(note.PRs[0])
		t.citesIssue = strings.Contains(note.PRs[0].URL, "/issues/")
	}
	if note.Bump == nil && note.Advisory == nil && len(note.Title)+len(note.Text) >= minLetters {
		t.opening = author + stemHash(note, openingWords)
	}
	return t
}

func traitsOfAll(notes []*model.Note) []traits {
	const batchSize = 512
	all := make([]traits, len(notes))
	readBatch := func(batch int) {
		first := batch * batchSize
		for i := first; i < min(len(notes), first+batchSize); i++ {
			all[i] = traitsOf(notes[i])
		}
	}
	batches := len(notes)/batchSize + 1
	parallel.Each(context.Background(), batches, runtime.GOMAXPROCS(0), readBatch, nil)
	return all
}

// byIdentifier lists the notes that share a PR's number, an advisory or a module's move.
func byIdentifier(notes []*model.Note, all []traits) (numbered, advisories, bumps noteLists) {
	numbers := newBuckets[prKey](len(notes))
	ids := newBuckets[string](0)
	moves := newBuckets[model.Bump](0)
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
