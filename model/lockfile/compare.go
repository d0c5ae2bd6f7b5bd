package lockfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"changelens/model"
)

// Step is the size and direction of a move.
type Step string

// The steps. Below 1.0, a change in the first number that is not zero is major.
const (
	Major     Step = "major"
	Minor     Step = "minor"
	Patch     Step = "patch"
	Downgrade Step = "downgrade"
	Added     Step = "added"
	Removed   Step = "removed"
)

// Move is a package's way from one pin to another. Old is zero if it is added, and New if it is removed.
type Move struct {
	Old, New Pin
	Step     Step
}

// Compare gives what moved, by name. Either file may be nil, for one that is new or deleted.
func Compare(before, after *File) []Move {
	var ecosystem Ecosystem
	byName := map[string][2][]Pin{}
	for side, file := range []*File{before, after} {
		if file == nil {
			continue
		}
		ecosystem = file.Ecosystem
		for _, pin := range file.Pins {
			name := ecosystem.identity(pin)
			sides := byName[name]
			sides[side] = append(sides[side], pin)
			byName[name] = sides
		}
	}
	var moves []Move
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if after != nil && after.Unpinned[name] != "" {
			continue // it is not removed, and Untold has it
		}
		moves = append(moves, ecosystem.pair(byName[name][0], byName[name][1])...)
	}
	return moves
}

// Untold names the packages that are asked for in another way than before, with no exact version on one side or both.
func Untold(before, after *File) []string {
	if after == nil {
		return nil
	}
	was := cmp.Or(before, &File{}).Unpinned
	var names []string
	for name, line := range after.Unpinned {
		if was[name] != line {
			names = append(names, name)
		}
	}
	for _, pin := range after.Pins {
		if was[pin.Name] != "" {
			names = append(names, pin.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// identity is what stays when a Go module is replaced, or moves to /v2.
func (e Ecosystem) identity(pin Pin) string {
	if e != Go {
		return pin.Name
	}
	prefix, _, _ := module.SplitPathVersion(cmp.Or(pin.Alias, pin.Name))
	return prefix
}

// Numbers gives a pinned version as a changelog would head it, or zero if it has no numbers.
func Numbers(version string) model.Version {
	version, _, _ = strings.Cut(version[strings.IndexByte(version, '!')+1:], "+")
	parsed, _ := model.ParseVersion(version)
	return parsed
}

func (e Ecosystem) order(a, b Pin) int {
	first, second := "v"+strings.TrimPrefix(a.Version, "v"), "v"+strings.TrimPrefix(b.Version, "v")
	if e != PyPI && semver.IsValid(first) && semver.IsValid(second) {
		return semver.Compare(first, second)
	}
	epoch := func(version string) string { return version[:max(0, strings.IndexByte(version, '!'))] }
	return cmp.Or(cmp.Compare(epoch(a.Version), epoch(b.Version)), Numbers(a.Version).Compare(Numbers(b.Version)))
}

// line is the same for versions that are meant to be compatible.
func line(pin Pin) (numbers [3]int) {
	version := Numbers(pin.Version)
	for place := range numbers {
		if numbers[place] = version.Number(place); numbers[place] != 0 {
			break
		}
	}
	return numbers
}

func (e Ecosystem) move(from, to Pin) Move {
	move := Move{Old: from, New: to, Step: Patch}
	switch {
	case from.Version == "" || to.Version == "":
	case e.order(from, to) > 0:
		move.Step = Downgrade
	case line(from) != line(to):
		move.Step = Major
	case Numbers(from.Version).Number(1) != Numbers(to.Version).Number(1):
		move.Step = Minor
	}
	return move
}
