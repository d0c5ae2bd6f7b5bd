// Package credits reads the references, commits and authors that stand in and around a note.
package credits

import (
	"strings"
	"sync"

	"changelens/model/internal/origin"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/lists"
)

// Reader reads with what one file says about addresses. The zero Reader knows only those that are written in full.
type Reader struct {
	// Definitions are the addresses of named links, by their names in lower case.
	Definitions map[string]string
	// Repository is the project's web address, if known.
	Repository string
	// TwoTrackers says that only GH-12 is the repository's, and #12 is not.
	TwoTrackers bool

	// usualDigits gives the length of most PR numbers in the file. It is nil in the zero Reader.
	usualDigits func() int
	// sigLists remembers the readings of "A, B and C", which repeat all through a file.
	sigLists map[string][]string
	// tokens is the room that each cutTrail uses again.
	tokens trail
}

// NewReader makes a reader for a file's text.
func NewReader(text string) *Reader {
	return &Reader{usualDigits: sync.OnceValue(func() int { return usualDigits(text) })}
}

// RepositoryOf gives the repository that the text's links clearly agree on, or "".
func RepositoryOf(text string) string {
	// GitLab writes its own as "[merge request](group/project!12)".
	_, rest, _ := strings.Cut(text, "[merge request](")
	if project := ascii.Leading(rest, isPathByte); isProjectPath(project) {
		return "https://gitlab.com/" + project
	}
	return origin.OfLinks(text).URL
}

// CitesTwoTrackers reports whether "GH-12" is the repository's number, and "bug #12" that of an older tracker.
func CitesTwoTrackers(text string) bool {
	const habit = 5
	if strings.Count(text, "GH-")+strings.Count(text, "gh-") < habit {
		return false
	}
	return strings.Count(text, "bug #")+strings.Count(text, "Issue #") >= habit
}

// usualDigits gives the length of most PR numbers in the text.
func usualDigits(text string) int {
	const sampledLinks = 60
	counts := map[int]int{}
	usual := 0
	for range sampledLinks {
		_, text, _ = strings.Cut(text, "/pull/")
		digits := ascii.Span(text, ascii.IsDigit)
		if digits == 0 {
			continue
		}
		counts[digits]++
		if counts[digits] > counts[usual] {
			usual = digits
		}
	}
	return usual
}

// WithDefinitions appends the file's link definitions that a note uses, so that it can be read alone.
func (r *Reader) WithDefinitions(markdown string) string {
	if len(r.Definitions) == 0 {
		return markdown
	}
	var used []string
	_, rest, found := strings.Cut(markdown, "[")
	for found && len(used) < lists.MaxPerNote {
		label, after, closed := strings.Cut(rest[:min(len(rest), LongestLink)], "]")
		address, defined := r.Definitions[strings.ToLower(label)]
		if closed && defined && !strings.HasPrefix(after, "(") {
			used = lists.With(used, "["+label+"]: "+address)
		}
		_, rest, found = strings.Cut(rest, "[")
	}
	if len(used) == 0 {
		return markdown
	}
	return markdown + "\n\n" + strings.Join(used, "\n")
}
