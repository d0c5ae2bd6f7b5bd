package browse

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/life"
	"changelens/ui/internal/sheet"
)

// lifeOf gives nil unless the search is a subject.
func (s *browser) lifeOf(text string) *impact.Life {
	if s.subjects == nil {
		return nil
	}
	if subject, ok := s.subjects.Subject(strings.Trim(text, `" `)); ok {
		return s.subjects.Life(subject)
	}
	return nil
}

func oldestFirst(notes []*model.Note) []*model.Note {
	byAge := func(a, b *model.Note) int { return cmp.Compare(b.Release.Rank(), a.Release.Rank()) }
	return slices.SortedStableFunc(slices.Values(notes), byAge)
}

func drawLife(of *impact.Life) func(*sheet.Pen, sheet.Box) float32 {
	stages := life.Stages(of)
	var grounds []string
	for _, event := range stages {
		grounds = append(grounds, event.Grounds())
	}
	caption := of.Sort.Label() + ". No note says when it came, was deprecated or went."
	if len(stages) > 0 {
		// The longest names every ground.
		longest := slices.MaxFunc(grounds, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
		caption = of.Sort.Label() + ", by " + longest + "."
	}
	return func(p *sheet.Pen, area sheet.Box) float32 {
		area.Y = life.Draw(p, area, stages)
		return p.Say(area, caption+" Its notes run oldest first.", look.Small, p.Colours.Muted) + 8
	}
}
