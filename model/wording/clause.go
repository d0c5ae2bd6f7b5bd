package wording

import "strings"

// clause is a cue in its sentence.
type clause struct {
	sentence
	cue span

	// The rest is known only where the cue is one of fateRules.
	sense
	voice voice
	// group is the auxiliaries and adverbs that lead up to the cue, as in "has now been".
	group span
	// thing is what meets the fate: the verb's subject or its object.
	thing span
	// rest is what follows the cue in its clause.
	rest     span
	standing standing
}

// first gives the cue's first word.
func (c clause) first() word { return c.word(c.cue.from) }

// last gives the cue's last word.
func (c clause) last() word { return c.word(c.cue.to - 1) }

// next gives the word after the cue.
func (c clause) next() word { return c.word(c.cue.to) }

// earlier gives the words before the cue.
func (c clause) earlier() span { return span{0, c.cue.from} }

// beforeVerb gives the word before the verb and its auxiliaries.
func (c clause) beforeVerb() word { return c.word(c.group.from - 1) }

// standing is how firmly a clause says its thing.
type standing uint8

const (
	asserted standing = iota
	// recalled is background: "the flag, which was removed, …".
	recalled
	// supposed is a condition, or part of a fault: "when a route is removed".
	supposed
)

// longestLabel is the most words in a label such as "kube-proxy:" or "ACTION REQUIRED:".
const longestLabel = 3

// afterLabel gives the index of the first word after any labels.
func (s sentence) afterLabel() int {
	start := 0
	if len(s.words) > 1 && isTicket(s.words[0].lower) {
		start = 1
	}
	for i := start; i+1 < len(s.words) && i < start+longestLabel; i++ {
		if s.endsLabel(start, i) {
			start = i + 1
		}
	}
	return start
}

// isTicket takes a number such as #12, with which some projects begin each note.
func isTicket(text string) bool { return strings.HasPrefix(text, "#") }

// endsLabel reports whether the words from start to last are written as "label:", "[label]" or "(label)".
func (s sentence) endsLabel(start, last int) bool {
	switch s.word(last).stop {
	case ':', ']':
		return true
	case ')':
		return s.word(start).opens
	}
	// This label is often bold, and has no colon.
	isBreakingLabel := last < 2 && s.word(0).lower == "breaking" && (last == 0 || s.word(1).lower == "change")
	return isBreakingLabel && s.word(last+1).is(verb) && s.word(last+1).lower != "change"
}

// startsClause reports whether only a label or a whole clause stands before a part.
func (s sentence) startsClause(part span) bool {
	before := part.from - 1
	return part.from == 0 || s.word(before).endsClause() || s.endsLabel(0, before)
}

// tellsOfRepair reports whether the sentence begins as "Fix…" does.
func (s sentence) tellsOfRepair() bool { return s.word(s.afterLabel()).is(repair) }

// subject gives what the verb group that starts at word i is said of.
func (s sentence) subject(i int) (span, standing) {
	start := s.afterLabel()
	if start >= i {
		start = 0
	}
	switch before := s.word(i - 1); {
	case before.is(relative):
		return s.antecedent(i - 1)
	case before.is(conjunction), s.repeatsSubject(start, i-1):
		return s.sharedSubject(start, i-1)
	}
	subject := span{s.clauseStart(start, i), i}
	opener := s.word(subject.from - 1)
	if subject.from == s.afterLabel() && s.word(subject.from).is(repair) {
		opener = word{} // a label's colon begins no new clause
	}
	if standing := s.standingAfter(opener); standing != asserted {
		return subject, standing
	}
	return s.withoutRemark(subject), asserted
}

// standingAfter gives the standing of the clause that follows a word.
func (s sentence) standingAfter(opener word) standing {
	switch {
	case opener.stop != 0:
		return asserted
	case opener.isAny("since", "because", "given", "as"):
		return recalled
	case opener.is(subordinator), s.tellsOfRepair():
		return supposed
	}
	return asserted
}

// antecedent gives what the "which" or "that" at word i stands for.
func (s sentence) antecedent(i int) (span, standing) {
	subject, _ := s.subject(i)
	onlyNarrows := s.word(i).lower == "that" // "the routes that were removed"
	if onlyNarrows || s.tellsOfRepair() {
		return subject, supposed
	}
	return subject, recalled
}

