package sheet

import (
	"cmp"

	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

// Style is the look of a control.
type Style uint8

// The styles.
const (
	Button Style = iota
	// Primary is the button that most users want.
	Primary
	// Chosen is the button of a set that is in force.
	Chosen
	// Dropdown is a button that opens a menu.
	Dropdown
	Chip
	// Removable is a chip with a cross.
	Removable
	// Tag is a dot and a word in the control's colour.
	Tag
	// Link is a word; with no Do it is only text.
	Link
	// Check is a box and a word, and Checked is the same ticked.
	Check
	Checked
	// Backward and Forward are arrows. Their labels are not drawn.
	Backward
	Forward
)

// Control is something small with a label, which can be clicked if it has a Do.
type Control struct {
	Label  string
	Style  Style
	Do     func()
	Colour look.Colour
	// Font and Width replace the style's own.
	Font  typeset.Font
	Width float32
}

func (c Control) role() Role {
	switch c.Style {
	case Link, Tag:
		return RoleLink
	case Check, Checked:
		return RoleCheckbox
	}
	return RoleButton
}

// Margin is the room between a pane's edge and its contents.
const Margin = 12

// ButtonHeight is the height of buttons and entries.
const ButtonHeight = 32

var styles = [...]struct {
	font                typeset.Font
	height, left, right float32
}{
	Button:    {look.Plain, ButtonHeight, 12, 12},
	Primary:   {look.Strong, ButtonHeight, 12, 12},
	Chosen:    {look.Strong, ButtonHeight, 12, 12},
	Dropdown:  {look.Plain, ButtonHeight, 12, 28},
	Chip:      {look.Small, 22, 9, 9},
	Removable: {look.Small, 22, 9, 23},
	Tag:       {look.Strong, 22, 12, 2},
	Link:      {look.Plain, 20, 0, 0},
	Check:     {look.Plain, 22, 20, 0},
	Checked:   {look.Plain, 22, 20, 0},
	Backward:  {look.Plain, ButtonHeight, 0, 0},
	Forward:   {look.Plain, ButtonHeight, 0, 0},
}

// WidthOf measures a control.
func (p *Pen) WidthOf(c Control) float32 {
	style := styles[c.Style]
	return cmp.Or(c.Width, style.left+p.Measure(c.Label, cmp.Or(c.Font, style.font))+style.right)
}

// Control draws a control, centred on a height, and gives where it ends.
func (p *Pen) Control(x, middle float32, c Control) float32 {
	height := styles[c.Style].height
	box := Box{X: x, Y: middle - height/2, W: p.WidthOf(c), H: height}
	hot := c.Do != nil && p.Stop(box, c.role(), c.Label, c.Do)
	switch {
	case !p.Shows(box):
	case c.Style == Backward || c.Style == Forward:
		p.arrowButton(box, c, hot)
	default:
		p.controlGround(box, c, hot)
		p.controlLabel(box, c, hot)
	}
	return box.Right()
}

// controlGround draws what lies behind or before a control's label.
func (p *Pen) controlGround(box Box, c Control, hot bool) {
	colours := p.Colours
	switch c.Style {
	case Button, Dropdown:
		ground := colours.Page
		if hot {
			ground = colours.Hover
		}
		p.Frame(box, 6, ground, colours.Line)
	case Primary:
		p.Round(box, 6, colours.Accent)
	case Chosen:
		p.Frame(box, 6, colours.Tint, colours.Bar)
	case Chip, Removable:
		ground := colours.Tint
		if hot {
			ground = colours.Selected
		}
		p.Round(box, box.H/2, ground)
	case Tag:
		p.Dot(box.X+3, box.Middle(), c.Colour)
	case Check, Checked:
		p.Checkbox(box.X+7, box.Middle(), c.Style == Checked, false)
	}
}

func (p *Pen) controlLabel(box Box, c Control, hot bool) {
	style := styles[c.Style]
	font := cmp.Or(c.Font, style.font)
	ink := c.ink(p.Colours)
	left := box.X + style.left
	room := box.W - style.left - style.right
	if c.Style.isCentred() {
		left = box.X + max(2, box.W-p.Measure(c.Label, font))/2
		room = box.W - 4
	}
	middle := box.Middle()
	end := p.Text(left, middle, p.Theme.Cut(c.Label, font, room), font, ink)
	switch {
	case c.Style == Dropdown:
		p.Chevron(box.Right()-15, middle, true, ink)
	case c.Style == Removable:
		p.Cross(box.Right()-13, middle, ink)
	case hot && c.Style.isBareWord():
		p.Fill(Box{X: left, Y: middle + 8, W: end - left, H: 1}, ink)
	}
}

func (s Style) isCentred() bool { return s == Button || s == Primary || s == Chosen }

// isBareWord reports whether a style has no ground to light up, so that its label is underlined instead.
func (s Style) isBareWord() bool { return s == Tag || s == Link || s == Check || s == Checked }

func (c Control) ink(colours *look.Palette) look.Colour {
	switch c.Style {
	case Button, Dropdown:
		if c.Do == nil {
			return colours.Muted
		}
		return colours.Text
	case Primary:
		return colours.OnAccent
	case Tag:
		return c.Colour
	case Link:
		if c.Do == nil {
			return cmp.Or(c.Colour, colours.Muted)
		}
		return cmp.Or(c.Colour, colours.Accent)
	case Check, Checked:
		return colours.Text
	}
	return colours.Accent
}

func (p *Pen) arrowButton(box Box, c Control, hot bool) {
	ink := p.Colours.Text
	if hot {
		p.Round(box, 6, p.Colours.Hover)
	} else if c.Do == nil {
		ink = p.Colours.Thinned(p.Colours.Muted)
	}
	p.arrow(box.X+box.W/2, box.Middle(), c.Style == Forward, ink)
}

// ControlGap is the room between controls.
const ControlGap = 6

// Before draws controls in a row that ends at right, and gives where the row begins.
func (p *Pen) Before(right, middle float32, controls ...Control) float32 {
	left := right - p.RowWidth(controls...)
	x := left
	for _, c := range controls {
		x = p.Control(x, middle, c) + ControlGap
	}
	return left
}

// RowWidth measures controls that stand in one row.
func (p *Pen) RowWidth(controls ...Control) float32 {
	var width float32
	for _, c := range controls {
		width += p.WidthOf(c) + ControlGap
	}
	return max(0, width-ControlGap)
}

// Flow draws controls in as many rows as the area's width needs, and gives the bottom of the last.
func (p *Pen) Flow(area Box, controls ...Control) float32 {
	var height float32
	for _, c := range controls {
		height = max(height, styles[c.Style].height)
	}
	x := area.X
	y := area.Y
	for _, c := range controls {
		c.Width = min(p.WidthOf(c), area.W)
		if x+c.Width > area.Right()+0.1 {
			x = area.X
			y = y + height + ControlGap
		}
		x = p.Control(x, y+height/2, c) + ControlGap
	}
	return y + height
}
