package subject

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// sentence is a sentence as groups of names, and the words between them.
type sentence struct {
	text                  string
	words                 []wording.Word
	groups                []group
	statements            []wording.Statement
	above                 lead
	trust                 trust
	hasCode, hasAsyncCode bool
	// isDemanding says that its paragraph tells the reader what they must do.
	isDemanding bool
	// resigned is the index of the group that isResigned, or -1.
	resigned int
}

// group is names that are listed together: "a, b and c".
type group struct {
	names []Subject
	// The group is words[from:to]. Its gap, the words since the group before, begins at gapFrom.
	gapFrom, from, to int
	sort              Sort
	role              role
	owners            []Subject
	// recommended is what the sentence offers in its place.
	recommended []Subject
	// indirect says that the sentence is about something else, which belongs to the group: "a check in a()".
	indirect bool
	// isEnded says that a remark after it tells of its removal.
	isEnded bool
	// isInList says that it follows a colon, and shares the fate of the whole sentence.
	isInList bool
	// headsClause says that it is the subject of a clause, and not of the sentence's first.
	headsClause bool
	// isResigned says that it is a function, and the words before it tell of its new signature.
	isResigned bool
}

func (r *reader) cut(text string, above lead) *sentence {
	s := &sentence{text: text, words: wording.Words(text, ""), trust: r.trust, above: above}
	const mostWords = 500 // the cost of a sentence grows with the square of its length
	s.words = s.words[:min(len(s.words), mostWords)]
	s.hasCode = strings.Contains(text, standIn)
	gapFrom := 0
	for i, word := range s.words {
		code, _ := r.unmasked(word.Text)
		s.hasAsyncCode = s.hasAsyncCode || code == "async" || strings.HasPrefix(code, "async ")
		names := r.namesAt(s, i)
		if names == nil {
			continue
		}
		last := len(s.groups) - 1
		isSibling := last >= 0 && gapFrom == i && areSiblings(s.groups[last].names[0], names[0])
		if isSibling || last >= 0 && s.continuesList(gapFrom, i) {
			s.groups[last].names = append(s.groups[last].names, names...)
			s.groups[last].to = i + 1
		} else {
			s.groups = append(s.groups, group{names: names, gapFrom: gapFrom, from: i, to: i + 1})
		}
		gapFrom = i + 1
	}
	s.splitPairs(r)
	s.resolvePronoun(r.topic)
	for i := range s.groups {
		s.groups[i].sort = s.sortOf(&s.groups[i])
	}
	return s
}

func (r *reader) namesAt(s *sentence, i int) []Subject {
	word := s.words[i]
	if code, isCode := r.unmasked(word.Text); isCode {
		if keywords[code] && (len(s.words) == 1 || nouns[s.word(i+1).Lower].isKey()) {
			return []Subject{{Path: []string{code}}}
		}
		return parse(code)
	}
	if strings.HasSuffix(word.Text, "_") && strings.HasPrefix(s.text[word.End():], "*") {
		return parse(word.Text + "*")
	}
	if text := strings.TrimSuffix(word.Text, "'s"); s.isQuoted(i) || looksLikeCode(text) && !isScope(word) {
		return parse(text)
	}
	return s.plainNames(i)
}

// resolvePronoun gives an "It" or a "This method" that opens the sentence the names of the one before,
// if they are said to be gone or to have another signature.
func (s *sentence) resolvePronoun(topic []Subject) {
	at := 0
	if s.word(0).Lower == "now" {
		at++
	}
	g := group{names: topic, from: at, to: at + 1}
	first := s.word(at).Lower
	isReference := backReferences[first] || (first == "this" || first == "these") && isNoun(s.word(at+1).Lower)
	if topic == nil || !isReference || len(s.groups) > 0 && s.groups[0].from <= at {
		return
	}
	p := s.predicateOf(&g)
	isRenamed := p.isNew && !p.isDenied && len(s.groups) > 0 && s.groups[0].from == p.at
	if !s.isGone(&g) && !isRenamed && (!p.isNew || s.aspectIn(p.at, p.at+1) == Behaviour) {
		return
	}
	if len(s.groups) > 0 {
		s.groups[0].gapFrom = g.to
	}
	s.groups = slices.Insert(s.groups, 0, g)
}

// topic gives the names that the sentence is about, if it is about names.
func (s *sentence) topic() []Subject {
	for _, g := range s.groups {
		if g.role == subject && !g.indirect && g.owners == nil {
			return g.names
		}
	}
	return nil
}

func (s *sentence) word(i int) wording.Word {
	if i < 0 || i >= len(s.words) {
		return wording.Word{}
	}
	return s.words[i]
}

// areSiblings tells a list that has no commas from an owner and its member.
func areSiblings(one, other Subject) bool {
	return len(one.Path) > 1 && slices.Equal(one.Owners(), other.Owners())
}

// continuesList reports whether only a comma or an "and" stands before word i.
func (s *sentence) continuesList(from, i int) bool {
	stop := s.words[from-1].Stop
	if stop == ';' || stop == ':' || s.closesRemark(from-1) {
		return false
	}
	if from == i {
		return stop == ','
	}
	return conjunctions[s.words[from].Lower] && from+1 == i
}

