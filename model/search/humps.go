package search

import (
	"strings"

	"changelens/model/internal/lazy"
)

var (
	camelCase = lazy.Pattern(`^[A-Za-z][A-Za-z0-9]*$`)
	// A hump begins at a capital after a small letter, or at the last capital of an abbreviation: CSI|Migration.
	afterSmall        = lazy.Pattern(`([a-z0-9])([A-Z])`)
	afterAbbreviation = lazy.Pattern(`([A-Z]{2})([A-Z][a-z]{2})`)
)

// spellings gives the ways that prose writes a name such as EphemeralContainers, or nil for any other word.
func spellings(name string) []string {
	if !camelCase().MatchString(name) {
		return nil
	}
	spaced := afterAbbreviation().ReplaceAllString(name, "$1 $2")
	spaced = strings.ToLower(afterSmall().ReplaceAllString(spaced, "$1 $2"))
	if !strings.Contains(spaced, " ") {
		return nil
	}
	spaced = strings.TrimSuffix(spaced, "s") // which finds the singular too
	return []string{spaced, strings.ReplaceAll(spaced, " ", "-")}
}

// needles gives the texts of which a text term wants any.
func (t term) needles() []string { return append(t.values[:1:1], t.spellings...) }
