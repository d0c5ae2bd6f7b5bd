package upgrade

import (
	"io"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/report"
	"changelens/model/upgrade"
	"changelens/ui/internal/screen"
)

// Scopes gives the plan and our ticket, whichever is listed first.
func (s *planner) Scopes() []screen.Scope {
	if s.planned.plan == nil {
		return nil
	}
	scopes := []screen.Scope{s.wholePlan()}
	if s.hasTicket() {
		scopes = append(scopes, s.ourTicket())
	}
	switch chosen := s.listing.chosen; {
	case chosen.name == ticketPart:
		slices.Reverse(scopes)
	case chosen.name == findingsPart && len(chosen.passing) > 0:
		scopes = append(scopes, s.listedFindings())
	}
	return scopes
}

func (s *planner) listedFindings() screen.Scope {
	plan := *s.planned.plan
	plan.Changes = nil
	plan.AlreadyHave = nil
	plan.Lost = nil
	plan.Advisories = nil
	plan.Dependencies = nil
	plan.Recommended = nil
	plan.Findings = s.findingsInList()
	partial := model.PartShown.Caution("These are only findings; the plan's changes are left out.")
	plan.Cautions = append(partial, plan.Cautions...)

	only := s.planned
	only.plan = &plan
	label := "The findings (" + model.Count(len(plan.Findings)) + ")"
	return only.scope(label, "the findings", "findings", report.PlanOptions{})
}

func (s *planner) hasTicket() bool {
	return slices.ContainsFunc(s.listing.parts, func(it part) bool { return it.name == ticketPart && len(it.all) > 0 })
}

func (s *planner) wholePlan() screen.Scope {
	label := "The whole plan"
	if s.route.HideReviewed {
		label = "The plan, but what is reviewed"
	}
	return s.planned.scope(label, "the plan", "upgrade", report.PlanOptions{HideReviewed: s.route.HideReviewed})
}

func (s *planner) ourTicket() screen.Scope {
	return s.planned.scope("Our ticket", "our ticket", "ticket", report.PlanOptions{OnlyStarred: true})
}

func (s *planner) copyPlan() { s.host.CopyExport(s.wholePlan(), report.Markdown) }

func (s *planner) copyOurTicket() {
	if s.hasTicket() {
		s.host.CopyExport(s.ourTicket(), report.Markdown)
	} else {
		s.host.Refuse("Our ticket is empty: add a change or a finding to it first")
	}
}

func (p planned) scope(label, what, fileName string, options report.PlanOptions) screen.Scope {
	document := func() *report.Document { return report.OfPlan(p.withUnplaced(), p.project.WithMarks(options)) }
	return screen.Scope{
		Label: label, What: what, FileName: fileName + "-" + p.plan.From.Name() + "-to-" + p.plan.To.Name(),
		Write: func(to io.Writer, format report.Format) error {
			_, err := document().Write(to, format)
			return err
		},
		Ticket: func() (string, string) {
			var text strings.Builder
			fit, _ := document().Within(report.IssueLimit).Write(&text, report.Markdown) // a builder does not fail
			return what + " as a checklist" + remarkOn(fit), text.String()
		},
	}
}

// withUnplaced gives the plan with a caution if a ticket would silently lack something that the user put on it.
func (p planned) withUnplaced() *upgrade.Plan {
	count := 0
	for _, lost := range p.project.Marks.Unplaced() {
		if lost.Starred || lost.Comment != "" {
			count++
		}
	}
	if count == 0 {
		return p.plan
	}
	plan := *p.plan
	text := "This leaves out " + model.Plural(count, "starred or commented note") + " that can no longer be found."
	plan.Cautions = append(model.PartShown.Caution(text), plan.Cautions...)
	return &plan
}

func remarkOn(fit report.Fit) string {
	switch {
	case fit.Over:
		return "; its removals and required actions alone are more than a GitHub issue holds"
	case fit != report.Fit{}:
		return ", shortened to fit a GitHub issue; a saved file has all of it"
	}
	return ""
}
