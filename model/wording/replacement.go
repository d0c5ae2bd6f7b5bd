package wording

import "strings"

// versionAfter gives the version in "in v1.22" or "as of release 3" within the clause that goes on at word i.
func (s words) versionAfter(i int) string {
	const reach = 12
	for j := i + 1; j < min(len(s.list), i+reach); j++ {
		if before := s.list[j-1]; s.startsReplacement(j-1) || before.stop == ';' || before.is(finite|verb|relative|outdated) && !before.is(adverb) {
			break
		}
		if w := s.list[j]; w.is(version) && strings.Contains(w.lower, ".") || w.is(version) && s.list[j-1].lower != "to" && w.lower[0] == 'v' {
			if s.has(span{max(i, j-3), j}, preposition|subordinator) && s.list[j-1].lower != "for" && s.list[j-1].lower != "to" || s.list[j-1].lower == "starting" {
				return strings.TrimRight(strings.TrimLeft(w.lower, "v<>=^~≥"), "+")
			}
		}
	}
	return ""
}

var replacementPhrases = newPhrasebook([]rule[struct{}]{{patterns: []string{
	"in favor|favour of", "use|using|prefer|try", "replaced|superseded by|with", "switch|migrate|move|moving|upgrade|update to", "->|→|=>",
	"replace it|them with",
}}})

func (s words) startsReplacement(i int) bool {
	_, end := replacementPhrases.match(s, i)
	if end >= 0 && strings.HasPrefix(s.list[i].lower, "us") {
		// "Use" is also a noun, and "using" may only describe.
		before := s.at(i - 1)
		return s.at(end).lower != "of" && (i == 0 || before.stop != 0 || s.list[i].opens || before.is(advice|conjunction) || before.lower == "please" ||
			s.hasWord(span{end, len(s.list)}, "instead"))
	}
	return end >= 0
}

func (s words) withoutReplacement(part span) span {
	for i := part.from + 1; i < part.to; i++ {
		if s.startsReplacement(i) {
			return span{part.from, i}
		}
	}
	return part
}

// replacement gives what the sentence offers instead, from word i on.
func (s words) replacement(i int) string {
	for ; i < len(s.list); i++ {
		if s.startsReplacement(i) {
			_, end := replacementPhrases.match(s, i)
			return s.thingAt(end)
		}
	}
	return ""
}

// newName gives what follows the first "to" from word i on.
func (s words) newName(i int) string {
	for ; i < len(s.list); i++ {
		if lower := s.list[i].lower; lower == "to" || lower == "by" || lower == "with" || lower == "as" || lower == "->" {
			return s.thingAt(i + 1)
		}
	}
	return ""
}

func (s words) thingAt(i int) string {
	if s.at(i).lower == "the" {
		i++
	}
	thing := s.object(i)
	for j := thing.from; j < thing.to; j++ {
		if s.list[j].lower == "instead" {
			thing.to = j
		}
	}
	return s.textOf(thing)
}
