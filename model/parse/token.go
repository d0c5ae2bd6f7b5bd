package parse

import (
	"slices"
	"strconv"
	"strings"

	"changelens/model"
	"changelens/model/internal/colour"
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

// next reads the token at or after text[at]. At the end of the text it has no length.
func (l links) next(text string, at int) token {
	at += span(text[at:], isSpace)
	if at == len(text) {
		return token{start: at, end: at}
	}
	rest := text[at:]
	t := token{kind: punctuationToken, text: rest[:1], end: 1}
	if label, address, length := l.linkAt(rest); length > 0 {
		t = l.linkToken(label, address)
		t.end = length
	} else if pr, length := l.bareReference(rest); length > 0 && (rest[0] != '#' || !colour.At(text, at) && !followsStandard(text[:at])) {
		t = token{kind: referenceToken, pr: pr, end: length}
	} else if name := span(rest[1:], isNameByte); rest[0] == '@' && name > 0 && !strings.HasPrefix(rest[1+name:], "/") {
		t = token{kind: authorToken, text: rest[1 : 1+name], end: 1 + name}
		if strings.HasPrefix(rest[t.end:], "[bot]") {
			t.end += len("[bot]")
		}
	} else if rest[0] == '`' {
		t = token{end: min(len(rest), strings.IndexByte(rest[1:], '`')+2)}
	} else if word := span(rest, func(b byte) bool { return isWordByte(b) || b >= 0x80 || b == '&' }); word > 0 {
		t = token{text: rest[:word], end: word}
	}
	t.start, t.end = at, at+t.end
	return t
}

// standards are numbered with a # of their own, as in "PKCS #8".
var standards = [...]string{"PKCS ", "UAX ", "UTS ", "UTR "}

func followsStandard(before string) bool {
	return slices.ContainsFunc(standards[:], func(name string) bool { return strings.HasSuffix(before, name) })
}

const longestLink = 1024

// linkAt reads [label](address), [label][name] or [name] at the start of the text.
func (l links) linkAt(text string) (label, address string, length int) {
	if text[0] != '[' {
		return "", "", 0
	}
	text = text[:min(len(text), longestLink)]
	end := strings.IndexByte(text, ']')
	if end < 0 {
		return "", "", 0
	}
	for _, bot := range [...]string{"[bot]]", `\[bot\]]`} {
		if strings.HasSuffix(text[:min(len(text), end+2)], bot) {
			label, end = text[1:end+2-len(bot)], end+1
		}
	}
	if label == "" {
		label = text[1:end]
	}
	if strings.Contains(label, "[") {
		return "", "", 0
	}
	rest, name := text[end+1:], label
	if closer := strings.IndexByte(rest, ')'); closer > 0 && rest[0] == '(' {
		address, _, _ = strings.Cut(strings.TrimSpace(rest[1:closer]), " ")
		return label, address, end + closer + 2
	}
	if len(l.definitions) == 0 {
		return "", "", 0
	}
	if closer := strings.IndexByte(rest, ']'); closer > 0 && rest[0] == '[' {
		if end += closer + 1; closer > 1 {
			name = rest[1:closer]
		}
	}
	if address, defined := l.definitions[strings.ToLower(name)]; defined {
		return label, address, end + 1
	}
	return "", "", 0
}

func (l links) linkToken(label, address string) token {
	label = strings.Trim(label, " \n`*\\")
	if pr, ok := l.referenceAt(address, label); ok {
		return token{kind: referenceToken, pr: pr, worded: !isReferenceLabel(label)}
	}
	if name, marked := strings.CutPrefix(label, "@"); name != "" && span(name, isNameByte) == len(name) && (marked || isProfile(address, name)) {
		return token{kind: authorToken, text: name}
	}
	if strings.Contains(address, "/commit") && len(label) >= 6 && span(label, isHex) == len(label) {
		return token{kind: commitToken, text: label[:min(len(label), 7)], url: address}
	}
	return token{}
}

func isProfile(address, name string) bool {
	address = strings.Replace(address, "/apps/", "/", 1)
	return strings.Count(address, "/") == 3 && strings.EqualFold(address[strings.LastIndexByte(address, '/')+1:], name)
}

func isHex(b byte) bool { return isDigit(b) || 'a' <= b && b <= 'f' }

var referenceLabels = setOf("merge request, pull request, pr, mr, issue, gh")

// isReferenceLabel reports whether a link's label is only a number or a stock word: #12, GH-12, PR 12, "merge request".
// A label such as owner/name#12 says more than its number, and so stays in the text.
func isReferenceLabel(label string) bool {
	if label != "" && (label[0] == '#' || label[0] == '!') && !strings.Contains(label, " ") {
		return true
	}
	word := strings.TrimRight(label, "0123456789#!- ")
	return word == "" || referenceLabels[strings.ToLower(word)] || strings.Contains(label, "://") && !strings.Contains(label, " ")
}

const maxNumberDigits = 9

func numberOf(digits string) (int, bool) {
	number, err := strconv.Atoi(digits)
	return number, err == nil && number > 0 && len(digits) <= maxNumberDigits && digits[0] != '0'
}
