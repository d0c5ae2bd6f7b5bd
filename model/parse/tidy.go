package parse

import (
	"regexp"
	"strings"
)

var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// tidy undoes what editors, web pages and terminals do to text: line endings, no-break spaces and colour codes.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return withMarkdownLinks(strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), "\u00a0", " "))
}

var (
	rstLink      = regexp.MustCompile("`([^`<\n]+) <(https?://[^>\\s]+)>`__?")
	rstReference = regexp.MustCompile(":(?:pr|issue):`#?(\\d+)`")
)

// withMarkdownLinks rewrites reStructuredText's links and references. The rest of it reads well enough as Markdown.
func withMarkdownLinks(text string) string {
	if strings.Contains(text, ">`_") {
		text = rstLink.ReplaceAllString(text, "[$1]($2)")
	}
	if strings.Contains(text, ":pr:`") || strings.Contains(text, ":issue:`") {
		text = rstReference.ReplaceAllString(text, "#$1")
	}
	return text
}
