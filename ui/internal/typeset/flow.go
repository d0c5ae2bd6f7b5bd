package typeset

import (
	"strings"
	"unicode/utf8"

	"changelens/model/markup"
)

// codeMargin is the room at each end of inline code for its background.
const codeMargin = 3

// fragment is a space, a line break, or the part of a word that is in one span and has no place to break.
type fragment struct {
	text  string
	start int
	// span counts the paragraph's spans, and style is what they give their runs.
	span  int
	style *Run
	// before and after are margins.
	before, after float32
	// width includes the margins. It is set when the fragment's word is measured.
	width float32
	// breaks says that a line may begin with it, though no space goes before.
	breaks bool
}

func (f fragment) isGap() bool { return f.text == " " || f.text == "\n" }

// cut divides a fragment after so many bytes. Its margins stay at the outer ends.
func (f fragment) cut(length int) (head, tail fragment) {
	head = f
	head.text = f.text[:length]
	head.after = 0
	tail = f
	tail.text = f.text[length:]
	tail.start += length
	tail.before = 0
	return head, tail
}

func fontOf(style markup.Style, size float32) Font {
	if style&markup.Code != 0 {
		// Letters of one width look larger than others of their size.
		return Font{Size: size - 2, Mono: true}
	}
	return Font{Size: size, Bold: style&markup.Bold != 0, Italic: style&markup.Italic != 0}
}

// fragments adds the spans to the document's text, and cuts them where a line may end.
func (s *setter) fragments(spans []markup.Span, size float32, verbatim bool) []fragment {
	fragments := s.ruler.fragments[:0]
	start := s.text.Len()
	for i, span := range spans {
		font := fontOf(span.Style, size)
		style := &Run{Font: font, URL: span.URL, Code: font.Mono && !verbatim, Struck: span.Style&markup.Struck != 0}
		text := strings.ReplaceAll(span.Text, "\t", "    ")
		first := len(fragments)
		for text != "" {
			end := strings.IndexAny(text, " \n")
			if end < 0 {
				end = len(text)
			}
			end = max(end, 1)
			fragments = append(fragments, fragment{text: text[:end], start: s.text.Len(), span: i, style: style})
			s.text.WriteString(text[:end])
			text = text[end:]
		}
		if style.Code && len(fragments) > first {
			fragments[first].before = codeMargin
			fragments[len(fragments)-1].after = codeMargin
		}
	}
	s.ruler.fragments = fragments
	if text := s.text.String()[start:]; !isWestern(text) {
		return cutAtBreaks(fragments, start, breaksIn(text))
	}
	return fragments
}

// cutAtBreaks cuts the fragments of a paragraph at offsets from its start.
func cutAtBreaks(whole []fragment, start int, breaks []int) []fragment {
	cut := make([]fragment, 0, len(whole)+len(breaks))
	for _, f := range whole {
		for ; len(breaks) > 0 && start+breaks[0] < f.start+len(f.text); breaks = breaks[1:] {
			if length := start + breaks[0] - f.start; length > 0 {
				head, tail := f.cut(length)
				cut = append(cut, head)
				f = tail
			}
			f.breaks = true
		}
		cut = append(cut, f)
	}
	return cut
}

// line is the place where the next fragment goes.
type line struct {
	*setter
	in     column
	x      float32
	height float32
	// span is that of the line's last run, or -1.
	span int
}

func (l *line) next() {
	l.x = 0
	l.y += l.height
	l.span = -1
}

// flow wraps spans into lines. Verbatim text keeps the spaces that its lines begin with.
func (s *setter) flow(spans []markup.Span, in column, size float32, verbatim bool) {
	l := line{setter: s, in: in, height: lineHeight(size), span: -1}
	if verbatim {
		l.height = lineHeight(fontOf(markup.Code, size).Size)
	}
	firstRun := len(s.Runs)
	start := s.text.Len()
	for rest := s.fragments(spans, size, verbatim); len(rest) > 0; {
		count := 1
		switch first := rest[0]; first.text {
		case "\n":
			l.next()
		case " ":
			l.space(first, verbatim)
			for !verbatim && count < len(rest) && rest[count].text == " " { // several spaces are as wide as one
				count++
				l.span = -1
			}
		default:
			for count < len(rest) && !rest[count].isGap() && !rest[count].breaks {
				count++
			}
			l.word(rest[:count])
		}
		rest = rest[count:]
	}
	l.next()
	if text := s.text.String(); HasRightToLeft(text[start:]) {
		s.Runs = append(s.Runs[:firstRun], s.ruler.ordered(text, s.Runs[firstRun:], in, verbatim)...)
	}
}

func (l *line) widthOf(f fragment) float32 {
	return f.before + l.ruler.Width(f.text, f.style.Font) + f.after
}

// space ends a line that has no room for it.
func (l *line) space(f fragment, verbatim bool) {
	if width := l.widthOf(f); (l.x > 0 || verbatim) && l.x+width <= l.in.width {
		l.put(f, width)
	} else if l.x > 0 {
		l.x = l.in.width
		l.span = -1
	}
}

func (l *line) word(parts []fragment) {
	var width float32
	for i := range parts {
		parts[i].width = l.widthOf(parts[i])
		width += parts[i].width
	}
	overflows := l.x > 0 && l.x+width > l.in.width
	// A word that must be broken anyway may as well begin on this line.
	beginsHere := width > l.in.width && l.x <= l.in.width*0.7
	if overflows && !beginsHere {
		l.next()
	}
	for _, part := range parts {
		if l.x+part.width <= l.in.width {
			l.put(part, part.width)
		} else {
			l.putBroken(part)
		}
	}
}

// putBroken sets a fragment on as many lines as it needs.
func (l *line) putBroken(part fragment) {
	for {
		fits := l.ruler.Fit(part.text, part.style.Font, l.in.width-l.x-part.before-part.after+0.1)
		if fits == 0 && l.x == 0 {
			_, fits = utf8.DecodeRuneInString(part.text)
		}
		if fits == len(part.text) {
			l.put(part, l.widthOf(part))
			return
		}
		if joint := strings.LastIndexAny(part.text[:fits], "/-_.,="); joint > fits/2 {
			fits = joint + 1
		}
		if fits > 0 {
			head, tail := part.cut(fits)
			l.put(head, l.widthOf(head))
			part = tail
		}
		l.next()
	}
}

func (l *line) put(f fragment, width float32) {
	if l.span != f.span {
		run := *f.style
		run.Box = Box{X: l.in.left + l.x + f.before, Y: l.y, H: l.height}
		run.Start = f.start
		l.Runs = append(l.Runs, run)
		l.span = f.span
	}
	l.x += width
	run := &l.Runs[len(l.Runs)-1]
	run.End = f.start + len(f.text)
	run.W = l.in.left + l.x - f.after - run.X
}
