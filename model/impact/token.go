package impact

import (
	"iter"
	"strings"
)

var tokenBytes = func() (set [256]bool) {
	for b := range byte(128) {
		set[b] = isLetter(b) || isDigit(b) || strings.IndexByte("_-./", b) >= 0
	}
	return set
}()

// tokens yields the runs of the bytes that names are made of, each after its offset, and without closing punctuation.
func tokens(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i < len(text); i++ {
			start := i
			for i < len(text) && tokenBytes[text[i]] {
				i++
			}
			end := i
			for end > start && (text[end-1] == '.' || text[end-1] == '-') {
				end--
			}
			if end > start && !yield(start, text[start:end]) {
				return
			}
		}
	}
}

func isUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isLower(b byte) bool  { return 'a' <= b && b <= 'z' }
func isLetter(b byte) bool { return isUpper(b) || isLower(b) }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }

// isPlain reports whether a token is an ordinary word or a number.
func isPlain(token string) bool {
	for i := range len(token) {
		if b := token[i]; !isLower(b) && !isDigit(b) && (i > 0 || !isUpper(b)) {
			return false
		}
	}
	return true
}

// wordsIn counts the words of a name: three in --pod-infra-image and in podInfraImage. The more, the less likely it is another program's.
func wordsIn(name string) int {
	count := 0
	for i := range len(name) {
		startsHump := i > 0 && isUpper(name[i]) && (isLower(name[i-1]) || i+1 < len(name) && isLower(name[i+1]))
		if startsHump || isLetter(name[i]) && (i == 0 || !isLetter(name[i-1]) && !isDigit(name[i-1])) {
			count++
		}
	}
	return count
}

// squashed keeps only letters and digits, in lower case.
func squashed(text string) string { return string(appendSquashed(make([]byte, 0, 64), text)) }

func appendSquashed(to []byte, text string) []byte {
	for i := range len(text) {
		if b := text[i]; isLetter(b) || isDigit(b) {
			to = append(to, b|0x20)
		}
	}
	return to
}

// wordSet is a fixed list of words.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// findWord gives where text has word, in any case, with no more of a name on either side, or -1.
func findWord(text, word string) int {
	text, word = asciiLower(text), asciiLower(word)
	continues := func(b byte) bool { return isLetter(b) || isDigit(b) || b == '_' || b == '-' && word[0] == '-' }
	for from := 0; word != ""; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			break
		}
		start, end := from+at, from+at+len(word)
		if end < len(text) && text[end] == 's' && word[0] != '-' {
			end++
		}
		if (start == 0 || !continues(text[start-1])) && (end == len(text) || !continues(text[end])) {
			return start
		}
		from = start + 1
	}
	return -1
}

// asciiLower keeps every byte in its place, which strings.ToLower does not.
func asciiLower(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if isUpper(b) {
			lower[i] = b | 0x20
		}
	}
	return string(lower)
}
