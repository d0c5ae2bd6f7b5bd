package wording

import "strings"

// statements judges each phrase of fate in the sentence.
func (s sentence) statements(sentence Sentence) []Statement {
	if s.text[0] == '#' || s.text[0] == '$' {
		return nil // a line of a script
	}
	var found []Statement
	for i := 0; i < len(s.words); i++ {
		if s.swapsFlags(i) {
			found = append(found, Statement{Fate: Renamed, About: s.textOf(span{i + 2, i + 3}), Replacement: s.textOf(span{i + 4, i + 5}), Sentence: sentence})
		}
		meaning, end := fatePhrases.match(s, i)
		if end < 0 || s.words[i].is(name) {
			continue
		}
		statement, said := s.judge(meaning, span{i, end})
		if said {
			statement.Sentence = sentence
			found = append(found, statement)
		}
		if said && statement.Fate == Deprecated && s.word(end).lower == "for" && s.word(end+1).lower == "removal" {
			found[len(found)-1].Version, statement.Fate = "", ToBeRemoved
			found = append(found, statement)
		}
		i = end - 1
	}
	return found
}

// swapsFlags finds "changed from --a to --b" at word i. Between other words it tells of a value, and is no rename.
func (s sentence) swapsFlags(i int) bool {
	return s.words[i].lower == "changed" && s.word(i+1).lower == "from" && s.hasFlag(span{i + 2, i + 3}) && s.word(i+3).lower == "to" &&
		s.hasFlag(span{i + 4, i + 5}) && !strings.Contains(s.word(i+2).lower, "=")
}

func (s sentence) judge(meaning sense, phrase span) (Statement, bool) {
	group := s.verbGroup(phrase.from)
	if s.has(group, negation) && !s.isPostponed(group, phrase) {
		return Statement{}, false
	}
	passive := s.isPassive(group)
	switch {
	case meaning.form == losing:
		return s.judgeLoss(meaning, group, phrase)
	case meaning.form == state && phrase.to-phrase.from == 1 && !passive:
		return Statement{}, false // an adjective, as in "obsolete files"
	case meaning.form == state, meaning.form == participle && (passive || s.word(phrase.from-1).lower == "now" && s.word(phrase.to).is(preposition)):
		return s.judgePassive(meaning, group, phrase)
	case meaning.form == participle && s.word(phrase.from-1).lower == "and" && s.word(phrase.from-2).lower == "deprecated" &&
		s.isPassive(s.verbGroup(phrase.from-2)) && (phrase.to == len(s.words) || s.word(phrase.to).is(preposition)):
		return s.judgePassive(meaning, s.verbGroup(phrase.from-2), phrase) // "has been deprecated and removed"
	case s.acts(group, phrase):
		return s.judgeAction(meaning, group, phrase)
	case meaning.form == participle:
		return s.judgeBare(meaning, phrase)
	}
	return Statement{}, false
}

// isPostponed finds "will not be removed until 2.0", which announces a removal.
func (s sentence) isPostponed(group, phrase span) bool {
	return s.has(group, future) && s.word(phrase.to).lower == "until" && s.has(span{phrase.to, phrase.to + 3}, version)
}

// judgeAction reads "Remove the flag" and "We have dropped support".
func (s sentence) judgeAction(meaning sense, group, phrase span) (Statement, bool) {
	object := s.object(phrase.to)
	rest := span{phrase.to, s.clauseEnd(phrase.to)}
	switch {
	case object.from == object.to && s.words[phrase.to-1].stop != ':', s.has(group, advice|condition), s.addressesReader(rest):
		return Statement{}, false
	case s.words[phrase.from].lower == "rename" && strings.HasSuffix(s.word(group.from-1).lower, "required") && !s.has(rest, name):
		return Statement{}, false // an instruction
	case meaning.fate == Removed && meaning.proof > anything && s.has(rest, condition) && !s.has(object, outdated) && !s.isSupport(object):
		return Statement{}, false
	case meaning.proof == outward:
		if !s.swapsOutward(object, rest) {
			return Statement{}, false
		}
	case meaning.fate == Removed && s.isPartOfProduct(object):
	case !s.isReliedOn(object, s.proofOf(meaning, object)) && !s.renamesName(meaning, object, object.to), meaning.fate == Removed && s.isTakenFromInner(object, rest):
		return Statement{}, false
	}
	statement := Statement{Fate: meaning.fate, About: s.textOf(s.withoutReplacement(span{object.from, s.listEnd(object)})),
		Version: s.versionAfter(object.to), Replacement: s.replacement(object.to)}
	if meaning.fate == Renamed {
		statement.Replacement = s.newName(object.from)
	}
	if s.has(group, future) {
		statement.Fate = announced(meaning.fate)
	}
	return statement, true
}

