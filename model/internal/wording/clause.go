package wording

import "strings"

// standing is how firmly a clause says its thing.
type standing uint8

const (
	asserted standing = iota
	// recalled is background: "the flag, which was removed, …".
	recalled
	// supposed is a condition, or part of a fault: "when a route is removed".
	supposed
)

const finite = auxiliary | future | advice

// verbGroup gives the auxiliaries and adverbs that lead up to word i, as in "has now been".
func (s words) verbGroup(i int) span {
	from := i
	for from > 0 && s.list[from-1].stop == 0 {
		w := s.list[from-1]
		joins := w.lower == "to" && s.at(from-2).is(finite) || w.lower == "longer" ||
			(w.lower == "marked" || w.lower == "considered" || w.lower == "declared") && s.at(from-2).is(finite|adverb) ||
			w.lower == "as" && s.at(from-2).lower == "marked" && s.at(from-3).is(finite|adverb) ||
			w.is(condition) && !w.is(subordinator) && strings.HasSuffix(w.lower, "ly")
		if !w.is(finite|adverb|negation) && !joins {
			break
		}
		from--
	}
	return span{from, i}
}

func (s words) isPassive(group span) bool {
	for _, w := range s.list[group.from:group.to] {
		if w.is(auxiliary) && w.lower != "has" && w.lower != "have" && w.lower != "had" && w.lower != "we've" {
			return true
		}
	}
	return false
}

// isPerfect tells "has been removed", which is news, from "is removed", which may be what a program does each day.
func (s words) isPerfect(group span) bool {
	for _, w := range s.list[group.from:group.to] {
		if w.lower == "been" || w.lower == "was" || w.lower == "were" || w.lower == "got" {
			return true
		}
	}
	return false
}

