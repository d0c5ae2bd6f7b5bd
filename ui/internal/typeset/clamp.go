package typeset

import (
	"strings"
	"unicode/utf8"

	"changelens/model/markup"
)

// trailing is what an ellipsis takes the place of.
const trailing = " ,;:.…"

// Clamp sets a paragraph in no more than some lines. If text is lost, what is left ends with an ellipsis.
func (r *Ruler) Clamp(spans []markup.Span, size, width float32, lines int) *Document {
	height := float32(lines) * lineHeight(size)
	lay := func(spans []markup.Span) *Document { return r.Lay([]markup.Block{{Spans: spans}}, size, width) }
	d := lay(r.within(spans, size, float32(lines+1)*max(width, narrowest)))
	if d.Height <= height {
		return d
	}
	for kept := strings.TrimRight(d.Text[:d.endAbove(height)], trailing); ; kept = withoutLastWord(kept) {
		d = lay(append(firstBytes(spans, len(kept)), markup.Span{Text: ellipsis}))
		if d.Height <= height || kept == "" {
			return d
		}
	}
}

// within gives as much of the spans as one line of some length would hold.
func (r *Ruler) within(spans []markup.Span, size, length float32) []markup.Span {
	before := 0
	for i, span := range spans {
		font := fontOf(span.Style, size)
		if fits := r.Fit(span.Text, font, length); fits < len(span.Text) {
			return firstBytes(spans, before+fits)
		}
		if i < len(spans)-1 {
			length -= r.Width(span.Text, font)
		}
		before += len(span.Text)
	}
	return spans
}

func firstBytes(spans []markup.Span, count int) []markup.Span {
	var first []markup.Span
	for _, span := range spans {
		if count <= 0 {
			break
		}
		span.Text = span.Text[:min(count, len(span.Text))]
		count -= len(span.Text)
		first = append(first, span)
	}
	return first
}

// endAbove gives where the text ends that lies above a height.
func (d *Document) endAbove(height float32) (end int) {
	for _, run := range d.Runs {
		if run.Y < height {
			end = max(end, run.End)
		}
	}
	return end
}

// withoutLastWord takes only two letters from a long word, or from a script that has no spaces.
func withoutLastWord(text string) string {
	const longWord = 16
	if space := strings.LastIndexByte(text, ' '); space >= 0 && len(text)-space <= longWord {
		return strings.TrimRight(text[:space], trailing)
	}
	for range 2 {
		_, size := utf8.DecodeLastRuneInString(text)
		text = text[:len(text)-size]
	}
	return text
}
