package fold

import (
	"cmp"
	"slices"

	"changelens/model"
)

// pair is two notes that share a number, in different releases.
type pair struct {
	newer, older           *model.Note
	newerStems, olderStems stems
	places                 [2]int
	likeness               float64
	otherTopic             bool
}

// mayRepeat reports whether the newer release has reason to list the older one's change again.
func (f folder) mayRepeat(p pair) bool {
	return previews(p.older.Release, p.newer.Release) || f.sideBySide(p.older.Release, p.newer.Release, 0)
}

// isAlike accepts a newer note that adds no word to the older. Where the release may repeat it, most words in common
// are enough, unless the newer takes a next step, such as "remove". An announcement never folds with its change.
func (f folder) isAlike(p pair) bool {
	switch {
	case p.otherTopic:
		return false
	case p.likeness < minLikeness && p.olderStems.addsTo(p.newerStems):
		return false
	case p.olderStems.hasOwn(announcements, p.newerStems):
		return false
	case !p.newerStems.addsTo(p.olderStems):
		return true
	}
	// A summary that is like each of its parts must not fuse them.
	otherCredit := p.newer.Credited && p.older.Credited && p.newer.PRs[0].Number != p.older.PRs[0].Number
	if otherCredit || p.likeness < minLikeness {
		return false
	}
	return f.mayRepeat(p) && !p.newerStems.hasOwn(nextSteps, p.olderStems)
}

type (
	noteText    struct{ title, text string }
	stemmedNote struct{ topic, words stems }
)

func (f folder) stemmed(note *model.Note) stemmedNote {
	key := noteText{note.Title, note.Text}
	s, known := f.stems[key]
	if !known {
		s.topic, s.words = topicAndStems(note)
		f.stems[key] = s
	}
	return s
}

// joinPairs joins the notes that are the same, the most alike first.
func (f folder) joinPairs(members []int, same func(pair) bool) {
	members = members[:min(len(members), maxPaired)]
	var pairs []pair
	for i, a := range members {
		for _, b := range members[i+1:] {
			if f.traits[a].release == f.traits[b].release || f.find(a) == f.find(b) {
				continue
			}
			newer, older := f.stemmed(f.notes[a]), f.stemmed(f.notes[b])
			p := pair{
				newer:      f.notes[a],
				older:      f.notes[b],
				newerStems: newer.words,
				olderStems: older.words,
				places:     [2]int{a, b},
				likeness:   newer.words.likeness(older.words),
				otherTopic: newer.topic.differs(older.topic),
			}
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
