package syntax

import (
	"strings"

	"changelens/model/markup/ascii"
)

// Unquoted drops the quotation marks around a whole note, which its author's YAML left behind.
func Unquoted(text string) string {
	if len(text) < 2 || !ascii.OneOf(text[0], `'"`) || text[len(text)-1] != text[0] {
		return text
	}
	mark, inner := text[:1], text[1:len(text)-1]
	if !strings.Contains(inner, " ") || closesEarly(inner, text[0]) {
		return text
	}
	return strings.TrimSpace(strings.NewReplacer("''", "'", `\`+mark, mark).Replace(inner))
}

// closesEarly reports whether the opening mark only quotes the first words, as in: 'fire' is now 'bake'.
func closesEarly(inner string, mark byte) bool {
	for i := 0; i < len(inner); i++ {
		before, after := byteAt(inner, i-1), byteAt(inner, i+1)
		switch {
		case inner[i] != mark || before == '\\':
		case after == mark: // YAML doubles a mark that belongs to the text
			i++
		case ascii.IsLetter(before) && ascii.IsLetter(after): // an apostrophe
		default:
			return !ascii.OneOf(before, " \n(`=")
		}
	}
	return false
}
