package ui

import (
	"slices"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// drawPlan sums a plan up, and shows how far its review has come.
func (d *detailPane) drawPlan(p *sheet.Pen, area box) float32 {
	plan := d.view.Upgrade.Plan
	if plan == nil {
		return 0
	}
	area.Y = p.Say(area, plan.From.Label()+" to "+plan.To.Label(), look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, summaryOf(plan), look.Body, p.Colours.Text) + 16
	p.Text(area.X, area.Y+8, "TO READ FIRST", look.Caption, p.Colours.Muted)
	p.TextBefore(area.Right(), area.Y+8, "REVIEWED", look.Caption, p.Colours.Muted)
	area.Y += 20
	for _, part := range d.view.Parts() {
		if part.IsUrgent() {
			d.drawProgress(p, box{X: area.X, Y: area.Y, W: area.W, H: shipmentHeight}, part)
			area.Y += shipmentHeight
		}
	}
	area.Y = p.Flow(box{X: area.X, Y: area.Y + 16, W: area.W},
		sheet.Control{Label: "Copy as a checklist", Style: sheet.Primary, Do: d.commands.copyTicket.run},
		sheet.Control{Label: "Export…", Do: d.commands.export.run}) + 14
	return p.Say(area, "Tick a change's box, or press Space in the list, to mark it reviewed.", look.Small, p.Colours.Muted)
}

// summaryOf counts as the parts do, with modules in place of the single dependency lines.
func summaryOf(plan *upgrade.Plan) string {
	changes := 0
	for _, entry := range plan.Changes {
		if slices.Contains(upgrade.Parts(), entry.Part) {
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

func (d *detailPane) drawProgress(p *sheet.Pen, row box, part upgrade.Part) {
	entries, reviewed := d.view.Upgrade.Plan.Entries(part), 0
	for _, entry := range entries {
		if d.isReviewed(entry.Note) {
			reviewed++
		}
	}
	p.Fill(box{X: row.X, Y: row.Y, W: row.W, H: 1}, p.Colours.Line)
	p.Control(row.X, row.Middle(), sheet.Control{
		Label: p.Theme.Cut(part.Label(), look.Plain, row.W-76), Style: sheet.Link, Colour: partInk(p.Colours, part, len(entries)),
		Do: d.changeTo(d.view.WithPart(part)),
	})
	if len(entries) == 0 {
		p.TextBefore(row.Right(), row.Middle(), "none listed", look.Small, p.Colours.Muted)
		return
	}
	p.TextBefore(row.Right(), row.Middle(), model.Count(reviewed)+" of "+model.Count(len(entries)), look.Small, p.Colours.Muted)
	if meter := (box{X: row.X + 190, Y: row.Middle() - 3, W: row.W - 190 - 76, H: 6}); meter.W > 30 {
		p.Meter(meter, float32(reviewed)/float32(len(entries)))
	}
}
