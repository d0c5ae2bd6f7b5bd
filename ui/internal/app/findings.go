package app

import (
	"slices"

	"changelens/model/upgrade"
	"changelens/ui/internal/app/saved"
)

// tickKeys names what a tick on a finding has covered: its fate, in each file. The keys are stored.
func tickKeys(finding upgrade.Finding) []string {
	fate := finding.Subject + "\n" + finding.Status.String()
	keys := []string{fate}
	for _, place := range finding.Places {
		keys = append(keys, fate+"\n"+place.File)
	}
	return slices.Compact(keys)
}

// FindingMarks gives what the user has noted on a finding. A use in a new file, or another fate, is not reviewed.
func (p *Project) FindingMarks(finding upgrade.Finding) saved.Annotation {
	marks := p.Review.Finding(finding.Subject)
	marks.Reviewed = marks.Reviewed && !slices.ContainsFunc(tickKeys(finding), func(key string) bool { return !p.Review.Finding(key).Reviewed })
	return marks
}

// EditFinding changes what is noted on a finding.
func (p *Project) EditFinding(finding upgrade.Finding, edit saved.Edit) {
	before := p.FindingMarks(finding)
	p.Review.EditFinding(finding.Subject, edit)
	if reviewed := edit(before).Reviewed; reviewed != before.Reviewed {
		for _, key := range tickKeys(finding) {
			p.Review.EditFinding(key, saved.Reviewed(reviewed))
		}
	}
}
