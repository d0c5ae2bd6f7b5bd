package typeset

import (
	"strings"
	"unicode/utf8"
)

// Excerpt gives one line of a text that fits a width and shows the bytes from start to end.
// It begins with an ellipsis if it had to be shifted for that.
func (r *Ruler) Excerpt(text string, start, end int, font Font, width float32) string {
	if cut := r.Cut(text, font, width); cut == text || end <= len(cut)-len(ellipsis) {
		return cut
	}
	// Words before the range are its context. They get more room where little text follows.
	after := text[start:]
	room := width*0.35 - r.Width(ellipsis, font)
	if r.Fit(after, font, width) == len(after) {
		room = max(room, width-r.Width(after, font)-r.Width(ellipsis, font)-1)
	}
	first := start
	for first > 0 {
		word := strings.LastIndexByte(text[max(0, first-2*longestPiece):first-1], ' ')
		if word < 0 && first > 2*longestPiece {
			break
		}
		word += max(0, first-2*longestPiece) + 1
		if room -= r.Width(text[word:first], font); room < 0 {
			break
		}
		first = word
	}
	if first == start { // the range is deep in a long word
		for range 12 {
			_, size := utf8.DecodeLastRuneInString(text[:first])
			first -= size
		}
	}
	if first == 0 {
		return r.Cut(text, font, width)
	}
	return ellipsis + r.Cut(text[first:], font, width-r.Width(ellipsis, font))
}

// Tail gives as much of a text's end as fits a width, after an ellipsis if any is lost.
func (r *Ruler) Tail(text string, font Font, width float32) string {
	if r.Width(text, font) <= width {
		return text
	}
	start := len(text)
	for width -= r.Width(ellipsis, font); start > 0; {
		_, size := utf8.DecodeLastRuneInString(text[:start])
		width -= r.Width(text[start-size:start], font)
		if width < 0 {
			break
		}
		start -= size
	}
	return ellipsis + text[start:]
}
