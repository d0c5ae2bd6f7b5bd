// Package wording reads what a note's English says: what is removed or deprecated, what breaks, and what sort of change
// it is.
//
// What it knows is in tables of rules, in the files named rules_*.go. They stand on a small grammar: a note is cut into
// sentences and words, the lexicon gives each word its classes, and a clause is the verb, subject and object around a
// rule's cue.
package wording

// rule is one thing that is known about how notes are worded. Rules are the rows of tables.
type rule[Meaning any] struct {
	name string
	// cue is the phrases that call the rule up, as described at phrase.
	// A rule with none is asked about a clause that another rule has found, or else about the whole sentence.
	cue []string
	// when is what else must hold, if anything.
	when  func(clause) bool
	means Meaning
	why   string
	// must is notes that would be read differently without the rule, and mustNot is near misses that would not.
	// Both are run as tests.
	must    []string
	mustNot []string
}

// yes is the meaning of rules that only have to match.
type yes struct{}

func (r *rule[Meaning]) holds(c clause) bool { return r.when == nil || r.when(c) }

// table is a list of rules, of which the first that matches counts.
type table[Meaning any] struct {
	rules []rule[Meaning]
	// slots leads from the hash of a word to the cues that may begin with it, as an index into cues.
	// Most words begin none, and this tells so sooner than a map.
	slots [1 << hashBits]uint16
	cues  [][]cueOf[Meaning]
}

type cueOf[Meaning any] struct {
	rule   *rule[Meaning]
	phrase phrase
}

func newTable[Meaning any](rules []rule[Meaning]) *table[Meaning] {
	t := &table[Meaning]{rules: rules, cues: [][]cueOf[Meaning]{nil}}
	for i := range rules {
		for _, pattern := range rules[i].cue {
			t.index(cueOf[Meaning]{&rules[i], newPhrase(pattern)})
		}
	}
	return t
}

func (t *table[Meaning]) index(cue cueOf[Meaning]) {
	for _, first := range cue.phrase[0].words {
		slot := &t.slots[wordHash(first)]
		if *slot == 0 {
			*slot = uint16(len(t.cues))
			t.cues = append(t.cues, nil)
		}
		t.cues[*slot] = append(t.cues[*slot], cue)
	}
}

func (t *table[Meaning]) cuesFor(w *word) []cueOf[Meaning] { return t.cues[t.slots[wordHash(w.lower)]] }

// at gives the first rule whose cue starts at word i, or nil, and the cue's words.
func (t *table[Meaning]) at(s sentence, i int) (*rule[Meaning], span) {
	if i >= len(s.words) {
		return nil, span{}
	}
	for _, candidate := range t.cuesFor(&s.words[i]) {
		cue := span{i, candidate.phrase.end(s, i)}
		if cue.to != nowhere && candidate.rule.holds(clause{sentence: s, cue: cue}) {
			return candidate.rule, cue
		}
	}
	return nil, span{}
}

// about gives the first rule with no cue that holds of a clause, or nil.
func (t *table[Meaning]) about(c clause) *rule[Meaning] {
	for i := range t.rules {
		if r := &t.rules[i]; r.cue == nil && r.holds(c) {
			return r
		}
	}
	return nil
}

// meaning gives what the first rule with no cue says of a clause, or otherwise.
func (t *table[Meaning]) meaning(c clause, otherwise Meaning) Meaning {
	if r := t.about(c); r != nil {
		return r.means
	}
	return otherwise
}

// find gives the rule that matches earliest in a sentence, or nil, and its cue's words.
func (t *table[Meaning]) find(s sentence) (*rule[Meaning], span) {
	for i := range s.words {
		if r, cue := t.at(s, i); r != nil {
			return r, cue
		}
	}
	return t.about(clause{sentence: s, cue: s.all()}), s.all()
}

// matches reports whether any rule matches in a sentence.
func (t *table[Meaning]) matches(s sentence) bool {
	r, _ := t.find(s)
	return r != nil
}

// isCued reports whether a sentence has any rule's cue. Its words need no classes for that.
func (t *table[Meaning]) isCued(s sentence) bool {
	for i := range s.words {
		for _, candidate := range t.cuesFor(&s.words[i]) {
			if candidate.phrase.end(s, i) != nowhere {
				return true
			}
		}
	}
	return false
}
