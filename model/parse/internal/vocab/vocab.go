// Package vocab cuts text into words, and holds the tables and patterns that words are looked up in.
package vocab

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model/internal/lazy"
)

// Set is a table of words or phrases.
type Set map[string]bool

// SetOf makes a set from a list with commas between its members.
func SetOf(list string) Set {
	members := Set{}
	for member := range strings.SplitSeq(list, ",") {
		members[strings.TrimSpace(member)] = true
	}
	return members
}

// HasAny reports whether one of the words is in the set.
func (s Set) HasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

// HasAll reports whether none of the words is missing from the set.
func (s Set) HasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !s[word] })
}

// Words gives the lower-case runs of letters and digits, without apostrophes.
func Words(text string) []string {
	text = strings.ToLower(text)
	text = strings.ReplaceAll(text, "'", "")
	text = strings.ReplaceAll(text, "’", "")
	return strings.FieldsFunc(text, func(r rune) bool { return !IsWordRune(r) })
}

// IsWordRune accepts the letters and digits of any script.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// Phrase gives the text's Words with a space between them.
func Phrase(text string) string { return strings.Join(Words(text), " ") }

// Count counts what stands between spaces.
func Count(text string) int { return len(strings.Fields(text)) }

// First gives what stands before the first space.
func First(text string) string {
	first, _, _ := strings.Cut(text, " ")
	return first
}

// StartsWith reports whether the text has one of the prefixes.
func StartsWith(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// EndsWith reports whether the text has one of the suffixes.
func EndsWith(text string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(text, suffix) })
}

// Holds reports whether the text contains one of the parts.
func Holds(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// HasDigit reports whether the text contains one of 0 to 9.
func HasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// Numbers gives the text's runs of digits, up to so many.
func Numbers(text string, most int) []string { return digitRun().FindAllString(text, most) }

var digitRun = lazy.Pattern(`\d+`)
