package commit

import (
	"regexp"
	"strings"
	"unicode"

	"changelens/model/internal/lazy"
)

// longestText bounds a title or a warning, in bytes.
const longestText = 4000

var (
	// literal matches what is kept as it is, and then each character that Markdown would take for markup.
	literal = lazy.Pattern("`[^`]+`|https?://[^\\s<>]+|[[:alnum:]]_+[[:alnum:]](?:_*[[:alnum:]])*" +
		"|(\\]\\(|\\]:|&#?\\w+;|[\\\\`*_<~|])")
	blockStart = lazy.Pattern(`^(?:\d+([.)])(?: |$)|([-+>=]|#+(?: |$)))`)
)

// asMarkdown escapes a commit's text, which is plain but for code in backticks.
func asMarkdown(text string) string {
	text = strings.TrimSpace(strings.Map(printable, text[:min(len(text), longestText)]))
	if strings.ContainsAny(text, "\\`*_<~|&]") {
		text = escapeGroups(literal(), text)
	}
	if text != "" && !unicode.IsLetter(rune(text[0])) {
		text = escapeGroups(blockStart(), text)
	}
	return text
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// escapeGroups puts a backslash before the markup in each group of each match.
func escapeGroups(pattern *regexp.Regexp, text string) string {
	var escaped strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group := 2; group < len(match); group += 2 {
			at := match[group]
			if at < 0 {
				continue
			}
			if text[at] == ']' { // a [tag] stays one; what would make it a link is escaped
				at++
			}
			escaped.WriteString(text[done:at] + `\`)
			done = at
		}
	}
	return escaped.String() + text[done:]
}