// proofOf asks less of an object for which users are offered something else.
func (s sentence) proofOf(meaning sense, object span) proof {
	if meaning.proof == named && s.hasWord(span{object.to, len(s.words)}, "instead") && s.replacement(object.to) != "" {
		return notInner
	}
	return meaning.proof
}

// renamesName finds a name that becomes another, which users feel whatever it names.
func (s sentence) renamesName(meaning sense, old span, next int) bool {
	return meaning.fate == Renamed && s.word(next).lower == "to" && s.word(next+1).is(name) && s.has(old, name) && !s.has(old, needless) &&
		!s.isTalk(s.head(old))
}

// judgePassive reads "The flag has been removed" and "It will no longer be served in 2.0".
func (s sentence) judgePassive(meaning sense, group, phrase span) (Statement, bool) {
	subject, standing := s.subject(group.from)
	rest := span{phrase.to, s.clauseEnd(phrase.to)}
	statement := Statement{Fate: meaning.fate, Version: s.versionAfter(phrase.to), Replacement: s.replacement(phrase.to)}
	dated := statement.Version != "" || s.has(span{group.from, rest.to}, later)
	foreseen := s.word(group.from).lower == "could" || s.word(group.from).lower == "would" && statement.Version != ""
	promised := s.has(span{group.from, phrase.to}, future) || foreseen || s.word(group.to-1).lower == "be" && s.word(group.to-2).lower == "to"
	proof := meaning.proof
	switch {
	case s.has(group, condition) && !s.has(group, future), s.word(phrase.to).lower == "by" && s.words[phrase.from].lower == "removed":
		return Statement{}, false
	case s.word(group.from).lower == "being" && s.word(group.from-1).is(preposition): // "instead of being deleted"
		return Statement{}, false
	case s.has(group, advice) && (!dated || !foreseen):
		return Statement{}, false
	case meaning.fate == Removed && s.isOnlyInPart(rest):
		return Statement{}, false
	case meaning.fate == Renamed && s.hasWord(group, "being"):
		statement.Fate = ToBeRemoved
	case standing == supposed && (!promised || !dated):
		return Statement{}, false
	case promised && dated:
		statement.Fate, proof = announced(meaning.fate), anything
	case meaning.proof > anything && s.has(span{group.from - 1, rest.to}, condition) && !s.isPerfect(group):
		return Statement{}, false
	case promised && s.words[phrase.from].lower != "no":
		statement.Fate, proof = announced(meaning.fate), min(proof*called, called)
	case proof == named && (s.isPerfect(group) || statement.Version != "" || statement.Replacement != "" && meaning.fate == Removed):
		proof = notInner
	}
	if !s.isReliedOn(subject, proof) && !s.followsDeprecation(phrase.from) && !s.renamesName(meaning, subject, phrase.to) {
		return Statement{}, false
	}
	if meaning.fate == Renamed {
		statement.Replacement = s.newName(phrase.to - 1)
	}
	// "Which has been deprecated" is news, where "which was deprecated" is not.
	news := s.word(group.from-1).is(relative) && (s.hasWord(group, "been") || s.hasWord(group, "now") || s.hasWord(group, "got"))
	statement.Earlier = standing == recalled && !promised && !news || s.isDatedBack(group, phrase) ||
		s.word(group.from).lower == "had" && s.isPerfect(group) || group.from == group.to && meaning.fate == ToBeRemoved && s.isSubjectOfMore(phrase.to)
	statement.About = s.textOf(s.withoutReplacement(s.spelledOut(subject, rest)))
	return statement, true
}

