package lock

import (
	"cmp"
	"maps"
	"slices"

	"changelens/model/internal/lazy"
)

// Step is the size and direction of a move.
type Step string

// The steps. A major step is one to another Line.
const (
	Major     Step = "major"
	Minor     Step = "minor"
	Patch     Step = "patch"
	Downgrade Step = "downgrade"
	Added     Step = "added"
	Removed   Step = "removed"
	// Unsized is a step to or from a commit, a branch or a name. It may be of any size, up or down.
	Unsized Step = "unknown"
)

// Move is a package's way from one pin to another. Old is zero if it is added, and New if it is removed.
type Move struct {
	Old, New Pin
	Step     Step
	// LeavesLine says that the step is major, up or down.
	LeavesLine bool
}

// pin gives the new pin, or the old one of what is removed.
func (m Move) pin() Pin {
	if m.Step == Removed {
		return m.Old
	}
	return m.New
}

// Compare gives what moved, by name. Either file may be nil, for one that is new or deleted.
func Compare(conventions Conventions, before, after *File) []Move {
	after = cmp.Or(after, &File{})
	olds := byIdentity(conventions, cmp.Or(before, &File{}))
	news := byIdentity(conventions, after)
	names := slices.AppendSeq(slices.Collect(maps.Keys(olds)), maps.Keys(news))
	slices.Sort(names)
	unpinned := byIdentityOfName(conventions, after.Unpinned)
	var moves []Move
	for _, name := range slices.Compact(names) {
		// What is no longer pinned is not removed, but untold.
		if unpinned[name] == "" || len(news[name]) > 0 {
			moves = append(moves, pair(conventions, olds[name], news[name])...)
		}
	}
	return joinRenamed(conventions, moves)
}

// joinRenamed makes one move of a direct dependency that goes, and one that comes to continue it.
func joinRenamed(conventions Conventions, moves []Move) []Move {
	var gone []Pin
	for _, move := range moves {
		if move.Step == Removed && move.Old.IsDirect() {
			gone = append(gone, move.Old)
		}
	}
	joined := map[pinKey]bool{}
	for i, move := range moves {
		if move.Step != Added || !move.New.IsDirect() {
			continue
		}
		if at := slices.IndexFunc(gone, func(old Pin) bool { return conventions.Continues(old, move.New) }); at >= 0 {
			moves[i] = moveOf(conventions, gone[at], move.New)
			joined[gone[at].key()] = true
		}
	}
	return slices.DeleteFunc(moves, func(move Move) bool { return move.Step == Removed && joined[move.Old.key()] })
}

func byIdentity(conventions Conventions, file *File) map[string][]Pin {
	pins := map[string][]Pin{}
	for _, pin := range file.Pins {
		name := conventions.Identity(pin)
		pins[name] = append(pins[name], pin)
	}
	return pins
}

func moveOf(conventions Conventions, from, to Pin) Move {
	move := Move{Old: from, New: to, Step: Patch}
	from.Version = sizeOf(from)
	to.Version = sizeOf(to)
	if isUnsized(from, to) {
		move.Step = Unsized
		return move
	}
	if from.Version == "" || to.Version == "" {
		return move
	}
	move.LeavesLine = conventions.Line(from) != conventions.Line(to)
	switch {
	case conventions.Order(from.Version, to.Version) > 0:
		move.Step = Downgrade
	case move.LeavesLine:
		move.Step = Major
	case Numbers(from.Version).Number(1) != Numbers(to.Version).Number(1):
		move.Step = Minor
	}
	return move
}

var numberedTag = lazy.Pattern(`^v?\d+(?:\.\d+)+$`)

// sizeOf gives the version that a step is measured by. What comes from a repository may have only a tag.
func sizeOf(pin Pin) string {
	if pin.Version == "" && numberedTag().MatchString(pin.Revision) {
		return pin.Revision
	}
	return pin.Version
}

func isUnsized(from, to Pin) bool {
	switch {
	case to.Origin == LocalPath: // its code is the project's own
		return false
	case from.Revision != "" && from.Revision == to.Revision && from.IsLabelled != to.IsLabelled:
		return false
	case from.Version != "" && from.Version == to.Version:
		// A branch is meant to be followed. A label that stays as its commit moves may be out of date.
		return to.IsLabelled && from.IsLabelled && !to.Floats
	}
	return !hasNumbers(from.Version) || !hasNumbers(to.Version)
}

func hasNumbers(version string) bool { return Numbers(version).Places() > 0 }
