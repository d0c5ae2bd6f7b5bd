package credits

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/vocab"
)

// tokenKind is what a piece of a credit is.
type tokenKind uint8

const (
	// wordToken is a word or a link that is none of the others.
	wordToken tokenKind = iota
	punctuationToken
	referenceToken
	authorToken
	commitToken
)

type token struct {
	kind       tokenKind
	start, end int
	// text is the word, the mark, the author's name or the commit's label.
	text string
	url  string
	pr   model.PR
	// worded is set for a link whose label is part of the sentence, such as [the fix](…/pull/9).
	worded bool
}

// isEnd reports whether the text has no more tokens.
func (t token) isEnd() bool { return t.start == t.end }

// isMark reports whether the token is one of these punctuation marks.
func (t token) isMark(marks string) bool {
	return t.kind == punctuationToken && ascii.OneOf(t.text[0], marks)
}

// next reads the token at or after text[at].
func (r *Reader) next(text string, at int) token {
	at += ascii.Span(text[at:], ascii.IsSpace)
	if at == len(text) {
		return token{start: at, end: at}
	}
	rest := text[at:]
	// Most tokens are words that a space ends, which can be nothing else.
	if word := ascii.Leading(rest, ascii.IsLetter); word != "" && strings.HasPrefix(rest[len(word):], " ") {
		return token{kind: wordToken, text: word, start: at, end: at + len(word)}
	}
	if label, address, length := r.linkAt(rest); length > 0 {
		t := r.linkToken(label, address)
		t.start, t.end = at, at+length
		return t
	}
	if pr, length := r.bareReference(rest); length > 0 && !markup.IsOtherNumber(text, at) {
		return token{kind: referenceToken, pr: pr, start: at, end: at + length}
	}
	if name, length := authorAt(rest); length > 0 {
		return token{kind: authorToken, text: name, start: at, end: at + length}
	}
	if rest[0] == '`' {
		length := strings.IndexByte(rest[1:], '`') + 2
		return token{kind: wordToken, start: at, end: at + length}
	}
	if word := ascii.Leading(rest, isInWord); word != "" {
		return token{kind: wordToken, text: word, start: at, end: at + len(word)}
	}
	return token{kind: punctuationToken, text: rest[:1], start: at, end: at + 1}
}

func isInWord(b byte) bool { return ascii.IsWord(b) || b >= utf8.RuneSelf || b == '&' }

// authorAt reads @name or @name[bot] at the start of the text, but not the package @scope/name.
func authorAt(text string) (name string, length int) {
	if text[0] != '@' {
		return "", 0
	}
	name = ascii.Leading(text[1:], ascii.IsName)
	length = len("@") + len(name)
	switch after := text[length:]; {
	case name == "" || strings.HasPrefix(after, "/"):
		return "", 0
	case strings.HasPrefix(after, "[bot]"):
		length += len("[bot]")
	}
	return name, length
}

// LongestLink bounds the search for the end of a link.
const LongestLink = 1024

// linkAt reads [label](address), [label][name] or [name] at the start of the text.
func (r *Reader) linkAt(text string) (label, address string, length int) {
	if text[0] != '[' {
		return "", "", 0
	}
	text = text[:min(len(text), LongestLink)]
	label, length = labelAt(text)
	if length == 0 {
		return "", "", 0
	}
	rest := text[length:]
	if closer := strings.IndexByte(rest, ')'); closer > 0 && rest[0] == '(' {
		return label, vocab.First(strings.TrimSpace(rest[1:closer])), length + closer + 1
	}
	if len(r.Definitions) == 0 {
		return "", "", 0
	}
	name := label
	if closer := strings.IndexByte(rest, ']'); closer > 0 && rest[0] == '[' {
		name = cmp.Or(rest[1:closer], label)
		length += closer + 1
	}
	if address, defined := r.Definitions[strings.ToLower(name)]; defined {
		return label, address, length
	}
	return "", "", 0
}

// labelAt reads the [label] at the start of the text. The only brackets that it may hold are those of "[bot]".
func labelAt(text string) (label string, length int) {
	end := strings.IndexByte(text, ']')
	if end < 0 {
		return "", 0
	}
	for _, bot := range [...]string{"[bot]]", `\[bot\]]`} {
		if name, isBot := strings.CutSuffix(text[1:min(len(text), end+2)], bot); isBot {
			label = name
			end++
		}
	}
	label = cmp.Or(label, text[1:end])
	if strings.Contains(label, "[") {
		return "", 0
	}
	return label, end + 1
}

func (r *Reader) linkToken(label, address string) token {
	label = strings.Trim(label, " \n`*\\")
	if pr, ok := r.ReferenceAt(address, label); ok {
		return token{kind: referenceToken, pr: pr, worded: !IsReferenceLabel(label)}
	}
	name, marked := strings.CutPrefix(label, "@")
	if name != "" && ascii.All(name, ascii.IsName) && (marked || isProfile(address, name)) {
		return token{kind: authorToken, text: name}
	}
	if strings.Contains(address, "/commit") && len(label) >= 6 && ascii.All(label, ascii.IsHex) {
		return token{kind: commitToken, text: label[:min(len(label), 7)], url: address}
	}
	return token{kind: wordToken}
}

func isProfile(address, name string) bool {
	address = strings.Replace(address, "/apps/", "/", 1)
	last := address[strings.LastIndexByte(address, '/')+1:]
	return strings.Count(address, "/") == 3 && strings.EqualFold(last, name)
}

var referenceLabels = vocab.SetOf("merge request, pull request, pr, mr, issue, gh")

// IsReferenceLabel reports whether a link's label is only a number or a stock word: #12, GH-12, "merge request".
// A label such as owner/name#12 says more than its number, and so stays in the text.
func IsReferenceLabel(label string) bool {
	oneWord := !strings.Contains(label, " ")
	if oneWord && (vocab.StartsWith(label, "#", "!") || strings.Contains(label, "://")) {
		return true
	}
	word := strings.TrimRight(label, "0123456789#!- ")
	return word == "" || referenceLabels[strings.ToLower(word)]
}
