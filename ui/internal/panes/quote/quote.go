// Package quote draws sentences of notes and lines of the user's files, with one name marked.
package quote

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// Draw wraps spans in the area's width, and gives their bottom.
func Draw(p *sheet.Pen, area sheet.Box, desk screen.Desk, marked string, spans ...markup.Span) float32 {
	passage := sheet.Passage{Document: p.Wrap(area.W, look.Plain.Size, spans...), Ink: p.Colours.Text, Follow: desk.Follow}
	if start := passage.WholeWord(marked); start >= 0 {
		passage.Washes = []sheet.Wash{{Start: start, End: start + len(marked), Colour: p.Colours.Mark}}
	}
	return p.Passage(area.X, area.Y, passage)
}

// Place is a line of one of the user's files.
type Place struct {
	// Label is shown, and Path is copied for an editor. Both end in the line's number.
	Label, Path string
	// Line is empty until it has been read. Marked is the name in it.
	Line, Marked string
}

// DrawPlaces draws the first places of so many under their caption, and gives their bottom.
func DrawPlaces(p *sheet.Pen, area sheet.Box, desk screen.Desk, places []Place, all int) float32 {
	const rowHeight = 48
	if all == 0 {
		return area.Y
	}
	area.Y = p.Caption(area, "Where you use it")
	for _, place := range places {
		p.Fill(sheet.Box{X: area.X, Y: area.Y, W: area.W, H: 1}, p.Colours.Line)
		label := markup.Printable(place.Label)
		p.Control(area.X, area.Y+15, sheet.Control{
			Label: p.Theme.Tail(label, look.Plain, area.W), Style: sheet.Link, Do: func() { desk.Copy(place.Path, place.Path) },
		})
		drawLine(p, area.X, area.W, area.Y+35, place)
		area.Y += rowHeight
	}
	if more := all - len(places); more > 0 {
		area.Y = p.Say(area, "And "+model.Count(more)+" more, which an export lists.", look.Small, p.Colours.Muted)
	}
	return area.Y + 16
}

func drawLine(p *sheet.Pen, x, width, middle float32, place Place) {
	line := strings.Join(strings.Fields(markup.Printable(place.Line)), " ")
	start := max(0, strings.Index(line, place.Marked))
	line = p.Theme.Excerpt(line, start, min(len(line), start+len(place.Marked)), look.Code, width)
	if at := strings.Index(line, place.Marked); at >= 0 {
		for _, box := range p.Theme.Line(line, look.Code).Boxes(at, at+len(place.Marked)) {
			p.Fill(sheet.Box{X: x + box.X, Y: middle - 9, W: box.W, H: 19}, p.Colours.Mark)
		}
	}
	p.Text(x, middle, line, look.Code, p.Colours.Text)
}
