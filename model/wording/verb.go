package wording

// verbGroup gives the auxiliaries and adverbs that lead up to word i, as in "has now been".
func (s sentence) verbGroup(i int) span {
	from := i
	for s.belongsToVerb(from - 1) {
		from--
	}
	return span{from, i}
}

func (s sentence) belongsToVerb(i int) bool {
	w, before := s.word(i), s.word(i-1)
	if w.stop != 0 {
		return false
	}
	switch w.lower {
	case "longer":
		return true
	case "to": // "is going to be"
		return before.is(finite)
	case "marked", "considered":
		return before.is(finite | adverb)
	case "as":
		return before.lower == "marked"
	}
	isManner := w.is(condition) && !w.is(subordinator)
	return isManner || w.is(finite|adverb|negation)
}

// sharedVerbGroup is verbGroup, but gives the second verb of "has been deprecated and removed" the group of the first.
func (s sentence) sharedVerbGroup(cue span) span {
	isSecond := s.word(cue.from-2).lower == "deprecated" && s.word(cue.from-1).lower == "and"
	hasObject := cue.to < len(s.words) && !s.word(cue.to).is(preposition)
	if isSecond && !hasObject {
		if group := s.verbGroup(cue.from - 2); s.isPassive(group) {
			return group
		}
	}
	return s.verbGroup(cue.from)
}

func (s sentence) isPassive(group span) bool {
	for _, w := range s.within(group) {
		if w.is(auxiliary) && !w.isAny("has", "have", "had", "we've") {
			return true
		}
	}
	return false
}

// isPast tells "has been removed", which is news, from "is removed", which may be what a program does each day.
func (s sentence) isPast(group span) bool { return s.hasWord(group, "been", "was", "were", "got") }

// hasInfinitive tells "to add" from "to v2" and "to beta".
func (s sentence) hasInfinitive(part span) bool {
	for i := part.from; i+1 < part.to; i++ {
		if s.words[i].lower == "to" && !s.words[i+1].is(name|version|outdated) {
			return true
		}
	}
	return false
}

// comesToVerb reports whether the words from i on are the subject of a verb of their own.
func (s sentence) comesToVerb(i int) bool {
	for ; i < len(s.words); i++ {
		w := s.words[i]
		listGoesOn := w.stop == ',' && s.word(i+1).is(name)
		switch {
		case w.opens, w.is(relative | subordinator | pronoun), w.lower == "as":
			return false
		case w.is(finite), w.isAny("now", "removed"):
			return !s.word(i - 1).is(conjunction)
		case w.stop != 0 && !listGoesOn:
			return false
		}
	}
	return false
}

// markingVerb gives the index of the verb in "mark X as deprecated", or nowhere.
func (c clause) markingVerb() int {
	for i := c.cue.from - 1; i >= 0; i-- {
		if !c.words[i].isAny("mark", "marks", "marked", "marking", "declare", "declared", "annotate", "annotated") {
			continue
		}
		if c.has(span{i - 2, i}, negation|subordinator|relative|preposition) {
			return nowhere
		}
		return i
	}
	return nowhere
}

// isPromised reports whether the verb is in the future.
func (c clause) isPromised() bool {
	isToBe := c.word(c.group.to-2).lower == "to" && c.word(c.group.to-1).lower == "be"
	return c.has(span{c.group.from, c.cue.to}, future) || isToBe || c.isForeseen()
}

// isForeseen finds "would be removed in 2.0", where "would" only stands for "will".
func (c clause) isForeseen() bool {
	return c.word(c.group.from).lower == "would" && c.versionAfter(c.cue.to) != ""
}

// isScheduled reports whether the verb is in the future, with a version or words such as "in a later release".
func (c clause) isScheduled() bool {
	if !c.isPromised() {
		return false
	}
	return c.versionAfter(c.cue.to) != "" || c.has(span{c.group.from, c.rest.to}, later)
}
