package app

import (
	"slices"

	"changelens/model/impact"
	"changelens/ui/internal/app/saved"
)

// tickKeys names what a tick on a finding has covered: its fate, in each file. The keys are stored.
func tickKeys(finding impact.Finding) []string {
	fate := finding.Key() + "\n" + finding.Status.String()
	keys := []string{fate}
	for _, place := range finding.Places {
		keys = append(keys, fate+"\n"+place.File)
	}
	return slices.Compact(keys)
}

// FindingMarks gives what the user has noted on a finding. A use in a new file, or another fate, is not reviewed.
func (p *Project) FindingMarks(finding impact.Finding) saved.Annotation {
	marks := p.Review.Finding(finding.Key())
	isNew := func(key string) bool { return !p.Review.Finding(key).Reviewed }
	marks.Reviewed = marks.Reviewed && !slices.ContainsFunc(tickKeys(finding), isNew)
	return marks
}

// EditFinding changes what is noted on a finding.
func (p *Project) EditFinding(finding impact.Finding, edit saved.Edit) {
	before := p.FindingMarks(finding)
	p.Review.EditFinding(finding.Key(), edit)
	if reviewed := edit(before).Reviewed; reviewed != before.Reviewed {
		for _, key := range tickKeys(finding) {
			p.Review.EditFinding(key, saved.Reviewed(reviewed))
		}
	}
}
