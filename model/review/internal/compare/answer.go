package compare

import (
	"slices"

	"changelens/model/ecosystem/lock"
)

// toldMove is a move of the review's, with the lock file that has it.
type toldMove struct {
	lock.Move
	file string
}

// toldMoves gives the moves between two versions, by ecosystem and by the name that they are asked as.
func (c *Comparison) toldMoves() map[lock.Ecosystem]map[string][]toldMove {
	told := map[lock.Ecosystem]map[string][]toldMove{}
	for _, difference := range c.Differences {
		of := difference.Ecosystem.Describe().Name
		if told[of] == nil {
			told[of] = map[string][]toldMove{}
		}
		for _, move := range difference.Moves {
			if name := move.New.AskedAs(); move.Step != lock.Added && move.Step != lock.Removed {
				told[of][name] = append(told[of][name], toldMove{move, difference.File})
			}
		}
	}
	return told
}

// answer is what one lock file says to a manifest in its folder, or below it.
type answer struct {
	*span
	name string
	file *lock.File
	// member is the manifest's folder, from the lock file's project.
	member string
}

func (a answer) isBeside() bool { return a.member == lock.TheProject }

// covers reports whether the lock file is the manifest's. One that does not list its members may be.
func (a answer) covers() bool {
	isUser := func(pin lock.Pin) bool { return slices.Contains(pin.Users, a.member) }
	return a.isBeside() || !a.file.UsersAreFolders || slices.ContainsFunc(a.file.Pins, isUser)
}

// pinsOf gives the pins of a package that the manifest may have.
func (a answer) pinsOf(name string) []lock.Pin {
	pins := a.file.AskedAs(name)
	if !a.file.UsersAreFolders || a.isBeside() {
		return pins
	}
	return slices.DeleteFunc(pins, func(pin lock.Pin) bool { return !slices.Contains(pin.Users, a.member) })
}

// dropFrom deletes the new ranges that the lock file accounts for.
func (a answer) dropFrom(fresh map[string][]string, was, is lock.Manifest) {
	dropRanges(fresh, func(name, wanted string) bool {
		isUnused := is.MayBeUnused[name] && len(a.pinsOf(name)) == 0
		return isUnused || a.accountsFor(name, was.Asked[name], wanted)
	})
}

func dropRanges(fresh map[string][]string, isDropped func(name, wanted string) bool) {
	for name, ranges := range fresh {
		fresh[name] = slices.DeleteFunc(ranges, func(wanted string) bool { return isDropped(name, wanted) })
		if len(fresh[name]) == 0 {
			delete(fresh, name)
		}
	}
}

// accountsFor needs more than a pin in the new range, which may be another's, or the first of a new lock file.
func (a answer) accountsFor(name string, earlier []string, wanted string) bool {
	// Where a range cannot be judged, a changed file is trusted.
	if !lock.IsPlainRange(wanted) && !a.changed[a.name] {
		return false
	}
	pins := a.pinsOf(name)
	// The only version that the project's own lock file had is the one that it used, whatever it asked for.
	hadNoOther := a.isBeside() && !a.isNew[a.name] && len(pins) == 1
	isHere := func(move toldMove) bool { return move.file == a.name }
	hasMoved := slices.ContainsFunc(a.told[a.file.Ecosystem][name], isHere)
	return slices.ContainsFunc(pins, func(pin lock.Pin) bool {
		mayHaveStayed := len(earlier) == 0 || hadNoOther || lock.AdmitsAny(earlier, pin)
		return lock.Admits(wanted, pin) && (mayHaveStayed || hasMoved)
	})
}
