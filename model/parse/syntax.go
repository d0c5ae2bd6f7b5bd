package parse

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// headingOf reads "## Text", "##1.2.3" and "<h2>Text</h2>". The level is zero for any other line.
func headingOf(text string) (level uint8, title string) {
	if len(text) > 9 && text[:2] == "<h" && '1' <= text[2] && text[2] <= '6' && strings.HasSuffix(text, "</h"+text[2:3]+">") {
		_, inner, _ := strings.Cut(text[:len(text)-5], ">")
		return text[2] - '0', strings.TrimSpace(inner)
	}
	title = strings.TrimLeft(text, "#")
	marks := len(text) - len(title)
	if marks == 0 || marks > 6 {
		return 0, ""
	}
	trimmed := strings.TrimSpace(title)
	if spaced := trimmed != title; !spaced && (marks == 1 || title == "") {
		return 0, ""
	}
	if closed := strings.TrimRight(trimmed, "#"); strings.HasSuffix(closed, " ") {
		trimmed = closed
	}
	return uint8(marks), strings.TrimSpace(trimmed)
}

const longestUnderlined = 120

// underlineLevel gives the level of a heading that next underlines, or zero.
func underlineLevel(title, next line) uint8 {
	if title.indent > 0 && (title.indent > 3 || !strings.HasPrefix(next.text, "===")) || next.indent > 0 || len(next.text) < 2 || len(title.text) > longestUnderlined ||
		strings.Trim(next.text, next.text[:1]) != "" || title.text[0] == '|' || title.text[0] == '>' {
		return 0
	}
	fits := len(next.text) >= len(title.text)
	switch mark := next.text[0]; {
	case mark == '=':
		return 1
	case mark == '-' && (fits || !strings.HasSuffix(title.text, ".")):
		return 2
	case strings.IndexByte("~^+*", mark) >= 0 && fits && len(next.text) > 3:
		return 3
	}
	return 0
}

func isRule(text string) bool {
	return strings.IndexByte("-*_=", text[0]) >= 0 && strings.Trim(text, text[:1]+" ") == "" && strings.Count(text, text[:1]) >= 3
}

// markerOf gives the width of a leading bullet or number with its spaces, or zero.
func markerOf(text string) uint8 {
	if text == "" {
		return 0
	}
	var width int
	switch digits := leadingDigits(text); {
	case text[0] == '-' || text[0] == '*' || text[0] == '+':
		width = 1
	case strings.HasPrefix(text, "•"), strings.HasPrefix(text, "–"):
		width = len("•")
	case digits != "" && len(digits) < 4 && len(text) > len(digits) && strings.IndexByte(".)", text[len(digits)]) >= 0:
		width = len(digits) + 1
	default:
		return 0
	}
	_, body := cutIndent(text[width:])
	if len(body) == len(text)-width && (body != "" || width > 1) {
		return 0
	}
	return uint8(min(len(text)-len(body), width+16))
}

// definitionOf reads "[label]: address".
func definitionOf(text string) (label, address string, ok bool) {
	if text[0] != '[' {
		return "", "", false
	}
	label, rest, _ := strings.Cut(text[1:], "]")
	rest, ok = strings.CutPrefix(rest, ":")
	address, title, _ := strings.Cut(strings.TrimSpace(rest), " ")
	if title = strings.TrimSpace(title); !ok || strings.HasPrefix(label, "^") || !strings.ContainsAny(address, "/#.") ||
		title != "" && strings.IndexByte(`"'(`, title[0]) < 0 {
		return "", "", false
	}
	return strings.ToLower(label), strings.Trim(address, "<>"), true
}

func leadingDigits(text string) string { return text[:span(text, isDigit)] }

// span counts the leading bytes that pass a test.
func span(text string, passes func(byte) bool) int {
	for i := range len(text) {
		if !passes(text[i]) {
			return i
		}
	}
	return len(text)
}

func isDigit(b byte) bool    { return '0' <= b && b <= '9' }
func isLetter(b byte) bool   { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func isWordByte(b byte) bool { return isDigit(b) || isLetter(b) || b == '_' }
func isNameByte(b byte) bool { return isWordByte(b) || b == '-' }
func isSpace(b byte) bool    { return b == ' ' || b == '\t' || b == '\n' }

// set is a table of words or phrases.
type set map[string]bool

// setOf makes a set from a list with commas between its members.
func setOf(list string) set {
	members := set{}
	for member := range strings.SplitSeq(list, ",") {
		members[strings.TrimSpace(member)] = true
	}
	return members
}

// wordsOf gives the lower-case runs of letters and digits, without apostrophes.
func wordsOf(text string) []string {
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(text), "'", ""), "’", "")
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// pattern compiles an expression when it is first used. Most are for formats that a run never meets.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
