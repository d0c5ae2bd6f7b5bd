package markup

import (
	"strings"

	"changelens/model/markup/ascii"
)

// Plain gives the same as Text(Parse(markdown)), much faster for the usual note:
// paragraphs and bullets with no markup but code, plain links and stressed words.
func Plain(markdown string) string {
	if text, ok := simplePlain(withoutBoldScope(markdown)); ok {
		return text
	}
	if text, ok := simpleBlocks(markdown); ok {
		return text
	}
	return Text(Parse(markdown))
}

// withoutBoldScope takes the stars from "**parser:** text", with which release tools begin most notes.
func withoutBoldScope(markdown string) string {
	rest, isBold := strings.CutPrefix(markdown, "**")
	if !isBold {
		return markdown
	}
	scope, text, found := strings.Cut(rest, ":** ")
	if !found || scope == "" || !ascii.IsLetter(scope[0]) || hasMark(scope) {
		return markdown
	}
	return scope + ": " + text
}

// marks are the bytes that may begin markup, or that Printable must see.
var marks = func() (set [256]bool) {
	for b := range byte(' ') {
		set[b] = true
	}
	for _, b := range []byte("`[]*_~\\<&\x7f") {
		set[b] = true
	}
	return set
}()

func simplePlain(markdown string) (string, bool) {
	if !startsParagraph(markdown) {
		return "", false
	}
	var out strings.Builder
	copied := 0
	// Past the last "](" or "]:", a bracket opens nothing.
	lastLink := lastLinkIn(markdown)
	for i := 0; i < len(markdown); {
		if !marks[markdown[i]] || markdown[i] == '[' && i > lastLink {
			i++
			continue
		}
		text, length := simpleMarkup(markdown, i)
		if length == 0 {
			return "", false
		}
		if text != markdown[i:i+length] {
			if copied == 0 {
				out.Grow(len(markdown))
			}
			out.WriteString(markdown[copied:i])
			out.WriteString(text)
			copied = i + length
		}
		i += length
	}
	if copied > 0 {
		out.WriteString(markdown[copied:])
		markdown = out.String()
	}
	return strings.TrimSpace(Printable(markdown)), true
}

func lastLinkIn(markdown string) int {
	last := -1
	for at := 0; ; {
		next := strings.IndexByte(markdown[at:], ']')
		if next < 0 {
			return last
		}
		at += next + 1
		if at < len(markdown) && (markdown[at] == '(' || markdown[at] == ':') {
			last = at - 1
		}
	}
}

// startsParagraph passes no line that could begin another block, or be the line below a table's head.
func startsParagraph(line string) bool {
	if line == "" {
		return false
	}
	switch line[0] {
	case '(', '[', '\'', '"', '/':
		return true
	case '`':
		return !strings.HasPrefix(line, "``")
	case '-', '*':
		return len(line) > 2 && line[1] == line[0] && ascii.IsLetter(line[2])
	}
	return ascii.IsLetter(line[0])
}

// simpleMarkup gives the text and the length of the markup at markdown[at], or no length if it is not simple.
func simpleMarkup(markdown string, at int) (text string, length int) {
	rest := markdown[at+1:]
	switch markdown[at] {
	case '`':
		return simpleCode(rest)
	case '[':
		return simpleLink(markdown, at)
	case '\n':
		if markdown[at-1] != ' ' && startsParagraph(rest) {
			return " ", 1
		}
	case '_':
		if ascii.IsAlphanumeric(markdown[at-1]) && rest != "" && ascii.IsAlphanumeric(rest[0]) {
			return "_", 1
		}
	case '*':
		if at == 0 || markdown[at-1] == ' ' {
			return stressedWords(markdown[at:])
		}
	case '<':
		name, _, closed := strings.Cut(rest[:min(len(rest), longestPlaceholder)], ">")
		if strings.HasPrefix(rest, " ") || closed && isPlaceholder(name) {
			return "<", 1
		}
	case '&':
		if strings.HasPrefix(rest, " ") {
			return "&", 1
		}
	case ']':
		if !strings.HasPrefix(rest, "(") && !strings.HasPrefix(rest, ":") {
			return "]", 1
		}
	}
	return "", 0
}

// simpleCode reads what follows an opening backtick.
func simpleCode(rest string) (code string, length int) {
	code, after, closed := strings.Cut(rest, "`")
	if !closed || strings.HasPrefix(after, "`") {
		return "", 0
	}
	if code == "" || code[0] == ' ' || strings.ContainsAny(code, "\n\r\x00") {
		return "", 0
	}
	return code, len(code) + 2
}

// simpleLink reads "[label](http…)", or words in brackets that are no link.
func simpleLink(markdown string, at int) (text string, length int) {
	label, after, _ := strings.Cut(markdown[at+1:], "]")
	if strings.HasPrefix(after, " ") && !hasMark(label) {
		return markdown[at : at+len(label)+2], len(label) + 2
	}
	address, _, closed := strings.Cut(after, ")")
	isImage := strings.HasSuffix(markdown[:at], "!")
	if !closed || isImage || label == "" || hasMark(label) {
		return "", 0
	}
	if !strings.HasPrefix(address, "(http") || strings.ContainsAny(address[1:], "( \t\n\r\\<`\v\f") {
		return "", 0
	}
	return label, len(label) + len(address) + 3
}

// stressedWords reads *words* or **words** at the start of the text.
func stressedWords(text string) (words string, length int) {
	stars := "*"
	if strings.HasPrefix(text, "**") {
		stars = "**"
	}
	words, after, closed := strings.Cut(text[len(stars):], stars)
	if !closed || words == "" || strings.HasPrefix(after, "*") {
		return "", 0
	}
	if hasMark(words) || !ascii.IsAlphanumeric(words[0]) || !ascii.IsAlphanumeric(words[len(words)-1]) {
		return "", 0
	}
	return words, len(words) + 2*len(stars)
}

const longestPlaceholder = 40

// isPlaceholder reports whether <name> is only a word.
func isPlaceholder(name string) bool {
	for i := range len(name) {
		if !ascii.IsAlphanumeric(name[i]) && name[i] != '-' {
			return false
		}
	}
	_, isTag := tags[name]
	return !isTag
}

func hasMark(text string) bool {
	for i := range len(text) {
		if marks[text[i]] {
			return true
		}
	}
	return false
}