// repeatsSubject reports whether word i is a pronoun for an earlier clause's subject.
func (s sentence) repeatsSubject(start, i int) bool {
	return s.word(i).is(pronoun) && i > start && !s.word(i-1).is(subordinator|preposition)
}

// sharedSubject gives the subject of the clause before word i, which joins two verbs or points back.
func (s sentence) sharedSubject(start, i int) (span, standing) {
	for j := i - 1; j > start; j-- {
		if !s.words[j].is(finite) {
			continue
		}
		j = s.verbGroup(j).from
		if !s.word(j - 1).is(relative) {
			return s.subject(j)
		}
	}
	if s.tellsOfRepair() {
		return s.mainSubject(i), supposed
	}
	return s.mainSubject(i), asserted
}

// mainSubject gives what the sentence is about, looking no further than word end.
func (s sentence) mainSubject(end int) span {
	subject := s.withoutOpening(span{min(s.afterLabel(), end), end})
	if verb := s.find(span{subject.from + 1, end}, finite); verb != nowhere {
		subject.to = verb
	}
	return s.withoutReplacement(subject)
}

// withoutOpening leaves out an opening such as "Since 1.2,".
func (s sentence) withoutOpening(part span) span {
	if !s.word(part.from).is(preposition | subordinator) {
		return part
	}
	for i := part.from + 1; i < part.to; i++ {
		if s.words[i-1].stop == ',' {
			return span{i, part.to}
		}
	}
	return part
}

// withoutRemark leaves out a remark such as ", deprecated in favour of X,".
func (s sentence) withoutRemark(subject span) span {
	for i := subject.from + 1; i < subject.to; i++ {
		setOff := s.words[i].opens || s.words[i-1].stop == ','
		head := span{subject.from, i}
		if setOff && s.words[i].is(relative|outdated) && s.has(head, name|offered) {
			return head
		}
	}
	return subject
}

// clauseStart goes back from the verb at word i to where its clause begins.
func (s sentence) clauseStart(start, i int) int {
	// A comma or an "and" parts two clauses only if there proves to be a verb before it.
	joint := nowhere
	for j := i - 1; j >= start; j-- {
		w := s.words[j]
		followed := j < i-1
		switch {
		case w.stop == ')':
			j = s.bracketStart(start, j)
			continue
		case followed && w.endsClause():
			return j + 1
		case s.opensClause(j) && s.word(joint-1).stop == ',':
			return joint // "If it rains, the flag…"
		case s.opensClause(j):
			return j + 1
		case joint != nowhere && s.isMainVerb(start, j):
			return joint
		case w.is(conjunction) && w.lower != "or":
			joint = j + 1
		case followed && w.stop == ',' && !s.word(j+1).is(conjunction):
			joint = j + 1
		}
		if w.opens {
			return j
		}
	}
	return start
}

// bracketStart goes back from the word that closes a bracket to the one that opens it.
func (s sentence) bracketStart(start, i int) int {
	for i > start && !s.words[i].opens {
		i--
	}
	return i
}

// opensClause reports whether word i is one such as "when", after which a clause of its own begins.
func (s sentence) opensClause(i int) bool {
	before := s.word(i - 1)
	switch s.words[i].lower {
	case "whose":
		return true
	case "as":
		return before.stop == ',' || before.is(name) && s.word(i+1).is(name) && s.word(i+2).is(auxiliary)
	case "that":
		return before.isAny("note", "means")
	}
	onlyDates := before.is(outdated) || s.word(i+1).is(version) // "deprecated since spring", "after 1.2"
	return s.words[i].is(subordinator) && !onlyDates
}

// isMainVerb reports whether word i is the verb of a clause that begins at start.
func (s sentence) isMainVerb(start, i int) bool {
	if i == start && s.words[i].is(verb|repair) {
		return true
	}
	return s.words[i].is(finite) && !s.has(span{start, i}, relative)
}

// clauseEnd gives the index after the clause that goes on at word i.
func (s sentence) clauseEnd(i int) int {
	for i < len(s.words) && !s.startsNextClause(i) {
		i++
	}
	return i
}

func (s sentence) startsNextClause(i int) bool {
	before, w := s.word(i-1), s.word(i)
	switch {
	case before.endsClause(), w.is(relative):
		return true
	case before.stop == ',':
		return !w.is(name | version) // or else a list goes on
	}
	return w.is(conjunction) && s.word(i+1).is(verb|finite|pronoun|adverb)
}
