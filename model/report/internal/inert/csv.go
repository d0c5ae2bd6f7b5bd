package inert

import (
	"strings"

	"changelens/model/markup"
)

// Cell puts an apostrophe before text that a spreadsheet would run as a formula.
func Cell(text string) string {
	text = strings.TrimSpace(markup.Printable(text))
	if text != "" && strings.IndexByte("=+-@", text[0]) >= 0 {
		return "'" + text
	}
	return text
}
