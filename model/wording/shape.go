package wording

import "strings"

// classify gives each word its classes. Words between backticks in markdown are names.
func (s sentence) classify(markdown string) {
	if len(markdown) > longestSearched || strings.IndexByte(markdown, '`') < 0 {
		markdown = ""
	}
	for i := range s.words {
		w := &s.words[i]
		quoted := w.quoted || strings.HasPrefix(w.lower, "“") || strings.HasPrefix(w.lower, "‘")
		if !quoted {
			w.class = lexicon[w.lower]
		}
		if w.class == 0 {
			w.class = classOfUnknown(s.text[w.start:w.end], quoted, markdown)
		}
	}
}

// longestSearched bounds the Markdown in which a word's backticks are looked for.
const longestSearched = 2000

func classOfUnknown(text string, quoted bool, markdown string) class {
	switch {
	case isVersion(text):
		return version
	case strings.HasPrefix(text, "http") && strings.Contains(text, "://"), text[0] == '#', text[0] == '@' && !strings.Contains(text, "/"):
		return 0
	case quoted, looksLikeCode(text), beginsCode(markdown, text):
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
		if punctuation[c]&joining != 0 || isUpper(c) && isLower(text[i-1]) || isLower(c) && i > 2 && isUpper(text[i-1]) && c != 's' {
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
