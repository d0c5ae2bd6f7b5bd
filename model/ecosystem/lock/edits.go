package lock

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Edit is one lock file then and now. One side is nil if the file is new or deleted.
type Edit struct{ Before, After *File }

// Outcome is what an edit does.
type Outcome struct {
	Moves []Move
	// Untold names the packages that may have moved, between versions that no file gives.
	Untold []string
	// Unused names the variables that look like versions and have changed, but that give no pin its version.
	Unused []string
}

// CompareAll gives the outcome of each of one ecosystem's edits. The files are taken together, since a package
// that leaves one may come to another.
func CompareAll(conventions Conventions, edits []Edit) []Outcome {
	edits = slices.Clone(edits)
	used := map[string]bool{}
	isOwn := map[string]bool{}
	for i, edit := range edits {
		edits[i] = Edit{cmp.Or(edit.Before, &File{}), cmp.Or(edit.After, &File{})}
		maps.Copy(used, edits[i].Before.UsedVariables)
		maps.Copy(used, edits[i].After.UsedVariables)
		isOwn[edits[i].After.Own] = true
	}
	outcomes := make([]Outcome, len(edits))
	for i, edit := range edits {
		moves := Compare(conventions, edit.Before, edit.After)
		outcomes[i].Moves = slices.DeleteFunc(moves, func(move Move) bool { return isOwn[move.pin().Name] })
		outcomes[i].Untold = untold(conventions, edit)
		outcomes[i].Unused = edit.changedVariables(used)
	}
	joinAcrossFiles(conventions, edits, outcomes)
	ranges := rangesThatLeft(conventions, edits)
	for i, edit := range edits {
		outcomes[i].dropUntold(conventions, edit, ranges)
	}
	return outcomes
}

// untold names the packages that are asked for in another way than before, with no exact version on one side or both.
func untold(conventions Conventions, edit Edit) []string {
	was := byIdentityOfName(conventions, edit.Before.Unpinned)
	is := byIdentityOfName(conventions, edit.After.Unpinned)
	var names []string
	for name, line := range edit.After.Unpinned {
		if was[conventions.Identity(Pin{Name: name})] != line {
			names = append(names, name)
		}
	}
	for _, pin := range edit.After.Pins {
		if identity := conventions.Identity(pin); was[identity] != "" && is[identity] == "" {
			names = append(names, pin.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func byIdentityOfName[T any](conventions Conventions, byName map[string]T) map[string]T {
	keyed := make(map[string]T, len(byName))
	for name, value := range byName {
		keyed[conventions.Identity(Pin{Name: name})] = value
	}
	return keyed
}

// changedVariables gives none for a file that is new or deleted.
func (e Edit) changedVariables(used map[string]bool) []string {
	if e.Before.Variables == nil || e.After.Variables == nil {
		return nil
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(e.Before.Variables)), maps.Keys(e.After.Variables))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		return used[strings.ToLower(name)] || e.Before.Variables[name] == e.After.Variables[name]
	})
}

// rangesThatLeft has the packages that a file asked for with no exact version, and asks for no more.
func rangesThatLeft(conventions Conventions, edits []Edit) map[string]bool {
	left := map[string]bool{}
	for _, edit := range edits {
		stays := byIdentityOfName(conventions, edit.After.Unpinned)
		for identity := range byIdentityOfName(conventions, edit.Before.Unpinned) {
			left[identity] = left[identity] || stays[identity] == ""
		}
	}
	return left
}

// dropUntold is for a package that is neither removed nor added. On one side it takes its version from elsewhere, or is
// another file's range.
func (o *Outcome) dropUntold(conventions Conventions, edit Edit, rangesThatLeft map[string]bool) {
	was := byIdentityOfName(conventions, edit.Before.Inherited)
	is := byIdentityOfName(conventions, edit.After.Inherited)
	wasOwnRange := byIdentityOfName(conventions, edit.Before.Unpinned)
	o.Moves = slices.DeleteFunc(o.Moves, func(move Move) bool {
		identity := conventions.Identity(move.pin())
		wasAnothersRange := rangesThatLeft[identity] && wasOwnRange[identity] == ""
		isUntold := move.Step == Removed && is[identity] || move.Step == Added && (was[identity] || wasAnothersRange)
		if isUntold {
			o.Untold = append(o.Untold, move.pin().Name)
		}
		return isUntold
	})
}