// splitPairs parts the list that "a to b, c to d" and "a from b and c from d" seem to have in their middle.
func (s *sentence) splitPairs(r *reader) {
	for i := 1; i < len(s.groups); i++ {
		g := s.groups[i]
		previous, next := s.word(g.from-1).Lower, s.word(g.to).Lower
		isTarget := pairWords[previous] || successions[previous] || previous == "now"
		startsAnother := s.isParallel(&g, &s.groups[i-1]) || isTarget && (auxiliaries[next] || next == previous)
		if !startsAnother || g.to-g.from < 2 || s.words[g.to-1].Stop != 0 {
			continue
		}
		last := r.namesAt(s, g.to-1)
		end := g.to - 1
		for conjunctions[s.word(end-1).Lower] || articles[s.word(end-1).Lower] {
			end--
		}
		s.groups[i].names = g.names[:len(g.names)-len(last)]
		s.groups[i].to = end
		s.groups = slices.Insert(s.groups, i+1, group{names: last, gapFrom: end, from: g.to - 1, to: g.to})
	}
}

// isParallel reports whether two groups go on with the same word, as in "a to b, c to d".
func (s *sentence) isParallel(g, earlier *group) bool {
	next := s.word(g.to).Lower
	isLink := pairWords[next] || prepositions[next] || auxiliaries[next]
	advises := func(g *group) bool { return adviceWords[s.word(g.to+1).Lower] } // "in favor of" is no "in b"
	isAlike := next == s.word(earlier.to).Lower && advises(g) == advises(earlier)
	return isLink && isAlike && s.word(g.to-1).Stop == 0 && s.word(earlier.to-1).Stop == 0
}

func (s *sentence) all(from, to int, is func(word string) bool) bool {
	return !s.any(from, to, func(word string) bool { return !is(word) })
}

func (s *sentence) any(from, to int, is func(word string) bool) bool {
	for i := max(0, from); i < min(to, len(s.words)); i++ {
		if is(s.words[i].Lower) {
			return true
		}
	}
	return false
}

func (s *sentence) has(from, to int, words spelling.Set) bool {
	return s.any(from, to, func(word string) bool { return words[word] })
}

func (s *sentence) says(words spelling.Set) bool { return s.has(0, len(s.words), words) }

// sortOf goes by the noun after a group, or before it.
func (s *sentence) sortOf(g *group) Sort {
	const mostAdjectives = 2
	isChoice := choices[s.word(g.to).Lower] && s.word(g.to-1).Stop == 0 && !isNoun(s.word(g.to+1).Lower)
	if isChoice && !g.names[0].isMember() {
		return Text
	}
	for i := g.to; i <= g.to+mostAdjectives && s.word(i-1).Stop == 0; i++ {
		word, _, _ := strings.Cut(s.word(i).Lower, "/")
		if nouns[word] == Parameter && g.names[0].isMember() && s.says(positionWords) {
			return Function // "Oven.fire parameters are keyword-only"
		}
		if sort, found := nouns[word]; found && !isNoun(s.word(i+1).Lower) {
			return sort
		}
		isLabel := spelling.IsCapitalized(s.word(i).Text) && isNoun(s.word(i+1).Lower) // "the a Meta option"
		if !adjectives[word] && !isNoun(word) && !isLabel {
			break
		}
	}
	if g.from > g.gapFrom && s.word(g.from-1).Stop != ',' {
		return nouns[s.word(g.from-1).Lower]
	}
	return Name
}

// lead gives what the sentence says of a list after it.
func (s *sentence) lead() lead {
	found := lead{fate: s.fateOf(nil), aspect: s.above.aspect}
	if s.trust != harmless || s.leadsList() {
		found.aspect = cmp.Or(s.aspectIn(0, len(s.words)), found.aspect)
	}
	for i := range s.groups {
		// After "some parameters of a() are renamed", a() owns whatever is named.
		g := &s.groups[i]
		part := s.word(s.link(g) - 1).Lower
		ownsParts := isNoun(part) && isPlural(part) && owningWords[s.linkWord(g)] // "some fields of a"
		hasMembers := ownsParts && s.leadsList() && len(s.groups) == 1
		if g.indirect && (s.namesNoneOfIts(g) || nouns[part] == Parameter || hasMembers) {
			found = lead{fate: found.fate, sort: Parameter, owners: g.names, isList: true}
			if noun := s.word(g.to).Lower; isNoun(noun) && !nouns[noun].isKey() { // "the a methods"
				found.sort = Name
			}
			if hasMembers {
				found.sort = nouns[part]
			}
			return found
		}
	}
	if !s.leadsList() {
		found.isList = len(s.groups) == 0 && len(s.statements) > 0
		return found
	}
	const opening = 3
	if s.says(denials) && s.says(takingVerbs) && s.has(0, opening, listWords) { // "these no longer accept …"
		return lead{isList: true, isNarrowed: true, isCallback: s.says(callbacks)}
	}
	if s.listsOwners() {
		return lead{isList: true, isNarrowed: true}
	}
	found.isAdvice = s.endsInAdvice()
	found.isOfTypes = s.beginsWithType(0, len(s.words))
	found.isList = len(s.groups) == 0 || len(s.statements) > 0 || s.says(listWords)
	for _, word := range s.words {
		if sort, isNoun := nouns[word.Lower]; isNoun && strings.HasSuffix(word.Lower, "s") {
			found.sort = sort
		}
	}
	for _, g := range s.groups {
		if g.role == owner {
			found.owners = g.names
			found.isList = true
		}
	}
	return found
}

// listsOwners finds "it is removed from the following:", after which nothing that is listed goes.
func (s *sentence) listsOwners() bool {
	at := slices.IndexFunc(s.words, func(word wording.Word) bool { return listWords[word.Lower] })
	return at > 0 && s.linkWord(&group{from: at}) == "from"
}

func (s *sentence) leadsList() bool { return strings.HasSuffix(s.text, ":") || s.says(listWords) }
