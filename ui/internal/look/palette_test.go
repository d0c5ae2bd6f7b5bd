package look

import (
	"math"
	"testing"

	"changelens/model"
)

// contrast is WCAG 2's ratio.
func contrast(a, b Colour) float64 {
	luminance := func(c Colour) float64 {
		linear := func(value uint8) float64 {
			if v := float64(value) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(value) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestContrast(t *testing.T) {
	for _, p := range []*Palette{&light, &dark} {
		check := func(least float64, ink Colour, grounds ...Colour) {
			for _, ground := range grounds {
				if ratio := contrast(ink, ground); ratio < least {
					t.Errorf("%v on %v has %.2f", ink, ground, ratio)
				}
			}
		}
		inks := []Colour{p.Text, p.Muted, p.Accent}
		for _, ink := range inks {
			check(4.5, ink, p.Code, p.Caution, p.Alarm, p.Mark, p.Selected)
		}
		for kind := range model.Other + 1 {
			inks = append(inks, p.Kind(kind))
			check(4.5, p.Text, p.Thinned(p.Kind(kind)))
		}
		for _, ink := range inks {
			check(4.5, ink, p.Page, p.Panel, p.Raised, p.Hover, p.Tint, p.OnAccent)
		}
		check(4.5, p.Green, p.Gain)
		check(4.5, p.Red, p.Alarm)
		check(3, p.Edge, p.Page, p.Panel)
	}
}