// isDatedBack finds "deprecated since 1.2", and "was deprecated in 1.2 and is now…".
func (s sentence) isDatedBack(group, phrase span) bool {
	next, after := s.word(phrase.to).lower, span{phrase.to, phrase.to + 3}
	if next == "since" { // after a comma it gives a reason
		return s.has(after, version) || s.has(after, name) && s.words[phrase.to-1].stop == 0 && s.word(phrase.to+1).lower != "the"
	}
	and := s.find(span{phrase.to, phrase.to + 6}, conjunction)
	return next == "in" && s.words[phrase.from].lower == "deprecated" && s.hasWord(group, "was") && and >= 0 && !s.has(span{and, and + 3}, future)
}

// judgeLoss reads "The agent no longer accepts the flag".
func (s sentence) judgeLoss(meaning sense, group, phrase span) (Statement, bool) {
	object := s.object(phrase.to)
	_, standing := s.subject(group.from)
	if standing == supposed || !s.isReliedOn(object, meaning.proof) {
		return Statement{}, false
	}
	rest := span{phrase.to, s.clauseEnd(phrase.to)}
	if meaning.proof > anything && s.has(rest, condition) {
		return Statement{}, false
	}
	statement := Statement{Fate: Removed, About: s.textOf(s.withoutReplacement(rest)), Version: s.versionAfter(object.to),
		Replacement: s.replacement(phrase.to), Earlier: standing == recalled}
	if s.has(group, future) && (statement.Version != "" || s.has(span{0, rest.to}, later)) {
		statement.Fate = ToBeRemoved
	}
	return statement, true
}

// judgeBare reads a participle with no auxiliary: "Flag --a renamed to --b", "mark it as deprecated", "the flag, deprecated in 1.2, …".
func (s sentence) judgeBare(meaning sense, phrase span) (Statement, bool) {
	before, next := s.word(phrase.from-1), s.word(phrase.to)
	if next.lower != "" && s.words[phrase.from].stop == 0 && !next.opens && !next.is(preposition|conjunction|subordinator) {
		return Statement{}, false // an adjective
	}
	subject, standing := s.subject(phrase.from)
	switch marking := s.marking(phrase.from); {
	case marking >= 0:
		subject, standing = span{marking + 1, phrase.from}, asserted
	case before.lower == "and" && meaning.fate == Deprecated && s.has(span{0, phrase.from}, auxiliary): // "is ignored and deprecated"
	case before.stop == ',' || s.words[phrase.from].opens || s.has(span{phrase.to, len(s.words)}, auxiliary) && next.is(preposition|subordinator):
		standing = recalled
	case s.has(span{subject.from, phrase.from}, verb|repair|auxiliary) || before.is(preposition) || before.lower == "the":
		return Statement{}, false
	}
	if meaning.proof == named && phrase.to == len(s.words) && standing == asserted && !s.has(subject, preposition|subordinator) {
		meaning.proof = notInner // a headline, as in "Night mooring removed"
	}
	if standing == supposed || subject.from >= subject.to || !s.isReliedOn(subject, meaning.proof) ||
		meaning.proof > anything && s.has(span{phrase.to, s.clauseEnd(phrase.to)}, condition) {
		return Statement{}, false
	}
	statement := Statement{Fate: meaning.fate, About: strings.TrimSuffix(s.textOf(s.withoutReplacement(subject)), " as"),
		Version: s.versionAfter(phrase.to), Replacement: s.replacement(phrase.to), Earlier: standing == recalled}
	if meaning.fate == Renamed {
		statement.Replacement = s.newName(phrase.to)
	}
	return statement, true
}

func announced(fate Fate) Fate {
	if fate == Deprecated || fate == ToBeDeprecated {
		return ToBeDeprecated
	}
	return ToBeRemoved
}
