package wording

import "strings"

// word is a run of text between spaces, without the punctuation around it.
type word struct {
	lower      string
	start, end int
	class      class
	// stop is the punctuation that follows: one of , ; : ) ] or 0.
	stop byte
	// opens says that a bracket stands before the word.
	opens bool
}

func (w word) is(classes class) bool { return w.class&classes != 0 }

// words is a sentence, cut up.
type words struct {
	text string
	list []word
}

// longestSentence bounds the words that are judged together, and so the cost of looking back and ahead.
const longestSentence = 160

// cut splits text into list's array. Words between backticks in markdown are names.
func cut(text, markdown string, list []word) words {
	lower, list := lowerASCII(text), list[:0]
	for at := 0; at < len(text) && len(list) < longestSentence; {
		length := strings.IndexByte(text[at:], ' ')
		if length < 0 {
			length = len(text) - at
		}
		w, quoted := trimmed(text, at, at+length)
		at += length + 1
		if w.start == w.end || text[w.start:w.end] == "-" || text[w.start:w.end] == "—" || text[w.start:w.end] == "–" {
			if len(list) > 0 && length > 0 && list[len(list)-1].stop == 0 {
				list[len(list)-1].stop = max(w.stop, ';')
			}
			continue
		}
		w.lower = lower[w.start:w.end]
		w.class = lexicon[w.lower]
		if w.class == 0 || quoted {
			w.class = classOfUnknown(text[w.start:w.end], quoted, markdown)
		}
		list = append(list, w)
	}
	return words{text, list}
}

func trimmed(text string, start, end int) (w word, quoted bool) {
	for ; start < end && strings.IndexByte(`(["'*`+"`", text[start]) >= 0; start++ {
		w.opens = w.opens || text[start] == '(' || text[start] == '['
		quoted = quoted || text[start] == '"' || text[start] == '\'' || text[start] == '`'
	}
	for ; start < end && strings.IndexByte(`)]"'*.,;:!?`+"`", text[end-1]) >= 0; end-- {
		if c := text[end-1]; c == ')' && end-2 > start && text[end-2] == '(' {
			break // a call, as in "close()"
		} else if w.stop == 0 && strings.IndexByte(",;:)]", c) >= 0 {
			w.stop = c
		}
	}
	w.start, w.end = start, end
	return w, quoted || strings.HasPrefix(text[start:end], "“") || strings.HasPrefix(text[start:end], "‘")
}

// longestSearched bounds the Markdown in which a word's backticks are looked for.
const longestSearched = 2000

func classOfUnknown(text string, quoted bool, markdown string) class {
	switch {
	case isVersion(text):
		return version
	case strings.HasPrefix(text, "http") && strings.Contains(text, "://"), text[0] == '#', text[0] == '@' && !strings.Contains(text, "/"):
		return 0
	case quoted, looksLikeCode(text), len(markdown) <= longestSearched && beginsCode(markdown, text):
		return name
	}
	if _, last, joined := strings.Cut(text, "-"); joined {
		return lexicon[last] & (offered | inner)
	}
	return 0
}

func beginsCode(markdown, text string) bool {
	for {
		_, code, found := strings.Cut(markdown, "`")
		if !found {
			return false
		}
		if strings.HasPrefix(code, text) && (len(code) == len(text) || !isLetter(code[len(text)])) {
			return true
		}
		_, markdown, _ = strings.Cut(code, "`")
	}
}

func looksLikeCode(text string) bool {
	if len(text) > 1 && text[0] == '-' && text[1] != '>' {
		return true
	}
	for i := 1; i < len(text); i++ {
		c := text[i]
		if strings.IndexByte("_./=:(#", c) >= 0 || isUpper(c) && isLower(text[i-1]) || isLower(c) && i > 2 && isUpper(text[i-1]) && c != 's' {
			return text != "e.g" && text != "i.e" && text != "and/or"
		}
	}
	return strings.Count(text, "-") > 1 || len(text) > 2 && text[0] == 'v' && isDigit(text[1])
}

// isVersion takes 1.22, v2, 3.x, 1.4.0-rc.1 and >=18, but not an API version such as v1beta1.
func isVersion(text string) bool {
	text = strings.TrimPrefix(strings.TrimLeft(text, "<>=^~≥"), "v")
	if text == "" || !isDigit(text[0]) {
		return false
	}
	rest := strings.TrimLeft(text, "0123456789")
	return rest == "" || rest[0] == '.' || rest == "+"
}

// lowerASCII keeps every byte in its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for i := range len(text) {
		c := text[i]
		if isUpper(c) {
			c += 'a' - 'A'
		}
		out.WriteByte(c)
	}
	return out.String()
}

// at gives the word at i, or an empty one outside the sentence.
func (s words) at(i int) word {
	if i < 0 || i >= len(s.list) {
		return word{}
	}
	return s.list[i]
}

// span is the words from one index up to another.
type span struct{ from, to int }

func (s words) has(part span, classes class) bool { return s.find(part, classes) >= 0 }

func (s words) find(part span, classes class) int {
	for i := max(0, part.from); i < min(part.to, len(s.list)); i++ {
		if s.list[i].is(classes) {
			return i
		}
	}
	return -1
}

func (s words) textOf(part span) string {
	if part.from >= min(part.to, len(s.list)) {
		return ""
	}
	return s.text[s.list[part.from].start:s.list[min(part.to, len(s.list))-1].end]
}

func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
