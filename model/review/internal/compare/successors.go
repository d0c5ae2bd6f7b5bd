package compare

import (
	"maps"
	"math"
	"path"
	"slices"
	"strings"
)

// succession is a deleted lock file, and a new one that may have taken its place.
type succession struct {
	deleted, added *lockPair
	likeness       int
}

func (s succession) isSettled() bool { return !s.deleted.isDeleted() || !s.added.isNew() }

// joinSuccessors gives each new file the past of the likeliest deleted one: another package manager's in its folder, or
// itself in another folder.
func joinSuccessors(pairs []lockPair) {
	byNearness := map[int][]succession{}
	for i, deleted := range pairs {
		if !deleted.isDeleted() {
			continue
		}
		for j, added := range pairs {
			if added.isNew() && mayFollow(deleted, added) {
				near := nearness(deleted, added)
				byNearness[near] = append(byNearness[near], succession{deleted: &pairs[i], added: &pairs[j]})
			}
		}
	}
	for _, near := range slices.Backward(slices.Sorted(maps.Keys(byNearness))) {
		joinLikest(slices.DeleteFunc(byNearness[near], succession.isSettled))
	}
}

// joinLikest compares the packages, which takes long, so it is given only what the paths leave open.
func joinLikest(possible []succession) {
	for i, each := range possible {
		possible[i].likeness = each.deleted.before.Likeness(each.added.after)
	}
	slices.SortStableFunc(possible, func(a, b succession) int { return b.likeness - a.likeness })
	for _, each := range possible {
		if !each.isSettled() {
			each.added.before = each.deleted.before
			each.deleted.before = nil
		}
	}
}

func mayFollow(deleted, added lockPair) bool {
	hasSameName := path.Base(deleted.name) == path.Base(added.name)
	return deleted.place() == added.place() || hasSameName && deleted.ecosystem() == added.ecosystem()
}

func nearness(deleted, added lockPair) int {
	if deleted.place() == added.place() {
		return math.MaxInt
	}
	return sharedEnding(deleted.name, added.name)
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
