package upgrade

import (
	"slices"

	"changelens/model"
)

// advise adds a section on a CVE that is in no other list, if it concerns the upgrade.
func (p *Plan) advise(change *model.Change, entry Entry) {
	at := slices.IndexFunc(change.Notes, func(note *model.Note) bool { return note.Advisory != nil })
	if at < 0 || p.to.first(change) != nil {
		return
	}
	entry.Note, entry.Part = change.Notes[at], Advisories
	fixes := fixesOf(change)
	inTarget := fixOnLine(fixes, p.To.Version)
	switch {
	case inTarget != nil && inTarget.Compare(p.To.Version) > 0:
		entry.Remark = "fixed after your target, in " + inTarget.Label()
		entry.laterFix = inTarget
	case !p.passes(change) || entry.Yours != nil || fixedBy(fixes, p.From.Version):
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
		if fixes = append(fixes, note.Release.Version); note.Advisory != nil {
			fixes = append(fixes, note.Advisory.FixedIn...)
		}
	}
	slices.SortFunc(fixes, model.Version.Compare)
	return fixes
}

func fixOnLine(fixes []model.Version, of model.Version) *model.Version {
	for _, fix := range fixes {
		if fix.Line() == of.Line() {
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
	return slices.ContainsFunc(change.Notes, func(note *model.Note) bool {
		version, from, to := note.Release.Version, p.From.Version, p.To.Version
		return (version.Compare(from) >= 0 || version.Line() == from.Line()) && (version.Compare(to) <= 0 || version.Line() == to.Line())
	})
}
