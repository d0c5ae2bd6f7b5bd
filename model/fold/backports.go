package fold

import (
	"math"
	"slices"
)

// joinBackports takes lists of notes that begin alike, and joins those whose words are the same to the end.
// Case, punctuation, markup and inflections do not count, but numbers do.
// It gives a note of each group that it joined across lines.
func (f folder) joinBackports(beginAlike noteLists) (joined []int) {
	for _, members := range beginAlike {
		if f.together(members) {
			continue
		}
		for _, same := range f.byAllStems(members) {
			joined = append(joined, f.joinByWording(same)...)
		}
	}
	return joined
}

func (f folder) byAllStems(members []int) noteLists {
	byHash := newBuckets[uint64](len(members))
	var hash uint64
	for at, i := range members {
		if at == 0 || !sameText(f.notes[i], f.notes[members[at-1]]) {
			hash = stemHash(f.notes[i], math.MaxInt)
		}
		byHash.add(hash, i)
	}
	return byHash.shared()
}

// joinByWording takes notes with the same words and no number in common, by one author or by none.
// It gives a note of each group that it joined across lines.
func (f folder) joinByWording(members []int) (joined []int) {
	if f.together(members) || f.traits[members[0]].words.Letters < minLetters {
		return nil
	}
	if creditedAuthor(f.notes[members[0]]) == "" {
		return f.joinUncredited(members)
	}
	// A change that was made anew on a later line is another change, with backports of its own.
	var landing []int
	for _, member := range slices.Backward(members) {
		follows := func(earlier int) bool { return f.follows(f.notes[earlier].Release, f.notes[member].Release) }
		if slices.ContainsFunc(landing[max(0, len(landing)-maxPaired):], follows) {
			joined = f.joinAcrossLines(landing, joined)
			landing = nil
		}
		landing = append(landing, member)
	}
	return f.joinAcrossLines(landing, joined)
}

func (f folder) joinAcrossLines(members, joined []int) []int {
	first := f.notes[members[0]].Release
	if !slices.ContainsFunc(members, func(i int) bool { return !f.notes[i].Release.SharesLine(first) }) {
		return joined
	}
	for _, other := range members[1:] {
		if f.join(members[0], other) {
			joined = append(joined, other)
		}
	}
	return joined
}

// joinUncredited has no author to go by, so it wants the releases to look like a backport or a pre-release's repeat.
func (f folder) joinUncredited(members []int) (joined []int) {
	if f.isStockPhrase(members) {
		return nil
	}
	for i, member := range members[1:] {
		newer, older := f.notes[members[i]].Release, f.notes[member].Release
		if previews(older, newer) {
			f.join(members[i], member)
			continue
		}
		mayBeBackport := older.Package == newer.Package && f.sideBySide(older, newer, backportLag)
		if mayBeBackport && f.join(members[i], member) {
			joined = append(joined, member)
		}
	}
	return joined
}

// isStockPhrase reports whether a line says the words in two final releases, or in two pre-releases.
func (f folder) isStockPhrase(members []int) bool {
	for i, member := range members[1:] {
		newer, older := f.notes[members[i]].Release, f.notes[member].Release
		repeatedOnLine := newer != older && older.SharesLine(newer) && !previews(older, newer)
		if repeatedOnLine && f.find(members[i]) != f.find(member) {
			return true
		}
	}
	return false
}
