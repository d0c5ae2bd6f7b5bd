package markup

import (
	"bytes"
	"slices"
	"strings"
)

// seenTags has the tags that a text opens ("b") and closes ("/b"). It is filled when first asked.
type seenTags map[string]bool

func (seen seenTags) has(source []byte, name string) bool {
	if len(seen) == 0 {
		seen[""] = true
		for _, rest, found := bytes.Cut(source, []byte("<")); found; _, rest, found = bytes.Cut(rest, []byte("<")) {
			start := rest[:min(len(rest), len("/blockquote>"))]
			seen[string(start[:max(0, bytes.IndexAny(start, " \t\n>"))])] = true
		}
	}
	return seen[name]
}

// namingWords follow a tag that is the subject of a sentence.
var namingWords = strings.Fields("tag tags element elements handling support rendering parsing")

// spokenOf reports whether the tag at source[start:end] is a word of a sentence: "sorting in <table> rows".
func (in *inliner) spokenOf(name string, start, end int) bool {
	raw := string(in.source[start:end])
	before := bytes.TrimRight(in.source[:start], " ")
	after := bytes.TrimLeft(in.source[end:], " ")
	wordsBefore := len(before) > 0 && before[len(before)-1] != '\n' && before[len(before)-1] != '>'
	wordsAfter := len(after) > 0 && after[0] != '\n' && after[0] != '<'
	spacedBefore := len(before) < start
	spacedAfter := len(after) < len(in.source)-end
	switch {
	case raw[1] == '/':
		return wordsBefore && wordsAfter && spacedBefore && !in.seen.has(in.source, name)
	case name == "img":
		return !strings.Contains(raw, " src=")
	case name == "br" || name == "hr":
		next, _, _ := strings.Cut(string(after[:min(len(after), 12)]), " ")
		return spacedAfter && slices.Contains(namingWords, strings.TrimRight(next, ".,\n"))
	case in.seen.has(in.source, "/"+name):
		return false
	case wordsBefore:
		return spacedBefore || before[len(before)-1] == '/' || before[len(before)-1] == '('
	}
	// HTML lets these stand open at the start of their text.
	mayStayOpen := name == "p" || name == "li" || name == "td" || name == "th"
	return wordsAfter && spacedAfter && !mayStayOpen
}
