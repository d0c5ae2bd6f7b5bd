package inert

import (
	"strings"

	"changelens/model/markup"
)

func codeSpan(text string) string {
	text = strings.ReplaceAll(text, "\n", " ")
	ticks := backticksAround(text, 1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// backticksAround gives more backticks than any run of them in the text.
func backticksAround(text string, least int) string {
	var longest, run int
	for i := range len(text) {
		run++
		if text[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", max(least, longest+1))
}

// escape makes text of markup. An @name becomes code, since as text it would notify that person.
func escape(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		afterName := i > 0 && isNameByte(text[i-1])
		beforeName := i+1 < len(text) && isNameByte(text[i+1])
		switch b := text[i]; {
		case b == '@' && !afterName && beforeName:
			end := mentionEnd(text, i+1)
			out.WriteString("`" + text[i:end] + "`")
			i = end - 1
			continue
		case b == '_' && afterName && beforeName: // inside a word it is no emphasis
		case strings.IndexByte("\\`*_[]<>&|~", b) >= 0:
			out.WriteByte('\\')
		case b == '!' && i+1 == len(text): // a link after it would become a picture
			out.WriteByte('\\')
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// mentionEnd finds the end of a name such as acme/core-team.
func mentionEnd(text string, at int) int {
	for at < len(text) && (isNameByte(text[at]) || text[at] == '-' || text[at] == '/') {
		at++
	}
	return at
}

func isNameByte(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || '0' <= b && b <= '9' }

// escapeLineStarts keeps a line from becoming a heading, an item of a list or an underline, or a command to a
// forge or a CI runner, as /close and ::error are.
func escapeLineStarts(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		line = strings.TrimSpace(line)
		digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
		if startsBlock(digits, line[digits:]+" ") {
			line = line[:digits] + `\` + line[digits:]
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

func startsBlock(digits int, rest string) bool {
	if digits > 0 {
		return strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")
	}
	return strings.IndexByte("#+-=/", rest[0]) >= 0 || strings.HasPrefix(rest, "::")
}

var inURL = strings.NewReplacer(
	" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `\`, "%5C", "\n", "", "\t", "",
)

func escapeURL(address string) string { return inURL.Replace(markup.Printable(address)) }
