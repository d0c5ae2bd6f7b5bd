package parse

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/wording"
)

var (
	// comingWords name what is not released yet, in a heading that stands just above the newest release.
	comingWords = setOf("pending, upcoming, next, current, latest, trunk, git, svn, dev, devel, development, progress, main, master, head, " +
		"nightly, snapshot, wip, tbd, future, staged, since, x, yyyy, unreleased")
	comingFillers = setOf("in, on, the, branch, changes, change, version, release, last, work, y, z, mm, dd, v, under, for, to, be, released")
)

// saysComing reports whether a heading such as "Pending", "main branch" or "Changes since 1.2" is of the next release.
func saysComing(text string) bool {
	words := wordsOf(text)
	if strings.Contains(text, "(development version)") {
		return true
	}
	if slices.Contains(words, "x") && slices.ContainsFunc(words, func(word string) bool { return isDigit(word[0]) }) {
		return saysPending(text) // "2.x" alone only groups releases
	}
	return slices.ContainsFunc(words, func(word string) bool { return comingWords[word] }) && !slices.ContainsFunc(words, func(word string) bool {
		return !comingWords[word] && !comingFillers[word] && leadingDigits(strings.TrimPrefix(word, "v")) == ""
	})
}

// sectionAbove finds the last heading of the preamble that stands on the first release's level and has a list, or gives -1.
func sectionAbove(lines []line, first int) int {
	listed := false
	for i := first - 1; i >= 0; i-- {
		l := lines[i]
		listed = listed || l.class == bulletLine && !isContentsItem(lines[i:i+1])
		if l.class == headingLine && l.level <= lines[first].level {
			if listed && l.level == lines[first].level {
				return i
			}
			break
		}
	}
	return -1
}

// tellsOfChanges reports whether most bullets read as notes do, and not as a legend or as advice.
func tellsOfChanges(lines []line) bool {
	bullets, telling := 0, 0
	for _, l := range lines {
		if l.class != bulletLine {
			continue
		}
		text := headingText(l.body())
		_, rest, _ := strings.Cut(text, " ")
		bullets++
		if sortKinds[wording.SortOf(text)] != model.Other && !strings.HasPrefix(rest, "for ") && !strings.HasPrefix(rest, "- ") {
			telling++
		}
	}
	return 2*telling > bullets
}
