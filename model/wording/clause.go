package wording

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

// longestLabel is the most words in a label such as "kube-proxy:" or "ACTION REQUIRED:".
const longestLabel = 3

// afterLabel gives the index of the first word after any labels.
func (s sentence) afterLabel() int {
	start := 0
	for i := 0; i+1 < len(s.words) && i < start+longestLabel; i++ {
		if s.words[i].stop == ':' || s.words[i].stop == ']' || s.words[i].stop == ')' && s.words[start].opens {
			start = i + 1
		}
	}
	return start
}

// subject gives what the verb group that starts at word i is said of.
func (s sentence) subject(i int) (span, standing) {
	start := s.afterLabel()
	if start >= i {
		start = 0
	}
	before := s.word(i - 1)
	switch {
	case i == 0:
		return span{0, min(1, s.find(span{0, 1}, pronoun)+1)}, asserted
	case before.is(relative):
		subject, _ := s.subject(i - 1)
		if s.word(start).is(repair) || before.lower == "that" && !s.has(span{i - 3, i}, name) {
			return subject, supposed
		}
		return subject, recalled
	case before.is(conjunction) || before.is(pronoun) && i-1 > start && !s.word(i-2).is(subordinator|preposition):
		return s.sharedSubject(start, i-1)
	}
	from := s.clauseStart(start, i)
	opener := s.word(from - 1)
	switch {
	case from > start && opener.stop == 0 && (opener.lower == "since" || opener.lower == "because" || opener.lower == "given" || opener.lower == "as"):
		return span{from, i}, recalled
	case from > start && opener.stop == 0 && (opener.is(subordinator) || opener.lower == "whose"), s.word(start).is(repair) && !s.has(span{start, from}, conjunction) && opener.stop == 0:
		return span{from, i}, supposed
	}
	return span{from, s.subjectEnd(span{from, i})}, asserted
}

// sharedSubject gives the subject of the clause before the word at i, which joins two verbs or points back.
func (s sentence) sharedSubject(start, i int) (span, standing) {
	for j := i - 1; j > start; j-- {
		if s.words[j].is(finite) {
			group := s.verbGroup(j)
			if group.from > start && !s.words[group.from-1].is(relative) {
				return s.subject(group.from)
			}
			j = group.from
		}
	}
	if s.word(start).is(repair) {
		return s.mainSubject(i), supposed
	}
	return s.mainSubject(i), asserted
}

// mainSubject gives what the sentence is about, looking no further than word end.
func (s sentence) mainSubject(end int) span {
	start := min(s.afterLabel(), end)
	if s.word(start).is(preposition | subordinator) { // an opening such as "Since 1.2,"
		for i := start; i+1 < end; i++ {
			if s.words[i].stop == ',' {
				start = i + 1
				break
			}
		}
	}
	if at := s.find(span{start + 1, end}, finite); at >= 0 {
		end = at
	}
	return s.withoutReplacement(span{start, end})
}

// clauseStart goes back from word i to where its clause begins.
func (s sentence) clauseStart(start, i int) int {
	joint, depth := -1, 0
	for j := i - 1; j >= start; j-- {
		w := s.words[j]
		if w.stop == ')' {
			depth++
		}
		switch {
		case depth > 0:
		case j < i-1 && (w.stop == ';' || w.stop == ':'):
			return j + 1
		case w.is(subordinator) && !s.word(j-1).is(outdated) && !s.word(j+1).is(version), w.lower == "as" && s.word(j-1).stop == ',' && s.word(j+1).lower != "of":
			if joint >= 0 && s.words[joint-1].stop == ',' && !s.word(joint).is(name) {
				return joint
			}
			return j + 1
		case w.lower == "whose":
			return j + 1
		case w.lower == "that" && (s.word(j-1).lower == "note" || s.word(j-1).lower == "means"):
			return j + 1
		case joint >= 0 && (w.is(finite) && !s.isInRelativeClause(start, j) || j == start && w.is(verb|repair)):
			return joint
		case w.is(conjunction) && w.lower != "or", w.stop == ',' && j < i-1 && !s.word(j+1).is(conjunction):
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

func (s sentence) isInRelativeClause(start, i int) bool {
	return s.has(span{start, i}, relative) && !s.has(span{start, s.find(span{start, i}, relative)}, finite)
}

// subjectEnd leaves out a remark such as ", deprecated in favour of X,".
func (s sentence) subjectEnd(subject span) int {
	for i := subject.from + 1; i < subject.to; i++ {
		w := s.words[i]
		if (w.opens || s.words[i-1].stop == ',') && w.is(relative|outdated) && s.has(span{subject.from, i}, name|offered) {
			return i
		}
	}
	return subject.to
}

// clauseEnd gives the index after the clause that goes on at word i.
func (s sentence) clauseEnd(i int) int {
	for ; i < len(s.words); i++ {
		if before := s.word(i - 1); before.stop == ';' || before.stop == ':' || before.stop == ',' && !s.words[i].is(name|version) ||
			s.words[i].is(conjunction) && s.word(i+1).is(verb|finite|pronoun|adverb) || s.words[i].is(relative) {
			return i
		}
	}
	return len(s.words)
}

// clause is a cue in its sentence.
type clause struct {
	sentence
	cue span
}
