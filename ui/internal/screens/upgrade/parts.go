package upgrade

import (
	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) partsSection() columns.Section {
	s.parts = sheet.New(s.drawParts)
	s.parts.OnKey = s.partsKey
	return columns.Section{
		Caption: caption("THIS UPGRADE", sheet.Control{}),
		Body:    s.parts, Foremost: true,
		Wanted: func(float32) float32 { return float32(len(s.listing.parts)) * rowHeight },
	}
}

func (s *planner) turnTo(name partName) func() {
	return func() {
		s.host.Go(s.route.WithPart(name))
		s.results.Select(-1) // which brings back the plan's overview
	}
}

func (s *planner) partsKey(key sheet.Key) bool {
	if key.IsEnter() {
		s.results.Focus(screen.List)
		return true
	}
	parts := s.listing.parts
	row, moved := s.parts.Step(key, indexOf(parts, s.listing.chosen.name), len(parts), rowHeight)
	if moved {
		s.parts.Reveal(float32(row)*rowHeight, float32(row+1)*rowHeight)
		s.turnTo(parts[row].name)()
	}
	return moved
}

func (p part) ink(colours *look.Palette, shown planlist.Groups) look.Colour {
	switch {
	case p.name == findingsPart && shown.Has(isSurelyRemoved):
		return colours.Red
	case p.name == findingsPart:
		return colours.Text
	case len(shown) == 0 || p.name == upgrade.AlreadyHave.String():
		return colours.Muted
	case p.name == upgrade.Lost.String():
		return colours.Amber
	case p.name == upgrade.ActionRequired.String():
		return colours.Red
	}
	return colours.Text
}

func isSurelyRemoved(item planlist.Item) bool {
	finding, ok := item.(*planlist.Finding)
	return ok && isGone(*finding.Finding) && finding.Doubt == ""
}

// countOf gives no zero for files that have not been looked at, nor for changes that are only listed higher up.
func (s *planner) countOf(it part) string {
	isAllScanned := s.hasLooked() && s.planned.scan.Complete()
	switch {
	case it.isEmpty() && it.name == findingsPart && !isAllScanned:
		return "not checked"
	case it.isEmpty() && it.higher > 0:
		return model.Count(it.higher) + " above"
	}
	return model.Count(it.passing.Count())
}

func (s *planner) drawParts(p *sheet.Pen) float32 {
	for i, it := range s.listing.parts {
		row := sidebarRow(p, i)
		isChosen := it.name == s.listing.chosen.name
		hot := p.Spot(row, sheet.RoleTab, it.label, s.turnTo(it.name))
		p.RowGround(row, isChosen, hot)
		font := look.Plain
		if isChosen {
			font = look.Strong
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
