package wording

import "strings"

// Sort is the ordinary sort of a change.
type Sort uint8

// The sorts.
const (
	Unknown Sort = iota
	Feature
	Change
	Performance
	Fix
	Test
	Documentation
	Cleanup
	Dependency
)

// SortOf guesses the ordinary sort of a change from its first sentence.
func SortOf(text string) Sort {
	const (
		shortOpening = 48
		longest      = 240
	)
	text = text[:min(len(text), longest)]
	text = strings.TrimSpace(text[:sentenceEnd(text, 0)])
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	// Most notes are decided by their first words, and the rest need not be cut.
	if len(text) > shortOpening {
		firstWords := text[:strings.LastIndexByte(text[:shortOpening], ' ')+1]
		if sort := split(firstWords, buffer[:]).sortByOpener(); sort != Unknown {
			return sort
		}
	}
	s := split(text, buffer[:])
	if sort := s.sortByOpener(); sort != Unknown {
		return sort
	}
	if r, _ := telltaleRules.find(s); r != nil {
		return r.means
	}
	return Unknown
}

// sortByOpener tries the start of each label, and of what follows them.
func (s sentence) sortByOpener() Sort {
	for i := range s.afterLabel() + 1 {
		if i > 0 && s.words[i-1].stop == 0 {
			continue
		}
		if r, _ := openerRules.at(s, i); r != nil {
			return r.means
		}
	}
	return Unknown
}
