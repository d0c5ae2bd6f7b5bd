package upgrade

import (
	"slices"
	"time"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const progressHeight = 29

// drawOverview draws the finding under the cursor, or else sums the plan up and shows how far its review has come.
func (s *planner) drawOverview(p *sheet.Pen, area sheet.Box) float32 {
	plan := s.planned.plan
	if plan == nil {
		return 0
	}
	if it, ok := s.current(); ok {
		return s.drawFinding(p, area, it)
	}
	area.Y = p.Say(area, plan.From.Label()+" to "+plan.To.Label(), look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, summaryOf(plan), look.Body, p.Colours.Text) + 4
	for _, release := range []*model.Release{plan.From, plan.To} {
		if dates := datesOf(release); dates != "" {
			area.Y = p.Say(area, dates, look.Small, p.Colours.Muted)
		}
	}
	area.Y += 14
	p.TextBefore(area.Right(), area.Y+8, "REVIEWED", look.Caption, p.Colours.Muted)
	area.Y = p.Caption(area, "To read first")
	for _, it := range s.listing.parts {
		if it.isUrgent {
			s.drawProgress(p, sheet.Box{X: area.X, Y: area.Y, W: area.W, H: progressHeight}, it)
			area.Y += progressHeight
		}
	}
	area.Y += 16
	area.Y = p.Flow(area, sheet.Control{Label: "Copy as a checklist", Style: sheet.Primary, Do: s.copyPlan}, sheet.Control{Label: "Export…", Do: s.host.ShowExport}) + 14
	area.Y = p.Say(area, "Tick a change's box, or press Space in the list, to mark it reviewed.", look.Small, p.Colours.Muted)
	if len(plan.Cautions) > 0 {
		area.Y += 18
		area.Y = p.Caption(area, "What this plan cannot tell")
	}
	for _, caution := range plan.Cautions.Texts() {
		area.Y = p.Say(area, caution, look.Plain, p.Colours.Text) + 8
	}
	return area.Y
}

// summaryOf counts as the parts do, with modules in place of the single dependency lines.
func summaryOf(plan *upgrade.Plan) string {
	changes, shown := 0, upgrade.Parts()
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
	const countWidth, labelWidth = 80, 190
	reviewed := 0
	for _, it := range of.all {
		if s.planned.marksOf(it).Reviewed {
			reviewed++
		}
	}
	p.Fill(sheet.Box{X: row.X, Y: row.Y, W: row.W, H: 1}, p.Colours.Line)
	p.Control(row.X, row.Middle(), sheet.Control{
		Label: p.Theme.Cut(of.label, look.Plain, row.W-countWidth), Style: sheet.Link, Colour: of.ink(p.Colours, of.all), Do: s.turnTo(of.name),
	})
	count := model.Count(reviewed) + " of " + model.Count(len(of.all))
	switch meter := (sheet.Box{X: row.X + labelWidth, Y: row.Middle() - 3, W: row.W - labelWidth - countWidth, H: 6}); {
	case of.name == findingsPart && len(of.all) == 0:
		count = s.countOf(of)
	case len(of.all) == 0 && of.higher > 0:
		count = s.countOf(of)
	case len(of.all) == 0:
		count = "none listed"
	case meter.W > 30:
		p.Meter(meter, float32(reviewed)/float32(len(of.all)))
	}
	p.TextBefore(row.Right(), row.Middle(), count, look.Small, p.Colours.Muted)
}
