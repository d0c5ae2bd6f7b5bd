package parse

import (
	"strings"

	"changelens/model/internal/origin"
)

// sampledLinks is enough to tell how long the project's numbers are.
const sampledLinks = 60

// repositoryOf gives the repository that is known, or else the one that the text's links clearly agree on.
func repositoryOf(text, known string) string {
	if known != "" {
		return known
	}
	if project := gitLabProject(text); project != "" {
		return "https://gitlab.com/" + project
	}
	return origin.OfLinks(text).URL
}

// gitLabProject reads the project from GitLab's own "[merge request](group/project!12)".
func gitLabProject(text string) string {
	_, rest, _ := strings.Cut(text, "[merge request](")
	project := rest[:span(rest, func(b byte) bool { return isNameByte(b) || b == '/' || b == '.' })]
	if !isProjectPath(project) {
		return ""
	}
	return project
}

// citesTwoTrackers reports whether "GH-12" is the repository's number, and "bug #12" that of an older tracker.
func citesTwoTrackers(text string) bool {
	const habit = 5
	return strings.Count(text, "GH-")+strings.Count(text, "gh-") >= habit && strings.Count(text, "bug #")+strings.Count(text, "Issue #") >= habit
}

// usualDigits gives the length of most PR numbers in the text.
func usualDigits(text string) int {
	counts, usual := map[int]int{}, 0
	for range sampledLinks {
		_, text, _ = strings.Cut(text, "/pull/")
		if digits := len(leadingDigits(text)); digits > 0 {
			if counts[digits]++; counts[digits] > counts[usual] {
				usual = digits
			}
		}
	}
	return usual
}
