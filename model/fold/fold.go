package fold

import (
	"slices"
	"strings"

	"changelens/model"
)

const (
	// minLetters keeps short stock phrases from folding on their words alone.
	minLetters = 30
	// minLikeness is the share of words that a reworded note keeps.
	minLikeness = 0.7
	// maxPaired bounds the pairwise comparison of notes that share a number.
	maxPaired = 48
)

// folder joins notes, which it knows by their place in the library, into groups.
type folder struct {
	*groups
	branches
	notes []*model.Note
	stems map[noteText]stemmedNote
}

// changesOf groups notes into changes. The rules run from the surest to the least sure.
func changesOf(library *model.Library) []*model.Change {
	f := folder{
		notes:    library.Notes,
		groups:   newGroups(traitsOfAll(library.Notes)),
		branches: newBranches(library),
		stems:    map[noteText]stemmedNote{},
	}
	// The lists for the later rules are made while the earlier rules run.
	credited := inBackground(byCredit, f.traits)
	worded := inBackground(byOpening, f.traits)
	numbered, advisories, bumps := byIdentifier(f.notes, f.traits)

	numbered.each(f.betweenReverts(f.joinSameWords))
	(<-credited).each(f.betweenReverts(f.joinSameCredit))
	// Sections on one CVE, and equal moves of a dependency, always fold.
	advisories.each(f.joinAll)
	bumps.each(f.joinAll)
	f.joinListedBreaks()
	backports := f.joinBackports(<-worded)
	numbered.each(f.betweenReverts(f.joinLikeWords))

	changes := f.changes()
	for _, i := range backports {
		f.notes[i].Change.ByWording = true
	}
	return changes
}

func inBackground(list func([]traits) noteLists, all []traits) <-chan noteLists {
	const worthAGoroutine = 1000
	result := make(chan noteLists, 1)
	if len(all) < worthAGoroutine {
		result <- list(all)
	} else {
		go func() { result <- list(all) }()
	}
	return result
}

func sameText(a, b *model.Note) bool { return a.Text == b.Text && a.Title == b.Title }

// creditedAuthor gives "" for a note with no credit.
func creditedAuthor(note *model.Note) string {
	if !note.Credited || len(note.Authors) == 0 {
		return ""
	}
	return strings.ToLower(note.Authors[0])
}

// betweenReverts keeps a change, its revert and its return apart, though all cite one number.
func (f folder) betweenReverts(join func(members []int)) func(members []int) {
	return func(members []int) {
		if f.allSameWords(members) {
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
	if f.allSameWords(members) {
		f.joinAll(members)
		return
	}
	firsts := make(map[model.Fingerprint]int, 4)
	for _, i := range members {
		if first, seen := firsts[f.traits[i].words]; seen {
			f.join(first, i)
		} else {
			firsts[f.traits[i].words] = i
		}
	}
}

// joinSameCredit takes notes that credit one PR. On a plain history that is not enough, since a second note there is
// a second change, unless the releases lie side by side or one is the other's pre-release.
func (f folder) joinSameCredit(members []int) {
	if f.together(members) {
		return
	}
	isOdd := func(i int) bool { return !f.isOnePR(members[0], i) }
	if f.branched && !f.repeatsRelease(members) && !slices.ContainsFunc(members, isOdd) {
		f.joinAll(members)
		return
	}
	f.joinPairs(members, func(p pair) bool {
		onePR := f.isOnePR(p.places[0], p.places[1])
		return onePR && (f.branched || f.mayRepeat(p)) || f.isAlike(p)
	})
}

func (f folder) allSameWords(members []int) bool {
	return !slices.ContainsFunc(members, func(i int) bool { return !f.sameWords(i, members[0]) })
}

// isOnePR takes notes that credit one number. A pull request is merged once, but an issue may take several, by
// several people.
func (f folder) isOnePR(a, b int) bool {
	return f.traits[a].author == f.traits[b].author && !f.traits[a].citesIssue && !f.traits[b].citesIssue
}

// repeatsRelease relies on the members being in library order, which keeps a release's notes together.
func (f folder) repeatsRelease(members []int) bool {
	for i := 1; i < len(members); i++ {
		if f.traits[members[i]].release == f.traits[members[i-1]].release {
			return true
		}
	}
	return false
}

// joinLikeWords takes notes that share any number, and leaves the judgement to isAlike.
func (f folder) joinLikeWords(members []int) {
	if !f.together(members) {
		f.joinPairs(members, f.isAlike)
	}
}

func (f folder) changes() []*model.Change {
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
	all := make([]model.Change, count)
	room := make([]*model.Note, len(f.notes))
	changes := make([]*model.Change, 0, count)
	byRoot := make([]*model.Change, len(f.notes))
	for i, note := range f.notes {
		root := f.find(i)
		if byRoot[root] == nil {
			change := &all[len(changes)]
			size := f.size[root]
			change.Notes = room[:0:size]
			room = room[size:]
			byRoot[root] = change
			changes = append(changes, change)
		}
		note.Change = byRoot[root]
		note.Change.Notes = append(note.Change.Notes, note)
	}
	return changes
}
