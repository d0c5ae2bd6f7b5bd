// Package spelling cuts text into names and tells how a name is spelled. Notes and the user's files are cut alike,
// so that a name in one is found in the other.
package spelling

import (
	"iter"
	"strings"

	"changelens/model/markup/ascii"
)

var nameBytes = func() (set [256]bool) {
	for b := range byte(128) {
		set[b] = ascii.IsAlphanumeric(b) || ascii.OneOf(b, "_-./")
	}
	return set
}()

// InName reports whether names are made of this byte.
func InName(b byte) bool { return nameBytes[b] }

// Tokens yields the runs of such bytes, each after its offset, and without closing punctuation.
func Tokens(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i := 0; i < len(text); i++ {
			start := i
			for i < len(text) && nameBytes[text[i]] {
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

// FirstToken gives "" for a text that has none.
func FirstToken(text string) string {
	for _, token := range Tokens(text) {
		return token
	}
	return ""
}

// IsPlain reports whether a token is an ordinary word or a number.
func IsPlain(token string) bool {
	for i := range len(token) {
		b := token[i]
		isInitial := i == 0 && ascii.IsUpper(b)
		if !ascii.IsLower(b) && !ascii.IsDigit(b) && !isInitial {
			return false
		}
	}
	return true
}

// IsPascal reports whether a token is written as MoatDepth is. Acronyms and their plurals are not.
func IsPascal(token string) bool {
	upper := strings.ToUpper(token)
	isAcronym := upper == token || upper == strings.TrimSuffix(token, "s")
	return len(token) > 4 && ascii.IsUpper(token[0]) && hasHumps(token) && !isAcronym
}

// IsCamel reports whether a token is written as moatDepth is.
func IsCamel(token string) bool {
	return len(token) > 5 && ascii.IsLower(token[0]) && ascii.IsLower(token[1]) && hasHumps(token)
}

func hasHumps(token string) bool { return Words(token) > 1 && !strings.ContainsAny(token, "_-./") }

// IsCapitalized reports whether a name begins with one of A to Z.
func IsCapitalized(name string) bool { return name != "" && ascii.IsUpper(name[0]) }

// Capitalize puts a first letter of ASCII in upper case.
func Capitalize(word string) string {
	if word == "" || !ascii.IsLower(word[0]) {
		return word
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// IsLower reports whether a text has no capital.
func IsLower(text string) bool { return strings.ToLower(text) == text }

// Distinctive is how many words make a name that another program is unlikely to share.
const Distinctive = 3

// Words counts the words of a name: three in --pod-infra-image and in podInfraImage.
func Words(name string) int {
	count := 0
	for i := range len(name) {
		if startsWord(name, i) {
			count++
		}
	}
	return count
}

func startsWord(name string, i int) bool {
	if i == 0 {
		return ascii.IsLetter(name[i])
	}
	if !ascii.IsAlphanumeric(name[i-1]) {
		return ascii.IsLetter(name[i])
	}
	beforeLower := i+1 < len(name) && ascii.IsLower(name[i+1])
	return ascii.IsUpper(name[i]) && (ascii.IsLower(name[i-1]) || beforeLower)
}

// LastPart gives what follows a name's last dot, or the name.
func LastPart(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }

// Squash keeps only letters and digits, in lower case.
func Squash(text string) string { return string(AppendSquashed(make([]byte, 0, 64), text)) }

// AppendSquashed appends what Squash gives.
func AppendSquashed(to []byte, text string) []byte {
	for i := range len(text) {
		if b := text[i]; ascii.IsAlphanumeric(b) {
			to = append(to, ascii.Lower(b))
		}
	}
	return to
}

// Lower keeps every byte in its place, which strings.ToLower does not.
func Lower(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if ascii.IsUpper(b) {
			lower[i] = ascii.Lower(b)
		}
	}
	return string(lower)
}

// FindWord gives where text has a word or its plural, in any case, with no more of a name on either side, or -1.
func FindWord(text, word string) int {
	if word == "" {
		return -1
	}
	text, word = Lower(text), Lower(word)
	isFlag := word[0] == '-'
	continues := func(at int) bool {
		if at < 0 || at == len(text) {
			return false
		}
		return ascii.IsWord(text[at]) || isFlag && text[at] == '-'
	}
	for from := 0; ; {
		at := strings.Index(text[from:], word)
		if at < 0 {
			return -1
		}
		start := from + at
		end := start + len(word)
		if !isFlag && strings.HasPrefix(text[end:], "s") {
			end++
		}
		if !continues(start-1) && !continues(end) {
			return start
		}
		from = start + 1
	}
}

// HasWord reports whether FindWord finds the word.
func HasWord(text, word string) bool { return FindWord(text, word) >= 0 }

// Set is a fixed list of words.
type Set map[string]bool

// SetOf takes words that are parted by spaces.
func SetOf(words string) Set {
	set := Set{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
