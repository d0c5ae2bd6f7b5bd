package look

import (
	"image/color"
	"iter"
	"math"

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
	Tiny     = typeset.Font{Size: 11}
	Emphatic = typeset.Font{Size: 12, Bold: true}
	Caption  = typeset.Font{Size: 11, Bold: true}
	Headline = typeset.Font{Size: 22, Bold: true}
	Title    = typeset.Font{Size: 16, Bold: true}
	Verdict  = typeset.Font{Size: 14, Bold: true}
	Code     = typeset.Font{Size: 13, Mono: true}
)

// Theme serves Fyne's own widgets and ours. Panes work in points, which Zoom turns into Fyne's units.
type Theme struct {
	fyne.Theme
	*typeset.Ruler
	Zoom  float32
	Fonts *letters.Fonts

	mode Mode
}

// New makes a theme.
func New(mode Mode, zoom float32) *Theme {
	t := &Theme{Theme: theme.DefaultTheme(), Zoom: zoom, mode: mode}
	files := letters.Files{Text: func(style letters.Style) []byte {
		return t.Font(fyne.TextStyle{Bold: style.Bold, Italic: style.Italic, Monospace: style.Mono}).Content()
	}}
	if emoji := theme.DefaultEmojiFont(); emoji != nil {
		files.Emoji = emoji.Content()
	}
	t.Fonts = letters.New(files)
	t.Ruler = typeset.NewRuler(meter{t})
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

// Units turns points into a whole number of Fyne's units.
func (t *Theme) Units(points float32) float32 { return float32(math.Round(float64(points * t.Zoom))) }

// meter measures in points. Text is drawn at a whole number of Fyne's units, as Fyne's own is.
type meter struct{ theme *Theme }

func (m meter) em(font typeset.Font) float32 { return m.theme.Units(font.Size) / m.theme.Zoom }

func (m meter) Width(word string, font typeset.Font) float32 {
	return m.em(font) * m.theme.Fonts.Width(word, letters.StyleOf(font))
}

func (m meter) Letters(word string, font typeset.Font) iter.Seq2[int, float32] {
	return func(yield func(int, float32) bool) {
		for end, x := range m.theme.Fonts.Letters(word, letters.StyleOf(font)) {
			if !yield(end, m.em(font)*x) {
				return
			}
		}
	}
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
