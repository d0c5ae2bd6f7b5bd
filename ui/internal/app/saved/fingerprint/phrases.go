package fingerprint

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	phraseWords = 3
	mostPhrases = 32
	// fewestPhrases is more than "0.1.0, initial release" has.
	fewestPhrases = 8
)

var firstItem = regexp.MustCompile(`(?m)^\s*[-*+]\s`)

// addPhrases takes each run of a few words, so that other bullets or line breaks change nothing.
// It leaves out what stands before the first item, since many projects have the same introduction.
func addPhrases(phrases map[hash]bool, text string) {
	const longestIntroduction = 2 << 10
	if at := firstItem.FindStringIndex(text[:min(len(text), longestIntroduction)]); at != nil {
		text = text[at[0]:]
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for end := phraseWords; end <= len(words); end++ {
		phrases[hashOf(words[end-phraseWords:end]...)] = true
	}
}

// sampleOf takes the smallest hashes, which are spread over all of the text and stay much the same as it grows.
func sampleOf(phrases map[hash]bool) []hash {
	sorted := slices.Sorted(maps.Keys(phrases))
	return slices.Clone(sorted[:min(len(sorted), mostPhrases)])
}
