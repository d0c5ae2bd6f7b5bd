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

// stems begin words without which no rule of fateRules or alarmRules can match. Few sentences have one, and the others
// are never cut into words. A test fails if a cue has no stem, or a stem no cue.
var stems = newStemTable([]string{
	"remov", "drop", "delet", "rid of", "retire", "discontinu", "eliminated", "gone", "go away", "going away",
	"no longer", "anymore", "any more", "any longer", "now unsupported", "now only sup", "as of",
	"stop s", "stop p", "stop b", "stops s", "stops p", "stops b", "stopped s", "stopped p", "stopped b",
	"end support", "ends support", "ended support", "made private", "as private", "marked private",
	"renam", "replace", "now called", "now named", "their name", "names have been",
	"deprecat", "obsolete", "phased out", "superseded", "futurewarning",
	"last rel", "last ver", "final rel", "final ver", "will end",

	"break", "incompatib", "semver-major", "important", "attention", "not backward", "not be backward", "not fully",
	"isn't back", "isn't be back", "isn't fully", "not a back", "isn't a back",
	"action req", "action-req", "action is req", "actions req", "actions are req",
	"before upgrad", "before you upgrad", "prior to upgrad", "after upgrading", "not upgrade",
	"old behav", "previous behav", "former behav",
	"manual i", "manual a", "manual m", "behavior change", "behaviour change", "behavioral c", "behavioural c",
	"must use", "must now", "now must", "must up", "must mi", "must sw", "must re", "need to", "will have to",
	"now depend", "please up", "please mi", "please ad", "sure to", "made internal",
	"min ", "minsdk", "deployment target", "lowest sup", "oldest sup",
	"minimum", "minimal", "msrv", "baseline", "engines", "api change", "requir", "needs",

	"cve-", "cve ", "cves", "known cve", "several cve", "multiple cve",
	"ghsa-", "rustsec-", "pysec-", "go-20",
	"security", "vulnerab", "unsound", "soundness", "attack", "xss ", "xss.", "xss)", "xss,", "redos", "ssrf",
	"denial of", "denial-of", "traversal", "injection", "code execution", "smuggling", "open redirect", "pollution",
	"escalation", "authentication by", "authorization by", "buffer overflow", "leaking",
	"csrf by", "token by", "sandbox by", "scripting", "disclosure", "zip slip", "backtracking", "xxe ",
	"side channel", "rce ",
})

// minorStems are the same for minorHints.
var minorStems = newStemTable([]string{
	"now ", "no longer", "anymore", "chang", "signature", "behav", "semantics", "keyword", "positional",
	"mandatory", "required", "stricter", "esm-only", "esm only", "pure esm",
	"default", "moved", "relocated", "split", "extracted", "merged",
})

const (
	hashBits = 12
	// goldenRatio is the multiplier of Fibonacci hashing.
	goldenRatio  = 2654435761
	shortestStem = 4
)

// hash mixes four bytes into hashBits.
func hash(a, b, c, d byte) uint32 {
	four := uint32(a) | uint32(b)<<8 | uint32(c)<<16 | uint32(d)<<24
	return (four | 0x20202020) * goldenRatio >> (32 - hashBits) // in any case
}

func wordHash(lower string) uint32 {
	last := len(lower) - 1
	return hash(lower[0], lower[last/2], lower[last], byte(last))
}

func stemHash(text string) uint32 {
	_ = text[3] // one check of bounds for all four
	return hash(text[0], text[1], text[2], text[3])
}

// stemTable finds a stem by the hash of its first four bytes.
type stemTable struct {
	// slots holds an index into lists, or 0.
	slots [1 << hashBits]uint8
	lists [][]string
}

func newStemTable(stems []string) *stemTable {
	t := &stemTable{lists: [][]string{nil}}
	for _, stem := range stems {
		slot := &t.slots[stemHash(stem)]
		if *slot == 0 {
			*slot = uint8(len(t.lists))
			t.lists = append(t.lists, nil)
		}
		t.lists[*slot] = append(t.lists[*slot], stem)
	}
	return t
}

// in reports whether a word of text begins with a stem.
func (t *stemTable) in(text string) bool {
	// Looking at every byte is faster than finding where words begin, which the processor cannot predict.
	for i := 0; i+shortestStem <= len(text); i++ {
		slot := t.slots[stemHash(text[i:i+shortestStem])]
		if slot == 0 || i > 0 && isLetter(text[i-1]) {
			continue
		}
		for _, stem := range t.lists[slot] {
			if hasPrefixFold(text[i:], stem) {
				return true
			}
		}
	}
	return false
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
