package search

const gramBits = 10

// gramTable has, for each hash of three bytes, the notes of a textBlock that hold such bytes.
// It rules out most notes without a look at their text.
type gramTable [1 << gramBits]uint64

func gramOf(a, b, c byte) uint32 {
	return (uint32(a)<<16 | uint32(b)<<8 | uint32(c)) * 2654435761 >> (32 - gramBits)
}

func newGramTables(blocks []textBlock) []gramTable {
	tables := make([]gramTable, len(blocks))
	eachBlock(len(blocks), func(i int) { tables[i].fill(&blocks[i]) })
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
			g[gramOf(text[at-2], text[at-1], text[at])] |= notes
		}
		notes = 0
	}
}

// mayHold drops the candidates that surely lack the needle.
func (g *gramTable) mayHold(needle []byte, candidates uint64) uint64 {
	for at := 2; at < len(needle) && candidates != 0; at++ {
		candidates &= g[gramOf(needle[at-2], needle[at-1], needle[at])]
	}
	return candidates
}
