package source

import (
	"errors"
	"slices"

	"changelens/model"
	"changelens/model/internal/origin"
)

// ErrNotRepository is the error for a text that names no repository.
var ErrNotRepository = errors.New("that names no repository that numbers can link to; " +
	"give its address, such as https://github.com/OWNER/NAME, or OWNER/NAME for one on GitHub")

// ParseRepository gives the web address of a repository as a user names it:
// by any of its addresses, or as OWNER/NAME on GitHub.
func ParseRepository(text string) (string, error) {
	repository := origin.Parse(text)
	if repository.URL == "" {
		return "", ErrNotRepository
	}
	return repository.URL, nil
}

// hasUnlinkedNumber reports whether naming the repository would give a note a link.
func hasUnlinkedNumber(note *model.Note) bool {
	isUnlinked := func(pr model.PR) bool { return pr.URL == "" }
	return note.File.Repository == "" && !note.File.OtherTracker && slices.ContainsFunc(note.PRs, isUnlinked)
}
