package parse

import (
	"strings"

	"changelens/model/markup"
)

const (
	// sampledLinks is enough to tell the project's links from those to its dependencies.
	sampledLinks = 60
	// linksOverHint is how many links must agree to outweigh the file's address or git remote.
	linksOverHint = 3
)

// repositoryOf gives the repository that most of the text's links lead to, or the hint.
func repositoryOf(text, hint string) string {
	if project := gitLabProject(text); hint == "" && project != "" {
		return "https://gitlab.com/" + project
	}
	for _, paths := range [][]string{referencePaths[:3], {"/compare/", "/commit/", "/releases/tag/", "/tree/v"}} {
		counts, best := map[string]int{}, ""
		for _, path := range paths {
			for from, seen := 0, 0; seen < sampledLinks; seen++ {
				at := strings.Index(text[from:], path)
				if at < 0 {
					break
				}
				if repository := repositoryBefore(text[max(from, from+at-longestIntroduction) : from+at]); repository != "" {
					if counts[repository]++; counts[repository] > counts[best] {
						best = repository
					}
				}
				from += at + len(path)
			}
		}
		if best != "" && (hint == "" || counts[best] >= linksOverHint) {
			return strings.Clone(best)
		}
	}
	return hint
}

func repositoryBefore(text string) string {
	address := strings.TrimSuffix(text[max(0, strings.LastIndex(text, "http")):], "/-")
	if !markup.SafeURL(address) || strings.Count(address, "/") < 4 || strings.ContainsFunc(address, isUnsafeInURL) {
		return ""
	}
	return address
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
