package sarif

import (
	"os"
	"slices"
	"strings"
)

// Pin is a package at a version.
type Pin struct{ Name, Version string }

// LineOf gives the line of a lock file that has a pin's version, or else its name, or 0. A pull request shows only the
// results that stand at its changed lines.
func (l *Locator) LineOf(path string, pin Pin) int {
	text := l.textOf(path)
	name := strings.ToLower(pin.Name[strings.LastIndexByte(pin.Name, ':')+1:])          // a POM has the group apart
	version := strings.ToLower(pin.Version[strings.LastIndexByte(pin.Version, '#')+1:]) // a commit, if it has one
	names := endsOf(name, text)
	// A variable or a commit stands apart from the name, and may be in another file.
	places := slices.Concat(nearestAfter(names, version, text), endsOf(version, text), names)
	if len(places) == 0 {
		return 0
	}
	return 1 + strings.Count(text[:places[0]], "\n")
}

// nearestAfter gives the place of a version that soonest follows a name, if any does. Most formats have them so.
func nearestAfter(names []int, version, text string) []int {
	const farthest = 400
	var place []int
	nearest := farthest
	for _, end := range names {
		distance := strings.Index(text[end:min(end+farthest, len(text))], version)
		if distance >= 0 && distance < nearest {
			nearest = distance
			place = []int{end + distance}
		}
	}
	return place
}

// endsOf gives where a word ends, each time that it stands whole in a text.
func endsOf(word, text string) []int {
	isInWord := func(at int) bool { return at >= 0 && at < len(text) && strings.IndexByte(nameLetters, text[at]) >= 0 }
	var ends []int
	for end := 0; word != ""; {
		at := strings.Index(text[end:], word)
		if at < 0 {
			break
		}
		start := end + at
		end = start + len(word)
		if !isInWord(start-1) && !isInWord(end) {
			ends = append(ends, end)
		}
	}
	return ends
}

const nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_."

func (l *Locator) textOf(path string) string {
	if _, isRead := l.texts[path]; !isRead {
		if l.texts == nil {
			l.texts = map[string]string{}
		}
		content, _ := os.ReadFile(path) // one that is gone has no such line
		l.texts[path] = strings.ToLower(string(content))
	}
	return l.texts[path]
}
