package parse

import (
	"slices"
	"strings"
)

// textFormat is any changelog with no markup: an entry a line, a paragraph, a bullet or a "#123:".
var textFormat = format{
	detect: func(s sample) bool { return !s.isMarkdown() },
	read:   func(lines []line) (*document, error) { return readText(lines, markTitles, styleOf) },
}

// readText reads plain text, given the way to mark its sections and to tell its style. Text in which no release is
// found is read as Markdown.
func readText(written []line, mark func([]line), style func([]line) textStyle) (*document, error) {
	lines := slices.Clone(written)
	mark(lines)
	starts, doubts := textReleases(lines)
	if len(starts) == 0 {
		return readMarkdown(written)
	}
	d := textDocument(lines, starts, style)
	d.doubts = doubts
	return d, nil
}

func always(style textStyle) func([]line) textStyle { return func([]line) textStyle { return style } }

// textDocument reads the entries of plain text whose releases are known.
func textDocument(lines []line, starts outline, style func([]line) textStyle) *document {
	for i := range starts {
		lines[i].class = headingLine
	}
	first := starts.first()
	lines = lines[:max(starts.last()+1, len(withoutFooter(lines)))]
	entryStyle := style(lines[first:])
	d := newDocument()
	d.plain = true
	d.addEntries(lines[:first], bulleted)
	for first < len(lines) {
		end := nextRelease(lines, starts, first)
		heading, entries := signedOff(starts[first], lines[first+1:end])
		d.addRelease(heading, lines[first].number)
		d.addEntries(entries, entryStyle)
		first = end
	}
	return d
}

// signedOff takes a release's date from a last line such as "— Berlin, 2024-03-05".
func signedOff(heading releaseHeading, lines []line) (releaseHeading, []line) {
	body := trimBlank(lines)
	if heading.hasDate || len(body) == 0 {
		return heading, lines
	}
	last := body[len(body)-1].text
	if !strings.HasPrefix(last, "— ") && !strings.HasPrefix(last, "-- ") {
		return heading, lines
	}
	found, dated := findDate(last)
	if !dated || found.end < len(last) || len(last) > longestLabel {
		return heading, lines
	}
	heading.date = found.day
	return heading, body[:len(body)-1]
}

// markTitles makes headings of underlined lines and of "== Title", and drops the rules.
func markTitles(lines []line) {
	var marks []byte
	for i, l := range lines {
		if l.class != textLine {
			continue
		}
		if isAdornment(l.text) || isRule(l.text) {
			lines[i] = line{number: l.number}
			continue
		}
		if label, framed := framedLabel(l.text); framed && i+1 < len(lines) && (lines[i+1].class == blankLine || startsEntry(lines[i+1].text)) {
			lines[i].class, lines[i].level, lines[i].text = headingLine, textLabelLevel, label
			continue
		}
		if title := strings.TrimLeft(l.text, "="); l.indent == 0 && title != l.text && strings.HasPrefix(title, " ") {
			lines[i].class, lines[i].level, lines[i].text = headingLine, uint8(min(len(l.text)-len(title)+1, textLabelLevel-1)), strings.Trim(title, " =")
			continue
		}
		if i+1 == len(lines) || !isAdornment(lines[i+1].text) || i > 0 && lines[i-1].class == textLine ||
			len(l.text) > longestUnderlined || markerOf(l.text) > 0 && !isDigit(l.text[0]) {
			continue
		}
		marks = withItem(marks, lines[i+1].text[0])
		lines[i].class, lines[i].level = headingLine, uint8(min(2+slices.Index(marks, lines[i+1].text[0]), textLabelLevel-1))
	}
}

// isAdornment reports whether a line is one mark repeated, as under a title.
func isAdornment(text string) bool {
	return len(text) >= 3 && strings.IndexByte("=-~^*+#\"'`_.", text[0]) >= 0 && strings.Trim(text, text[:1]) == "" && text != "..." && text != "```"
}

// dropTitle takes a title such as "Kiln 1.2 release notes" out of the releases that follow it.
func dropTitle(found outline) {
	if len(found) < 2 {
		return
	}
	first := found.first()
	for i, heading := range found {
		if heading.titling != (i == first) {
			return
		}
	}
	if !found[first].hasDate {
		delete(found, first)
	}
}
