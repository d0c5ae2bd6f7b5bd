package search

import (
	"bytes"
	"context"
	"runtime"

	"changelens/model/internal/parallel"
)

const gramBits = 10

// gramTable rules out most notes of a textBlock without a look at their text.
type gramTable struct {
	// triples has, for each hash of three bytes, the notes that hold such bytes.
	triples [1 << gramBits]uint64
	// letters has the notes that hold each of a to z, for the first key of a query.
	letters [letterCount]uint64
}

const letterCount = 'z' - 'a' + 1

func gramOf(a, b, c byte) uint32 {
	return (uint32(a)<<16 | uint32(b)<<8 | uint32(c)) * 2654435761 >> (32 - gramBits)
}

func newGramTables(blocks []textBlock) []gramTable {
	tables := make([]gramTable, len(blocks))
	fill := func(i int) { tables[i].fill(&blocks[i]) }
	parallel.Each(context.Background(), len(blocks), runtime.GOMAXPROCS(0), fill, nil)
	return tables
}

func (g *gramTable) fill(block *textBlock) {
	var notes uint64 // those that share a span
	for i, span := range block.spans {
		notes |= 1 << i
		if i+1 < len(block.spans) && block.spans[i+1] == span {
			continue
		}
		text := block.text[span.start:span.end]
		for at := 2; at < len(text); at++ {
			g.triples[gramOf(text[at-2], text[at-1], text[at])] |= notes
		}
		for letter := range g.letters {
			if bytes.IndexByte(text, byte('a'+letter)) >= 0 {
				g.letters[letter] |= notes
			}
		}
		notes = 0
	}
}

// mayHold drops the candidates that surely lack the needle, and says whether the others surely have it.
func (g *gramTable) mayHold(needle []byte, candidates uint64) (likely uint64, sure bool) {
	if len(needle) == 1 && needle[0]-'a' < letterCount {
		return candidates & g.letters[needle[0]-'a'], true
	}
	for at := 2; at < len(needle) && candidates != 0; at++ {
		candidates &= g.triples[gramOf(needle[at-2], needle[at-1], needle[at])]
	}
	return candidates, false
}
