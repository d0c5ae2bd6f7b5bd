package subject

import (
	"strings"

	"changelens/model/internal/spelling"
)

// This file reads what is said after a group of names.

var (
	// goneWords say of a name that it cannot be used as it was written.
	goneWords = spelling.SetOf(`removed dropped deleted eliminated retired discontinued gone unexported un-exported
		renamed moved relocated replaced superseded merged combined consolidated folded extracted spun inlined unified
		internalized privatized withdrawn purged`)
	// hiddenWords do so after "now" or "made", and existenceWords after a denial.
	hiddenWords    = spelling.SetOf("private internal crate-private hidden unsupported unavailable")
	existenceWords = spelling.SetOf(`exist exists available exported re-exported reexported exposed public supported
		provided accessible importable present valid emitted bundled shipped`)
	lastWords   = spelling.SetOf("anymore longer more")
	newWords    = spelling.SetOf("added introduced new")
	negations   = spelling.SetOf("no not don't doesn't isn't aren't don’t doesn’t isn’t aren’t")
	verbLinks   = spelling.SetOf("all both needs got do does made being just")
	modals      = spelling.SetOf("must should can cannot may")
	makingVerbs = spelling.SetOf("make makes made making mark marks marked")
	causes      = spelling.SetOf("because since")
	// reasons begin a clause that explains, and tells of no change.
	reasons = spelling.SetOf("because since so previously formerly which whereas")
)

// verbAfter gives the index of the first word after a group that is no noun for it, and no remark in brackets.
func (s *sentence) verbAfter(g *group) int {
	at := g.to
	for at < len(s.words) {
		switch word := s.words[at]; {
		case word.Opens:
			at = s.afterRemark(at)
		case isNoun(word.Lower):
			at++
		case owningWords[word.Lower] && s.groupAt(at+1) != nil && g.from <= 2: // its owner
			at = s.groupAt(at + 1).to
		default:
			return at
		}
	}
	return at
}

// groupAt gives the group that begins at an index, or after an article there. It gives nil if there is none.
func (s *sentence) groupAt(at int) *group {
	if articles[s.word(at).Lower] {
		at++
	}
	for i := range s.groups {
		if s.groups[i].from == at {
			return &s.groups[i]
		}
	}
	return nil
}

func (s *sentence) afterRemark(at int) int {
	start := s.words[at].Start
	end := start + strings.IndexAny(s.text[start:], ")]")
	for at++; at < len(s.words) && s.words[at].Start < end; {
		at++
	}
	return at
}

// predicate is the verb that follows a group: "has not been removed".
type predicate struct {
	// word is the one that tells most: "removed". It stands at index at.
	word string
	at   int
	// isFinite says that an auxiliary or the like stands before that.
	isFinite, isDenied, isNew, isFuture bool
}

func (s *sentence) predicateOf(g *group) predicate {
	followsNow := g.from == 1 && s.word(0).Lower == "now"
	p := predicate{at: s.verbAfter(g), isNew: makingVerbs[s.linkWord(g)] || followsNow}
	if stop := s.word(p.at - 1).Stop; stop == ';' || stop == ':' {
		return predicate{}
	}
	for ; p.at < len(s.words); p.at++ {
		word := s.words[p.at].Lower
		isAdverb := strings.HasSuffix(word, "ly") && word != "only"
		if !auxiliaries[word] && !negations[word] && !verbLinks[word] && !modals[word] && !isAdverb {
			p.word = word
			break
		}
		p.isFinite = p.isFinite || !isAdverb
		p.isDenied = p.isDenied || negations[word]
		p.isNew = p.isNew || word == "now" || word == "made" || word == "longer"
		p.isFuture = p.isFuture || word == "will" || modals[word]
	}
	return p
}

// isGone reports whether a group is said to be no longer there, in whatever way.
func (s *sentence) isGone(g *group) bool {
	p := s.predicateOf(g)
	switch {
	case p.isDenied && p.word == "part": // of the public API
		return p.isNew && s.has(p.at, len(s.words), existenceWords)
	case p.isDenied:
		return existenceWords[p.word] && (p.isNew || s.has(p.at, len(s.words), lastWords))
	case p.isFuture:
		return false
	}
	return goneWords[p.word] || hiddenWords[p.word] && p.isNew
}

func (s *sentence) isAdded(g *group) bool {
	p := s.predicateOf(g)
	return p.isFinite && !p.isDenied && newWords[p.word]
}

// toldFrom gives where the news of a group begins: after it, or at the "it now" of "a: instead of failing, it now …".
func (s *sentence) toldFrom(g *group) int {
	if s.word(g.to-1).Stop != ':' {
		return g.to
	}
	for at := g.to; at < len(s.words); at++ {
		if s.words[at].Lower == "it" && s.word(at+1).Lower == "now" {
			return at
		}
	}
	return g.to
}

// clauseOf gives the words that tell of a group, without those that give a reason.
func (s *sentence) clauseOf(g *group) (from, to int) {
	if g.headsClause {
		from = g.from
	}
	for to = g.to; to < len(s.words) && !reasons[s.words[to].Lower]; {
		to++
	}
	for _, other := range s.groups {
		if other.headsClause && other.from > g.from {
			return from, min(to, other.from)
		}
	}
	return from, to
}
