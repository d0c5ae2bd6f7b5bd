package list

import (
	"strings"

	"changelens/model/markup"
)

// code is a piece of code in a note, with the words on its two sides.
// They tell it from a plain word that is spelled alike.
type code struct{ before, text, after string }

const (
	// sideLength is in bytes.
	sideLength = 10
	// longestRead is more of a note than a row shows.
	longestRead = 4000
)

func codeIn(markdown string) []code {
	markdown = markdown[:min(len(markdown), longestRead)]
	if !strings.Contains(markdown, "`") && !strings.Contains(markdown, "<code>") {
		return nil
	}
	var words []string
	var isCode []bool
	markup.EachSpan(markup.Parse(markdown), func(span markup.Span) {
		words = append(words, strings.Join(strings.Fields(span.Text), " "))
		isCode = append(isCode, span.Style&markup.Code != 0)
	})
	var found []code
	for i, text := range words {
		if !isCode[i] || text == "" {
			continue
		}
		piece := code{text: text}
		if i > 0 {
			piece.before = words[i-1][max(0, len(words[i-1])-sideLength):]
		}
		if i+1 < len(words) {
			piece.after = words[i+1][:min(sideLength, len(words[i+1]))]
		}
		found = append(found, piece)
	}
	return found
}

// find gives where the code stands in some words, from an offset on, or -1.
func (c code) find(words string, from int) int {
	for ; ; from++ {
		next := strings.Index(words[from:], c.text)
		if next < 0 {
			return -1
		}
		from += next
		before := strings.TrimRight(words[:from], " ")
		after := strings.TrimLeft(words[from+len(c.text):], " ")
		follows := c.before != "" && strings.HasSuffix(before, c.before)
		leads := strings.HasPrefix(after, c.after) && (c.after != "" || c.before == "")
		if follows || leads {
			return from
		}
	}
}

// SpansOf marks the code in plain words that were made from some Markdown, or from a part of it.
func SpansOf(words, markdown string) []markup.Span {
	var spans []markup.Span
	done := 0
	for _, piece := range codeIn(markdown) {
		if at := piece.find(words, done); at >= 0 {
			spans = append(spans, markup.Span{Text: words[done:at]}, markup.Span{Text: piece.text, Style: markup.Code})
			done = at + len(piece.text)
		}
	}
	return append(spans, markup.Span{Text: words[done:]})
}
