package ui

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const shipmentHeight = 29

func (d *detailPane) firstReleases() string {
	labels := make([]string, len(d.shipments))
	for i, shipment := range d.shipments {
		labels[i] = shipment.Note.Release.Label()
	}
	return strings.Join(labels, ", ")
}

// drawShipments draws the table of each line's first release with the change.
func (d *detailPane) drawShipments(p *sheet.Pen, area box) float32 {
	x := p.Text(area.X, area.Y+8, "SHIPPED IN", look.Caption, p.Colours.Muted)
	if d.note.Change.ByWording {
		font := typeset.Font{Size: 11}
		p.TextBefore(area.Right(), area.Y+8, p.Theme.Cut("backports matched by their wording", font, area.Right()-x-8), font, p.Colours.Muted)
	}
	var lineWidth, prWidth, lastWidth float32
	for _, shipment := range d.shipments {
		// A narrow pane does without the line, which the release's name holds too.
		if release := shipment.Note.Release; area.W > 380 && release.Package == "" && release.Version.Places() > 0 {
			lineWidth = max(lineWidth, p.Measure(release.Line(), look.Plain)+20)
		}
		if prs := shipment.Note.PRs; len(prs) > 0 {
			prWidth = max(prWidth, p.Measure(prs[0].String(), look.Plain)+14)
		}
		lastWidth = max(lastWidth, p.WidthOf(d.lastColumn(shipment)))
	}
	row := box{X: area.X, Y: area.Y + 20, W: area.W, H: shipmentHeight}
	prLeft := row.Right() - lastWidth - prWidth
	for _, shipment := range d.shipments {
		release := shipment.Note.Release
		p.Fill(box{X: row.X, Y: row.Y, W: row.W, H: 1}, p.Colours.Line)
		if lineWidth > 0 {
			p.Text(row.X, row.Middle(), release.Line(), look.Plain, p.Colours.Muted)
		}
		x := p.TextUpTo(row.X+lineWidth, prLeft-6, row.Middle(), release.Label(), look.Strong, p.Colours.Text) + 6
		if aside := asideOf(shipment); x+p.Measure(aside, look.Small) < prLeft {
			p.Text(x, row.Middle(), aside, look.Small, p.Colours.Muted)
		}
		if prs := shipment.Note.PRs; len(prs) > 0 {
			link := d.link(prs[0].String(), prs[0].URL)
			link.Font = look.Plain
			p.Control(prLeft, row.Middle(), link)
		}
		p.Before(row.Right(), row.Middle(), d.lastColumn(shipment))
		row.Y += shipmentHeight
	}
	return row.Y
}

func asideOf(shipment model.Shipment) string {
	aside := releaseRemark(shipment.Note.Release)
	if shipment.Preview != nil {
		aside += " from " + strings.TrimLeft(shipment.Preview.Version.Suffix(), "-.")
	}
	return strings.TrimSpace(aside)
}

// lastColumn says, in a plan, whether the user has the change by this release; elsewhere it offers the link.
func (d *detailPane) lastColumn(shipment model.Shipment) sheet.Control {
	column := sheet.Control{Style: sheet.Link, Font: look.Small}
	switch note := shipment.Note; {
	case d.view.Upgrading:
		column.Label = d.view.Upgrade.Plan.Standing(note.Release)
	case len(note.PRs) > 0 && note.PRs[0].URL != "":
		column.Label, column.Do = "Copy", func() { d.on.copyLinks([]*model.Note{note}) }
	}
	return column
}
