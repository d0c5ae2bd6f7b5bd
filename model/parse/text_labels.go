package parse

import (
	"slices"
	"strings"
	"unicode"
)

const textLabelLevel = 6

func isShortLabel(text string) bool {
	return strings.HasSuffix(text, ":") && strings.Count(text, " ") < maxAreaWords
}

// textLabelAt reports whether a line such as "Core:" or "Bug fixes" heads the entries below it, and gives the first.
func textLabelAt(lines []line, at int, style textStyle) (below line, isLabel bool) {
	const mostWords = 5
	l, next := lines[at], at+1
	if len(l.text) > longestLabel || startsEntry(l.text) || strings.HasSuffix(l.text, ".") && !strings.HasSuffix(l.text, " etc.") ||
		strings.Contains(l.text, ": ") || mayHoldReference(l.text) {
		return below, false
	}
	for next < len(lines) && lines[next].class == blankLine {
		next++
	}
	if next == len(lines) || lines[next].class != textLine || lines[next].indent < l.indent {
		return below, false
	}
	below = lines[next]
	setApart := startsEntry(below.text) || below.indent > l.indent
	colon := strings.HasSuffix(l.text, ":")
	aboveList := style == bulleted && startsEntry(below.text) && next > at+1
	if (setApart || colon) && (len(strings.Fields(l.text)) <= mostWords || colon && (setApart && l.indent == 0 || aboveList)) && kindsOfHeading(l.text) != 0 {
		return below, true
	}
	if aboveList && (isTitleCase(l.text) || strings.HasPrefix(l.text, "Changes in ") || strings.HasPrefix(l.text, "Changes to ")) {
		return below, true
	}
	return below, isShortLabel(l.text) && setApart && (style != paragraphs || l.indent == 0)
}

var smallWords = setOf("and, or, of, the, in, to, for, &, etc.")

// isTitleCase accepts "UI, Workflows & Features".
func isTitleCase(text string) bool {
	words := strings.Fields(text)
	return len(words) > 1 && strings.ContainsFunc(strings.Join(words[1:], ""), unicode.IsLower) && !slices.ContainsFunc(words, func(word string) bool {
		return !smallWords[word] && !unicode.IsUpper(rune(word[0])) || word[0] >= 0x80
	})
}

// framedLabel gives the words of "[BUG FIXES]" or "* New Features *", if they name a kind.
func framedLabel(text string) (string, bool) {
	last := text[len(text)-1]
	if len(text) > longestLabel || (text[0] != '[' || last != ']') && (text[0] != '*' || last != '*') {
		return "", false
	}
	label := strings.Trim(text, "[]* ")
	return label, !strings.ContainsAny(label, "[]*") && len(strings.Fields(label)) <= longestDrawer && kindsOfHeading(label) != 0
}
