package typeset

import (
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// isWestern reports whether a text has only Latin, Greek and Cyrillic letters and signs. Its lines break at spaces.
func isWestern(text string) bool {
	const afterCyrillic, firstSign, afterSigns = 0x530, 0x2010, 0x2c00
	for _, letter := range text {
		if letter >= afterCyrillic && (letter < firstSign || letter >= afterSigns) {
			return false
		}
	}
	return true
}

// breaksIn gives the offsets at which Unicode lets a line begin. It leaves out those between two ASCII letters,
// so that flags and paths stay whole, as they do in Western text.
func breaksIn(text string) []int {
	var lines segmenter.Segmenter
	lines.Init([]rune(text))
	var breaks []int
	for each := lines.LineIterator(); each.Next(); {
		at := each.Line().OffsetInBytes
		if at > 0 && at < len(text) && max(text[at-1], text[at]) >= utf8.RuneSelf {
			breaks = append(breaks, at)
		}
	}
	return breaks
}
