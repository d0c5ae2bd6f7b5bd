package review

import (
	"slices"

	"changelens/model"
	"changelens/model/ecosystem/lock"
	"changelens/model/gate"
	"changelens/model/upgrade"
	"changelens/model/usage"
)

// verdictBeforeReading is final for what is added or removed, which has no changes that could break.
func verdictBeforeReading(move lock.Move) gate.Verdict {
	if move.Step == lock.Added || move.Step == lock.Removed {
		return gate.VerdictRoutine
	}
	return gate.VerdictUnknown
}

func (d *Dependency) verdict() gate.Verdict {
	switch {
	case !d.hasMoved():
		return gate.VerdictRoutine
	case len(d.Affecting()) > 0:
		return gate.VerdictAffectsYou
	case len(d.Breaks()) > 0:
		return gate.VerdictBreaking
	case d.doubt() != "":
		return gate.VerdictUnknown
	}
	return gate.VerdictRoutine
}

// doubt says in a few words why the notes may not tell all that breaks. It is empty if they do.
func (d *Dependency) doubt() string {
	switch {
	case d.Status == Pending:
		return "Not read yet"
	case d.Status != Read:
		return d.Shortfall
	case d.lacksNotes():
		return "Notes may be missing"
	case d.Step == lock.Downgrade:
		return "A downgrade"
	case d.Plan.IsUnexplained():
		return "Major step, unexplained"
	case d.Plan.IsYanked():
		return "The new version was yanked"
	case d.becomesDeprecated:
		return "The new version is deprecated"
	}
	return ""
}

func (d *Dependency) lacksNotes() bool {
	return d.Status != Read || d.Cautions.Has(model.NotesMissing)
}

func (d *Dependency) changes(keep func(upgrade.Entry) bool) []upgrade.Entry {
	if d.Plan == nil {
		return nil
	}
	var kept []upgrade.Entry
	for _, entry := range d.Plan.Changes {
		if keep(entry) {
			kept = append(kept, entry)
		}
	}
	return kept
}

// Breaks gives the breaking changes and removals.
func (d *Dependency) Breaks() []upgrade.Entry { return d.changes(upgrade.Entry.IsBreak) }

// Affecting gives the breaking changes and removals of things that the checkout surely uses.
func (d *Dependency) Affecting() []upgrade.Entry {
	if len(d.uses) == 0 {
		return nil
	}
	return d.changes(func(entry upgrade.Entry) bool { return d.uses[keyOf(entry.Note)].breaks })
}

// Grounds says in a few words why it has its verdict: "2 changes, at 3 of your lines".
func (d *Dependency) Grounds() string {
	switch {
	case !d.hasMoved():
		return d.Shortfall
	case d.Verdict == gate.VerdictAffectsYou:
		return model.Plural(len(d.Affecting()), "change") + ", at " + model.Count(len(d.brokenPlaces())) + " of your lines"
	case d.Verdict == gate.VerdictBreaking:
		return model.Plural(len(d.Breaks()), "breaking change") + ", " + d.searchResult()
	case d.Verdict == gate.VerdictUnknown:
		return d.doubt()
	case len(d.Plan.Changes) == 0:
		return "Its notes list no change"
	}
	return model.Plural(len(d.Plan.Changes), "change") + ", none breaking"
}

// brokenPlaces gives the lines that a change surely breaks, in order.
func (d *Dependency) brokenPlaces() []usage.Place {
	var sure []usage.Place
	for _, entry := range d.Affecting() {
		sure = append(sure, d.Places(entry.Note)...)
	}
	sure = slices.DeleteFunc(sure, func(place usage.Place) bool { return place.MayUse })
	return usage.InOrder(sure)
}

func (d *Dependency) searchResult() string {
	hasPlace := func(entry upgrade.Entry) bool { return entry.IsBreak() && len(d.Places(entry.Note)) > 0 }
	switch guessed := len(d.changes(hasPlace)); {
	case guessed > 0:
		return "you may use " + model.Count(guessed)
	case d.Cautions.Has(model.FilesUnseen):
		return "your code not searched in full"
	case !d.isSearched:
		return "your code not searched yet"
	}
	return "no use found"
}
