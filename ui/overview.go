package ui

import (
	"changelens/model"
	"changelens/model/search"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const barPitch = 21

// drawChart shows the results by line and kind.
func (d *detailPane) drawChart(p *sheet.Pen, area box) float32 {
	if len(d.view.Notes) == 0 {
		return 0
	}
	if d.bars == nil {
		d.bars = d.view.Result.Chart()
	}
	area.Y = p.Say(area, "Where the changes are", look.Title, p.Colours.Text)
	area.Y = p.Say(area, "Click a bar to filter by it, or a change to read it.", look.Small, p.Colours.Muted) + 10
	groups, ticks := d.view.Index.Tree(search.ByKind), d.view.Filter().Ticks
	var legend []sheet.Control
	for _, group := range groups {
		legend = append(legend, sheet.Control{
			Label: group.Label, Style: sheet.Tag, Font: look.Small, Colour: p.Colours.Kind(group.Kinds.First()),
			Do: d.changeTo(d.view.WithTicks(ticks.Only(group))),
		})
	}
	area.Y = p.Flow(area, legend...) + 8

	most, labelWidth := 1, float32(0)
	for _, bar := range d.bars {
		most, labelWidth = max(most, bar.Total), max(labelWidth, p.Measure(bar.Node.Label, look.Small))
	}
	labelWidth = min(labelWidth, area.W*0.4)
	room := area.W - labelWidth - p.Measure(model.Count(most), look.Small) - 16
	for _, bar := range d.bars {
		middle := area.Y + barPitch/2
		p.Before(area.X+labelWidth, middle, sheet.Control{
			Label: p.Theme.Cut(bar.Node.Label, look.Small, labelWidth), Style: sheet.Link, Font: look.Small, Colour: p.Colours.Text,
			Do: func() { d.on.change(d.view.WithTicks(ticks.Only(bar.Node))) },
		})
		if whole := (box{X: area.X + labelWidth + 8, Y: area.Y + 2, W: room * float32(bar.Total) / float32(most), H: barPitch - 4}); p.Shows(whole) {
			d.drawBar(p, whole, bar, groups)
		}
		area.Y += barPitch
	}
	return area.Y
}

func (d *detailPane) drawBar(p *sheet.Pen, whole box, bar search.Bar, groups []*search.Node) {
	// A change with several kinds is in several groups, so the groups share the total's length.
	sum := 0
	for _, count := range bar.Groups {
		sum += count
	}
	x, hint := whole.X, model.Count(bar.Total)
	for i, group := range groups {
		if bar.Groups[i] == 0 {
			continue
		}
		segment := box{X: x, Y: whole.Y, W: max(2, whole.W*float32(bar.Groups[i])/float32(sum)-1), H: whole.H}
		filter := func() { d.on.change(d.view.WithTicks(d.view.Filter().Ticks.Only(bar.Node).Only(group))) }
		colour, label, font := p.Colours.Kind(group.Kinds.First()), model.Count(bar.Groups[i]), typeset.Font{Size: 11}
		ground, ink := p.Colours.Thinned(colour), p.Colours.Text
		if p.Spot(segment, filter) {
			ground, ink, hint = colour, p.Colours.OnAccent, label+" "+group.Label
		}
		p.Fill(segment, ground)
		// The name, where it fits, says what the colour does.
		for _, text := range []string{label + " " + group.Label, label} {
			if p.Measure(text, font)+8 < segment.W {
				p.Text(x+4, whole.Middle(), text, font, ink)
				break
			}
		}
		x = segment.Right() + 1
	}
	width := p.Measure(hint, look.Small) + 8
	x = min(x, p.Width-width-margin)
	p.Fill(box{X: x, Y: whole.Y, W: width, H: whole.H}, p.Colours.Page)
	p.Text(x+5, whole.Middle(), hint, look.Small, p.Colours.Muted)
}

// drawPlan sums a plan up, and shows how far its review has come.
func (d *detailPane) drawPlan(p *sheet.Pen, area box) float32 {
	plan := d.view.Upgrade.Plan
	if plan == nil {
		return 0
	}
	area.Y = p.Say(area, plan.From.Label()+" to "+plan.To.Label(), look.Title, p.Colours.Text) + 2
	summary := "The upgrade brings " + model.Plural(len(plan.Changes), "change") + "."
	if count := len(plan.AlreadyHave); count > 0 {
		summary += " Backports have given you " + model.Count(count) + " more already."
	}
	area.Y = p.Say(area, summary, look.Body, p.Colours.Text) + 16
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
