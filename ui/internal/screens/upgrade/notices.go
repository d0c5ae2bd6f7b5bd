package upgrade

import (
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/source"
	"changelens/ui/internal/app"
)

// Notices gives what of the user's is gone; all the plan's warnings as one, with the target that answers most of them; and its cautions.
func (s *planner) Notices() []app.Notice {
	plan := s.planned.plan
	if plan == nil {
		return nil
	}
	var notices []app.Notice
	warnings := plan.Banner()
	if len(plan.Findings) > 0 && plan.Findings[0].Status == impact.Removed {
		notices, warnings = append(notices, app.Notice{Tone: app.Alarm, Headline: warnings[0].Headline, Detail: warnings[0].Detail}), warnings[1:]
	}
	notices = append(notices, s.scanNotice()...)
	var words []string
	var better *model.Release
	for _, warning := range warnings {
		words = append(words, warning.Headline, warning.Detail)
		if better == nil {
			better = warning.Better
		}
	}
	if len(words) > 0 {
		n := app.Notice{Tone: app.Warning, Headline: words[0], Detail: strings.Join(words[1:], " ")}
		if better != nil {
			replan := func() { s.host.Go(s.route.WithVersions(s.route.From, better.Label())) }
			n.Actions = []app.Action{{Label: "Plan for " + better.Label(), Primary: true, Do: replan}}
		}
		notices = append(notices, n)
	}
	if cautions := plan.Cautions.Texts(); len(cautions) > 0 {
		notices = append(notices, app.Notice{Tone: app.Warning, Headline: "What this plan cannot tell:", Detail: cautions[0], All: cautions})
	}
	return notices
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
