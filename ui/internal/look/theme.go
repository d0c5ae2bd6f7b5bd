package look

import (
	"image/color"
	"math"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"changelens/ui/internal/letters"
	"changelens/ui/internal/typeset"
)

// Mode is the user's choice of light or dark. Its values are stored.
type Mode string

// The modes.
const (
	System Mode = "system"
	Light  Mode = "light"
	Dark   Mode = "dark"
)

// The fonts of the panes.
var (
	Body     = typeset.Font{Size: 14}
	Plain    = typeset.Font{Size: 13}
	Strong   = typeset.Font{Size: 13, Bold: true}
	Small    = typeset.Font{Size: 12}
	Emphatic = typeset.Font{Size: 12, Bold: true}
	Caption  = typeset.Font{Size: 11, Bold: true}
	Title    = typeset.Font{Size: 16, Bold: true}
	Verdict  = typeset.Font{Size: 14, Bold: true}
	Code     = typeset.Font{Size: 13, Mono: true}
)

// Theme serves Fyne's own widgets and ours. Panes work in points, which Zoom turns into Fyne's units.
type Theme struct {
	fyne.Theme
	*typeset.Ruler
	Zoom float32

	mode    Mode
	ascents map[typeset.Font]float32
	faces   map[fyne.TextStyle]*letters.Face
}

// New makes a theme.
func New(mode Mode, zoom float32) *Theme {
	t := &Theme{Theme: theme.DefaultTheme(), Zoom: zoom, mode: mode, ascents: map[typeset.Font]float32{}, faces: map[fyne.TextStyle]*letters.Face{}}
	t.Ruler = typeset.NewRuler(t.measure)
	return t
}

// Current gives the running app's theme, which must be one of ours.
func Current() *Theme { return fyne.CurrentApp().Settings().Theme().(*Theme) }

// Palette gives the colours that are in use.
func (t *Theme) Palette() *Palette { return t.paletteFor(fyne.CurrentApp().Settings().ThemeVariant()) }

func (t *Theme) paletteFor(system fyne.ThemeVariant) *Palette {
	if t.mode == Dark || t.mode != Light && system == theme.VariantDark {
		return &dark
	}
	return &light
}

// Face gives a font as Fyne takes it. Sizes are whole, because Fyne spaces letters for the next whole size.
func (t *Theme) Face(font typeset.Font) (float32, fyne.TextStyle) {
	return t.Units(font.Size), fyne.TextStyle{Bold: font.Bold, Italic: font.Italic, Monospace: font.Mono}
}

// Units turns points into a whole number of Fyne's units.
func (t *Theme) Units(points float32) float32 { return float32(math.Round(float64(points * t.Zoom))) }

// Ascent gives the distance from a text's top to its baseline, in Fyne's units.
func (t *Theme) Ascent(font typeset.Font) float32 {
	ascent, known := t.ascents[font]
	if !known {
		size, style := t.Face(font)
		_, ascent = fyne.CurrentApp().Driver().RenderedTextSize("x", size, style, nil)
		ascent = float32(math.Ceil(float64(ascent)))
		t.ascents[font] = ascent
	}
	return ascent
}

// Letters gives the face that draws a text, or nil if Fyne must.
func (t *Theme) Letters(text string, font typeset.Font) *letters.Face {
	_, style := t.Face(font)
	if face := t.faceOf(style); face.Covers(text) {
		return face
	}
	// Of the bundled fonts only this one has the arrow of dependency lines, and signs like it.
	if mono := (fyne.TextStyle{Monospace: true}); utf8.RuneCountInString(strings.TrimRight(text, " ")) == 1 && t.faceOf(mono).Covers(text) {
		return t.faceOf(mono)
	}
	return nil
}

func (t *Theme) faceOf(style fyne.TextStyle) *letters.Face {
	if t.faces[style] == nil {
		t.faces[style] = letters.New(t.Font(style).Content())
	}
	return t.faces[style]
}

func (t *Theme) measure(word string, font typeset.Font) float32 {
	size, style := t.Face(font)
	if face := t.Letters(word, font); face != nil {
		return face.Width(word, size) / t.Zoom
	}
	return fyne.MeasureText(word, size, style).Width / t.Zoom
}

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	p := t.paletteFor(system)
	switch name {
	case theme.ColorNameBackground:
		return p.Panel
	case theme.ColorNameInputBackground:
		return p.Page
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return p.Raised
	case theme.ColorNameForeground:
		return foreground(p.Text)
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return p.Muted
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return p.Accent
	case theme.ColorNameInputBorder:
		return p.Edge
	case theme.ColorNameSeparator:
		return p.Line
	case theme.ColorNameHover, theme.ColorNameFocus, theme.ColorNameSelection:
		return p.Selected
	}
	if p == &dark {
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

// foreground is all but opaque. Fyne draws a menu's keys with only the low byte of 95% of this alpha,
// which for an opaque colour is too faint to read.
func foreground(ink Colour) color.Color {
	r, g, b, _ := ink.RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff98}
}

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return t.Units(Plain.Size)
	case theme.SizeNameInnerPadding:
		return t.Units(7)
	case theme.SizeNameInputRadius:
		return t.Units(6)
	}
	return t.Theme.Size(name) * t.Zoom
}
