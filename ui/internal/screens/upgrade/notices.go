package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/gate"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/panes/planlist"
)

// Notices leads with the verdict. What was not scanned, the warnings and the cautions follow, as one notice each.
func (s *planner) Notices() []app.Notice {
	plan := s.planned.plan
	if plan == nil {
		return nil
	}
	verdict := s.verdictNotice()
	warnings := plan.Banner()
	if slices.ContainsFunc(plan.Findings, isGone) { // the first warning counts those, as the verdict does
		verdict.Detail = warnings[0].Detail
		warnings = warnings[1:]
	}
	return slices.Concat([]app.Notice{verdict}, s.scanNotice(), s.warningsNotice(warnings), cautionsNotice(plan))
}

func isGone(finding impact.Finding) bool {
	return finding.Status == impact.Removed && finding.Accepted == ""
}

// verdictNotice gives no verdict that the scan may yet overturn.
func (s *planner) verdictNotice() app.Notice {
	plan := s.planned.plan
	if s.planned.unscanned {
		return planlist.VerdictNotice(gate.VerdictUnknown, "There is no verdict until your files are scanned.")
	}
	notice := planlist.VerdictNotice(plan.Verdict(), plan.Summary())
	if plan.Accepted != "" {
		notice.Detail = "It is accepted: " + plan.Accepted
	}
	switch {
	case plan.Verdict() == gate.VerdictAffectsYou && s.listing.chosen.name != findingsPart:
		notice.Actions = []app.Action{{Label: "Show what you use", Do: s.turnTo(findingsPart)}}
	case plan.Verdict() == gate.VerdictBreaking && !s.hasLooked():
		notice.Actions = []app.Action{{Label: "Search a folder…", Do: s.chooseFolder}}
	}
	return notice
}

// warningsNotice offers the target that answers the first warning that has one.
func (s *planner) warningsNotice(warnings []upgrade.Warning) []app.Notice {
	if len(warnings) == 0 {
		return nil
	}
	var sentences []string
	var better *model.Release
	for _, warning := range warnings {
		sentences = append(sentences, warning.Headline, warning.Detail)
		better = cmp.Or(better, warning.Better)
	}
	notice := app.Notice{Tone: app.Warning, Headline: sentences[0], Detail: strings.Join(sentences[1:], " ")}
	if better != nil {
		replan := func() { s.host.Go(s.route.WithVersions(s.route.From, better.Label())) }
		notice.Actions = []app.Action{{Label: "Plan for " + better.Label(), Primary: true, Do: replan}}
	}
	return []app.Notice{notice}
}

func cautionsNotice(plan *upgrade.Plan) []app.Notice {
	cautions := plan.Cautions.Texts()
	if len(cautions) == 0 {
		return nil
	}
	const headline = "What this plan cannot tell:"
	return []app.Notice{{Tone: app.Warning, Headline: headline, Detail: cautions[0], All: cautions}}
}

// scanNotice stands by itself, as it may be why there are no findings.
func (s *planner) scanNotice() []app.Notice {
	scan := s.planned.scan
	if scan == nil || scan.Complete() {
		return nil
	}
	var causes []string
	for _, root := range scan.Roots {
		if root.Err != nil {
			causes = append(causes, source.Problem{File: root.Name, Err: root.Err}.Error())
		} else if root.Read == 0 {
			causes = append(causes, root.Name+": it has no file to read")
		}
		for _, skipped := range root.Skipped {
			if skipped.Failed {
				causes = append(causes, skipped.Name+": "+skipped.Why)
			}
		}
	}
	detail := strings.Join(causes[:min(1, len(causes))], "")
	return []app.Notice{{Tone: app.Alarm, Headline: "Not all of your files were scanned.", Detail: detail, All: causes}}
}
