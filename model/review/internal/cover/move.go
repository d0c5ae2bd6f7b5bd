package cover

import (
	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/upgrade"
)

// Move is a package's move, with the conventions that its versions follow.
type Move struct {
	lock.Move
	Conventions lock.Conventions
}

// Ends gives the lower pin and the higher, whose copy has the notes of all between.
func (m Move) Ends() (low, high lock.Pin) {
	if m.Step == lock.Downgrade {
		return m.New, m.Old
	}
	return m.Old, m.New
}

// Span gives the versions whose notes are wanted: those after from, up to to.
func (m Move) Span() (from, to model.Version) {
	low, high := m.Ends()
	from, _ = m.Conventions.Release(low.Version)
	to, _ = m.Conventions.Release(high.Version)
	return from, to
}

// Gained gives the releases that the move passes, newest first.
func (m Move) Gained(library *model.Library) []*model.Release { return m.listingIn(library).between }

// PlanStep tells a plan what the ecosystem makes of the numbers.
func (m Move) PlanStep() upgrade.Step {
	if m.LeavesLine {
		return upgrade.Major
	}
	return upgrade.NotMajor
}

func (m Move) listingIn(library *model.Library) listing {
	from, to := m.Span()
	return listingOf(m.OwnReleases(library), from, to)
}

func (m Move) isUntagged(pin lock.Pin) bool {
	_, untagged := m.Conventions.Release(pin.Version)
	return untagged
}
