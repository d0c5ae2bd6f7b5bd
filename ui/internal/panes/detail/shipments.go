package detail

import (
	"strings"

	"changelens/model"
	"changelens/model/report"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const shipmentHeight = 29

func (d *Pane) firstReleases() string {
	labels := make([]string, len(d.shipments))
	for i, shipment := range d.shipments {
		labels[i] = labelOf(shipment)
	}
	return strings.Join(labels, ", ")
}

func labelOf(shipment model.Arrival) string {
	if shipment.Release == nil {
		return shipment.Version.Label()
	}
	return shipment.Release.Label()
}

func prsOf(shipment model.Arrival) []model.PR {
	if shipment.Note == nil {
		return nil
	}
	return shipment.Note.PRs
}

// drawShipments draws the table of each line's first release with the change.
func (d *Pane) drawShipments(p *sheet.Pen, area sheet.Box) float32 {
	x := p.Text(area.X, area.Y+8, "SHIPPED IN", look.Caption, p.Colours.Muted)
	right := area.Right()
	if len(d.shipments) > 1 {
		copyAll := func() {
			d.desk.Copy(report.ShippedIn(d.shipments), "the releases and links of "+model.Plural(len(d.shipments), "line"))
		}
		right = p.Before(right, area.Y+8, sheet.Control{Label: "Copy all", Style: sheet.Link, Font: look.Small, Do: copyAll}) - 12
	}
	if d.note.Change.ByWording {
		font := typeset.Font{Size: 11}
		p.TextBefore(right, area.Y+8, p.Theme.Cut("backports matched by their wording", font, right-x-8), font, p.Colours.Muted)
	}
	var lineWidth, prWidth, lastWidth float32
	for _, shipment := range d.shipments {
		// A narrow pane does without the line, which the release's name holds too.
		if area.W > 380 && d.note.Release.Package == "" && shipment.Version.Places() > 0 {
			lineWidth = max(lineWidth, p.Measure(shipment.Version.Line(), look.Plain)+20)
		}
		if prs := prsOf(shipment); len(prs) > 0 {
			prWidth = max(prWidth, p.Measure(prs[0].String(), look.Plain)+14)
		}
		lastWidth = max(lastWidth, p.WidthOf(d.lastColumn(shipment)))
	}
	row := sheet.Box{X: area.X, Y: area.Y + 20, W: area.W, H: shipmentHeight}
	prLeft := row.Right() - lastWidth - prWidth
	for _, shipment := range d.shipments {
		p.Fill(sheet.Box{X: row.X, Y: row.Y, W: row.W, H: 1}, p.Colours.Line)
		if lineWidth > 0 {
			p.Text(row.X, row.Middle(), shipment.Version.Line(), look.Plain, p.Colours.Muted)
		}
		x := p.TextUpTo(row.X+lineWidth, prLeft-6, row.Middle(), labelOf(shipment), look.Strong, p.Colours.Text) + 6
		if aside := asideOf(shipment); x+p.Measure(aside, look.Small) < prLeft {
			p.Text(x, row.Middle(), aside, look.Small, p.Colours.Muted)
		}
		if prs := prsOf(shipment); len(prs) > 0 {
			link := d.link(prs[0].String(), prs[0].URL)
			link.Font = look.Plain
			p.Control(prLeft, row.Middle(), link)
		}
		p.Before(row.Right(), row.Middle(), d.lastColumn(shipment))
		row.Y += shipmentHeight
	}
	return row.Y
}

func asideOf(shipment model.Arrival) string {
	if shipment.Note == nil {
		return "says the advisory"
	}
	aside := screen.ReleaseRemark(shipment.Release)
	if shipment.Preview != nil {
		aside += " from " + strings.TrimLeft(shipment.Preview.Version.Suffix(), "-.")
	}
	return strings.TrimSpace(aside)
}

// lastColumn says, in a plan, whether the user has the change by this release; elsewhere it offers the link.
func (d *Pane) lastColumn(shipment model.Arrival) sheet.Control {
	column := sheet.Control{Style: sheet.Link, Font: look.Small}
	switch note := shipment.Note; {
	case d.extras.Standing != nil && shipment.Release != nil:
		column.Label = d.extras.Standing(shipment.Release)
	case len(prsOf(shipment)) > 0 && note.PRs[0].URL != "":
		column.Label, column.Do = "Copy", func() { screen.CopyLinks(d.desk, []*model.Note{note}) }
	}
	return column
}
