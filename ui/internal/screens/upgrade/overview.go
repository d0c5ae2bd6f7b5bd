package upgrade

import (
	"slices"
	"time"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/sheet"
)

const progressHeight = 29

// drawOverview sums the plan up, and shows how far its review has come.
func (s *planner) drawOverview(p *sheet.Pen, area sheet.Box) float32 {
	plan := s.planned.plan
	if plan == nil {
		return 0
	}
	area.Y = p.Say(area, versionsOf(plan), look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, summaryOf(plan), look.Body, p.Colours.Text) + 4
	for _, release := range []*model.Release{plan.From, plan.To} {
		if dates := datesOf(release); dates != "" {
			area.Y = p.Say(area, dates, look.Small, p.Colours.Muted)
		}
	}
	area.Y += 14
	area.Y = s.drawUrgentParts(p, area) + 16
	area.Y = p.Flow(area,
		sheet.Control{Label: "Copy as a checklist", Style: sheet.Primary, Do: s.copyPlan},
		sheet.Control{Label: "Export…", Do: s.host.ShowExport}) + 14
	const hint = "Tick a change's box, or press Space in the list, to mark it reviewed."
	area.Y = p.Say(area, hint, look.Small, p.Colours.Muted) + 18
	return p.Sentences(area, s.host.Follow, "What this plan cannot tell", plan.Cautions.Texts()...)
}

func (s *planner) drawUrgentParts(p *sheet.Pen, area sheet.Box) float32 {
	p.TextBefore(area.Right(), area.Y+8, "REVIEWED", look.Caption, p.Colours.Muted)
	row := sheet.Box{X: area.X, Y: p.Caption(area, "To read first"), W: area.W, H: progressHeight}
	for _, it := range s.listing.parts {
		if it.isUrgent {
			s.drawProgress(p, row, it)
			row.Y += progressHeight
		}
	}
	return row.Y
}

// summaryOf counts as the parts do, with modules in place of the single dependency lines.
func summaryOf(plan *upgrade.Plan) string {
	changes := 0
	shown := upgrade.Parts()
	for _, entry := range plan.Changes {
		if slices.Contains(shown, entry.Part) {
			changes++
		}
	}
	summary := "The upgrade brings " + model.Plural(changes, "change")
	if count := len(plan.Dependencies); count > 0 {
		summary += " and moves " + model.Plural(count, "module")
	}
	if count := len(plan.AlreadyHave); count > 0 {
		summary += ". By backports you have " + model.Count(count) + " more already"
	}
	return summary + "."
}

func datesOf(release *model.Release) string {
	if release.Date.IsZero() || release.Version.IsDate() {
		return ""
	}
	dates := release.Label() + " came out on " + release.Day()
	if !release.EndOfLife.IsZero() {
		dates += "; end of life " + release.EndOfLife.Format(time.DateOnly)
	}
	return dates + "."
}

func (s *planner) drawProgress(p *sheet.Pen, row sheet.Box, of part) {
	const countWidth, labelWidth = 80, 204
	p.RuleAbove(row)
	p.Control(row.X, row.Middle(), sheet.Control{
		Label:  p.Theme.Cut(of.label, look.Plain, row.W-countWidth),
		Style:  sheet.Link,
		Colour: of.ink(p.Colours, of.all),
		Do:     s.turnTo(of.name),
	})
	count := "none listed"
	switch {
	case !of.isEmpty():
		all := of.all.Count()
		reviewed := of.all.Where(planlist.IsReviewed).Count()
		count = model.Count(reviewed) + " of " + model.Count(all)
		meter := sheet.Box{X: row.X + labelWidth, Y: row.Middle() - 3, W: row.W - labelWidth - countWidth, H: 6}
		if meter.W > 30 {
			p.Meter(meter, float32(reviewed)/float32(all))
		}
	case of.name == findingsPart || of.higher > 0:
		count = s.countOf(of)
	}
	p.TextBefore(row.Right(), row.Middle(), count, look.Small, p.Colours.Muted)
}
