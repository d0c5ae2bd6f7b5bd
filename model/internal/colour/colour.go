// Package colour tells a colour such as #333333 from the number of a pull request.
package colour

import (
	"slices"
	"strings"
	"unicode"
)

var (
	colourWords = strings.Fields("color colors colour colours background foreground bg fg fill stroke hex rgb rgba " +
		"grey gray black white red green blue border shade tint")
	// linkingWords may stand between the thing coloured and its value.
	linkingWords   = strings.Fields("to from is was of as now and or be like")
	referenceWords = strings.Fields("issue issues pr bug ticket close closes closed fix fixes fixed see in ref refs resolves request lp")
)

// reach is how far before a number a word still speaks of it.
const reach = 60

// At reports whether the # at text[at] begins a colour that is written in digits alone.
func At(text string, at int) bool {
	rest := text[at+1:]
	digits := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	// Greys and doubled digits are most such colours, and few numbers.
	var patterned bool
	switch d := digits; len(d) {
	case 3:
		if d[0] != d[1] || d[1] != d[2] {
			return false
		}
	case 6, 8:
		patterned = d[:2] == d[2:4] && d[2:4] == d[4:6] || d[0] == d[1] && d[2] == d[3] && d[4] == d[5]
	default:
		return false
	}
	before := strings.ToLower(text[max(0, at-reach):at])
	words := strings.FieldsFunc(before, func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 || slices.Contains(referenceWords, words[len(words)-1]) || strings.HasPrefix(rest[len(digits):], ", @") {
		return false
	}
	spokenOf := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(colourWords, word) })
	if strings.HasSuffix(before, "(") || strings.HasSuffix(before, "[") || strings.HasSuffix(before, ". ") {
		return patterned && spokenOf
	}
	last := words[len(words)-1]
	return patterned || spokenOf && (slices.Contains(linkingWords, last) || len(digits) > 3 && slices.Contains(colourWords, last))
}
