package compare

import (
	"path"
	"slices"
	"strings"
)

// succession is a deleted lock file, and a new one that may have taken its place.
type succession struct {
	deleted, added *lockPair
	// signs count what speaks for it, the weightiest first.
	signs []int
}

// joinSuccessors gives each new file the past of the likeliest deleted one: another package manager's in its folder, or
// itself in another folder.
func joinSuccessors(pairs []lockPair) {
	var possible []succession
	for i, deleted := range pairs {
		if !deleted.isDeleted() {
			continue
		}
		for j, added := range pairs {
			if added.isNew() && mayFollow(deleted, added) {
				possible = append(possible, succession{&pairs[i], &pairs[j], signsOf(deleted, added)})
			}
		}
	}
	slices.SortStableFunc(possible, func(a, b succession) int { return slices.Compare(b.signs, a.signs) })
	for _, each := range possible {
		if each.deleted.isDeleted() && each.added.isNew() {
			each.added.before = each.deleted.before
			each.deleted.before = nil
		}
	}
}

func mayFollow(deleted, added lockPair) bool {
	hasSameName := path.Base(deleted.name) == path.Base(added.name)
	return deleted.place() == added.place() || hasSameName && deleted.ecosystem() == added.ecosystem()
}

func signsOf(deleted, added lockPair) []int {
	sameFolder := 0
	if deleted.place() == added.place() {
		sameFolder = 1
	}
	return []int{sameFolder, sharedEnding(deleted.name, added.name), deleted.before.Likeness(added.after)}
}

// sharedEnding counts the last elements that two paths have in common.
func sharedEnding(a, b string) int {
	first := strings.Split(a, "/")
	second := strings.Split(b, "/")
	count := 0
	for count < min(len(first), len(second)) && first[len(first)-1-count] == second[len(second)-1-count] {
		count++
	}
	return count
}