// acts reports whether the phrase is something that the release does: it begins a clause, or the authors are its subject.
func (s words) acts(group, phrase span) bool {
	first, before := s.list[phrase.from], s.at(group.from-1)
	if strings.HasSuffix(first.lower, "ed") && s.at(phrase.from).stop != ':' {
		if s.at(phrase.to).is(preposition|subordinator|conjunction) && phrase.to-phrase.from == 1 {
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
	case group.from == 0, before.stop == ':', before.stop == ';', before.stop == ']', before.stop == ')' && s.list[0].opens:
		return true
	case before.is(author) && !s.at(group.from-2).is(subordinator) && !before.is(offered), group.from == 1 && !isLetter(before.lower[0]) && !before.is(name):
		return true
	case isUpper(s.text[first.start]) && isLower(s.text[first.start+1]) && before.class&^(name|version|offered|inner|either) == 0 && before.lower != "the":
		return true // a sentence that lost its full stop
	case before.lower == "and", before.stop == ',':
		// "Add X and remove Y", but not "Allow users to add and remove Y".
		start := s.afterLabel()
		return !s.has(span{start, group.from}, subordinator|advice) && !s.at(group.from-2).is(verb) && !s.hasInfinitive(span{start, group.from}) &&
			!(first.is(outdated) && !s.at(start).is(verb)) || s.at(group.from-2).lower == "deprecate" || s.at(group.from-2).lower == "deprecated"
	}
	return first.lower == "deprecates" || first.lower == "deprecating" && !before.is(preposition|subordinator) ||
		s.at(phrase.to).lower == "support" && !s.has(span{0, group.from}, subordinator|repair)
}

func (s words) hasInfinitive(part span) bool {
	for i := part.from; i+1 < part.to; i++ {
		if next := s.list[i+1]; s.list[i].lower == "to" && !next.is(name|version|outdated) && next.lower != "stable" {
			return true
		}
	}
	return false
}

// isSubjectOfMore reports whether the words from i on come to a verb of their own.
func (s words) isSubjectOfMore(i int) bool {
	for ; i < len(s.list) && !s.list[i].is(relative|subordinator|pronoun) && !s.list[i].opens && s.list[i].lower != "as"; i++ {
		if s.list[i].is(finite) || s.list[i].lower == "now" || s.list[i].lower == "removed" {
			return !s.at(i - 1).is(conjunction)
		}
		if s.list[i].stop != 0 && !(s.list[i].stop == ',' && s.at(i+1).is(name)) {
			break
		}
	}
	return false
}

// longestLabel is the most words in a label such as "kube-proxy:" or "ACTION REQUIRED:".
const longestLabel = 3

// afterLabel gives the index of the first word after any labels.
func (s words) afterLabel() int {
	start := 0
	for i := 0; i+1 < len(s.list) && i < start+longestLabel; i++ {
		if s.list[i].stop == ':' || s.list[i].stop == ']' || s.list[i].stop == ')' && s.list[start].opens {
			start = i + 1
		}
	}
	return start
}

// subject gives what the verb group that starts at word i is said of.
func (s words) subject(i int) (span, standing) {
	start := s.afterLabel()
	if start >= i {
		start = 0
	}
	before := s.at(i - 1)
	switch {
	case i == 0:
		return span{0, min(1, s.find(span{0, 1}, pronoun)+1)}, asserted
	case before.is(relative):
		subject, _ := s.subject(i - 1)
		if s.at(start).is(repair) || before.lower == "that" && !s.has(subject, name) {
			return subject, supposed
		}
		return subject, recalled
	case before.is(conjunction) || before.is(pronoun) && i-1 > start && !s.at(i-2).is(subordinator|preposition):
		return s.sharedSubject(start, i-1)
	}
	from := s.clauseStart(start, i)
	opener := s.at(from - 1)
	switch {
	case from > start && opener.stop == 0 && (opener.lower == "since" || opener.lower == "because" || opener.lower == "given" || opener.lower == "as"):
		return span{from, i}, recalled
	case from > start && opener.stop == 0 && opener.is(subordinator), s.at(start).is(repair) && !s.has(span{start, from}, conjunction) && opener.stop == 0:
		return span{from, i}, supposed
	}
	return span{from, s.subjectEnd(span{from, i})}, asserted
}

// sharedSubject gives the subject of the clause before the word at i, which joins two verbs or points back.
func (s words) sharedSubject(start, i int) (span, standing) {
	for j := i - 1; j > start; j-- {
		if s.list[j].is(finite) {
			group := s.verbGroup(j)
			if group.from > start && !s.list[group.from-1].is(relative) {
				return s.subject(group.from)
			}
			j = group.from
		}
	}
	if s.at(start).is(repair) {
		return s.mainSubject(i), supposed
	}
	return s.mainSubject(i), asserted
}

// mainSubject gives what the sentence is about, looking no further than word end.
func (s words) mainSubject(end int) span {
	start := min(s.afterLabel(), end)
	if at := s.find(span{start + 1, end}, finite); at >= 0 {
		end = at
	}
	return s.withoutReplacement(span{start, end})
}

// clauseStart goes back from word i to where its clause begins.
func (s words) clauseStart(start, i int) int {
	joint, depth := -1, 0
	for j := i - 1; j >= start; j-- {
		w := s.list[j]
		if w.stop == ')' {
			depth++
		}
		switch {
		case depth > 0:
		case j < i-1 && (w.stop == ';' || w.stop == ':'):
			return j + 1
		case w.is(subordinator) && !s.at(j-1).is(outdated) && !s.at(j+1).is(version), w.lower == "as" && s.at(j-1).stop == ',' && s.at(j+1).lower != "of":
			if joint >= 0 && s.list[joint-1].stop == ',' && !s.at(joint).is(name) {
				return joint
			}
			return j + 1
		case w.lower == "that" && (s.at(j-1).lower == "note" || s.at(j-1).lower == "means"):
			return j + 1
		case joint >= 0 && (w.is(finite) && !s.isInRelativeClause(start, j) || j == start && w.is(verb|repair)):
			return joint
		case w.is(conjunction) && w.lower != "or", w.stop == ',' && j < i-1 && !s.at(j+1).is(conjunction):
			joint = j + 1
		}
		if w.opens && depth == 0 {
			return j
		} else if w.opens {
			depth--
		}
	}
	return start
}

func (s words) isInRelativeClause(start, i int) bool {
	return s.has(span{start, i}, relative) && !s.has(span{start, s.find(span{start, i}, relative)}, finite)
}

// subjectEnd leaves out a remark such as ", deprecated in favour of X,".
func (s words) subjectEnd(subject span) int {
	for i := subject.from + 1; i < subject.to; i++ {
		w := s.list[i]
		if (w.opens || s.list[i-1].stop == ',') && w.is(relative|outdated) && s.has(span{subject.from, i}, name|offered) {
			return i
		}
	}
	return subject.to
}

// clauseEnd gives the index after the clause that goes on at word i.
func (s words) clauseEnd(i int) int {
	for ; i < len(s.list); i++ {
		if before := s.at(i - 1); before.stop == ';' || before.stop == ':' || before.stop == ',' && !s.list[i].is(name|version) ||
			s.list[i].is(conjunction) && s.at(i+1).is(verb|finite|pronoun|adverb) || s.list[i].is(relative) {
			return i
		}
	}
	return len(s.list)
}

// marking finds the verb of "mark X as deprecated", whose last word is at i, or gives -1.
func (s words) marking(i int) int {
	for j := i - 1; j >= 0; j-- {
		switch s.list[j].lower {
		case "mark", "marks", "marked", "marking", "declare", "declared", "annotate", "annotated":
			if s.has(span{j - 2, j}, negation|subordinator|relative|preposition) || s.at(s.afterLabel()).is(repair) {
				return -1
			}
			return j
		}
	}
	return -1
}
