package labels

import (
	"slices"
	"strings"
	"unicode"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// MaxAreaWords is the most words in a component's name.
const MaxAreaWords = 3

var sentenceWords = vocab.SetOf(`for, to, since, in, on, of, the, is, changes, notes, new, other, improvements,
	enhancement, updates, fixes, defaults, improved, fewer, more, better, faster, less, no, stabilized, merged`)

// namesComponent reports whether a heading, given with its words, could be the name of a part of the project.
func namesComponent(name string, words []string) bool {
	if len(words) == 0 || vocab.Count(name) > MaxAreaWords {
		return false
	}
	return !strings.ContainsAny(name, "?!") && !sentenceWords.HasAny(words)
}

// AreaID spells a component's name so that it can be typed after "area:".
func AreaID(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "package ")
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" \t,\"`*", r) })
	return strings.Clone(strings.Join(words, "-")) // of one word, Join gives a part of the file
}

// WithoutDecoration drops emoji, :shortcodes:, a closing colon and remarks in parentheses.
func WithoutDecoration(text string) string {
	text, _, _ = strings.Cut(text, " (")
	kept := make([]string, 0, 8)
	for word := range strings.FieldsSeq(text) {
		isShortcode := len(word) > 2 && word[0] == ':' && word[len(word)-1] == ':'
		if !isShortcode && strings.ContainsFunc(word, vocab.IsWordRune) {
			kept = append(kept, word)
		}
	}
	return strings.TrimRight(strings.Join(kept, " "), ":.")
}

var smallWords = vocab.SetOf("and, or, of, the, in, to, for, &, etc.")

// IsTitleCase accepts "UI, Workflows & Features".
func IsTitleCase(text string) bool {
	words := strings.Fields(text)
	if len(words) < 2 || !strings.ContainsFunc(strings.Join(words[1:], ""), unicode.IsLower) {
		return false
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !smallWords[word] && !ascii.IsUpper(word[0]) })
}
