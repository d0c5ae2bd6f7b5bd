package parse

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// rstFormat is reStructuredText, with Sphinx's roles and directives.
var rstFormat = format{
	detect: func(s sample) bool {
		if s.markdownHeadings {
			return false
		}
		return s.extension == ".rst" || s.extension == ".rest" || !s.namedMarkdown() && rstSigns().MatchString(s.head)
	},
	read: readRST,
}

var (
	rstSigns     = pattern("(?m)^\\.\\. (?:[\\w-]+::|_.+:)|[\\s(]:[a-z:]+:`|\\s``[^`'\n]+``")
	rstDirective = pattern(`^\.\. +([\w:-]+?) ?::(?: +(.*))?$`)
	tableBorder  = pattern(`^(?:=+(?: +=+)+|\+-[-+]+\+)$`)
)

// rstReader turns reStructuredText's blocks into a document's lines.
type rstReader struct {
	*document
	// adornments are the styles of title, in the order of their first use, which gives their levels.
	adornments []string
	// targets are the addresses of named links.
	targets map[string]string
	// inChangelog is set from the first ".. changelog::" on.
	inChangelog bool
	tooDeep     *LineError
}

func readRST(lines []line) (*document, error) {
	r := rstReader{document: newDocument(), targets: rstTargets(lines)}
	r.blocks(lines, 0, 0)
	if r.tooDeep != nil {
		return nil, r.tooDeep
	}
	return r.document, nil
}

// blocks adds the lines at the given margin, whatever their own indentation.
func (r *rstReader) blocks(lines []line, margin int32, depth int) {
	if depth > maxNesting && len(lines) > 0 {
		r.tooDeep = nestingError(lines[0])
	}
	for len(lines) > 0 && r.tooDeep == nil {
		lines = lines[r.block(lines, margin, depth):]
	}
}

// block adds the block at lines[0], and counts its lines.
func (r *rstReader) block(lines []line, margin int32, depth int) int {
	l := lines[0]
	if l.class == blankLine {
		return 1
	}
	if title, adornment, length := rstTitle(lines); length > 0 && depth == 0 {
		r.adornments = withItem(r.adornments, adornment)
		r.addHeading(slices.Index(r.adornments, adornment)+1+min(1, len(r.stated)), r.inline(title.text), title.number)
		return length
	}
	switch marker := markerOf(l.text); {
	case isAdornment(l.text):
		return 1
	case l.text == ".." || strings.HasPrefix(l.text, ".. "):
		end := indentedEnd(lines, 1, l.indent)
		if match := rstDirective().FindStringSubmatch(l.text); match != nil {
			r.directive(match[1], match[2], lines[:end], margin, depth+1)
		} else if l.text != ".." && !strings.HasPrefix(l.text, ".. [") {
			// Only its own lines: writers put labels and tools' marks above indented lists.
			return min(end, paragraphEnd(lines))
		}
		return end
	case (l.text[0] == '=' || l.text[0] == '+') && tableBorder().MatchString(l.text):
		return r.table(lines, margin)
	case marker > 0:
		return r.item(lines, marker, margin, depth+1)
	}
	end := paragraphEnd(lines)
	text, literal := cutLiteralMark(unwrapped(l.text, lines[1:end]))
	r.addParagraph(margin, withoutBlockMark(r.inline(text)), l.number)
	if literal {
		code := indentedEnd(lines, end, l.indent)
		r.addCode(margin, lines[end:code])
		return code
	}
	return end
}

func (r *rstReader) item(lines []line, marker uint8, margin int32, depth int) int {
	l, own := lines[0], paragraphEnd(lines)
	end := indentedEnd(lines, own, l.indent)
	text, literal := cutLiteralMark(unwrapped(l.text[marker:], lines[1:own]))
	if heading, ok := releaseRole(text); ok {
		r.addRelease(heading, l.number)
		return own
	}
	r.addBullet(margin, withoutBlockMark(r.inline(text)), l.number)
	if literal {
		code := indentedEnd(lines[:end], own, l.indent+int32(marker))
		r.addCode(margin+2, lines[own:code])
		own = code
	}
	r.blocks(lines[own:end], margin+2, depth)
	return end
}

// paragraphEnd counts the lines before a gap, a bullet, a directive or a title.
func paragraphEnd(lines []line) int {
	for end := 1; end < len(lines); end++ {
		l := lines[end]
		_, _, title := rstTitle(lines[end:])
		bullet := l.class != blankLine && markerOf(l.text) > 0 && (!isDigit(l.text[0]) || l.indent <= lines[0].indent && markerOf(lines[0].text) > 0)
		if l.class == blankLine || bullet || title > 0 || strings.HasPrefix(l.text, ".. ") {
			return end
		}
	}
	return len(lines)
}

// cutLiteralMark reads the "::" that announces code.
func cutLiteralMark(text string) (string, bool) {
	text, literal := strings.CutSuffix(text, "::")
	if literal && text != "" && !strings.HasSuffix(text, " ") {
		text += ":"
	}
	return strings.TrimSpace(text), literal
}

// rstTitle reads an underlined title, which may have a line above it too. Its length is zero if there is none.
func rstTitle(lines []line) (title line, adornment string, length int) {
	if len(lines) < 2 || lines[0].indent > 0 || lines[0].class == blankLine || lines[1].class == blankLine {
		return title, "", 0
	}
	if isAdornment(lines[0].text) {
		if len(lines) > 2 && isAdornment(lines[2].text) && lines[2].text[0] == lines[0].text[0] {
			return lines[1], lines[0].text[:2], 3
		}
		return title, "", 0
	}
	under := lines[1]
	fits := len(under.text) >= utf8.RuneCountInString(lines[0].text)
	if under.indent > 0 || !isAdornment(under.text) || !fits && (len(under.text) < 4 || markerOf(lines[0].text) > 0) {
		return title, "", 0
	}
	return lines[0], under.text[:1], 2
}

// table keeps a table as it is drawn, and counts its lines.
func (r *rstReader) table(lines []line, margin int32) int {
	end := 1
	for ; end < len(lines); end++ {
		if lines[end].class == blankLine && (lines[0].text[0] == '+' || end > 1 && tableBorder().MatchString(lines[end-1].text)) ||
			isAdornment(lines[end].text) {
			break
		}
	}
	rows := slices.Clone(lines[:end])
	for i := range rows {
		rows[i].text = withoutRoles(rows[i].text)
	}
	r.addCode(margin, rows)
	return end
}
