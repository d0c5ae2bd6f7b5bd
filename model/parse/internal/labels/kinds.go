package labels

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// MaxHeadingWords is the most words in a heading whose kind one word of it can give.
const MaxHeadingWords = 6

// OfHeading gives the kinds that a heading or a label names, or none.
func OfHeading(text string) model.Kinds {
	words := vocab.Words(text)
	kind, found := kindOfPhrase(words)
	if kind == model.ActionRequired && mendsBreak(words) {
		return model.KindsOf(model.Bug)
	}
	if kind != model.Changed && (tellsOfBreaks(words) || opensWithBreakingWord(text, words)) {
		return model.KindsOf(model.ActionRequired)
	}
	if found {
		return model.KindsOf(kind)
	}
	named := words
	if name := WithoutDecoration(text); name != text {
		named = vocab.Words(name)
	}
	kinds := OfWords(named)
	if kinds == model.KindsOf(model.Other) { // as in "Other (Cleanup or Flake)"
		kinds = kinds.With(OfWords(words))
	}
	if kinds == 0 && len(words) == 0 {
		kinds = ofEmoji(text)
	}
	if kinds == 0 && ofEmoji(text).Has(model.ActionRequired) && alertWords.HasAll(named) {
		return model.KindsOf(model.ActionRequired)
	}
	if _, last, found := strings.Cut(text, " - "); found && kinds == 0 && len(words) <= MaxHeadingWords {
		kinds = OfWords(vocab.Words(last)) // as in "Server - Bug fixes"
	}
	return cmp.Or(kinds, ofPlurals(words), ofSubjects(named), ofChinese(text))
}

// NamesKind reports whether a heading or a label has a kind.
func NamesKind(text string) bool { return OfHeading(text) != 0 }

// mendsBreak accepts "Fix BC break", but not "Fixes and breaking changes".
func mendsBreak(words []string) bool {
	return len(words) > 2 && (words[0] == "fix" || words[0] == "fixed") && !slices.Contains(words, "and")
}

// notOfAPI are the things that "breaking" is also said of, and the words that deny it.
var notOfAPI = vocab.SetOf("non, not, no, line, word, page, tie, circuit, ground, loop, fix, fixed")

// hasBreakingSuffix accepts a label such as "api-breaking", "Changed (breaking)" or "Source-breaking changes".
func hasBreakingSuffix(words []string) bool {
	at := slices.Index(words, "breaking")
	if at < 1 || len(words) > at+2 || at > 2 || notOfAPI.HasAny(words[:at]) {
		return false
	}
	return at == len(words)-1 || strings.HasPrefix(words[at+1], "change")
}

// opensWithBreakingWord accepts "Output-breaking optimisations".
func opensWithBreakingWord(text string, words []string) bool {
	isShort := len(words) > 1 && len(words) <= MaxHeadingWords
	return isShort && strings.HasSuffix(strings.ToLower(vocab.First(text)), "-breaking") && !notOfAPI[words[0]]
}

// tellsOfBreaks accepts "Breaking API changes" and "Incompatible Lisp changes".
func tellsOfBreaks(words []string) bool {
	if len(words) < 2 || len(words) > MaxHeadingWords {
		return false
	}
	if hasBreakingSuffix(words) {
		return true
	}
	return (words[0] == "breaking" || words[0] == "incompatible") && slices.Contains(words, "changes")
}

// ofPlurals reads "Soft deprecations" and "API removals", whatever their other words.
func ofPlurals(words []string) model.Kinds {
	if len(words) == 0 || len(words) > MaxHeadingWords || words[0] == "no" || kindWords[words[0]].Has(model.Bug) {
		return 0
	}
	var kinds model.Kinds
	for _, word := range words {
		if word == "deprecations" || word == "removals" {
			kinds |= kindWords[word]
		}
	}
	return kinds
}

// ofSubjects reads "Removed options" and "New data sources".
func ofSubjects(words []string) model.Kinds {
	if len(words) < 2 || !subjectWords.HasAll(words[1:]) {
		return 0
	}
	if words[0] != "new" && !strings.HasSuffix(words[0], "ed") {
		return 0 // "Security rules" is a component
	}
	return OfWords(words[:1])
}

// ofPair settles a label of two words, of which one only describes the other.
func ofPair(kinds model.Kinds) model.Kinds {
	upkeep := model.KindsOf(model.Documentation, model.Test, model.Dependency)
	switch {
	case kinds.Has(model.Dependency): // "Removed dependencies"
		return kinds & (upkeep | model.KindsOf(model.Security))
	case kinds&upkeep != 0: // "Documentation fixes"
		return kinds &^ model.KindsOf(model.Feature, model.Bug, model.Removal)
	case kinds&model.KindsOf(model.Performance, model.Security) != 0: // "Performance improvements"
		return kinds &^ model.KindsOf(model.Feature, model.Bug)
	case kinds.Has(model.Bug): // "Fixed deprecations"
		return kinds &^ model.KindsOf(model.Deprecation)
	}
	return kinds
}

type rowPhrase struct {
	row    int
	phrase string
}

// phrasesByLetter has kindPhrases by their first byte.
var phrasesByLetter = func() (lists [256][]rowPhrase) {
	for row := range kindPhrases {
		for _, phrase := range kindPhrases[row].phrases {
			lists[phrase[0]] = append(lists[phrase[0]], rowPhrase{row, phrase})
		}
	}
	return lists
}()

func kindOfPhrase(words []string) (model.Kind, bool) {
	first, rest := len(kindPhrases), strings.Join(words, " ")
	for _, word := range words {
		for _, candidate := range phrasesByLetter[word[0]] {
			if strings.HasPrefix(rest, candidate.phrase) {
				first = min(first, candidate.row)
			}
		}
		rest = rest[min(len(rest), len(word)+1):]
	}
	if first == len(kindPhrases) {
		return model.Other, false
	}
	return kindPhrases[first].kind, true
}

// OfWords gives the kinds of a label in lower case. It gives none if one of the words says anything else.
func OfWords(words []string) model.Kinds {
	var kinds model.Kinds
	weakest := len(weakWords)
	for at, word := range words {
		weakRow := weakRowOf(word)
		isCount := at == 0 && len(word) < 3 && ascii.LeadingDigits(word) != "" // "2 bug fixes"
		known := kindWords[word] != 0 || weakRow < len(weakWords) || fillerWords[word] || isCount
		if !known {
			return 0
		}
		kinds |= kindWords[word]
		weakest = min(weakest, weakRow)
	}
	if len(words) == 2 {
		kinds = ofPair(kinds)
	}
	if kinds.Has(model.Deprecation) || kinds.Has(model.Removal) {
		kinds &^= model.KindsOf(model.Feature)
	}
	if kinds == 0 && weakest < len(weakWords) {
		return model.KindsOf(weakWords[weakest].kind)
	}
	return kinds
}

// weakRowOf gives len(weakWords) for a word that is in no row.
func weakRowOf(word string) int {
	for i, row := range weakWords {
		if row.words[word] {
			return i
		}
	}
	return len(weakWords)
}

// ofEmoji gives the kind of a leading emoji.
func ofEmoji(text string) model.Kinds {
	if text == "" || text[0] < utf8.RuneSelf && text[0] != ':' {
		return 0
	}
	for _, row := range emojiKinds {
		for emoji := range strings.FieldsSeq(row.emoji) {
			if strings.HasPrefix(text, emoji) {
				return model.KindsOf(row.kind)
			}
		}
	}
	return 0
}
