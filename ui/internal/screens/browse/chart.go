package browse

import (
	"changelens/model"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const barPitch = 21

// drawChart shows the results by line and kind.
func (s *browser) drawChart(p *sheet.Pen, area sheet.Box) float32 {
	if len(s.result.Notes) == 0 {
		return 0
	}
	if s.bars == nil {
		s.bars = s.result.Chart()
	}
	area.Y = p.Say(area, "Where the changes are", look.Title, p.Colours.Text)
	area.Y = p.Say(area, "Click a bar to filter by it, or a change to read it.", look.Small, p.Colours.Muted) + 10
	groups := s.project.Index.Tree(search.ByKind)
	ticks := s.route.Ticks
	var legend []sheet.Control
	for _, group := range groups {
		legend = append(legend, sheet.Control{
			Label: group.Label, Style: sheet.Tag, Font: look.Small, Colour: p.Colours.Kind(group.Kinds.First()),
			Do: func() { s.tick(ticks.Only(group)) },
		})
	}
	area.Y = p.Flow(area, legend...) + 8

	most := 1
	labelWidth := float32(0)
	for _, bar := range s.bars {
		most = max(most, bar.Total)
		labelWidth = max(labelWidth, p.Measure(bar.Node.Label, look.Small))
	}
	labelWidth = min(labelWidth, area.W*0.4)
	room := area.W - labelWidth - p.Measure(model.Count(most), look.Small) - 16
	for _, bar := range s.bars {
		middle := area.Y + barPitch/2
		p.Before(area.X+labelWidth, middle, sheet.Control{
			Label:  p.Theme.Cut(bar.Node.Label, look.Small, labelWidth),
			Style:  sheet.Link,
			Font:   look.Small,
			Colour: p.Colours.Text,
			Do:     func() { s.tick(ticks.Only(bar.Node)) },
		})
		length := room * float32(bar.Total) / float32(most)
		whole := sheet.Box{X: area.X + labelWidth + 8, Y: area.Y + 2, W: length, H: barPitch - 4}
		if p.Shows(whole) {
			s.drawBar(p, whole, bar, groups)
		}
		area.Y += barPitch
	}
	return area.Y
}

func (s *browser) drawBar(p *sheet.Pen, whole sheet.Box, bar search.Bar, groups []*search.Node) {
	// A change with several kinds is in several groups, so the groups share the total's length.
	sum := 0
	for _, count := range bar.Groups {
		sum += count
	}
	x := whole.X
	hint := model.Count(bar.Total)
	for i, group := range groups {
		if bar.Groups[i] == 0 {
			continue
		}
		segment := sheet.Box{X: x, Y: whole.Y, W: max(2, whole.W*float32(bar.Groups[i])/float32(sum)-1), H: whole.H}
		filter := func() { s.tick(s.route.Ticks.Only(bar.Node).Only(group)) }
		colour := p.Colours.Kind(group.Kinds.First())
		label := model.Count(bar.Groups[i])
		font := look.Tiny
		ground := p.Colours.Thinned(colour)
		ink := p.Colours.Text
		if p.Spot(segment, sheet.RoleButton, bar.Node.Label+" "+group.Label, filter) {
			ground = colour
			ink = p.Colours.OnAccent
			hint = label + " " + group.Label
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
	x = min(x, p.Width-width-sheet.Margin)
	p.Fill(sheet.Box{X: x, Y: whole.Y, W: width, H: whole.H}, p.Colours.Page)
	p.Text(x+5, whole.Middle(), hint, look.Small, p.Colours.Muted)
}
