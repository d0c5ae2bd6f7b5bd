package wording

import (
	"slices"
	"strings"
	"sync"
)

// word is a run of text between spaces, without the punctuation around it.
type word struct {
	lower      string
	start, end int
	class      class
	// stop is the punctuation that follows: one of , ; : ) ] or 0.
	stop byte
	// opens says that a bracket stands before the word.
	opens  bool
	quoted bool
}

// is reports whether the word has any of the classes.
func (w word) is(classes class) bool { return w.class&classes != 0 }

// isAny reports whether the word is one of those given, in any case.
func (w word) isAny(lower ...string) bool { return slices.Contains(lower, w.lower) }

// endsClause reports whether a colon, a semicolon or a dash follows.
func (w word) endsClause() bool { return w.stop == ';' || w.stop == ':' }

// sentence is a sentence, cut into words.
type sentence struct {
	text  string
	words []word
}

// span is the words from one index up to another. It may reach outside its sentence.
type span struct{ from, to int }

func (part span) length() int { return part.to - part.from }

// nowhere is the index of what is not found.
const nowhere = -1

func (s sentence) all() span { return span{0, len(s.words)} }

// word gives the word at i, or an empty one outside the sentence.
func (s sentence) word(i int) word {
	if i < 0 || i >= len(s.words) {
		return word{}
	}
	return s.words[i]
}

// within gives the words of a span.
func (s sentence) within(part span) []word {
	to := max(0, min(part.to, len(s.words)))
	return s.words[min(max(0, part.from), to):to]
}

// find gives the index of the first word that has any of the classes.
func (s sentence) find(part span, classes class) int {
	for i, w := range s.within(part) {
		if w.is(classes) {
			return max(0, part.from) + i
		}
	}
	return nowhere
}

func (s sentence) has(part span, classes class) bool { return s.find(part, classes) != nowhere }

func (s sentence) hasWord(part span, lower ...string) bool {
	return slices.ContainsFunc(s.within(part), func(w word) bool { return w.isAny(lower...) })
}

func (s sentence) hasFlag(part span) bool {
	return slices.ContainsFunc(s.within(part), func(w word) bool { return strings.HasPrefix(w.lower, "--") })
}

func (s sentence) textOf(part span) string {
	words := s.within(part)
	if len(words) == 0 {
		return ""
	}
	return s.text[words[0].start:words[len(words)-1].end]
}

// longestSentence bounds the words that are judged together, and so the cost of looking back and ahead.
const longestSentence = 160

// spareLists holds lists of words to cut into, since every note needs one for a moment.
var spareLists = sync.Pool{New: func() any { return new([longestSentence]word) }}

// cut splits text into list's array, and gives each word its classes.
func cut(text, markdown string, list []word) sentence {
	s := split(text, list)
	s.classify(markdown)
	return s
}

// split finds the words, which is enough to match phrases.
func split(text string, list []word) sentence { return splitAtMost(longestSentence, text, list) }

func splitAtMost(most int, text string, list []word) sentence {
	lower := lowerASCII(text)
	list = list[:0]
	for at := 0; at < len(text) && len(list) < most; at++ {
		w := word{start: at}
		for at < len(text) && text[at] != ' ' {
			at++
		}
		if at == w.start {
			continue
		}
		w.end = at
		if hasRole(text[w.start], beforeWord) || hasRole(text[at-1], afterWord) {
			w.trim(text)
		}
		w.lower = lower[w.start:w.end]
		switch {
		case !isBreak(w.lower):
			list = append(list, w)
		case len(list) > 0 && list[len(list)-1].stop == 0:
			list[len(list)-1].stop = ';'
		}
	}
	return sentence{text, list}
}

// isBreak reports whether what stands between two spaces is a dash, or only punctuation.
func isBreak(text string) bool {
	switch text {
	case "", "-", "--", "—", "–":
		return true
	}
	return false
}

// The roles of punctuation.
const (
	bracket = 1 << iota
	quote
	emphasis
	closing
	stopping
	// joining stands inside names.
	joining

	beforeWord = bracket | quote | emphasis
	afterWord  = quote | emphasis | closing | stopping
)

var punctuation = func() (roles [256]uint8) {
	for role, marks := range map[uint8]string{
		bracket:  "([",
		quote:    "\"'`",
		emphasis: "*",
		closing:  ".!?",
		stopping: ",;:)]",
		joining:  "_./=:(#",
	} {
		for i := range len(marks) {
			roles[marks[i]] |= role
		}
	}
	return roles
}()

func hasRole(c byte, roles uint8) bool { return punctuation[c]&roles != 0 }

// trim takes the punctuation off a word, and notes what it was.
func (w *word) trim(text string) {
	for ; w.start < w.end && hasRole(text[w.start], beforeWord); w.start++ {
		w.opens = w.opens || hasRole(text[w.start], bracket)
		w.quoted = w.quoted || hasRole(text[w.start], quote)
	}
	for ; w.start < w.end && hasRole(text[w.end-1], afterWord); w.end-- {
		if strings.HasSuffix(text[w.start+1:w.end], "()") {
			break // a call, as in "close()"
		}
		if last := text[w.end-1]; w.stop == 0 && hasRole(last, stopping) {
			w.stop = last
		}
	}
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	var buffer [256]byte
	lower := append(buffer[:0], text...)
	for i, c := range lower {
		if isUpper(c) {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
