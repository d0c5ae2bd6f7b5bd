package parse

import "strings"

// textStyle is how a file with no markup sets its entries apart.
type textStyle uint8

const (
	// bulleted entries may have prose between them.
	bulleted textStyle = iota
	// paragraphs are entries, and own the lists that they introduce.
	paragraphs
	// lineEach has no wrapped lines but indented ones.
	lineEach
)

// styleOf judges by the bullets, and by whether lines end where the next word would not have fitted.
func styleOf(lines []line) textStyle {
	const narrowestWrap, widestWrap = 64, 100
	var bullets, starts, wrapped, broken int
	for i := 1; i < len(lines); i++ {
		l, above := lines[i], lines[i-1]
		switch {
		case l.class != textLine:
		case startsEntry(l.text):
			bullets++
		case above.class != textLine:
			starts++
		case above.indent > l.indent && l.indent > 0: // the end of a hanging indentation
			broken++
		case above.indent == l.indent && !startsEntry(above.text):
			width := int(above.indent) + len(above.text)
			word, _, _ := strings.Cut(l.text, " ")
			if width+1+len(word) <= narrowestWrap || width > widestWrap || strings.HasSuffix(word, ":") {
				broken++
			} else if !strings.HasSuffix(above.text, ".") {
				wrapped++
			}
		}
	}
	switch {
	case broken > wrapped && 2*broken > bullets:
		return lineEach
	case starts > 2*bullets:
		return paragraphs
	}
	return bulleted
}

// textMarkerOf also knows the bullets "*)", "**", "o" and "a.".
func textMarkerOf(text string) int {
	if width := markerOf(text); width > 0 {
		return int(width)
	}
	mark, body, _ := strings.Cut(strings.Replace(text[:min(len(text), 8)], "\t", " ", 1), " ")
	lettered := len(mark) > 1 && strings.Count(mark, mark[:1]) == len(mark)-1 && 'a' <= mark[0] && mark[0] <= 'z' && strings.IndexByte(".)", mark[len(mark)-1]) >= 0
	if body == "" || !lettered && !textBullets[mark] {
		return 0
	}
	return len(mark) + span(text[len(mark):], isSpace)
}

var (
	textBullets = setOf("*), **, ***, o, ., --, ·, ●")
	ticketStart = pattern(`^#\d+(?:[,/] ?#\d+)*:`)
)

func startsEntry(text string) bool {
	return textMarkerOf(text) > 0 || strings.HasPrefix(text, "#") && ticketStart().MatchString(text)
}

// openEntry is an entry that the next lines may still belong to.
type openEntry struct {
	indent, content int32
	marked, colon   bool
}

func (e openEntry) owns(l line, style textStyle) bool {
	marked := startsEntry(l.text)
	switch {
	case e.marked:
		return l.indent > e.indent
	case marked && style != paragraphs:
		return false
	case l.indent > e.indent:
		return e.colon || e.indent > 0
	}
	return marked && e.colon && e.indent > 0 && l.indent == e.indent
}

// addEntries makes a bullet of each entry in plain text, and a heading of each label.
func (d *document) addEntries(lines []line, style textStyle) {
	var open []openEntry
	labelIndent := int32(-1) // of a label whose entries are indented below it
	labelled := false
	for i := 0; i < len(lines); {
		l := lines[i]
		if l.class != textLine {
			if l.class == headingLine {
				d.addHeading(int(l.level), escaped(l.text, "*"), l.number)
				open, labelIndent, labelled = nil, -1, false
			}
			i++
			continue
		}
		for len(open) > 0 && (!open[len(open)-1].owns(l, style) || len(open) >= maxNesting) {
			open = open[:len(open)-1]
		}
		if l.indent <= labelIndent {
			d.addHeading(textLabelLevel, "", l.number)
			labelIndent = -1
		}
		if below, isLabel := textLabelAt(lines, i, style); isLabel && len(open) == 0 {
			d.addHeading(textLabelLevel, escaped(l.text, "*"), l.number)
			if below.indent > l.indent {
				labelIndent = l.indent
			}
			i++
			continue
		}
		end, marker, margin := entryEnd(lines, i, style), textMarkerOf(l.text), 2*int32(len(open))
		text := unwrapped(l.text[marker:], lines[i+1:end])
		marked := startsEntry(l.text)
		if labelled && !marked && len(open) == 0 && l.indent == 0 && style == bulleted {
			// Prose after a label's bullets is past that label.
			d.addHeading(textLabelLevel, "", l.number)
		}
		labelled = marked && (labelled || len(d.lines) > 0 && d.lines[len(d.lines)-1].level == textLabelLevel)
		switch {
		case marked || len(open) == 0:
			d.addBullet(margin, verbatim(text), l.number)
			open = append(open, openEntry{l.indent, l.indent + int32(marker), marked, strings.HasSuffix(text, ":")})
		case l.indent >= open[len(open)-1].content+4:
			d.addCode(margin, lines[i:end])
		default:
			d.addParagraph(margin, verbatim(text), l.number)
		}
		i = end
	}
}

// entryEnd gives the end of the wrapped lines that begin at lines[first].
func entryEnd(lines []line, first int, style textStyle) int {
	start := lines[first]
	marked := startsEntry(start.text)
	if style == lineEach && !marked && isFilled(lines[first:]) {
		style = paragraphs
	}
	for end := first + 1; end < len(lines); end++ {
		l, above := lines[end], lines[end-1].text
		if l.class != textLine {
			return end
		}
		// A wrapped sentence may go on with "1." or "#12:".
		midSentence := l.indent > start.indent && (isWordByte(l.text[0]) && l.text[0] != 'o' || l.text[0] == '#') && isLetter(above[len(above)-1])
		if startsEntry(l.text) && !midSentence {
			return end
		}
		if l.indent <= start.indent && (style == lineEach || marked && (l.indent < start.indent && l.indent > 0 || isShortLabel(l.text))) {
			return end
		}
	}
	return len(lines)
}

// isFilled reports whether a paragraph at the margin is prose, each line as full as it could be and the last a sentence's end.
func isFilled(lines []line) bool {
	const narrowest, widest, longest = 60, 80, 30
	for i, l := range lines[:min(len(lines), longest)] {
		if word, _, _ := strings.Cut(l.text, " "); strings.HasSuffix(word, ":") || i > 0 && word != strings.ToLower(word) {
			break
		}
		if i+1 == len(lines) || lines[i+1].class != textLine {
			return i > 0 && strings.HasSuffix(l.text, ".")
		}
		if l.indent > 0 || len(l.text) < narrowest || len(l.text) > widest || strings.HasSuffix(l.text, ".") {
			break
		}
	}
	return false
}
