package parse

import "strings"

var colourCode = pattern("\x1b\\[[0-9;]*m")

// tidy undoes what editors, web pages and terminals do to text: line endings, no-break spaces, colour codes,
// page breaks, and the byte order mark that stays behind when a release is put in front of it.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode().ReplaceAllString(text, "")
	}
	for _, pair := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"\ufeff", ""}, {"\f", ""}} {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

var (
	rstLink      = pattern("`([^`<\n]+) <(https?://[^>\\s]+)>`__?")
	rstReference = pattern(":(?:pr|issue):`#?(\\d+)`")
)

// withMarkdownLinks rewrites the links and references that stay behind when a file is moved from reStructuredText.
func withMarkdownLinks(text string) string {
	if strings.IndexByte(text, '`') < 0 {
		return text
	}
	if strings.Contains(text, ">`_") {
		text = rstLink().ReplaceAllString(text, "[$1]($2)")
	}
	if strings.Contains(text, ":pr:`") || strings.Contains(text, ":issue:`") {
		text = rstReference().ReplaceAllString(text, "#$1")
	}
	return text
}
