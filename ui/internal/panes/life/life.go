// Package life draws a subject's stages as a strip.
package life

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/impact"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	stageHeight    = 44
	markHeight     = 20
	narrowestStage = 84
	widestStage    = 200
)

// Mark is a release that is pointed out on the strip.
type Mark struct {
	Label   string
	Release *model.Release
}

// Stages gives the events that the strip shows.
// An announcement gives way to what then happened, and to a later announcement.
func Stages(life *impact.Life) []impact.Event {
	var stages []impact.Event
	for i, event := range life.Events {
		supersedes := func(other impact.Event) bool {
			return other.Stage == event.Stage && slices.Equal(other.Programs, event.Programs)
		}
		happened := func(other impact.Event) bool { return other.Stage == event.Stage && !other.Announced }
		givesWay := slices.ContainsFunc(life.Events[i+1:], supersedes) || slices.ContainsFunc(life.Events, happened)
		if !event.Announced || !givesWay {
			stages = append(stages, event)
		}
	}
	return stages
}

// Draw draws stages in as many rows as the area's width needs, and gives their bottom.
// Where a mark lies before them all, an empty cell comes first.
func Draw(p *sheet.Pen, area sheet.Box, stages []impact.Event, marks ...Mark) float32 {
	if len(stages) == 0 {
		return area.Y
	}
	first := 0
	labels := map[int][]string{}
	for _, mark := range marks {
		reached := lastReached(stages, mark.Release)
		first = min(first, reached)
		labels[reached] = append(labels[reached], mark.Label)
	}
	perRow := max(1, min(len(stages)-first, int(area.W/narrowestStage)))
	width := min(widestStage, area.W/float32(perRow))
	for ; first < len(stages); first += perRow {
		if len(marks) > 0 {
			area.Y += markHeight
		}
		for i := first; i < min(len(stages), first+perRow); i++ {
			cell := sheet.Box{X: area.X + float32(i-first)*width, Y: area.Y, W: width - 1, H: stageHeight}
			if i < 0 {
				drawBefore(p, cell, stages[0])
			} else {
				drawStage(p, cell, stages[i])
			}
			if len(labels[i]) > 0 {
				drawMark(p, cell, strings.Join(labels[i], ", "))
			}
		}
		area.Y += stageHeight + 4
	}
	return area.Y
}

// lastReached gives the stage that holds in a release, or -1.
func lastReached(stages []impact.Event, release *model.Release) int {
	for i, event := range slices.Backward(stages) {
		if event.ReachedBy(release) {
			return i
		}
	}
	return -1
}

func drawBefore(p *sheet.Pen, cell sheet.Box, first impact.Event) {
	p.Fill(cell, p.Colours.Code)
	p.TextUpTo(cell.X+8, cell.Right()-2, cell.Middle(), "Before "+first.Version, look.Small, p.Colours.Muted)
}

func drawMark(p *sheet.Pen, cell sheet.Box, label string) {
	p.Fill(sheet.Box{X: cell.X + 8, Y: cell.Y - markHeight + 4, W: 2, H: markHeight - 4}, p.Colours.Accent)
	p.TextUpTo(cell.X+14, cell.Right(), cell.Y-markHeight/2, label, look.Caption, p.Colours.Accent)
}

func drawStage(p *sheet.Pen, box sheet.Box, event impact.Event) {
	ink := [...]look.Colour{
		model.StageAlpha: p.Colours.Amber, model.StageBeta: p.Colours.Accent, model.StageStable: p.Colours.Green,
		model.StageDeprecated: p.Colours.Purple, model.StageRemoved: p.Colours.Red,
	}[event.Stage]
	label := event.Stage.Label()
	when := event.Version
	if event.Announced {
		when += " · due"
		p.Frame(box, 0, p.Colours.Page, ink)
	} else {
		p.Fill(box, p.Colours.Pale(ink))
	}
	if event.Default != "" {
		when += " · " + string(event.Default)
	} else if len(event.Programs) > 0 {
		when += " · " + event.Programs[0]
	}
	p.TextUpTo(box.X+8, box.Right()-2, box.Y+13, label, look.Emphatic, p.Colours.Text)
	p.TextUpTo(box.X+8, box.Right()-2, box.Y+31, when, look.Small, p.Colours.Text)
}
