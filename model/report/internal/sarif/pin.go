package sarif

import (
	"os"
	"regexp"
	"strings"
)

// Pin is a package at a version.
type Pin struct{ Name, Version string }

// LineOf gives the line of a lock file that has a pin's version, or 0. A pull request shows only the results that
// stand at its changed lines. Every format has the version soon after the name, so the nearest pair is taken.
func (l *Locator) LineOf(path string, pin Pin) int {
	const farthest = 400
	text := l.textOf(path)
	name := strings.ToLower(pin.Name[strings.LastIndexByte(pin.Name, ':')+1:])          // a POM has the group apart
	version := strings.ToLower(pin.Version[strings.LastIndexByte(pin.Version, '#')+1:]) // a commit, if it has one
	line := 0
	nearest := farthest
	for _, at := range regexp.MustCompile(regexp.QuoteMeta(name)+`[^\w.-]`).FindAllStringIndex(text, -1) {
		after := text[at[1]:min(at[1]+farthest, len(text))]
		distance := strings.Index(after, version)
		isWholeName := at[0] == 0 || !strings.ContainsRune(nameLetters, rune(text[at[0]-1]))
		if isWholeName && distance >= 0 && distance < nearest {
			nearest = distance
			line = 1 + strings.Count(text[:at[1]+distance], "\n")
		}
	}
	return line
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
