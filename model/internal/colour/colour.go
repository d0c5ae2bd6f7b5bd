// Package colour tells a colour such as #333333 from the number of a pull request.
package colour

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model/markup/ascii"
)

var (
	colourWords = strings.Fields("color colors colour colours background foreground bg fg fill stroke hex rgb rgba " +
		"grey gray black white red green blue border shade tint")
	// linkingWords may stand between the thing coloured and its value.
	linkingWords   = strings.Fields("to from is was of as now and or be like")
	referenceWords = strings.Fields("issue issues pr bug ticket close closes closed fix fixes fixed " +
		"see in ref refs resolves request lp")
)

// reach is how far before a number a word still speaks of it.
const reach = 60

// At reports whether the # at text[at] begins a colour that is written in digits alone.
func At(text string, at int) bool {
	digits := ascii.LeadingDigits(text[at+1:])
	if !mayBeColour(digits) {
		return false
	}
	before := strings.ToLower(text[max(0, at-reach):at])
	words := strings.FieldsFunc(before, func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 {
		return false
	}
	last := words[len(words)-1]
	isCredit := strings.HasPrefix(text[at+1+len(digits):], ", @")
	if isCredit || slices.Contains(referenceWords, last) {
		return false
	}
	spokenOf := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(colourWords, word) })
	if strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[") || strings.HasSuffix(before, ". ") {
		return isPatterned(digits) && spokenOf
	}
	introduced := slices.Contains(linkingWords, last) || len(digits) > 3 && slices.Contains(colourWords, last)
	return isPatterned(digits) || spokenOf && introduced
}

// mayBeColour accepts six or eight digits, and three that make a grey.
func mayBeColour(digits string) bool {
	if len(digits) == 3 {
		return digits[0] == digits[1] && digits[1] == digits[2]
	}
	return len(digits) == 6 || len(digits) == 8
}

// isPatterned accepts long greys and doubled digits, which are most such colours and few numbers.
func isPatterned(d string) bool {
	if len(d) < 6 {
		return false
	}
	grey := d[:2] == d[2:4] && d[2:4] == d[4:6]
	doubled := d[0] == d[1] && d[2] == d[3] && d[4] == d[5]
	return grey || doubled
}
