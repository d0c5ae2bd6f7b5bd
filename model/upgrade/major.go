package upgrade

import (
	"slices"

	"changelens/model"
	"changelens/model/wording"
)

// Step says whether an upgrade is a major step: one that its authors may use to break things.
type Step uint8

// The steps.
const (
	// ByNumbers goes by the first number that is not zero. Years and dates promise nothing.
	ByNumbers Step = iota
	Major
	NotMajor
)

func (s Step) isMajor(from, to model.Version) bool {
	switch {
	case s != ByNumbers:
		return s == Major
	case from.Places() == 0, to.Places() == 0, from.IsOfCalendar():
		return false
	case to.Number(0) == 0:
		return from.Number(1) != to.Number(1)
	}
	return from.Number(0) != to.Number(0)
}

// IsUnexplained reports whether it is a major step whose notes mark nothing as breaking, or do so only for some of the
// major versions that it passes. Commits explain none: one that says "breaking" does not say that no other is. Nor does
// a line that does not fit the installed copy.
func (p *Plan) IsUnexplained() bool {
	if !p.isMajor {
		return false
	}
	explained := p.explainedMajors()
	return len(explained) == 0 || p.unexplainedOpening(explained) != nil
}

// explainedMajors has the first numbers of the releases that tell of a break.
func (p *Plan) explainedMajors() map[int]bool {
	explained := map[int]bool{}
	for _, entry := range p.Changes {
		if !entry.IsBreak() && !entry.isExcused {
			continue
		}
		for _, note := range entry.Note.Change.Notes {
			if note.Origin != model.FromCommits && note.Origin != model.FromCopy {
				explained[note.Release.Version.Number(0)] = true
			}
		}
	}
	return explained
}

// unexplainedOpening gives a release that opens a major version of which no break is told, or nil.
// 1.0 is spared, since it often only says that a project is now stable.
func (p *Plan) unexplainedOpening(explained map[int]bool) *model.Release {
	for _, release := range p.gainedReleases() {
		major := release.Version.Number(0)
		if opensMajor(release) && major > max(1, p.From.Version.Number(0)) && !explained[major] {
			return release
		}
	}
	return nil
}

func (p *Plan) unexplainedCaution() string {
	if !p.IsUnexplained() {
		return ""
	}
	const advice = ". Read all its changes, and look for an upgrade guide."
	step := "This is a major step, from " + p.From.Version.Label() + " to " + p.To.Version.Label()
	if explained := p.explainedMajors(); len(explained) > 0 {
		return step + ", and no note says what breaks in " + p.unexplainedOpening(explained).Label() + advice
	}
	if slices.ContainsFunc(p.Changes, Entry.IsBreak) {
		return step + ", and only its commits say what breaks. There may be more."
	}
	return step + ", and no note says what breaks" + advice
}

// breakingMajors gives the lines that open a major version after From's and say that they break something.
// There, what is listed as changed is how many projects write "breaking".
func (p *Plan) breakingMajors() lineSet {
	lines := lineSet{}
	breaks := func(note *model.Note) bool { return note.Kinds.Has(model.ActionRequired) && saysBreaking(note) }
	for _, release := range p.gainedReleases() {
		isNewMajor := opensMajor(release) && release.Version.Number(0) > p.From.Version.Number(0)
		if isNewMajor && slices.ContainsFunc(release.Notes, breaks) {
			lines[release.Line()] = true
		}
	}
	return lines
}

// saysBreaking tells a note that calls itself so from one that is only read as a break.
func saysBreaking(note *model.Note) bool {
	isStated := !note.Inferred.Has(model.ActionRequired)
	return isStated || wording.SignalsOf(note.Text, note.Markdown)&wording.Breaking != 0
}

func opensMajor(release *model.Release) bool {
	return !release.Version.IsDate() && release.Version.Number(1) == 0 && release.Version.Number(2) == 0
}

func changesWithMajor(note *model.Note, breaking lineSet) bool {
	stated := note.Stated()
	isListedAsChanged := stated.Has(model.Changed) && !note.Kinds.Has(model.Dependency)
	return isListedAsChanged && opensMajor(note.Release) && breaking[note.Release.Line()]
}
