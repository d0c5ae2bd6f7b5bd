package list

import (
	"strings"
	"unicode/utf8"

	"changelens/model/markup"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/typeset"
)

const mostLines = 3

// excerpt is as much of a row's words as fit.
type excerpt struct {
	*typeset.Document
	hits []search.Hit
}

func (l *Pane) excerptOf(text Text) excerpt {
	marked := l.content.Marked
	words, hit := wayWithHit(text.Ways, marked)
	set := l.wrap(words, text)
	hits := marked.Hits(set.Text)
	if len(hits) == 0 && hit.End > 0 {
		set = l.wrap(leadingTo(words, hit.Start, len(set.Text)/4), text)
		hits = marked.Hits(set.Text)
	}
	return excerpt{set, hits}
}

func wayWithHit(ways []string, marked search.Query) (string, search.Hit) {
	for _, way := range ways {
		if hits := marked.Hits(way); len(hits) > 0 {
			return way, hits[0]
		}
	}
	return ways[0], search.Hit{}
}

// leadingTo keeps about so many bytes of the opening, and as many before an offset, and leaves out what is between.
func leadingTo(words string, offset, kept int) string {
	if offset <= 2*kept {
		return words
	}
	return strings.TrimRight(words[:breakBefore(words, kept)], " ") + " … " + words[breakBefore(words, offset-kept):]
}

// breakBefore gives the start of the word at an offset. In a long word it gives that of the letter.
func breakBefore(words string, offset int) int {
	const longWord = 16
	if start := strings.LastIndexByte(words[:offset], ' ') + 1; offset-start < longWord {
		return start
	}
	for offset > 0 && !utf8.RuneStart(words[offset]) {
		offset--
	}
	return offset
}

func (l *Pane) wrap(words string, of Text) *typeset.Document {
	spans := []markup.Span{{Text: words, Style: markup.Code}}
	if !of.Code {
		rest := strings.TrimPrefix(words, of.Title)
		title := markup.Span{Text: words[:len(words)-len(rest)], Style: markup.Bold}
		spans = append([]markup.Span{title}, SpansOf(rest, of.Markdown)...)
	}
	return l.theme.Clamp(spans, look.Body.Size, l.width-l.margin()-inset, mostLines)
}
