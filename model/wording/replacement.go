package wording

import "strings"

// versionAfter gives the version in "in v1.22" or "as of release 3" within the clause that goes on at word i.
func (s sentence) versionAfter(i int) string {
	const reach = 12
	for j := i + 1; j < min(len(s.words), i+reach); j++ {
		if before := s.words[j-1]; s.startsReplacement(j-1) || before.stop == ';' || before.is(finite|verb|relative|outdated) && !before.is(adverb) {
			break
		}
		if w := s.words[j]; w.is(version) && strings.Contains(w.lower, ".") || w.is(version) && s.words[j-1].lower != "to" && w.lower[0] == 'v' {
			if s.has(span{max(i, j-3), j}, preposition|subordinator) && s.words[j-1].lower != "for" && s.words[j-1].lower != "to" || s.words[j-1].lower == "starting" {
				return strings.TrimRight(strings.TrimLeft(w.lower, "v<>=^~≥"), "+")
			}
		}
	}
	return ""
}

var replacementPhrases = newPhrasebook([]phraseRow[struct{}]{{patterns: []string{
	"in favor|favour of", "use|using|prefer|try", "replaced|superseded by|with", "switch|migrate|move|moving|upgrade|update to", "->|→|=>",
	"replace it|them with",
}}})

func (s sentence) startsReplacement(i int) bool {
	_, end := replacementPhrases.match(s, i)
	if end >= 0 && strings.HasPrefix(s.words[i].lower, "us") {
		// "Use" is also a noun, and "using" may only describe.
		before := s.word(i - 1)
		return s.word(end).lower != "of" && (i == 0 || before.stop != 0 || s.words[i].opens || before.is(advice|conjunction) || before.lower == "please" ||
			s.hasWord(span{end, len(s.words)}, "instead"))
	}
	return end >= 0
}

func (s sentence) withoutReplacement(part span) span {
	for i := part.from + 1; i < part.to; i++ {
		if s.startsReplacement(i) {
			return span{part.from, i}
		}
	}
	return part
}

// replacement gives what the sentence offers instead, from word i on.
func (s sentence) replacement(i int) string {
	for ; i < len(s.words); i++ {
		if s.startsReplacement(i) {
			_, end := replacementPhrases.match(s, i)
			return s.thingAt(end)
		}
	}
	return ""
}

// newName gives what follows the first "to" from word i on.
func (s sentence) newName(i int) string {
	for ; i < len(s.words); i++ {
		if lower := s.words[i].lower; lower == "to" || lower == "by" || lower == "with" || lower == "as" || lower == "->" {
			return s.thingAt(i + 1)
		}
	}
	return ""
}

func (s sentence) thingAt(i int) string {
	if s.word(i).lower == "the" {
		i++
	}
	thing := s.object(i)
	for j := thing.from; j < thing.to; j++ {
		if s.words[j].lower == "instead" {
			thing.to = j
		}
	}
	return s.textOf(thing)
}
