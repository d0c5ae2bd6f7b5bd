package markdown

import (
	"strings"

	"changelens/model/parse/internal/vocab"
)

var (
	rstLink      = vocab.Pattern("`([^`<\n]+) <(https?://[^>\\s]+)>`__?")
	rstReference = vocab.Pattern(":(?:pr|issue):`#?(\\d+)`")
)

// withoutRoles rewrites the links and references that stay behind when a file is moved from reStructuredText.
func withoutRoles(text string) string {
	if strings.IndexByte(text, '`') < 0 {
		return text
	}
	if strings.Contains(text, ">`_") {
		text = rstLink().ReplaceAllString(text, "[$1]($2)")
	}
	if vocab.Holds(text, ":pr:`", ":issue:`") {
		text = rstReference().ReplaceAllString(text, "#$1")
	}
	return text
}
