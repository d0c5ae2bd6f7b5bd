package wording

import "strings"

// verbGroup gives the auxiliaries and adverbs that lead up to word i, as in "has now been".
func (s sentence) verbGroup(i int) span {
	from := i
	for from > 0 && s.words[from-1].stop == 0 {
		w := s.words[from-1]
		joins := w.lower == "to" && s.word(from-2).is(finite) || w.lower == "longer" ||
			(w.lower == "marked" || w.lower == "considered" || w.lower == "declared") && s.word(from-2).is(finite|adverb) ||
			w.lower == "as" && s.word(from-2).lower == "marked" && s.word(from-3).is(finite|adverb) ||
			w.is(condition) && !w.is(subordinator) && strings.HasSuffix(w.lower, "ly")
		if !w.is(finite|adverb|negation) && !joins {
			break
		}
		from--
	}
	return span{from, i}
}

func (s sentence) isPassive(group span) bool {
	for _, w := range s.words[group.from:group.to] {
		if w.is(auxiliary) && w.lower != "has" && w.lower != "have" && w.lower != "had" && w.lower != "we've" {
			return true
		}
	}
	return false
}

// isPerfect tells "has been removed", which is news, from "is removed", which may be what a program does each day.
func (s sentence) isPerfect(group span) bool {
	for _, w := range s.words[group.from:group.to] {
		if w.lower == "been" || w.lower == "was" || w.lower == "were" || w.lower == "got" {
			return true
		}
	}
	return false
}

// acts reports whether the phrase is something that the release does: it begins a clause, or the authors are its subject.
func (s sentence) acts(group, phrase span) bool {
	first, before := s.words[phrase.from], s.word(group.from-1)
	if strings.HasSuffix(first.lower, "ed") && s.word(phrase.from).stop != ':' {
		if s.word(phrase.to).is(preposition|subordinator|conjunction) && phrase.to-phrase.from == 1 {
			return false
		}
		if group.from == group.to && !before.is(author) && s.isSubjectOfMore(phrase.to) {
			return false // "Deprecated flags are hidden"
		}
		if s.has(group, auxiliary) {
			_, standing := s.subject(group.from)
			return standing == asserted
		}
	}
	switch {
	case group.from == 0, before.stop == ':', before.stop == ';', before.stop == ']', before.stop == ')' && s.words[0].opens:
		return true
	case before.is(author) && !s.word(group.from-2).is(subordinator) && !before.is(offered), group.from == 1 && !isLetter(before.lower[0]) && !before.is(name):
		return true
	case isUpper(s.text[first.start]) && isLower(s.text[first.start+1]) && before.class&^(name|version|offered|inner|either) == 0 && before.lower != "the":
		return true // a sentence that lost its full stop
	case group.from == 1 && first.lower == "deprecate" && before.class&^name == 0 && s.hasFlag(s.object(phrase.to)):
		return true // a label that lost its colon
	case before.lower == "and" && s.hasFlag(s.object(phrase.to)) && s.word(group.from-2).stop == ',' && !s.has(span{0, group.from}, advice):
		return true
	case before.lower == "and", before.stop == ',':
		// "Add X and remove Y", but not "Allow users to add and remove Y".
		start := s.afterLabel()
		return !s.has(span{start, group.from}, subordinator|advice) && (!s.word(group.from-2).is(verb) || group.from-2 == start) && !s.hasInfinitive(span{start, group.from}) &&
			(!first.is(outdated) || s.word(start).is(verb)) || s.word(group.from-2).lower == "deprecate" || s.word(group.from-2).lower == "deprecated"
	}
	return first.lower == "deprecates" || first.lower == "deprecating" && !before.is(preposition|subordinator) ||
		s.word(phrase.to).lower == "support" && !s.has(span{0, group.from}, subordinator|repair)
}

func (s sentence) hasInfinitive(part span) bool {
	for i := part.from; i+1 < part.to; i++ {
		if next := s.words[i+1]; s.words[i].lower == "to" && !next.is(name|version|outdated) && next.lower != "stable" {
			return true
		}
	}
	return false
}

// isSubjectOfMore reports whether the words from i on come to a verb of their own.
func (s sentence) isSubjectOfMore(i int) bool {
	for ; i < len(s.words) && !s.words[i].is(relative|subordinator|pronoun) && !s.words[i].opens && s.words[i].lower != "as"; i++ {
		if s.words[i].is(finite) || s.words[i].lower == "now" || s.words[i].lower == "removed" {
			return !s.word(i - 1).is(conjunction)
		}
		if s.words[i].stop != 0 && (s.words[i].stop != ',' || !s.word(i+1).is(name)) {
			break
		}
	}
	return false
}

// marking finds the verb of "mark X as deprecated", whose last word is at i, or gives -1.
func (s sentence) marking(i int) int {
	for j := i - 1; j >= 0; j-- {
		switch s.words[j].lower {
		case "mark", "marks", "marked", "marking", "declare", "declared", "annotate", "annotated":
			if s.has(span{j - 2, j}, negation|subordinator|relative|preposition) || s.word(s.afterLabel()).is(repair) {
				return -1
			}
			return j
		}
	}
	return -1
}
