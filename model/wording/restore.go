package wording

import (
	"slices"
	"strings"
)

// restoringStems begin the verbs that undo an earlier change.
var restoringStems = []string{
	"revert", "restor", "readd", "re-add", "reintroduc", "re-introduc", "reinstat", "undeprecat", "un-deprecat",
	"bring back", "brought back", "add back", "adds back", "added back",
}

// TakesBack reports whether a note opens, after any label, by undoing an earlier change.
func TakesBack(text string) bool {
	if first, rest, _ := strings.Cut(text, " "); strings.HasSuffix(first, ":") {
		text = rest
	}
	return slices.ContainsFunc(restoringStems, func(stem string) bool {
		return len(text) >= len(stem) && strings.EqualFold(text[:len(stem)], stem)
	})
}
