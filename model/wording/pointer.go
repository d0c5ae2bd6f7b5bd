package wording

import "regexp"

const (
	anAddress  = `<?https?://\S+`
	otherNotes = `(?:change ?log|changes|release notes|releases? page|announcement|blog post)`
)

// pointer matches an address, or one sentence that sends the reader on.
var pointer = regexp.MustCompile(`(?i)^(?:` + anAddress +
	`|(?:please )?(?:see|refer to|read|check(?: out)?|visit)\b(?:.{0,40}` + otherNotes + `.{0,120}|:? ` + anAddress + `)` +
	`|(?:full |complete )?` + otherNotes + `(?: (?:is|are|can be) (?:found |available )?(?:at|on|here))?` +
	`:?(?: ` + anAddress + `| \S+\.\.\.\S+| here)?\.?)$`)

// OnlyPoints reports whether a note does no more than link to notes elsewhere.
func OnlyPoints(text string) bool { return pointer.MatchString(text) }
