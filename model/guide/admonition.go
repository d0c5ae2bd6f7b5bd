package guide

import (
	"strings"

	"changelens/model/internal/lazy"
)

// admonition opens one of MkDocs' boxes or tabs: `!!! note`, `??? example "Title"`, `=== "Title"`.
var admonition = lazy.Pattern(`^(?:!!!|\?\?\?\+?|===) +(?:(\w[\w-]*)[\w -]*|[\w -]*"(.*)" *)$`)

// withoutAdmonitions makes each such box a label and ordinary text. Markdown would take its indented body for code.
// Every line keeps its number.
func withoutAdmonitions(markdown string) string {
	const margin = "    "
	lines := strings.Split(markdown, "\n")
	isInBox, isInCode := false, false
	for i, line := range lines {
		if isInBox && line != "" {
			line, isInBox = strings.CutPrefix(line, margin)
		}
		if strings.HasPrefix(line, "```") {
			isInCode = !isInCode
		}
		if found := admonition().FindStringSubmatch(line); found != nil && !isInCode {
			line = "**" + strings.TrimSpace(found[1]+found[2]) + ":**"
			isInBox = true
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}
