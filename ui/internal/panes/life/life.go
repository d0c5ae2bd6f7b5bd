// Package life draws a subject's stages as a strip.
package life

import (
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	stageHeight    = 44
	markHeight     = 20
	narrowestStage = 92
	widestStage    = 200
)

// Mark is a release that is pointed out on the strip.
type Mark struct {
	Label   string
	Release *model.Release
}

// Stages gives the events that the strip shows: an announcement gives way to what then happened, and to a later announcement.
func Stages(life *impact.Life) []impact.Event {
	var stages []impact.Event
	for i, event := range life.Events {
		supersedes := func(other impact.Event) bool {
			return other.Stage == event.Stage && slices.Equal(other.Programs, event.Programs)
		}
		happened := func(other impact.Event) bool { return other.Stage == event.Stage && !other.Announced }
		if !event.Announced || !slices.ContainsFunc(life.Events[i+1:], supersedes) && !slices.ContainsFunc(life.Events, happened) {
			stages = append(stages, event)
		}
	}
	return stages
}

// Draw draws stages in as many rows as the area's width needs, and gives their bottom.
func Draw(p *sheet.Pen, area sheet.Box, stages []impact.Event, marks ...Mark) float32 {
	perRow := max(1, min(len(stages), int(area.W/narrowestStage)))
	width := min(widestStage, area.W/float32(perRow))
	for first := 0; first < len(stages); first += perRow {
		row := stages[first:min(len(stages), first+perRow)]
		area.Y += drawMarks(p, sheet.Box{X: area.X, Y: area.Y, W: width}, stages, first, len(row), marks)
		for i, event := range row {
			drawStage(p, sheet.Box{X: area.X + float32(i)*width, Y: area.Y, W: width - 1, H: stageHeight}, event)
		}
		area.Y += stageHeight + 4
	}
	return area.Y
}

// drawMarks points at the last stage that each release has reached, where that is in one row. It gives the height that it took.
func drawMarks(p *sheet.Pen, cell sheet.Box, stages []impact.Event, first, count int, marks []Mark) (height float32) {
	var end float32
	for _, mark := range marks {
		reached := -1
		for i, event := range stages {
			if event.ReachedBy(mark.Release) {
				reached = i
			}
		}
		x, label := cell.X+float32(reached-first)*cell.W+8, mark.Label
		switch {
		case reached < 0 && first == 0:
			x, label = cell.X, label+", before"
		case reached < first || reached >= first+count:
			continue
		}
		x = max(x, end+8)
		p.Fill(sheet.Box{X: x, Y: cell.Y + 2, W: 2, H: markHeight - 2}, p.Colours.Accent)
		end, height = p.TextUpTo(x+6, p.Width, cell.Y+9, label, look.Caption, p.Colours.Accent), markHeight
	}
	return height
}

func drawStage(p *sheet.Pen, box sheet.Box, event impact.Event) {
	ink := [...]look.Colour{
		impact.Alpha: p.Colours.Amber, impact.Beta: p.Colours.Accent, impact.Stable: p.Colours.Green,
		impact.Deprecated: p.Colours.Purple, impact.Removed: p.Colours.Red,
	}[event.Stage]
	label, when := event.Stage.Label(), event.Version
	if event.Announced {
		when += " · due"
		p.Frame(box, 0, p.Colours.Page, ink)
	} else {
		p.Fill(box, p.Colours.Pale(ink))
	}
	if event.Default != "" {
		when += " · " + event.Default
	} else if len(event.Programs) > 0 {
		when += " · " + event.Programs[0]
	}
	p.TextUpTo(box.X+8, box.Right()-2, box.Y+13, label, look.Emphatic, p.Colours.Text)
	p.TextUpTo(box.X+8, box.Right()-2, box.Y+31, when, look.Small, p.Colours.Text)
}
