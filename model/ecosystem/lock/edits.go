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

// CompareAll gives the outcome of each of one ecosystem's edits. Handwritten files are taken together, since a version
// that leaves one may come to another.
func CompareAll(conventions Conventions, edits []Edit) []Outcome {
	edits = slices.Clone(edits)
	used := map[string]bool{}
	for i, edit := range edits {
		edits[i] = Edit{cmp.Or(edit.Before, &File{}), cmp.Or(edit.After, &File{})}
		maps.Copy(used, edits[i].Before.UsedVariables)
		maps.Copy(used, edits[i].After.UsedVariables)
	}
	outcomes := make([]Outcome, len(edits))
	for i, edit := range edits {
		outcomes[i].Moves = Compare(conventions, edit.Before, edit.After)
		outcomes[i].Untold = untold(conventions, edit)
		outcomes[i].Unused = edit.changedVariables(used)
	}
	joinAcrossFiles(conventions, edits, outcomes)
	for i, edit := range edits {
		outcomes[i].dropInherited(conventions, edit)
	}
	return outcomes
}

func (e Edit) isHandwritten() bool { return e.Before.IsHandwritten || e.After.IsHandwritten }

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

// joinAcrossFiles makes a move of a package that is removed from one handwritten file and added to another.
// Where its version stays, nothing has happened.
func joinAcrossFiles(conventions Conventions, edits []Edit, outcomes []Outcome) {
	left := map[string][]Pin{}
	come := map[string][]Pin{}
	for i, outcome := range outcomes {
		for _, move := range outcome.Moves {
			identity := identityOf(conventions, move)
			switch {
			case !edits[i].isHandwritten():
			case move.Step == Removed && !slices.ContainsFunc(left[identity], move.Old.isAt):
				left[identity] = append(left[identity], move.Old)
			case move.Step == Added && !slices.ContainsFunc(come[identity], move.New.isAt):
				come[identity] = append(come[identity], move.New)
			}
		}
	}
	for i, outcome := range outcomes {
		if !edits[i].isHandwritten() {
			continue
		}
		outcomes[i].Moves = nil
		for _, move := range outcome.Moves {
			identity := identityOf(conventions, move)
			outcomes[i].Moves = append(outcomes[i].Moves, joined(conventions, move, left[identity], come[identity])...)
		}
	}
}

func identityOf(conventions Conventions, move Move) string {
	if move.Step == Removed {
		return conventions.Identity(move.Old)
	}
	return conventions.Identity(move.New)
}

// joined gives what stands in a move's place, where some versions of its package left files and others came.
func joined(conventions Conventions, move Move, left, come []Pin) []Move {
	switch {
	case len(left) == 0 || len(come) == 0:
		return []Move{move}
	case move.Step == Removed:
		return nil
	case move.Step != Added:
		return []Move{move}
	}
	var moves []Move
	for _, old := range left {
		if !slices.ContainsFunc(come, old.isAt) {
			moves = append(moves, moveOf(conventions, old, move.New))
		}
	}
	if moves == nil && !slices.ContainsFunc(left, move.New.isAt) {
		return []Move{moveOf(conventions, left[0], move.New)}
	}
	return moves
}

// dropInherited is for a package that is neither removed nor added, but takes its version from elsewhere on one side.
func (o *Outcome) dropInherited(conventions Conventions, edit Edit) {
	was := byIdentityOfName(conventions, edit.Before.Inherited)
	is := byIdentityOfName(conventions, edit.After.Inherited)
	o.Moves = slices.DeleteFunc(o.Moves, func(move Move) bool {
		identity := identityOf(conventions, move)
		isUntold := move.Step == Removed && is[identity] || move.Step == Added && was[identity]
		if isUntold {
			o.Untold = append(o.Untold, cmp.Or(move.New.Name, move.Old.Name))
		}
		return isUntold
	})
}
