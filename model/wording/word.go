package wording

import "sync"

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

func (w word) is(classes class) bool { return w.class&classes != 0 }

// sentence is a sentence, cut into words.
type sentence struct {
	text  string
	words []word
}

// longestSentence bounds the words that are judged together, and so the cost of looking back and ahead.
const longestSentence = 160

// cut splits text into list's array, and gives each word its classes.
func cut(text, markdown string, list []word) sentence {
	s := split(text, list)
	s.classify(markdown)
	return s
}

// spareLists holds lists of words to cut into, since every note needs one for a moment.
var spareLists = sync.Pool{New: func() any { return new([longestSentence]word) }}

// The punctuation around words.
const (
	bracket = 1 << iota
	quote
	emphasis
	closing
	stopping
	// joining stands inside names.
	joining
)

var punctuation = func() (roles [256]uint8) {
	for role, marks := range map[uint8]string{bracket: "([", quote: "\"'`", emphasis: "*", closing: ".!?", stopping: ",;:)]", joining: "_./=:(#"} {
		for i := range len(marks) {
			roles[marks[i]] |= role
		}
	}
	return roles
}()

// split finds the words, which is enough to match phrases.
func split(text string, list []word) sentence {
	lower, list := lowerASCII(text), list[:0]
	for at := 0; at < len(text) && len(list) < longestSentence; at++ {
		w := word{start: at}
		for at < len(text) && text[at] != ' ' {
			at++
		}
		if at == w.start {
			continue
		}
		w.end = at
		if punctuation[text[w.start]]|punctuation[text[at-1]] != 0 {
			w.trim(text)
		}
		w.lower = lower[w.start:w.end]
		if w.lower != "" && w.lower != "-" && w.lower != "—" && w.lower != "–" {
			list = append(list, w)
		} else if len(list) > 0 && list[len(list)-1].stop == 0 {
			list[len(list)-1].stop = ';'
		}
	}
	return sentence{text, list}
}

func (w *word) trim(text string) {
	for ; w.start < w.end && punctuation[text[w.start]]&(bracket|quote|emphasis) != 0; w.start++ {
		w.opens = w.opens || punctuation[text[w.start]]&bracket != 0
		w.quoted = w.quoted || punctuation[text[w.start]]&quote != 0
	}
	for ; w.start < w.end && punctuation[text[w.end-1]]&(quote|emphasis|closing|stopping) != 0; w.end-- {
		c := text[w.end-1]
		if c == ')' && w.end-2 > w.start && text[w.end-2] == '(' {
			break // a call, as in "close()"
		}
		if w.stop == 0 && punctuation[c]&stopping != 0 {
			w.stop = c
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

// word gives the word at i, or an empty one outside the sentence.
func (s sentence) word(i int) word {
	if i < 0 || i >= len(s.words) {
		return word{}
	}
	return s.words[i]
}

// span is the words from one index up to another.
type span struct{ from, to int }

func (s sentence) has(part span, classes class) bool { return s.find(part, classes) >= 0 }

func (s sentence) find(part span, classes class) int {
	for i := max(0, part.from); i < min(part.to, len(s.words)); i++ {
		if s.words[i].is(classes) {
			return i
		}
	}
	return -1
}

func (s sentence) textOf(part span) string {
	if part.from >= min(part.to, len(s.words)) {
		return ""
	}
	return s.text[s.words[part.from].start:s.words[min(part.to, len(s.words))-1].end]
}

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// nowhere is the index of what is not found.
const nowhere = -1

const hashBits = 12

func (s sentence) all() span { return span{0, len(s.words)} }
