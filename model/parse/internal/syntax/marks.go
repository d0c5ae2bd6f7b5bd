package syntax

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// HeadingOf reads "## Text", "##1.2.3" and "<h2>Text</h2>". The level is zero for any other line.
func HeadingOf(text string) (level uint8, title string) {
	if isHTMLHeading(text) {
		_, inner, _ := strings.Cut(text[:len(text)-len("</h2>")], ">")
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

func isHTMLHeading(text string) bool {
	if len(text) <= len("<h2></h2>") || !strings.HasPrefix(text, "<h") {
		return false
	}
	return ascii.OneOf(text[2], "123456") && strings.HasSuffix(text, "</h"+text[2:3]+">")
}

// EqualsHeadingOf reads "== Text" at the margin. The level is zero for any other line.
func EqualsHeadingOf(l Line) (level int, title string) {
	title = strings.TrimLeft(l.Text, "=")
	if l.Indent > 0 || !strings.HasPrefix(title, " ") {
		return 0, ""
	}
	return len(l.Text) - len(title), strings.Trim(title, " =")
}

// IsRepeated reports whether the text, which is not empty, is one byte over and over.
func IsRepeated(text string) bool { return strings.Trim(text, text[:1]) == "" }

// IsRule accepts "---" and "* * *".
func IsRule(text string) bool {
	isMarkOrSpace := func(b byte) bool { return b == text[0] || b == ' ' }
	return ascii.OneOf(text[0], "-*_=") && ascii.All(text, isMarkOrSpace) && strings.Count(text, text[:1]) >= 3
}

// IsAdornment reports whether a line is one mark repeated, as under a title.
func IsAdornment(text string) bool {
	if len(text) < 3 || text == "..." || text == "```" {
		return false
	}
	return ascii.OneOf(text[0], "=-~^*+#\"'`_.") && IsRepeated(text)
}

// FenceMarks gives the backticks or tildes that open a fence of code, or "".
func FenceMarks(text string) string {
	if !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return ""
	}
	return leadingRun(text)
}

// leadingRun gives the text's first byte with its repeats.
func leadingRun(text string) string {
	return ascii.Leading(text, func(b byte) bool { return b == text[0] })
}

// MarkerWidth gives the width of a leading bullet or number with its spaces, or zero.
func MarkerWidth(text string) uint8 {
	const mostSpaces = 16
	width := bareMarkerWidth(text)
	if width == 0 {
		return 0
	}
	_, body := cutIndent(text[width:])
	spaced := len(body) < len(text)-width
	emptyItem := body == "" && width == 1
	if !spaced && !emptyItem {
		return 0
	}
	return uint8(min(len(text)-len(body), width+mostSpaces))
}

func bareMarkerWidth(text string) int {
	const mostDigits = 3
	switch {
	case text == "":
		return 0
	case text[0] == '-', text[0] == '*', text[0] == '+':
		return 1
	case strings.HasPrefix(text, "•"), strings.HasPrefix(text, "–"):
		return len("•")
	}
	digits := ascii.Span(text, ascii.IsDigit)
	if digits == 0 || digits > mostDigits || digits == len(text) || !ascii.OneOf(text[digits], ".)") {
		return 0
	}
	return digits + 1
}

var (
	textBullets = vocab.SetOf("*), **, ***, o, ., --, ·, ●")
	ticketStart = lazy.Pattern(`^#\d+(?:[,/] ?#\d+)*:`)
)

// TextMarkerWidth is MarkerWidth for plain text, which also has the bullets "*)", "**", "o" and "a.".
func TextMarkerWidth(text string) int {
	if width := MarkerWidth(text); width > 0 {
		return int(width)
	}
	start := strings.Replace(text[:min(len(text), 8)], "\t", " ", 1)
	mark, body, _ := strings.Cut(start, " ")
	if body == "" || !isLettered(mark) && !textBullets[mark] {
		return 0
	}
	return len(mark) + ascii.Span(text[len(mark):], ascii.IsSpace)
}

// isLettered accepts "a.", "b)" and the "aa." that follows "z.".
func isLettered(mark string) bool {
	last := len(mark) - 1
	return last > 0 && ascii.IsLower(mark[0]) && ascii.OneOf(mark[last], ".)") && IsRepeated(mark[:last])
}

// StartsEntry reports whether a line of plain text opens with a bullet or with "#123:".
func StartsEntry(text string) bool {
	return TextMarkerWidth(text) > 0 || strings.HasPrefix(text, "#") && ticketStart().MatchString(text)
}
