package list

import (
	"sort"
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

const (
	barHeight   = 32
	innerHeight = 25
)

// heading is a bar across the list, with a chapter, a group or both.
type heading struct {
	chapter *Chapter
	group   *Group
	// inner marks a group within a chapter.
	inner bool
}

func (h heading) height() float32 {
	if h.inner {
		return innerHeight
	}
	return barHeight
}

func heightOf(headings []heading) (height float32) {
	for _, h := range headings {
		height += h.height()
	}
	return height
}

// headingsAbove gives those between a row and the one before. A chapter of one group shares a bar with it.
func (c Content) headingsAbove(row int) []heading {
	var above []heading
	if c.Outline == nil {
		for i := c.groupsBefore(row); i < c.groupsBefore(row+1); i++ {
			above = append(above, heading{group: &c.Groups[i]})
		}
		return above
	}
	if row == c.Count {
		return nil
	}
	chapter, group := c.Outline(row)
	if chapter.First == row && chapter.Count == group.Count {
		return []heading{{chapter: &chapter, group: &group}}
	}
	if chapter.First == row {
		above = append(above, heading{chapter: &chapter})
	}
	if group.First == row {
		above = append(above, heading{group: &group, inner: true})
	}
	return above
}

func (c Content) groupsBefore(row int) int {
	return sort.Search(len(c.Groups), func(i int) bool { return c.Groups[i].First >= row })
}

// headingOver gives all that a row stands under as one bar, if it stands under anything.
func (c Content) headingOver(row int) (heading, bool) {
	if c.Outline != nil {
		chapter, group := c.Outline(row)
		return heading{chapter: &chapter, group: &group}, true
	}
	if before := c.groupsBefore(row + 1); before > 0 {
		return heading{group: &c.Groups[before-1]}, true
	}
	return heading{}, false
}

// drawPinned keeps the heading of the topmost row in sight, until the next one pushes it out.
func (l *Pane) drawPinned(p *sheet.Pen, first, end int) {
	if first >= l.content.Count {
		return
	}
	pinned, found := l.content.headingOver(first)
	if !found || l.showsBarOf(first, p.Top) {
		return
	}
	bar := sheet.Box{Y: p.Top, W: p.Width, H: barHeight}
	for i := first + 1; i < end && l.stack.Top(i) < bar.Bottom(); i++ {
		switch above := l.rowOf(i).above; {
		case len(above) == 0:
		case above[0].inner:
			pinned.group = above[0].group
		default:
			bar.Y = l.stack.Top(i) - barHeight
		}
	}
	p.Float(func() { l.drawHeading(p, pinned, bar, false) })
}

// showsBarOf reports whether a row's own bar stands whole above it, below a height.
func (l *Pane) showsBarOf(row int, top float32) bool {
	y := l.stack.Top(row)
	for _, h := range l.rowOf(row).above {
		if y >= top && !h.inner {
			return true
		}
		y += h.height()
	}
	return false
}

// addSpot reports whether the mouse or the keyboard is on the heading. Tab stops only where a group folds.
func (h heading) addSpot(p *sheet.Pen, bar sheet.Box, inPlace bool) bool {
	switch {
	case h.chapter != nil:
		return p.Spot(bar, sheet.RoleLink, "The page of "+h.chapter.Title, h.chapter.Open)
	case h.group.Fold != nil && inPlace:
		return p.Stop(bar.Inset(4, 3), sheet.RoleButton, h.group.Label, h.group.Fold)
	case h.group.Fold != nil:
		return p.Spot(bar, sheet.RoleButton, h.group.Label, h.group.Fold)
	case !inPlace: // a click is not for the row that it hides
		p.Spot(bar, sheet.RoleText, h.group.Label, func() {})
	}
	return false
}

func (h heading) count() int {
	if h.group != nil {
		return h.group.Count
	}
	return h.chapter.Count
}

func (l *Pane) drawHeading(p *sheet.Pen, h heading, bar sheet.Box, inPlace bool) {
	hot := h.addSpot(p, bar, inPlace)
	ground := p.Colours.Panel
	if hot || h.chapter != nil {
		ground = p.Colours.Hover
	}
	p.Fill(bar, ground)
	p.Rule(bar.Bottom() - 1)
	room := bar.Inset(inset, 0)
	if !l.content.Uncounted {
		count := model.Count(h.count())
		room.W = p.TextBefore(room.Right(), bar.Middle(), count, look.Small, p.Colours.Muted) - 8 - room.X
	}
	if h.chapter == nil {
		drawGroup(p, room, h.group)
		return
	}
	if h.group != nil {
		width := min(room.W/2, p.Measure(strings.ToUpper(h.group.Label), look.Caption))
		drawGroup(p, sheet.Box{X: room.Right() - width, Y: room.Y, W: width, H: room.H}, h.group)
		room.W -= width + 8
	}
	drawChapter(p, room, h.chapter, hot)
}

func drawGroup(p *sheet.Pen, room sheet.Box, group *Group) {
	left := room.X
	if group.Fold != nil {
		p.Chevron(left+6, room.Middle(), !group.Folded, p.Colours.Muted)
		left += boxRoom
	}
	ink := p.Colours.Text
	if group.Colour != nil {
		ink = group.Colour(p.Colours)
	}
	p.TextUpTo(left, room.Right(), room.Middle(), strings.ToUpper(group.Label), look.Caption, ink)
}

func drawChapter(p *sheet.Pen, room sheet.Box, chapter *Chapter, hot bool) {
	ink := p.Colours.Text
	if hot {
		ink = p.Colours.Accent
	}
	x := p.TextUpTo(room.X, room.Right(), room.Middle(), chapter.Title, look.Verdict, ink) + 10
	if p.Measure(chapter.Aside, look.Small) <= room.Right()-x {
		p.Text(x, room.Middle()+1, chapter.Aside, look.Small, p.Colours.Muted)
	}
}
