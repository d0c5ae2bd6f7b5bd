package colour

import (
	"strings"
	"testing"
)

func TestColoursAndNumbers(t *testing.T) {
	for text, want := range map[string]bool{
		"Links are now #333333":              true,
		"Change the background to #204060":   true,
		"The border is #666":                 true,
		"Use a dark grey (#333333)":          true,
		"Mend the colour of links (#204060)": false,
		"Mend the colour of links #204060":   false,
		"Mend the colour of links #666":      false,
		"Mend the border, closes #333333":    false,
		"Mend the lid (#111111)":             false,
		"Pour it (#111111, @ex)":             false,
		"#111111: mend the lid":              false,
		"A follow-up to #204060":             false,
	} {
		if got := At(text, strings.IndexByte(text, '#')); got != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
