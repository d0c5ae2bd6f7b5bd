package upgrade

import (
	"slices"

	"changelens/model"
)

func (p *Plan) isLater(release *model.Release) bool {
	return release.Version.Compare(p.To.Version) > 0 && release.SharesLine(p.To)
}

func (p *Plan) laterReleases() []*model.Release {
	var later []*model.Release
	for _, release := range slices.Backward(p.library.Releases) {
		if p.isLater(release) {
			later = append(later, release)
		}
	}
	return later
}

// returnOf gives the first release after To, on its line, that lists the change. Dates alone bring nothing back.
func (p *Plan) returnOf(change *model.Change) *model.Release {
	for _, note := range slices.Backward(change.Notes) {
		if p.isLater(note.Release) {
			return note.Release
		}
	}
	return nil
}

func lostEntry(yours *model.Note, back *model.Release) Entry {
	entry := Entry{Note: yours, Part: Lost, Yours: yours.Release, laterFix: &back.Version}
	entry.Remark = "yours since " + yours.Release.Label() + " · back in " + back.Label()
	if back.Pending {
		entry.Remark += ", which is not out yet"
	}
	return entry
}

// mayLack reports whether something suggests that To lacks a change of From's, which no release of its line lists.
func (p *Plan) mayLack(yours *model.Note) bool {
	if yours.Bump != nil || yours.Release.Package != p.To.Package {
		return false
	}
	isDatedLater := !p.To.Date.IsZero() && yours.Release.Date.After(p.To.Date)
	isListedLater := yours.Change.Notes[0].Release.Version.Compare(p.To.Version) > 0
	return isDatedLater || isListedLater
}

func (p *Plan) recommend() *model.Release {
	if len(p.Lost) == 0 {
		return nil
	}
	return p.firstUsable(*lastFixed(p.Lost).laterFix)
}

// lastFixed takes entries that all have a later fix.
func lastFixed(entries []Entry) Entry {
	return slices.MaxFunc(entries, func(a, b Entry) int { return a.laterFix.Compare(*b.laterFix) })
}

// firstUsable gives the first release after To on its line, from a version on, that is out and not yanked, or nil.
func (p *Plan) firstUsable(version model.Version) *model.Release {
	byVersion := func(release *model.Release, want model.Version) int { return release.Version.Compare(want) }
	at, _ := slices.BinarySearchFunc(p.later, version, byVersion)
	for _, release := range p.later[at:] {
		if !release.Pending && !isYanked(p.library, release) {
			return release
		}
	}
	return nil
}

// advise adds a section on a CVE that To does not list, if it concerns the upgrade. Yours is From's note, or nil.
func (p *Plan) advise(change *model.Change, yours *model.Note) {
	at := slices.IndexFunc(change.Notes, func(note *model.Note) bool { return note.Advisory != nil })
	if at < 0 {
		return
	}
	entry := Entry{Note: change.Notes[at], Part: Advisories}
	if yours != nil {
		entry.Yours = yours.Release
	}
	fixes := fixesOf(change)
	inTarget := fixOnLine(fixes, p.To.Version)
	switch {
	case inTarget != nil && inTarget.Compare(p.To.Version) > 0:
		entry.Remark = "fixed after your target, in " + inTarget.Label()
		entry.laterFix = inTarget
	case !p.passes(change) || yours != nil || fixedBy(fixes, p.From.Version):
		return
	case inTarget != nil:
		entry.Remark = "fixed in " + inTarget.Label() + ", says the advisory"
	default:
		entry.Remark = "not stated for your target"
	}
	p.Advisories = append(p.Advisories, entry)
}

// fixesOf gives the versions that list an advisory, and those that it names as fixed.
func fixesOf(change *model.Change) []model.Version {
	var fixes []model.Version
	for _, note := range change.Notes {
		fixes = append(fixes, note.Release.Version)
		if note.Advisory != nil {
			fixes = append(fixes, note.Advisory.FixedIn...)
		}
	}
	slices.SortFunc(fixes, model.Version.Compare)
	return fixes
}

func fixOnLine(fixes []model.Version, of model.Version) *model.Version {
	for _, fix := range fixes {
		if fix.SharesLine(of) {
			return &fix
		}
	}
	return nil
}

func fixedBy(fixes []model.Version, version model.Version) bool {
	fix := fixOnLine(fixes, version)
	return fix != nil && fix.Compare(version) <= 0
}

// passes reports whether the change is listed on a line from From's to To's.
func (p *Plan) passes(change *model.Change) bool {
	from := p.From.Version
	to := p.To.Version
	return slices.ContainsFunc(change.Notes, func(note *model.Note) bool {
		version := note.Release.Version
		isEarlier := version.Compare(from) < 0 && !version.SharesLine(from)
		isLater := version.Compare(to) > 0 && !version.SharesLine(to)
		return !isEarlier && !isLater
	})
}
