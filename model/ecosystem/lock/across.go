package lock

import "slices"

// joinAcrossFiles makes a move of a package that is removed from one file and added to another.
// Where its version stays, nothing has happened.
func joinAcrossFiles(conventions Conventions, edits []Edit, outcomes []Outcome) {
	left := map[string][]Pin{}
	come := map[string][]Pin{}
	for i, outcome := range outcomes {
		for _, move := range outcome.Moves {
			identity := conventions.Identity(move.pin())
			switch {
			case !edits[i].mayCross(move):
			case move.Step == Removed && !slices.ContainsFunc(left[identity], move.Old.isAt):
				left[identity] = append(left[identity], move.Old)
			case move.Step == Added && !slices.ContainsFunc(come[identity], move.New.isAt):
				come[identity] = append(come[identity], move.New)
			}
		}
	}
	// A version also comes to a file that had it already, and now lists it more often.
	for i, edit := range edits {
		for _, pin := range edit.listedMore(outcomes[i].Moves) {
			if identity := conventions.Identity(pin); len(left[identity]) > 0 && len(come[identity]) == 0 {
				come[identity] = []Pin{pin}
				outcomes[i].Moves = append(outcomes[i].Moves, Move{New: pin, Step: Added})
			}
		}
	}
	for i, outcome := range outcomes {
		outcomes[i].Moves = nil
		for _, move := range outcome.Moves {
			identity := conventions.Identity(move.pin())
			switch {
			case !edits[i].mayCross(move) || len(left[identity]) == 0 || len(come[identity]) == 0:
				outcomes[i].Moves = append(outcomes[i].Moves, move)
			case move.Step == Added:
				outcomes[i].Moves = append(outcomes[i].Moves, movesTo(conventions, move.New, left[identity], come[identity])...)
			}
		}
	}
}

// listedMore gives the pins of a handwritten file that have gained listings, and not by one of its moves.
func (e Edit) listedMore(moves []Move) []Pin {
	if !e.After.IsHandwritten {
		return nil
	}
	var pins []Pin
	for _, pin := range e.After.Pins {
		hadFewer := func(old Pin) bool { return old.isAt(pin) && old.Repeats < pin.Repeats }
		leadsHere := func(move Move) bool { return move.New.key() == pin.key() }
		if slices.ContainsFunc(e.Before.Named(pin.Name), hadFewer) && !slices.ContainsFunc(moves, leadsHere) {
			pins = append(pins, pin)
		}
	}
	return pins
}

// mayCross reports whether a package may have gone to another file, or come from one. Indirect packages come and go in
// each file for reasons of their own, unless the whole file does.
func (e Edit) mayCross(move Move) bool {
	isWholeFile := len(e.Before.Pins) == 0 || len(e.After.Pins) == 0
	return (move.Step == Added || move.Step == Removed) && (move.pin().IsDirect() || isWholeFile)
}

// movesTo gives the moves to one version, where some versions of its package left files and others came.
func movesTo(conventions Conventions, to Pin, left, come []Pin) []Move {
	var moves []Move
	for _, old := range left {
		if !slices.ContainsFunc(come, old.isAt) && isSuccessor(conventions, old, to, come) {
			moves = append(moves, moveOf(conventions, old, to))
		}
	}
	if moves == nil && !slices.ContainsFunc(left, to.isAt) {
		return []Move{moveOf(conventions, left[0], to)}
	}
	return moves
}

// isSuccessor holds for the versions that are compatible with an old one or, if none has come, for all.
func isSuccessor(conventions Conventions, old, to Pin, come []Pin) bool {
	isCompatible := func(pin Pin) bool { return conventions.Line(pin) == conventions.Line(old) }
	return isCompatible(to) || !slices.ContainsFunc(come, isCompatible)
}
