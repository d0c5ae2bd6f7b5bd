package planlist

import (
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	mostPlaces  = 20
	placeHeight = 48
)

// quotedPlace is a line of one of the user's files.
type quotedPlace struct {
	// file is shown, and path is copied for an editor.
	file, path string
	line       int
	// text is empty until it has been read. marked is the name in it.
	text, marked string
}

// drawPlaces draws the first places of so many under their caption, and gives their bottom.
func (l *Pane) drawPlaces(p *sheet.Pen, area sheet.Box, places []quotedPlace, all int) float32 {
	if all == 0 {
		return area.Y
	}
	area.Y = p.Caption(area, "Where you use it")
	for _, place := range places {
		p.RuleAbove(area)
		number := ":" + strconv.Itoa(place.line)
		p.Control(area.X, area.Y+15, sheet.Control{
			Label: p.Theme.Tail(markup.Printable(place.file+number), look.Plain, area.W),
			Style: sheet.Link,
			Do:    func() { l.host.Copy(place.path+number, place.path+number) },
		})
		place.drawText(p, area.X, area.W, area.Y+35)
		area.Y += placeHeight
	}
	if more := all - len(places); more > 0 {
		area.Y = p.Say(area, "And "+model.Count(more)+" more, which an export lists.", look.Small, p.Colours.Muted)
	}
	return area.Y + 16
}

// drawText draws as much of the line as fits around the name.
func (q quotedPlace) drawText(p *sheet.Pen, x, width, middle float32) {
	text := strings.Join(strings.Fields(markup.Printable(q.text)), " ")
	start := max(0, strings.Index(text, q.marked))
	text = p.Theme.Excerpt(text, start, min(len(text), start+len(q.marked)), look.Code, width)
	if at := strings.Index(text, q.marked); at >= 0 {
		for _, box := range p.Theme.Line(text, look.Code).Boxes(at, at+len(q.marked)) {
			p.Fill(sheet.Box{X: x + box.X, Y: middle - 9, W: box.W, H: 19}, p.Colours.Mark)
		}
	}
	p.Text(x, middle, text, look.Code, p.Colours.Text)
}
