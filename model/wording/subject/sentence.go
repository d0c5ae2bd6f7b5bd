package subject

import (
	"slices"
	"strings"

	"changelens/model/internal/spelling"
	"changelens/model/wording"
)

// sentence is a sentence as groups of names, and the words between them.
type sentence struct {
	text       string
	words      []wording.Word
	groups     []group
	statements []wording.Statement
	above      lead
	trust      trust
	// isInterface says that it tells of a signature, which every use meets, rather than of behaviour.
	isInterface bool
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
}

func (r *reader) cut(text string) *sentence {
	s := &sentence{text: text, words: wording.Words(text, ""), trust: r.trust}
	const mostWords = 500 // the cost of a sentence grows with the square of its length
	s.words = s.words[:min(len(s.words), mostWords)]
	gapFrom := 0
	for i, word := range s.words {
		code, _ := r.unmasked(word.Text)
		s.isInterface = s.isInterface || interfaceWords[word.Lower] || strings.HasPrefix(code, "async ")
		names := r.namesAt(s, i)
		if names == nil {
			continue
		}
		if last := len(s.groups) - 1; last >= 0 && s.continuesList(gapFrom, i) {
			s.groups[last].names = append(s.groups[last].names, names...)
			s.groups[last].to = i + 1
		} else {
			s.groups = append(s.groups, group{names: names, gapFrom: gapFrom, from: i, to: i + 1})
		}
		gapFrom = i + 1
	}
	s.splitPairs(r)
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
	if s.isQuoted(i) || looksLikeCode(word.Text) && !isScope(word) || s.isCalledAThing(i) {
		return parse(strings.TrimSuffix(word.Text, "'s"))
	}
	return nil
}

// isScope finds the label of a commit: "fix(oven):".
func isScope(word wording.Word) bool {
	kind, _, found := strings.Cut(word.Lower, "(")
	return found && commitKinds[kind]
}

func (s *sentence) isQuoted(i int) bool {
	word := s.words[i]
	return word.Start > 0 && word.End() < len(s.text) &&
		strings.ContainsRune(`'"`, rune(s.text[word.Start-1])) && s.text[word.End()] == s.text[word.Start-1]
}

// looksLikeCode tells a name from a word of prose: by a call, a path, a hump or an underscore.
func looksLikeCode(word string) bool {
	switch {
	case products[word], strings.Contains(word, "(s"), strings.HasPrefix(word, "#"):
		return false
	case strings.HasPrefix(word, "--"), strings.HasPrefix(word, "@") && spelling.IsLower(word):
		return true
	case strings.Contains(word, "::"), strings.ContainsAny(word, "_("):
		return true
	case strings.Contains(word, "/"):
		return false
	case strings.Contains(word, "."):
		return len(word) > len("e.g.") && !strings.HasSuffix(word, ".js")
	}
	return spelling.IsCamel(word) || spelling.IsPascal(word)
}

// isCalledAThing finds the plain word of "the soak option" and "method Vent", and of "Remove Vent".
func (s *sentence) isCalledAThing(i int) bool {
	word := s.words[i]
	if isProse(word.Lower) || word.Version || products[word.Text] || strings.Contains(word.Text, "/") {
		return false
	}
	before := s.word(i - 1)
	isAcronym := !spelling.IsLower(word.Text[1:])
	// Who writes some names as code writes all so.
	if isAcronym || strings.Contains(s.text, standIn) || s.trust == harmless {
		return false
	}
	if isCapitalized(word.Text) && i == 0 && auxiliaries[s.word(1).Lower] && !pronouns[word.Lower] {
		return true
	}
	isIntroduced := isNoun(before.Lower) || endingVerbs[before.Lower]
	if isCapitalized(word.Text) && before.Stop == 0 && isIntroduced {
		return true
	}
	noun := s.word(i + 1)
	isCompound := noun.Stop == 0 && i+2 < len(s.words) && !isProse(s.word(i+2).Lower)
	beginsSentence := i == 0 && isCapitalized(word.Text)
	return word.Stop == 0 && singularNouns[noun.Lower] && !isCompound && !beginsSentence
}

func (s *sentence) word(i int) wording.Word {
	if i < 0 || i >= len(s.words) {
		return wording.Word{}
	}
	return s.words[i]
}

// continuesList reports whether only a comma or an "and" stands before word i.
func (s *sentence) continuesList(from, i int) bool {
	stop := s.words[from-1].Stop
	if stop == ';' || stop == ':' {
		return false
	}
	if from == i {
		return stop == ','
	}
	return conjunctions[s.words[from].Lower] && from+1 == i
}

// splitPairs parts the list that "a to b, c to d" seems to have in its middle.
func (s *sentence) splitPairs(r *reader) {
	for i := 1; i < len(s.groups); i++ {
		g := s.groups[i]
		isTarget := pairWords[s.word(g.from-1).Lower]
		next := s.word(g.to).Lower
		startsAnother := pairWords[next] && next == s.word(g.from-1).Lower || auxiliaries[next]
		if !isTarget || !startsAnother || g.to-g.from < 2 || s.words[g.to-1].Stop != 0 {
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
	for i := g.to; i <= g.to+mostAdjectives && s.word(i-1).Stop == 0; i++ {
		word, _, _ := strings.Cut(s.word(i).Lower, "/")
		if sort, found := nouns[word]; found && !isNoun(s.word(i+1).Lower) {
			return sort
		}
		if !adjectives[word] && !isNoun(word) {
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
	found := lead{fate: s.fateOf(nil), isInterface: s.isInterface}
	for i := range s.groups {
		// After "some parameters of a() are renamed", a() owns whatever is named.
		g := &s.groups[i]
		if g.indirect && (s.namesNoneOfIts(g) || nouns[s.word(s.link(g)-1).Lower] == Parameter) {
			return lead{fate: found.fate, sort: Parameter, owners: g.names, isList: true}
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
	found.isAdvice = s.endsInAdvice()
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

func (s *sentence) leadsList() bool { return strings.HasSuffix(s.text, ":") || s.says(listWords) }
