package parse

import "strings"

// verbatim gives Markdown that shows a paragraph of plain text as it is written. `Code` and **stress** keep their meaning.
func verbatim(text string) string { return withoutBlockMark(escaped(text, "*")) }

// escaped puts a backslash before what Markdown would take for markup, and before the given marks.
func escaped(text, marks string) string {
	if !strings.ContainsAny(text, "*_`\\<&~]") {
		return text
	}
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if length := keptMarkup(text, i); length > 0 {
			out.WriteString(text[i : i+length])
			i += length - 1
			continue
		}
		if isMarkup(text, i) || strings.IndexByte(marks, text[i]) >= 0 {
			out.WriteByte('\\')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// longestSpan bounds the search for the end of a piece of markup.
const longestSpan = 300

// keptMarkup gives the length of the code or bold text at text[at], or zero. GNU's `quotation' is neither.
func keptMarkup(text string, at int) int {
	mark := text[at]
	if mark != '`' && mark != '*' || at > 0 && (text[at-1] == mark || mark == '*' && text[at-1] != ' ') {
		return 0
	}
	rest := text[at:min(len(text), at+longestSpan)]
	opener := rest[:span(rest, func(b byte) bool { return b == mark })]
	inner, after, closed := strings.Cut(rest[len(opener):], opener)
	switch {
	case !closed || inner == "" || strings.HasPrefix(after, opener[:1]):
		return 0
	case mark == '*' && (len(opener) != 2 || !isLetter(inner[0]) || strings.HasSuffix(inner, " ")):
		return 0
	case mark == '`' && strings.Contains(inner, "'") && (strings.HasSuffix(inner, " ") || strings.Count(inner, "'")%2 == 1):
		return 0
	}
	return len(inner) + 2*len(opener)
}

func isMarkup(text string, at int) bool {
	var before, after byte = ' ', ' '
	if at > 0 {
		before = text[at-1]
	}
	if at+1 < len(text) {
		after = text[at+1]
	}
	switch text[at] {
	case '`', '\\', '~':
		return true
	case '_':
		return !isWordByte(before) || !isWordByte(after) || before == '_' || after == '_'
	case '<':
		return isLetter(after) || after == '/' || after == '!' || after == '?'
	case '&':
		return isLetter(after) || after == '#'
	case '(':
		return before == ']'
	}
	return false
}

// withoutBlockMark keeps a paragraph's start from being read as a list, a heading or a quotation.
func withoutBlockMark(markdown string) string {
	if markdown == "" {
		return ""
	}
	level, _ := headingOf(markdown)
	if markerOf(markdown) == 0 && level == 0 && markdown[0] != '>' && !isRule(markdown) || markdown[0] >= 0x80 {
		return markdown
	}
	digits := leadingDigits(markdown)
	return digits + `\` + markdown[len(digits):]
}

// unwrapped joins a paragraph's lines, the first of which is given apart from its bullet.
func unwrapped(first string, rest []line) string {
	if len(rest) == 0 {
		return first
	}
	var out strings.Builder
	out.WriteString(first)
	for _, l := range rest {
		out.WriteByte(' ')
		out.WriteString(l.text)
	}
	return strings.TrimSpace(out.String())
}

// indentedEnd gives the end of the lines from first on that are blank or indented beyond indent.
func indentedEnd(lines []line, first int, indent int32) int {
	for first < len(lines) && (lines[first].class == blankLine || lines[first].indent > indent) {
		first++
	}
	return first
}
