// Package look has the window's colours, fonts and theme.
package look

import (
	"image/color"

	"changelens/model"
)

// Colour is opaque unless it is a Veil, or none if it is zero.
type Colour = color.NRGBA

// Palette names the colours by their jobs. A test holds text on each ground to a contrast of 4.5:1.
type Palette struct {
	// The grounds. Raised is for menus and dialogs.
	Page, Panel, Raised, Hover, Tint, Code, Caution, Alarm, Gain Colour
	// Mark and Selected lie behind hits and selected text.
	Mark, Selected Colour
	// The inks. OnAccent is for text on any other ink.
	Text, Muted, Accent, OnAccent          Colour
	Red, Amber, Green, Teal, Purple, Slate Colour
	// Line parts panes, Edge outlines controls, and Bar shows a share.
	Line, Edge, Bar Colour
}

func rgb(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

var light = Palette{
	Page:     rgb(0xffffff),
	Panel:    rgb(0xf4f5f7),
	Raised:   rgb(0xffffff),
	Hover:    rgb(0xeaedf2),
	Tint:     rgb(0xe4ecfc),
	Code:     rgb(0xeff1f4),
	Caution:  rgb(0xfff3d1),
	Alarm:    rgb(0xfde9e7),
	Gain:     rgb(0xdff3e4),
	Mark:     rgb(0xffe79a),
	Selected: rgb(0xcfdefb),
	Text:     rgb(0x1b1f24),
	Muted:    rgb(0x59626e),
	Accent:   rgb(0x2057cc),
	OnAccent: rgb(0xffffff),
	Red:      rgb(0xb8232c),
	Amber:    rgb(0x9a5300),
	Green:    rgb(0x17703a),
	Teal:     rgb(0x0b6a80),
	Purple:   rgb(0x6d3fc0),
	Slate:    rgb(0x4d6488),
	Line:     rgb(0xdde1e6),
	Edge:     rgb(0x7f8894),
	Bar:      rgb(0xb9cdf5),
}

var dark = Palette{
	Page:     rgb(0x181b20),
	Panel:    rgb(0x20242b),
	Raised:   rgb(0x2d333d),
	Hover:    rgb(0x2a2f38),
	Tint:     rgb(0x24334f),
	Code:     rgb(0x282d36),
	Caution:  rgb(0x3a2e14),
	Alarm:    rgb(0x43211f),
	Gain:     rgb(0x1b3626),
	Mark:     rgb(0x4d3d0a),
	Selected: rgb(0x27406e),
	Text:     rgb(0xe6e9ee),
	Muted:    rgb(0xa6afbc),
	Accent:   rgb(0x86b1ff),
	OnAccent: rgb(0x101318),
	Red:      rgb(0xff867d),
	Amber:    rgb(0xf0a644),
	Green:    rgb(0x62cc85),
	Teal:     rgb(0x58c6dc),
	Purple:   rgb(0xbf9fff),
	Slate:    rgb(0x93abd1),
	Line:     rgb(0x323842),
	Edge:     rgb(0x737d8c),
	Bar:      rgb(0x3d5a92),
}

// Veil gives an ink that lets most of what lies under it show through.
func Veil(ink Colour, percent int) Colour {
	ink.A = uint8(percent * 0xff / 100)
	return ink
}

// Thinned mixes an ink with the page, to make a ground that Text can be read on.
func (p *Palette) Thinned(ink Colour) Colour { return mixed(ink, p.Page, 40) }

// Pale is thinner still.
func (p *Palette) Pale(ink Colour) Colour { return mixed(ink, p.Page, 20) }

// CodeOn gives the ground of code that stands on another ground than the page.
func (p *Palette) CodeOn(ground Colour) Colour { return mixed(p.Text, ground, 7) }

func mixed(ink, ground Colour, percent int) Colour {
	mix := func(ink, ground uint8) uint8 { return uint8((percent*int(ink) + (100-percent)*int(ground)) / 100) }
	return Colour{R: mix(ink.R, ground.R), G: mix(ink.G, ground.G), B: mix(ink.B, ground.B), A: 0xff}
}

// Kind gives the colour that goes with a kind's name.
func (p *Palette) Kind(kind model.Kind) Colour {
	switch kind {
	case model.ActionRequired, model.Security, model.KnownIssue:
		return p.Red
	case model.Deprecation, model.Removal:
		return p.Purple
	case model.APIChange:
		return p.Teal
	case model.Highlight, model.Feature, model.Changed, model.Performance:
		return p.Green
	case model.Bug, model.Test:
		return p.Amber
	case model.Documentation, model.Cleanup, model.Dependency:
		return p.Slate
	default:
		return p.Muted
	}
}
