package markup

import (
	"strconv"
	"strings"

	"changelens/model/markup/ascii"
)

// Linkify makes links of bare web addresses, and of each #number that addressOf knows.
// It takes the address from links that may not be followed.
func Linkify(blocks []Block, addressOf func(number int) string) {
	for i, block := range blocks {
		Linkify(block.Children, addressOf)
		var spans []Span
		for _, span := range block.Spans {
			if !SafeURL(span.URL) {
				span.URL = ""
			}
			if span.URL != "" || span.Style&Code != 0 {
				spans = append(spans, span)
			} else {
				spans = appendLinked(spans, span, addressOf)
			}
		}
		blocks[i].Spans = spans
	}
}

func appendLinked(spans []Span, span Span, addressOf func(int) string) []Span {
	text := span.Text
	copied := 0
	for at := 0; at < len(text); at++ {
		if text[at] != 'h' && text[at] != '#' {
			continue
		}
		if at > 0 && (ascii.IsAlphanumeric(text[at-1]) || text[at-1] == '&') {
			continue
		}
		label, address := linkAt(text[at:], addressOf)
		if address == "" || IsOtherNumber(text, at) {
			continue
		}
		if at > copied {
			spans = append(spans, Span{Text: text[copied:at], Style: span.Style})
		}
		spans = append(spans, Span{Text: label, Style: span.Style, URL: address})
		copied = at + len(label)
		at = copied - 1
	}
	if copied < len(text) {
		spans = append(spans, Span{Text: text[copied:], Style: span.Style})
	}
	return spans
}

func linkAt(text string, addressOf func(int) string) (label, address string) {
	if strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://") {
		if end := strings.IndexAny(text, " \t\n<>\""); end >= 0 {
			text = text[:end]
		}
		text = strings.TrimRight(text, ".,;:!?']")
		if !strings.Contains(text, "(") {
			text = strings.TrimRight(text, ".,)")
		}
		return text, text
	}
	end := 1 + ascii.Span(text[1:], ascii.IsAlphanumeric)
	if number, err := strconv.Atoi(text[1:end]); text[0] == '#' && err == nil && text[1] != '0' {
		return text[:end], addressOf(number)
	}
	return "", ""
}
