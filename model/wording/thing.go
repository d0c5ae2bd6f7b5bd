package wording

import "strings"

// object gives the words that a verb before word i acts on.
func (s sentence) object(i int) span {
	end := i
	for ; end < len(s.words); end++ {
		w := s.words[end]
		if end > i && w.opens && w.stop == ')' && s.word(end+1).is(offered) {
			continue // an abbreviation, as in "tide table (TT) support"
		}
		if end > i && (w.opens && s.has(span{i, end}, name|offered|inner) || s.words[end-1].stop == ';' || s.words[end-1].stop == ':' ||
			s.words[end-1].stop == ',' && !w.is(name|version|outdated|needless) && !s.words[end-1].is(name|outdated|needless)) {
			break
		}
		belongs := (w.lower == "for" || w.lower == "of") && s.word(end-1).lower == "support"
		if w.is(preposition|subordinator|relative|finite) && !belongs || w.is(conjunction) && s.word(end+1).is(verb) && !s.word(end+1).is(outdated) ||
			end > i && s.startsReplacement(end) {
			break
		}
	}
	return span{i, end}
}

// listEnd takes in the names that follow an object, as in "the feature gates: A, B".
func (s sentence) listEnd(object span) int {
	if s.has(object, name) {
		return object.to
	}
	if s.word(object.to-1).stop == ':' {
		return len(s.words)
	}
	for i := object.to; i+1 < len(s.words) && s.word(object.to).is(relative) && s.hasWord(object, "following"); i++ {
		if s.words[i].stop == ':' && !exceptionPhrases.in(s) { // a remark stands before the list
			return len(s.words)
		}
	}
	if next := s.word(object.to); next.opens || next.lower == "for" || next.lower == "of" {
		return s.object(object.to + 1).to
	}
	return object.to
}

// spelledOut gives the names that follow the verb in place of a subject that only announces them, as in "these gates are gone: A, B".
func (s sentence) spelledOut(subject, rest span) span {
	first := s.find(span{rest.from, len(s.words)}, name)
	switch {
	case s.has(subject, name) && !s.hasWord(subject, "following"), exceptionPhrases.in(s):
	case s.word(rest.to-1).stop == ':' && rest.to < len(s.words):
		return span{rest.to, len(s.words)}
	case first >= 0 && s.replacement(rest.from) == "" && (s.hasWord(subject, "following") || first == rest.from && s.words[first].opens):
		return span{first, len(s.words)}
	}
	return subject
}

var partPhrases = newPhrasebook([]phraseRow[struct{}]{{patterns: []string{
	"from the? default value|values", "in a? mixture|combination|conjunction with", "together with",
}}})

// isOnlyInPart reports whether a thing is only lost in one use, as in "no longer allowed together with --all".
func (s sentence) isOnlyInPart(rest span) bool {
	_, end := partPhrases.match(s, rest.from)
	return end >= 0 && (s.word(rest.from-1).lower != "removed" || s.word(rest.from).lower == "from")
}

// isReliedOn judges whether users could depend on what the words name.
func (s sentence) isReliedOn(thing span, wanted proof) bool {
	if wanted == anything {
		return true
	}
	if wanted == numbered {
		return s.has(thing, version)
	}
	if wanted == wornOut {
		return s.hasWord(thing, "deprecated")
	}
	if s.isSupport(thing) {
		return !s.hasWord(thing, "internal")
	}
	head := s.head(thing)
	switch {
	case s.word(thing.from).is(runtime) && s.word(thing.from+1).is(version) && thing.to == thing.from+2: // "Node 14"
		return true
	case head.is(either):
		return s.has(thing, name|outdated) && !s.has(thing, needless) && wanted < called
	case head.is(inner):
		return s.has(thing, outdated) && s.has(thing, name) && !s.has(thing, needless) && wanted < called && !s.isTalk(head)
	case head.is(offered):
		return !s.has(thing, needless) || s.has(thing, name|outdated) && !s.hasWord(thing, "internal") && !s.hasWord(thing, "private") ||
			strings.HasPrefix(head.lower, "flag") || strings.HasPrefix(head.lower, "option")
	case s.has(thing, needless) && !s.hasFlag(thing):
		return false
	case s.has(thing, outdated), s.hasFlag(thing), s.has(thing, runtime) && s.has(thing, version):
		return true
	}
	return wanted == notInner || wanted == named && s.has(thing, name)
}

// isTalk reports whether a noun is only a mention of something else.
func (s sentence) isTalk(noun word) bool {
	switch strings.TrimSuffix(noun.lower, "s") {
	case "warning", "usage", "use", "reference", "mention", "call", "doc", "documentation", "example", "test", "dependency", "log", "message":
		return true
	}
	return false
}

// head gives the noun that the words are about: the last known one before any preposition, unless a name follows it.
func (s sentence) head(thing span) word {
	var head word
	for i := thing.from; i < min(thing.to, len(s.words)); i++ {
		w := s.words[i]
		switch {
		case w.is(preposition|relative) && (head.lower != "" || s.has(span{thing.from, i}, name)) && !s.word(thing.from).is(preposition):
			return head
		case w.is(conjunction) && head.is(offered):
			return head
		case w.is(offered | inner | either):
			head = w
		case head.is(inner) && !s.isTalk(head) && (w.is(name) || w.class == 0 && strings.HasSuffix(w.lower, "ing")):
			head = word{} // it only qualified this word
		}
	}
	return head
}

func (s sentence) isSupport(thing span) bool {
	return s.hasWord(span{thing.from, min(thing.to, thing.from+longestReference)}, "support") || s.word(thing.to-1).lower == "support"
}

func (s sentence) hasWord(part span, lower string) bool {
	for i := part.from; i < part.to; i++ {
		if s.word(i).lower == lower {
			return true
		}
	}
	return false
}

func (s sentence) hasFlag(part span) bool {
	for i := part.from; i < part.to; i++ {
		if strings.HasPrefix(s.word(i).lower, "--") {
			return true
		}
	}
	return false
}

// isTakenFromInner finds "remove X from the tests", which leaves X itself alone.
func (s sentence) isTakenFromInner(object, rest span) bool {
	next := s.word(object.to).lower
	if s.isReading(object) {
		return true
	}
	if next != "from" && next != "in" || s.has(object, outdated) && s.has(object, offered) {
		return false
	}
	place := s.head(span{object.to + 1, rest.to})
	return s.isTalk(place) || place.is(inner|either) && !s.has(object, offered) && !s.hasFlag(object)
}

// addressesReader finds advice such as "remove the flag from your units".
func (s sentence) addressesReader(part span) bool {
	return s.hasWord(part, "your") || s.word(0).lower == "if" || s.word(0).lower == "please" || s.word(0).lower == "to"
}

// followsDeprecation reports whether the sentence has called its subject deprecated before word i.
func (s sentence) followsDeprecation(i int) bool {
	for j := 1; j < i; j++ {
		if s.words[j].lower == "deprecated" && (s.words[j-1].is(auxiliary|adverb) || s.words[j-1].stop == ',') {
			return true
		}
	}
	return false
}
