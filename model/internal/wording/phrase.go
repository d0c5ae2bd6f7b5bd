package wording

import (
	"slices"
	"strings"
)

// phrase is a run of words, written as in "no longer be? served|accepted": a bar parts alternatives, a question mark makes a
// word optional, and ".." stands for a few words of any sort.
type phrase []slot

type slot struct {
	words    []string
	optional bool
}

const longestGap = 5

func newPhrase(pattern string) phrase {
	var p phrase
	for field := range strings.FieldsSeq(pattern) {
		if field == ".." {
			p = append(p, slot{})
			continue
		}
		alternatives, optional := strings.CutSuffix(field, "?")
		p = append(p, slot{strings.Split(alternatives, "|"), optional})
	}
	return p
}

// end gives the index after the phrase if it starts at word i, or -1.
func (p phrase) end(s words, i int) int {
	switch {
	case len(p) == 0:
		return i
	case p[0].words == nil:
		for skipped := range longestGap + 1 {
			if end := p[1:].end(s, i+skipped); end >= 0 {
				return end
			}
		}
		return -1
	case slices.Contains(p[0].words, s.at(i).lower):
		// No phrase runs on past a comma or a bracket.
		if end := p[1:].end(s, i+1); end == i+1 || end >= 0 && s.list[i].stop == 0 {
			return end
		}
	}
	if p[0].optional {
		return p[1:].end(s, i)
	}
	return -1
}

// rule gives phrases a meaning.
type rule[T any] struct {
	meaning  T
	patterns []string
}

type entry[T any] struct {
	meaning T
	phrase  phrase
}

// phrasebook has phrases by their first word, in the order of its rules.
type phrasebook[T any] map[string][]entry[T]

func newPhrasebook[T any](rules []rule[T]) phrasebook[T] {
	book := phrasebook[T]{}
	for _, row := range rules {
		for _, pattern := range row.patterns {
			p := newPhrase(pattern)
			for _, first := range p[0].words {
				book[first] = append(book[first], entry[T]{row.meaning, p})
			}
		}
	}
	return book
}

// match gives the meaning of the first phrase that starts at word i, and the index after it, or -1.
func (b phrasebook[T]) match(s words, i int) (meaning T, end int) {
	for _, candidate := range b[s.at(i).lower] {
		if end := candidate.phrase.end(s, i); end >= 0 {
			return candidate.meaning, end
		}
	}
	return meaning, -1
}
