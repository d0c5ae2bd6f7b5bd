package compare

import (
	"slices"

	"changelens/model/ecosystem/lock"
)

// answer is what one lock file says to a manifest in its folder, or below it.
type answer struct {
	// pins has those that the manifest may have, by the name that they are asked as.
	pins map[string][]lock.Pin
	// moved has the names whose move the review tells.
	moved map[string]bool

	isChanged, isNew, isBeside bool
}

func (s *span) answerOf(name string, file *lock.File, workspace string) answer {
	a := answer{
		pins:      map[string][]lock.Pin{},
		moved:     map[string]bool{},
		isChanged: s.changed[name],
		isNew:     s.isNew[name],
		isBeside:  workspace == lock.TheProject,
	}
	for _, pin := range file.Pins {
		if !file.UsersAreFolders || a.isBeside || slices.Contains(pin.Users, workspace) {
			a.pins[pin.AskedAs()] = append(a.pins[pin.AskedAs()], pin)
		}
	}
	for _, difference := range s.Differences {
		if difference.File != name {
			continue
		}
		for _, move := range difference.Moves {
			a.moved[move.New.AskedAs()] = a.moved[move.New.AskedAs()] || move.Step != lock.Added
		}
	}
	return a
}

// dropFrom deletes the new ranges that the lock file accounts for.
func (a answer) dropFrom(fresh map[string][]string, was, is lock.Manifest) {
	for name, ranges := range fresh {
		isUnused := is.MayBeUnused[name] && a.pins[name] == nil
		fresh[name] = slices.DeleteFunc(ranges, func(wanted string) bool {
			return isUnused || a.accountsFor(name, was.Asked[name], wanted)
		})
		if len(fresh[name]) == 0 {
			delete(fresh, name)
		}
	}
}

// accountsFor needs more than a pin in the new range, which may be another's, or the first of a new lock file.
func (a answer) accountsFor(name string, earlier []string, wanted string) bool {
	// Where a range cannot be judged, a changed file is trusted.
	if !lock.IsPlainRange(wanted) && !a.isChanged {
		return false
	}
	// The only version that the project's own lock file had is the one that it used, whatever it asked for.
	hadNoOther := a.isBeside && !a.isNew && len(a.pins[name]) == 1
	return slices.ContainsFunc(a.pins[name], func(pin lock.Pin) bool {
		mayHaveStayed := len(earlier) == 0 || hadNoOther || lock.AdmitsAny(earlier, pin)
		return lock.Admits(wanted, pin) && (mayHaveStayed || a.moved[name])
	})
}
