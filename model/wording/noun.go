package wording

import "strings"

// object gives the words that a verb before word i acts on.
func (s sentence) object(i int) span {
	object := span{i, i}
	for object.to < len(s.words) && !s.endsObject(object) {
		object.to++
	}
	return object
}

// endsObject reports whether the word after an object is no part of it.
func (s sentence) endsObject(object span) bool {
	last, w, next := s.word(object.to-1), s.word(object.to), s.word(object.to+1)
	switch {
	case w.stop == ')' && next.is(offered):
		return false // an abbreviation, as in "tide table (TT) support"
	case object.length() > 0 && s.isSetOff(object):
		return true
	case last.lower == "support" && w.isAny("for", "of"):
		return false
	}
	return w.is(preposition|subordinator|relative|finite) || w.is(conjunction) && next.is(verb)
}

// isSetOff reports whether punctuation, or the offer of something else, follows an object.
func (s sentence) isSetOff(object span) bool {
	const listed = name | outdated | needless
	last, w := s.word(object.to-1), s.word(object.to)
	switch {
	case last.endsClause(), s.startsReplacement(object.to):
		return true
	case w.opens && s.has(object, name|offered|inner):
		return true
	}
	endsList := w.is(conjunction) && s.word(object.to+1).is(listed|version)
	return last.stop == ',' && !last.is(listed) && !w.is(listed|version) && !endsList
}

// head gives the noun that the words are about: the last known one before any preposition, unless a name follows it.
func (s sentence) head(thing span) word {
	var head word
	for i, w := range s.within(thing) {
		isFound := head.is(noun) || s.has(span{thing.from, thing.from + i}, name)
		switch {
		case w.is(preposition|relative) && isFound && !s.word(thing.from).is(preposition):
			return head
		case w.is(conjunction) && head.is(offered):
			return head
		case w.is(noun):
			head = w
		case qualifies(head, w):
			head = word{}
		}
	}
	return head
}

// qualifies reports whether a noun only describes a later word, as "node" does in "node draining".
func qualifies(first, w word) bool {
	return first.is(inner) && !first.is(talk) && (w.is(name) || strings.HasSuffix(w.lower, "ing"))
}

// longestReference is the most words in a subject such as "the old feature gate".
const longestReference = 4

// isSupport finds "support for X" and "X support".
func (s sentence) isSupport(thing span) bool {
	opening := span{thing.from, min(thing.to, thing.from+longestReference)}
	return s.hasWord(opening, "support") || s.word(thing.to-1).lower == "support"
}

// namesRuntimeVersion finds "Python 3.8" and "Go versions older than 1.20".
func (s sentence) namesRuntimeVersion(part span) bool {
	for i := part.from; i < part.to; i++ {
		if isLanguageStandard(s.word(i).lower) {
			return true
		}
		if !s.word(i).is(runtime) {
			continue
		}
		next := i + 1
		for s.word(next).isAny(beforeVersion...) {
			next++
		}
		if s.word(next).is(version) {
			return true
		}
	}
	return false
}

// isLanguageStandard takes "c++17".
func isLanguageStandard(lower string) bool {
	year, found := strings.CutPrefix(lower, "c++")
	return found && len(year) == 2 && isDigit(year[0])
}

// beforeVersion are the words that may stand between a runtime and its version.
var beforeVersion = strings.Fields(`version versions release releases sdk api
	< <= > >= ≥ below before prior to older earlier less lower than at least`)

// withNames takes in the names that follow an object, as in "the feature gates: A, B".
func (s sentence) withNames(object span) span {
	switch next := s.word(object.to); {
	case s.has(object, name):
	case s.word(object.to-1).stop == ':':
		object.to = len(s.words)
	case next.opens, next.isAny("for", "of"):
		object.to = s.object(object.to + 1).to
	case s.hasWord(object, "following"):
		object.to = len(s.words)
	}
	return object
}

// spelledOut gives the names after the verb for a subject that only announces them: "these gates are gone: A, B".
func (s sentence) spelledOut(subject, rest span) span {
	if s.has(subject, name) {
		return subject
	}
	if s.word(rest.to-1).stop == ':' && rest.to < len(s.words) {
		return span{rest.to, len(s.words)}
	}
	names := span{s.find(span{rest.from, len(s.words)}, name), len(s.words)}
	if names.from == nowhere || s.replacement(rest.from) != "" {
		return subject
	}
	inBrackets := names.from == rest.from && s.word(names.from).opens
	if inBrackets || s.hasWord(subject, "following") {
		return names
	}
	return subject
}

// versionAfter gives the version in "in v1.22" or "as of release 3.0" within the clause that goes on at word i.
func (s sentence) versionAfter(i int) string {
	const reach = 12
	for j := i + 1; j < i+reach; j++ {
		before := s.word(j - 1)
		if before.is(finite|verb|relative|outdated) || s.startsReplacement(j-1) {
			break
		}
		isDate := s.has(span{max(i, j-3), j}, preposition|subordinator) && !before.isAny("for", "to")
		if isDate && isReleaseNumber(s.word(j)) {
			return strings.TrimRight(strings.TrimLeft(s.words[j].lower, "v<>=^~≥"), "+")
		}
	}
	return ""
}

// isReleaseNumber takes 1.22 and v2, but not a bare 2.
func isReleaseNumber(w word) bool {
	return w.is(version) && (strings.Contains(w.lower, ".") || w.lower[0] == 'v')
}

func (s sentence) startsReplacement(i int) bool {
	r, _ := replacementRules.at(s, i)
	return r != nil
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
		if r, cue := replacementRules.at(s, i); r != nil {
			return s.thingAt(cue.to)
		}
	}
	return ""
}

// newName gives what follows the first "to" from word i on.
func (s sentence) newName(i int) string {
	for ; i < len(s.words); i++ {
		if s.words[i].isAny("to", "by", "with", "as", "->") {
			return s.thingAt(i + 1)
		}
	}
	return ""
}

// thingAt gives the object at word i, without "the" and "instead".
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
