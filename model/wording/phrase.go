package wording

import (
	"slices"
	"strings"
)

// phrase is a run of words, written in lower case as in "no longer be? served|accepted".
// A bar parts alternatives, a question mark makes a word optional, and ".." stands for a few words of any sort.
// The first word may not be optional. A comma or a bracket ends a phrase, but for those in a gap.
type phrase []slot

// slot is one word of a phrase. With no words it is a gap.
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

// end gives the index after the phrase if it starts at word i, or nowhere.
func (p phrase) end(s sentence, i int) int {
	if len(p) == 0 {
		return i
	}
	first, rest := p[0], p[1:]
	if first.words == nil {
		return rest.endAfterGap(s, i)
	}
	if i < len(s.words) && slices.Contains(first.words, s.words[i].lower) {
		end := rest.end(s, i+1)
		isLast := end == i+1
		if isLast || end != nowhere && s.words[i].stop == 0 {
			return end
		}
	}
	if first.optional {
		return rest.end(s, i)
	}
	return nowhere
}

func (p phrase) endAfterGap(s sentence, i int) int {
	for skipped := range longestGap + 1 {
		if end := p.end(s, i+skipped); end != nowhere {
			return end
		}
	}
	return nowhere
}
