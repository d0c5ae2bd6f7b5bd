package detail

import (
	"strings"

	"changelens/model"
	"changelens/model/report"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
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
	d.drawShipmentsCaption(p, area)
	widths := d.measureShipments(p, area.W)
	row := sheet.Box{X: area.X, Y: area.Y + 20, W: area.W, H: shipmentHeight}
	for _, shipment := range d.shipments {
		d.drawShipment(p, row, shipment, widths)
		row.Y += shipmentHeight
	}
	return row.Y
}

func (d *Pane) drawShipmentsCaption(p *sheet.Pen, area sheet.Box) {
	middle := area.Y + 8
	left := p.Text(area.X, middle, "SHIPPED IN", look.Caption, p.Colours.Muted)
	right := area.Right()
	if len(d.shipments) > 1 {
		copyAll := sheet.Control{Label: "Copy all", Style: sheet.Link, Font: look.Small, Do: d.copyShipments}
		right = p.Before(right, middle, copyAll) - 12
	}
	if d.note.Change.ByWording {
		remark := p.Theme.Cut("backports matched by their wording", look.Tiny, right-left-8)
		p.TextBefore(right, middle, remark, look.Tiny, p.Colours.Muted)
	}
}

func (d *Pane) copyShipments() {
	d.desk.Copy(report.ShippedIn(d.shipments), "the releases and links of "+model.Plural(len(d.shipments), "line"))
}

// columnWidths are those of the table of shipments. The release's name takes what they leave.
type columnWidths struct{ line, pr, last float32 }

func (d *Pane) measureShipments(p *sheet.Pen, room float32) columnWidths {
	// A narrow pane does without the line, which the release's name holds too.
	showsLine := room > 380 && d.note.Release.Package == ""
	var widths columnWidths
	for _, shipment := range d.shipments {
		if showsLine && shipment.Version.Places() > 0 {
			widths.line = max(widths.line, p.Measure(shipment.Version.Line(), look.Plain)+20)
		}
		if prs := prsOf(shipment); len(prs) > 0 {
			widths.pr = max(widths.pr, p.Measure(prs[0].String(), look.Plain)+14)
		}
		widths.last = max(widths.last, p.WidthOf(d.lastColumn(shipment)))
	}
	return widths
}

func (d *Pane) drawShipment(p *sheet.Pen, row sheet.Box, shipment model.Arrival, widths columnWidths) {
	p.RuleAbove(row)
	middle := row.Middle()
	if widths.line > 0 {
		p.Text(row.X, middle, shipment.Version.Line(), look.Plain, p.Colours.Muted)
	}
	prLeft := row.Right() - widths.last - widths.pr
	x := p.TextUpTo(row.X+widths.line, prLeft-6, middle, labelOf(shipment), look.Strong, p.Colours.Text) + 6
	if aside := asideOf(shipment); x+p.Measure(aside, look.Small) < prLeft {
		p.Text(x, middle, aside, look.Small, p.Colours.Muted)
	}
	if prs := prsOf(shipment); len(prs) > 0 {
		link := d.link(prs[0].String(), prs[0].URL)
		link.Font = look.Plain
		p.Control(prLeft, middle, link)
	}
	p.Before(row.Right(), middle, d.lastColumn(shipment))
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
		column.Label = "Copy"
		column.Do = func() { screen.CopyLinks(d.desk, []*model.Note{note}) }
	}
	return column
}
