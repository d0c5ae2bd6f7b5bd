package subject

import (
	"strings"

	"changelens/model/internal/lazy"
)

// difference is a line of Go's apidiff or gorelease, which release notes paste: "(*Oven).Fire: removed".
var difference = lazy.Pattern(`^(?:\(\*?(\w+)\)\.)?([A-Z][\w.]*): (removed|changed from (.*) to (.*))$`)

// inDifference gives the subject of such a line, or nil.
func inDifference(text string) []Subject {
	if !strings.Contains(text, ": removed") && !strings.Contains(text, ": changed from ") {
		return nil
	}
	match := difference().FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	owner, name, fate, before, after := match[1], match[2], match[3], match[4], match[5]
	found := Subject{Path: Split(owner + "." + name), Fate: Removed}
	if fate != "removed" {
		found.Fate = Changed
		found.Aspect = Signature
		// A new list of options leaves each call as it is.
		found.Guess = strings.Contains(after, "...") && !strings.Contains(before, "...")
	}
	return []Subject{found}
}
