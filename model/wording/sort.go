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

// openers decide where they begin a note. The first that fits counts.
var openers = newPhrasebook([]phraseRow[Sort]{
	{Documentation, []string{
		"document|documents|documented|docs|doc|clarify|clarified", "fix|fixed|fixes|correct|corrected a|some? typo|typos|spelling",
		"add|added|update|updated|improve|improved|fix|fixed the|some|more? documentation|docs|readme",
	}},
	{Test, []string{"add|added|fix|fixed|improve a|an|more? flaky|unit|e2e|integration|regression? test|tests", "deflake"}},
	{Fix, []string{
		"fix|fixes|fixed|fixing|bugfix|hotfix|bug|correct|corrects|corrected|correctly|properly|repair|repaired|resolve|resolves|resolved",
		"prevent|prevents|prevented|avoid|avoids|avoided|ensure|ensures|ensured|restore|restores|restored|revert|reverts|reverted",
		"handle|handles|handled|respect|respects|honor|honour|tolerate|ignore|ignores|skip|retry|preserve|guard|mitigate|workaround|don't|never",
		"do|does not", "make sure", "work around", "add|added|adds the|a? missing", "no longer",
		"new|add|added a? patch|patches to fix|avoid|prevent",
	}},
	{Feature, []string{
		"add|adds|added|adding|implement|implements|implemented|introduce|introduces|introduced|introducing|new|support|supports",
		"promote|promotes|promoted|graduate|graduates|graduated|expose|exposes|extend|extends|extended|enable|enables|enabled|provide|provides",
		"allow|allows", "a|an new", "initial|experimental|alpha|beta support",
	}},
	{Performance, []string{
		"speed|speeds|sped up", "speedup|optimize|optimizes|optimized|optimise|optimised|faster",
		"improve|improves|improved|improving .. performance|speed|throughput|latency", "reduce|reduces|reduced .. memory|allocations|cpu|latency|overhead",
	}},
	{Cleanup, []string{
		"refactor|refactors|refactored|cleanup|simplify|simplified|tidy|migrate|migrated", "clean|cleaned|cleans up",
		"remove|removes|removed|removing|drop|drops|dropped|delete|deleted",
	}},
	{Dependency, []string{"bump|bumps|bumped", "update|updated|upgrade|upgraded the|all? dependency|dependencies|deps"}},
})

// telltales decide anywhere in the first sentence of a note that no opener fits.
var telltales = newPhrasebook([]phraseRow[Sort]{
	{Fix, []string{
		"fix|fixes|fixed|bugfix|bug|regression|correctly|properly|incorrectly|wrongly|erroneously|mistakenly|accidentally",
		"panic|panics|crash|crashes|deadlock|segfault|leak|leaks|hang|hangs", "race condition", "was|were not|failing|missing", "edge|corner case|cases", "data race",
		"no longer fail|fails|cause|causes|error|errors|throw|throws|raise|raises|break|breaks",
	}},
	{Feature, []string{
		"now also? support|supports|allow|allows|accept|accepts|expose|exposes|export|exports|provide|provides|offer|offers|include|includes|has|have",
		"now be? supported|available|possible|beta|ga|stable|configurable", "can now|also", "promoted|graduated|graduates|graduating", "to beta|ga|stable",
		"a|an new", "new .. flag|flags|option|options|field|fields|metric|metrics|command|api|feature|method|function|parameter|setting",
		"been|is|are|was|were added|introduced|implemented", "enabled by default", "gained|gains|learned", "is|are configurable",
		"can be used|configured|specified|enabled to|with|via|using|by", "add|adds|added|introduce|introduces", "support for",
	}},
})

// vagueOpeners say only that something changed.
var vagueOpeners = setOf("change changes changed rename renames renamed improve improves improved")

// SortOf guesses the ordinary sort of a change from its first sentence.
func SortOf(text string) Sort {
	const opening, longest = 48, 240
	text = text[:min(len(text), longest)]
	buffer := spareLists.Get().(*[longestSentence]word)
	defer spareLists.Put(buffer)
	text = strings.TrimSpace(text[:sentenceEnd(text, 0)])
	// Most notes are decided by their first words, and the rest need not be cut.
	if len(text) > opening {
		if sort := split(text[:strings.LastIndexByte(text[:opening], ' ')+1], buffer[:]).opener(); sort != Unknown {
			return sort
		}
	}
	s := split(text, buffer[:])
	if sort := s.opener(); sort != Unknown {
		return sort
	}
	start := s.afterLabel()
	if s.movesVersion(0) || s.movesVersion(start) {
		return Dependency
	}
	for i := range s.words {
		if sort, end := telltales.match(s, i); end >= 0 {
			return sort
		}
	}
	if vagueOpeners[s.word(start).lower] {
		return Change
	}
	return Unknown
}

func (s sentence) opener() Sort {
	for at := range s.afterLabel() + 1 {
		if sort, end := openers.match(s, at); end >= 0 && (at == 0 || s.words[at-1].stop != 0) {
			return sort
		}
	}
	return Unknown
}

// movesVersion finds "Update the resolver to v1.4".
func (s sentence) movesVersion(start int) bool {
	first := s.word(start).lower
	if !strings.HasPrefix(first, "updat") && !strings.HasPrefix(first, "upgrad") {
		return false
	}
	const reach = 10
	for i := start + 1; i < min(len(s.words), start+reach); i++ {
		if isVersion(s.words[i].lower) && strings.Contains(s.words[i].lower, ".") {
			return true
		}
	}
	return false
}
