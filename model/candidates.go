package model

// openingWords sort notes roughly, so that few need all their words stemmed.
const openingWords = 5

type prKey struct {
	repository string
	number     int
}

type authoredWords struct {
	author string
	stems  uint64
}

// byIdentifier lists the notes that share a PR's number, an advisory or a module's move.
func byIdentifier(notes []*Note) (numbered, advisories, bumps noteLists) {
	numbers, ids, moves := newBuckets[prKey](len(notes)), newBuckets[string](0), newBuckets[Bump](0)
	for i, note := range notes {
		switch {
		case note.Advisory != nil:
			ids.add(note.Advisory.ID, i)
		case note.Bump != nil && !note.Credited:
			moves.add(*note.Bump, i)
		}
		for _, pr := range note.PRs {
			numbers.add(prKey{pr.Repository(), pr.Number}, i)
		}
	}
	return numbers.shared(), ids.shared(), moves.shared()
}

// byCredit goes by the first PR alone. A summary that credits several would otherwise fuse all their changes into one.
func byCredit(notes []*Note) noteLists {
	credits := newBuckets[prKey](len(notes))
	for i, note := range notes {
		if note.Credited {
			credits.add(prKey{note.PRs[0].Repository(), note.PRs[0].Number}, i)
		}
	}
	return credits.shared()
}

// byOpening lists the notes that have one author, or none, and begin alike.
func byOpening(notes []*Note) noteLists {
	openings := newBuckets[authoredWords](len(notes))
	for i, note := range notes {
		if note.Bump == nil && note.Advisory == nil && len(note.Title)+len(note.Text) >= minLetters {
			openings.add(authoredWords{creditedAuthor(note), stemHash(note, openingWords)}, i)
		}
	}
	return openings.shared()
}
