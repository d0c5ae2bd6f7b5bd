package columns

import (
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
	"changelens/ui/internal/typeset"
)

const (
	captionHeight = 30
	// RowHeight is that of the sidebar's rows.
	RowHeight = 24
)

// Section is a part of the sidebar, which scrolls by itself under its caption.
type Section struct {
	// A section with no Caption is the whole sidebar.
	Caption, Body *sheet.Sheet
	// Wanted gives the height that would show all of the body; none hides the section.
	Wanted func(width float32) float32
	// Foremost gives the first section all that it wants before the others get any room.
	Foremost bool
}

// NewCaption heads a section. The link is shown if it has an action.
func NewCaption(title func() string, link func() sheet.Control) *sheet.Sheet {
	return sheet.New(func(p *sheet.Pen) float32 {
		const middle = captionHeight - 12
		right := p.Width - sheet.Margin
		if c := link(); c.Do != nil {
			c.Style = sheet.Link
			c.Font = look.Small
			right = p.Before(right, middle-1, c)
		}
		p.TextUpTo(sheet.Margin, right, middle, title(), look.Caption, p.Colours.Muted)
		return 0
	})
}

func (s Section) hide() {
	if s.Caption != nil {
		s.Caption.Conceal()
	}
	s.Body.Conceal()
}

func (c *Columns) placeSidebar(room sheet.Box) {
	if only := c.sections[0]; only.Caption == nil {
		only.Body.Place(room)
		return
	}
	var shown []Section
	var wanted []float32
	for _, s := range c.sections {
		if height := s.Wanted(room.W); height > 0 {
			shown = append(shown, s)
			wanted = append(wanted, height)
		} else {
			s.hide()
		}
	}
	y := room.Y
	for i, s := range shown {
		left := room.Bottom() - y - captionHeight
		if left < 0 {
			s.hide()
			continue
		}
		s.Caption.Place(sheet.Box{Y: y, W: room.W, H: captionHeight})
		height := heightOf(s, wanted[i:], left)
		if height < min(wanted[i], RowHeight)-4 {
			height = 0
			s.Body.Conceal()
		} else {
			s.Body.Place(sheet.Box{Y: y + captionHeight, W: room.W, H: height})
		}
		y += captionHeight + height
	}
}

// heightOf gives the first of some sections its share of the room that is left.
func heightOf(s Section, wanted []float32, left float32) float32 {
	later := float32(len(wanted) - 1)
	if later == 0 {
		return left
	}
	if s.Foremost {
		return min(wanted[0], left)
	}
	height := typeset.Share(wanted, max(0, left-later*captionHeight))[0]
	if height < wanted[0] && height > RowHeight {
		// Whole rows keep a cut row from running into the next caption.
		return float32(int(height/RowHeight)) * RowHeight
	}
	return height
}
