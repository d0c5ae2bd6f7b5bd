package upgrade

import (
	"slices"

	"changelens/model"
)

// breakingMajors gives the lines that open a major version after From's and say that they break something.
// There, what is listed as changed is how many projects write "breaking".
func (p *Plan) breakingMajors() map[string]bool {
	lines := map[string]bool{}
	for _, release := range p.library.Releases {
		if p.gains(release) && opensMajor(release) && release.Version.Number(0) > p.From.Version.Number(0) &&
			slices.ContainsFunc(release.Notes, func(note *model.Note) bool { return note.Kinds.Has(model.ActionRequired) }) {
			lines[release.Line()] = true
		}
	}
	return lines
}

func opensMajor(release *model.Release) bool {
	return !release.Version.IsDate() && release.Version.Number(1) == 0 && release.Version.Number(2) == 0
}

func changesWithMajor(note *model.Note, breaking map[string]bool) bool {
	return (note.Kinds &^ note.Inferred).Has(model.Changed) && !note.Kinds.Has(model.Dependency) && opensMajor(note.Release) && breaking[note.Release.Line()]
}
