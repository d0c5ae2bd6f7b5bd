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
func (p phrase) end(s sentence, i int) int {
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
	case i < len(s.words) && slices.Contains(p[0].words, s.words[i].lower):
		// No phrase runs on past a comma or a bracket.
		if end := p[1:].end(s, i+1); end == i+1 || end >= 0 && s.words[i].stop == 0 {
			return end
		}
	}
	if p[0].optional {
		return p[1:].end(s, i)
	}
	return -1
}

// phraseRow gives phrases a meaning.
type phraseRow[T any] struct {
	meaning  T
	patterns []string
}

type phraseEntry[T any] struct {
	meaning T
	phrase  phrase
}

// phrasebook has phrases by a hash of their first word, in the order of its rules.
type phrasebook[T any] struct {
	// slots holds an index into lists, or 0. Most words begin no phrase, and this tells so sooner than a map.
	slots [1 << wordHashBits]uint16
	lists [][]phraseEntry[T]
}

const wordHashBits = 12

func wordHash(lower string) uint32 {
	last := len(lower) - 1
	return (uint32(lower[0]) | uint32(lower[last/2])<<8 | uint32(lower[last])<<16 | uint32(last)<<24) * goldenRatio >> (32 - wordHashBits)
}

func newPhrasebook[T any](rules []phraseRow[T]) *phrasebook[T] {
	book := &phrasebook[T]{lists: [][]phraseEntry[T]{nil}}
	for _, row := range rules {
		for _, pattern := range row.patterns {
			p := newPhrase(pattern)
			for _, first := range p[0].words {
				slot := &book.slots[wordHash(first)]
				if *slot == 0 {
					*slot, book.lists = uint16(len(book.lists)), append(book.lists, nil)
				}
				book.lists[*slot] = append(book.lists[*slot], phraseEntry[T]{row.meaning, p})
			}
		}
	}
	return book
}

// match gives the meaning of the first phrase that starts at word i, and the index after it, or -1.
func (b *phrasebook[T]) match(s sentence, i int) (meaning T, end int) {
	if i >= len(s.words) {
		return meaning, -1
	}
	for _, candidate := range b.lists[b.slots[wordHash(s.words[i].lower)]] {
		if end := candidate.phrase.end(s, i); end >= 0 {
			return candidate.meaning, end
		}
	}
	return meaning, -1
}

// in reports whether the sentence has any of the phrases.
func (b *phrasebook[T]) in(s sentence) bool {
	for i := range s.words {
		if _, end := b.match(s, i); end >= 0 {
			return true
		}
	}
	return false
}
