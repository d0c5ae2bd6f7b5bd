package impact

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/profile"
	"changelens/model/wording/claim"
)

// answer gives a watch word its verdict, on the scan's finding if there is a sure one.
func (a *assessor) answer(word string) {
	if strings.TrimSpace(word) == "" {
		return
	}
	finding := a.findingFor(word)
	at := slices.IndexFunc(a.findings, func(found Finding) bool { return found.Key() == finding.Name })
	switch {
	case at < 0:
	case a.findings[at].Watched != "":
		isAnswered := func(found Finding) bool { return found.Watched == word || found.Key() == word }
		if slices.ContainsFunc(a.findings, isAnswered) {
			return
		}
		finding.Variant.Spelling = word
	case a.findings[at].Doubt == "":
		a.findings[at].Watched = word
		return
	default:
		a.findings[at].Variant.InFiles = true
	}
	a.findings = append(a.findings, finding)
}

func (a *assessor) findingFor(word string) Finding {
	life := a.LifeOf(word)
	f := a.fateOf(life, "")
	finding := f.Finding
	finding = a.withConcerns(finding, f)
	finding.Watched = word
	if finding.Status == NotMentioned && len(life.Mentions)+len(life.Events) > 0 {
		finding.Verdict = "Not mentioned in this upgrade"
	}
	if lost := a.versionsLost(life.Subject); lost != "" && !finding.Status.goesAway() {
		finding.Status = Changed
		finding.Verdict = "Changed; " + lost
	}
	return finding
}

// versionsLost tells which versions of a kind, watched without one, the move removes. It gives "" for none.
func (a *assessor) versionsLost(word model.Subject) string {
	if word.Sort != model.SortWord {
		return ""
	}
	var lost []string
	for _, api := range a.Reference.VersionsOf(word.Name) {
		end, ends := profile.Removal(a.Reference.Steps(api))
		if at := claim.During(end); ends && at.ReachedBy(a.To.Version) && !at.ReachedBy(a.From.Version) {
			version, _, _ := strings.Cut(api.Name, " ")
			lost = append(lost, version+" goes in "+end.String())
		}
	}
	return strings.Join(lost, ", ")
}
