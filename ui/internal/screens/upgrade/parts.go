package upgrade

import (
	"slices"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const rowHeight = columns.RowHeight

func (s *planner) partsSection() columns.Section {
	s.parts = sheet.New(s.drawParts)
	s.parts.OnKey = s.partsKey
	return columns.Section{
		Caption: columns.NewCaption(func() string { return "THIS UPGRADE" }, func() sheet.Control { return sheet.Control{} }),
		Body:    s.parts, Foremost: true,
		Wanted: func(float32) float32 { return float32(len(s.listing.parts)) * rowHeight },
	}
}

func (s *planner) turnTo(name partName) func() {
	return func() { s.host.Go(s.route.WithPart(name)) }
}

func (s *planner) partsKey(key sheet.Key) bool {
	if key.IsEnter() {
		s.results.Focus(screen.List)
		return true
	}
	parts := s.listing.parts
	row, moved := s.parts.Step(key, slices.IndexFunc(parts, func(it part) bool { return it.name == s.listing.chosen.name }), len(parts), rowHeight)
	if moved {
		s.parts.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
		s.turnTo(parts[row].name)()
	}
	return moved
}

func (p part) ink(colours *look.Palette, shown []item) look.Colour {
	isGone := func(it item) bool { return it.finding.Status == upgrade.Removed && it.finding.Doubt == "" }
	switch {
	case p.name == findingsPart && slices.ContainsFunc(shown, isGone):
		return colours.Red
	case p.name == findingsPart:
	case len(shown) == 0 || p.name == upgrade.AlreadyHave.String():
		return colours.Muted
	case p.name == upgrade.Lost.String():
		return colours.Amber
	case p.name == upgrade.ActionRequired.String():
		return colours.Red
	}
	return colours.Text
}

// countOf gives no zero for files that have not been looked at, nor for changes that are only listed higher up.
func (s *planner) countOf(it part) string {
	if it.name == findingsPart && len(it.all) == 0 && (!s.hasLooked() || !s.planned.scan.Complete()) {
		return "not checked"
	}
	if len(it.all) == 0 && it.higher > 0 {
		return model.Count(it.higher) + " above"
	}
	return model.Count(len(it.passing))
}

func (s *planner) drawParts(p *sheet.Pen) float32 {
	for i, it := range s.listing.parts {
		row, font := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(8, 0), look.Plain
		hot := p.Spot(row, sheet.RoleTab, it.label, s.turnTo(it.name))
		if it.name == s.listing.chosen.name {
			p.Round(row, 4, p.Colours.Tint)
			p.Cursor(row)
			font = look.Strong
		} else if hot {
			p.Round(row, 4, p.Colours.Hover)
		}
		left := row.X + 8
		if it.name == ticketPart {
			p.Star(left+6, row.Middle(), p.Colours.Amber)
			left += 18
		}
		right := p.TextBefore(row.Right()-6, row.Middle(), s.countOf(it), look.Small, p.Colours.Muted)
		p.TextUpTo(left, right-6, row.Middle(), it.label, font, it.ink(p.Colours, it.passing))
	}
	return float32(len(s.listing.parts)) * rowHeight
}
