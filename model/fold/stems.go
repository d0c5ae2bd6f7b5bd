package fold

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/markup/ascii"
)

// stemLength cuts an English inflection from a word in lower case, so that fix, fixes, fixed and fixing are one.
func stemLength(word []byte) int {
	n := len(word)
	switch {
	case n < 3:
		return n
	case n > 4 && string(word[n-3:]) == "ing":
		n -= 3
	case n > 3 && word[n-2] == 'e' && (word[n-1] == 'd' || word[n-1] == 's'):
		n -= 2
	case word[n-1] == 's' && word[n-2] != 's', word[n-1] == 'e':
		n--
	}
	// Apply and applied; drop and dropped.
	last := word[n-1]
	doubled := last == word[n-2] && ascii.IsLetter(last)
	if n > 2 && (last == 'y' || last == 'i' || doubled) {
		n--
	}
	return n
}

// The parameters of FNV-1a.
const (
	hashBasis = 14695981039346656037
	hashPrime = 1099511628211
)

// stemHash identifies a note's first so many words as its wording does, but inflections aside.
func stemHash(note *model.Note, words int) uint64 {
	hash := uint64(hashBasis)
	word := make([]byte, 0, 64)
	endWord := func() {
		for _, b := range word[:stemLength(word)] {
			hash = (hash ^ uint64(b)) * hashPrime
		}
		if len(word) > 0 {
			words--
		}
		word = word[:0]
	}
	for _, text := range [...]string{note.Title, note.Text} {
		for i := 0; i < len(text) && words > 0; i++ {
			switch b := text[i]; {
			case ascii.IsLetter(b):
				word = append(word, ascii.Lower(b))
			case b == ' ' || b == '\n':
				endWord()
			case ascii.IsDigit(b), b >= utf8.RuneSelf, b == '.' && i+1 < len(text) && ascii.IsDigit(text[i+1]):
				word = append(word, b)
			}
		}
		endWord()
	}
	return hash
}

// stems is a note's words without their inflections, sorted and each once.
type stems []string

func stemsOf(text string) stems {
	found := make(stems, 0, strings.Count(text, " ")+4)
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), isGap) {
		found = append(found, word[:stemLength([]byte(word))])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// topicAndStems sets apart a first word such as "cli:", which one listing may have and another not.
func topicAndStems(note *model.Note) (topic, words stems) {
	text := strings.TrimSpace(note.Title + " " + note.Text)
	first, rest, _ := strings.Cut(text, " ")
	if !strings.HasSuffix(first, ":") {
		return nil, stemsOf(text)
	}
	return slices.DeleteFunc(stemsOf(first), fillers.has), stemsOf(rest)
}

// differs reports whether each has a word that the other lacks.
func (s stems) differs(other stems) bool { return s.addsTo(other) && other.addsTo(s) }

func (s stems) has(stem string) bool {
	_, found := slices.BinarySearch(s, stem)
	return found
}

// likeness gives the share of words that two notes have in common, from 0 to 1.
func (s stems) likeness(other stems) float64 {
	shared := 0
	for _, stem := range s {
		if other.has(stem) {
			shared++
		}
	}
	return 2 * float64(shared) / float64(max(1, len(s)+len(other)))
}

var (
	// fillers say nothing that makes a change another.
	fillers = stemsOf("a an the now is are be been was has have of to for in on with that this it and when if fix feat")
	// nextSteps mark a step after a change: its undoing, its return, its deprecation, or what it warned of.
	nextSteps = stemsOf("revert undo re again restore reintroduce deprecate remove drop disable " +
		"exit fail error reject not no")
	// announcements mark an announcement, which is not the change that it announces.
	announcements = stemsOf("will warn upcoming future soon")
)

// addsTo reports whether s has a word that earlier lacks, fillers aside.
func (s stems) addsTo(earlier stems) bool {
	return slices.ContainsFunc(s, func(stem string) bool { return !earlier.has(stem) && !fillers.has(stem) })
}

// hasOwn reports whether s has one of the marks that other lacks.
func (s stems) hasOwn(marks, other stems) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return s.has(mark) && !other.has(mark) })
}

// isRevert reports whether the note begins by undoing a change, perhaps after a component's name or a number.
func isRevert(note *model.Note) bool {
	const start = 40
	for _, text := range [...]string{note.Title, note.Text} {
		if strings.Contains(text[:min(len(text), start)], "evert") {
			return true
		}
	}
	return false
}
