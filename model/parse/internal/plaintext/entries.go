package plaintext

import (
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// openEntry is an entry that the next lines may still belong to.
type openEntry struct {
	// indent is its bullet's, and content its text's.
	indent, content int32
	marked, colon   bool
	// bullet is its first byte.
	bullet byte
}

func (e openEntry) owns(l syntax.Line, style Style) bool {
	marked := syntax.StartsEntry(l.Text)
	switch {
	case e.marked:
		// A list may stand in line with the entry that announces it, if it has other bullets.
		announced := e.colon && marked && ascii.OneOf(e.bullet, "*+") && l.Text[0] == '-'
		return l.Indent > e.indent || announced && l.Indent == e.indent
	case marked && style != Paragraphs:
		return false
	case l.Indent > e.indent:
		return e.colon || e.indent > 0
	}
	return marked && e.colon && e.indent > 0 && l.Indent == e.indent
}

const noLabel = -1

type entryReader struct {
	*outline.Outline
	style Style
	open  []openEntry
	// labelIndent is that of a label whose entries are indented below it.
	labelIndent int32
	// labelled says that the last entry is one of a label's bullets.
	labelled bool
}

// AddEntries makes a bullet of each entry, and a heading of each label.
func AddEntries(o *outline.Outline, lines []syntax.Line, style Style) {
	r := entryReader{Outline: o, style: style, labelIndent: noLabel}
	for i := 0; i < len(lines); {
		switch l := lines[i]; {
		case l.IsText():
			i = r.addText(lines, i)
		case l.IsHeading():
			o.AddHeading(int(l.Level), syntax.Escaped(l.Text), l.Number)
			r = entryReader{Outline: o, style: style, labelIndent: noLabel}
			i++
		default:
			i++
		}
	}
}

// addText adds the label or the paragraph at lines[at], and gives its end.
func (r *entryReader) addText(lines []syntax.Line, at int) int {
	l := lines[at]
	for len(r.open) > 0 && (!r.open[len(r.open)-1].owns(l, r.style) || len(r.open) >= syntax.MaxNesting) {
		r.open = r.open[:len(r.open)-1]
	}
	if l.Indent <= r.labelIndent {
		r.EndLabel(l.Number)
		r.labelIndent = noLabel
	}
	if below, isLabel := labelAt(lines, at, r.style); isLabel && len(r.open) == 0 {
		r.AddLabel(syntax.Escaped(withoutBrackets(l.Text)), l.Number)
		if below.Indent > l.Indent {
			r.labelIndent = l.Indent
		}
		return at + 1
	}
	end := entryEnd(lines, at, r.style)
	r.addParagraph(lines[at:end])
	return end
}

func (r *entryReader) addParagraph(lines []syntax.Line) {
	l := lines[0]
	marker := syntax.TextMarkerWidth(l.Text)
	marked := syntax.StartsEntry(l.Text)
	isProse := !marked && len(r.open) == 0 && l.Indent == 0
	if isProse && r.labelled && r.style == Bulleted {
		r.EndLabel(l.Number)
	}
	belowLabel := len(r.Lines) > 0 && r.Lines[len(r.Lines)-1].Level == syntax.TextLabelLevel
	r.labelled = marked && (r.labelled || belowLabel)

	text := syntax.Unwrapped(l.Text[marker:], lines[1:])
	margin := outline.Nested * int32(len(r.open))
	switch {
	case marked || len(r.open) == 0:
		r.AddBullet(margin, syntax.Verbatim(text), l.Number)
		r.open = append(r.open, openEntry{
			indent:  l.Indent,
			content: l.Indent + int32(marker),
			marked:  marked,
			bullet:  l.Text[0],
			colon:   strings.HasSuffix(text, ":"),
		})
	case l.Indent >= r.open[len(r.open)-1].content+syntax.CodeIndent:
		r.AddCode(margin, lines)
	default:
		r.AddParagraph(margin, syntax.Verbatim(text), l.Number)
	}
}

// entryEnd gives the end of the wrapped lines that begin at lines[first].
func entryEnd(lines []syntax.Line, first int, style Style) int {
	start := lines[first]
	marked := syntax.StartsEntry(start.Text)
	if style == lineEach && !marked && isFilled(lines[first:]) {
		style = Paragraphs
	}
	for end := first + 1; end < len(lines); end++ {
		l := lines[end]
		if !l.IsText() {
			return end
		}
		hangs := l.Indent > start.Indent
		if syntax.StartsEntry(l.Text) && (!hangs || !goesOn(lines[end-1].Text, l.Text)) {
			return end
		}
		stepsOut := 0 < l.Indent && l.Indent < start.Indent
		leavesBullet := marked && (stepsOut || isShortLabel(l.Text))
		if !hangs && (style == lineEach || leavesBullet) {
			return end
		}
	}
	return len(lines)
}

// goesOn reports whether a sentence is wrapped before "1." or "#12:".
func goesOn(above, text string) bool {
	isNoBullet := ascii.IsWord(text[0]) && text[0] != 'o' || text[0] == '#'
	return isNoBullet && ascii.IsLetter(above[len(above)-1])
}
