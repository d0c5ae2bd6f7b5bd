package wording

import "strings"

// cues begin the words without which no rule can apply. Few sentences have one, and the others are never cut into words.
var cues = newCueTable(`remov, drop, delet, renam, changed from -, now called, now named, their name, its name, name has been, names have been, replace, rid of, retire, discontinu, eliminated, gone, no longer, anymore, any more, no more,
	unsupported, not supported, stop s, stop p, stop b, stops s, stops p, stops b, stopped s, stopped p, stopped b,
	end support, ends support, ended, end of support, private, unexport, now only sup,
	deprecat, obsolete, superseded, phased out, sunset, go away, going away,
	break, incompatib, not backward, not be backward, not compatible, semver-major, semver major, before upgrad, before you upgrad, prior to upgrad,
	before updating, action req, action-req, actions req, action needed, actions needed, not upgrade, must now, now must, important, attention,
	not fully, not be fully, action is req,
	minimum, minimal, msrv, requir, needs, at least, or later, or higher, or newer, or above,
	cve-, ghsa-, rustsec-, pysec-, go-20, security, vulnerab, unsound, soundness, xss , xss., xss), open redirect, backtracking, redos, injection, traversal, denial of, denial-of,
	code execution, smuggling, attack, turned off, now hid, now ign, now rej, now ine, no-op, noop, no effect,
	isn't back, aren't back, must up, must mi, must sw, must re, will need to, baseline, futurewarning, last rel, last ver, last ser, final rel,
	final ver, final ser, will end, pollution, escalation, authentication by, authorization by, ssrf, xxe , csrf in, buffer overflow,
	leaking, leaked, credential leak, credentials leak, password leak`)

const (
	cueHashBits = 12
	// goldenRatio is the multiplier of Fibonacci hashing.
	goldenRatio = 2654435761
)

// cueTable finds a cue by the hash of its first four bytes.
type cueTable struct {
	// slots holds an index into lists, or 0.
	slots [1 << cueHashBits]uint8
	lists [][]string
}

func newCueTable(list string) *cueTable {
	table := &cueTable{lists: [][]string{nil}}
	for cue := range strings.SplitSeq(list, ",") {
		cue = strings.TrimLeft(cue, " \t\n")
		slot := &table.slots[cueHash(cue)]
		if *slot == 0 {
			*slot, table.lists = uint8(len(table.lists)), append(table.lists, nil)
		}
		table.lists[*slot] = append(table.lists[*slot], cue)
	}
	return table
}

func cueHash(text string) uint32 {
	_ = text[3]
	four := uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16 | uint32(text[3])<<24
	return (four | 0x20202020) * goldenRatio >> (32 - cueHashBits)
}

// in reports whether a word of text begins with a cue.
func (t *cueTable) in(text string) bool {
	// Looking at every byte is faster than finding where words begin, which the processor cannot predict.
	for i := 0; i+4 <= len(text); i++ {
		slot := t.slots[cueHash(text[i:i+4])]
		if slot == 0 || i > 0 && isLetter(text[i-1]) {
			continue
		}
		for _, cue := range t.lists[slot] {
			if len(text)-i >= len(cue) && strings.EqualFold(text[i:i+len(cue)], cue) {
				return true
			}
		}
	}
	return false
}
