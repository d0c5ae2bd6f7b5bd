package syntax

import (
	"strings"
	"unicode/utf8"

	"changelens/model/markup"
	"changelens/model/markup/ascii"
)

// Verbatim gives Markdown that shows a paragraph of plain text as it is written.
// `Code` and **stress** keep their meaning.
func Verbatim(text string) string { return WithoutBlockMark(Escaped(text)) }

// Escaped puts a backslash before each star, and before what else Markdown would take for markup.
func Escaped(text string) string { return EscapedWith(text, "*") }

// EscapedWith puts a backslash before the given marks, and before what Markdown would take for markup, stars aside.
func EscapedWith(text, marks string) string {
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
		if isMarkup(text, i) || ascii.OneOf(text[i], marks) {
			out.WriteByte('\\')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// longestSpan bounds the search for the end of a piece of markup.
const longestSpan = 300

// keptMarkup gives the length of the code or bold text at text[at], or zero.
func keptMarkup(text string, at int) int {
	mark := text[at]
	if mark != '`' && mark != '*' {
		return 0
	}
	if before := byteAt(text, at-1); before == mark || mark == '*' && before != ' ' {
		return 0
	}
	rest := text[at:min(len(text), at+longestSpan)]
	opener := leadingRun(rest)
	inner, after, closed := strings.Cut(rest[len(opener):], opener)
	switch {
	case !closed || inner == "" || strings.HasPrefix(after, opener[:1]):
		return 0
	case mark == '*' && !isBold(opener, inner):
		return 0
	case mark == '`' && isQuotation(inner):
		return 0
	}
	return len(inner) + 2*len(opener)
}

func isBold(opener, inner string) bool {
	return opener == "**" && ascii.IsLetter(inner[0]) && !strings.HasSuffix(inner, " ")
}

// isQuotation reports whether what stands between two backticks runs from one of GNU's `quotations' to the next.
func isQuotation(inner string) bool {
	closers := strings.Count(inner, "'")
	return closers%2 == 1 || closers > 0 && strings.HasSuffix(inner, " ")
}

// byteAt gives a space beyond the text's ends.
func byteAt(text string, at int) byte {
	if at < 0 || at >= len(text) {
		return ' '
	}
	return text[at]
}

func isMarkup(text string, at int) bool {
	before, after := byteAt(text, at-1), byteAt(text, at+1)
	switch text[at] {
	case '`', '\\', '~':
		return true
	case '_':
		return !ascii.IsAlphanumeric(before) || !ascii.IsAlphanumeric(after)
	case '<':
		return ascii.IsLetter(after) || ascii.OneOf(after, "/!?")
	case '&':
		return ascii.IsLetter(after) || after == '#'
	case '(':
		return before == ']'
	}
	return false
}

// WithoutBlockMark keeps a paragraph's start from being read as a list, a heading or a quotation.
func WithoutBlockMark(markdown string) string {
	if markdown == "" || markdown[0] >= utf8.RuneSelf || !opensBlock(markdown) {
		return markdown
	}
	digits := ascii.LeadingDigits(markdown)
	return digits + `\` + markdown[len(digits):]
}

func opensBlock(markdown string) bool {
	level, _ := HeadingOf(markdown)
	return level > 0 || MarkerWidth(markdown) > 0 || markdown[0] == '>' || IsRule(markdown)
}

// CodeSpan writes code as Markdown.
func CodeSpan(code string) string {
	switch {
	case strings.TrimSpace(code) == "":
		return code
	case strings.Contains(code, "`"):
		return "`` " + code + " ``"
	}
	return "`" + code + "`"
}

// PlainTitle gives the words of a heading's Markdown.
func PlainTitle(markdown string) string {
	if ascii.All(markdown, isPlainByte) {
		return strings.Clone(strings.TrimSpace(markdown)) // or it would keep the whole file in memory
	}
	// The prefix keeps "1. First" or "# Twice" from being read as a block.
	return strings.TrimSpace(strings.TrimPrefix(markup.Plain("x "+markdown), "x"))
}

func isPlainByte(b byte) bool { return ascii.IsAlphanumeric(b) || b == ' ' || b == '.' || b == '-' }

// OneLine gives a name or a tag with single spaces and no control codes.
func OneLine(text string) string { return strings.Join(strings.Fields(markup.Printable(text)), " ") }
