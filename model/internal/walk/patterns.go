package walk

import (
	"fmt"
	"strings"
)

// Patterns are lines as in a .gitignore file at the top of a tree.
type Patterns rules

// ParsePatterns refuses a pattern that could never match, where git would pass over it.
func ParsePatterns(lines []string) (Patterns, error) {
	var all rules
	for _, line := range lines {
		one := rules(nil).with(".", strings.TrimPrefix(line, "./"))
		if len(one) != 1 {
			return nil, fmt.Errorf("%q is no pattern", line)
		}
		all = append(all, one...)
	}
	return Patterns(all), nil
}

// Cover reports whether they match a slash path, or a folder that it lies in.
func (p Patterns) Cover(name string, isFolder bool) bool {
	for end, letter := range name {
		if letter == '/' && rules(p).match(name[:end], true) {
			return true
		}
	}
	return rules(p).match(name, isFolder)
}
