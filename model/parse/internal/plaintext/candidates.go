package plaintext

import (
	"strings"
	"unicode"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// candidate is a line that could be a release's heading.
type candidate struct {
	headings.Release
	index int
	shape shape
	// afterGap says that no text stands just above it, and titled that it is underlined.
	afterGap, titled bool
	// introduces says that a gap, a bullet or indented text follows.
	introduces bool
	sentence   bool
	// wrapped says that it may be the end of the paragraph above.
	wrapped bool
	// serial says that its version is a lone number.
	serial bool
}

// shape is what the headings of one file have in common.
type shape struct {
	indent int32
	bullet byte
	// opening is the first word, unless that is the version.
	opening string
}

const (
	longestHeading = 140
	// shortLine is the length up to which a line is tried whatever it holds.
	shortLine = 32
	// centred is the indentation beyond which a line is a heading only if it is underlined or says "Version".
	centred = 8
	// sentenceWords is how many words after a version make a sentence.
	sentenceWords = 4
)

func candidatesIn(lines []syntax.Line) []candidate {
	var candidates []candidate
	for i, l := range lines {
		if l.IsBlank() || len(l.Text) > longestHeading {
			continue
		}
		c := candidate{index: i, titled: l.IsHeading(), afterGap: !syntax.FollowsText(lines, i)}
		c.shape.indent = l.Indent
		if l.Indent > centred && isCentredTitle(l.Text, c.afterGap) {
			c.titled = true
			c.afterGap = true
			c.shape.indent = centred
		}
		if !c.afterGap && isInTitleBlock(lines, i) {
			c.titled = true
			c.afterGap = true
		}
		if c.isPlacedAsHeading() && mayNameRelease(l.Text) && c.read(l.Text) {
			c.readSurroundings(lines)
			candidates = append(candidates, c)
		}
	}
	return candidates
}

func (c *candidate) isPlacedAsHeading() bool {
	return (c.afterGap || c.shape.indent <= 1) && (c.titled || c.shape.indent <= centred)
}

// read reports whether the text names a release.
func (c *candidate) read(text string) bool {
	if number, spaced := strings.CutPrefix(text, "v. "); spaced && ascii.LeadingDigits(number) != "" {
		text = number // no lettered item
	}
	marker := syntax.TextMarkerWidth(text)
	if marker > 0 && !ascii.IsDigit(text[0]) && !strings.HasSuffix(text, text[:1]) {
		c.shape.bullet = text[0]
		text = text[marker:]
	}
	text = strings.Trim(text, "*=-#~_ \t")
	var ok bool
	if c.Release, ok = headings.OfText(text); !ok && c.headsComing(text) {
		c.Release, ok = headings.Release{Version: model.Unreleased(), Bare: true}, true
	}
	if !ok {
		c.Release, ok = headings.OfSerial(text)
		c.serial = true
	}
	if !ok {
		return false
	}
	word := text[:strings.IndexFunc(text+" ", func(r rune) bool { return !unicode.IsLetter(r) })]
	if word = strings.ToLower(word); word != "v" {
		c.shape.opening = word
	}
	c.sentence = c.isSentence(text)
	return true
}

// headsComing accepts "Changes in the current version:".
func (c *candidate) headsComing(text string) bool {
	isHeading := c.shape.bullet == 0 && strings.HasPrefix(text, "Changes in ")
	return isHeading && headings.SaysComing(text)
}

func (c *candidate) isSentence(text string) bool {
	switch {
	case strings.HasSuffix(text, ","):
		return true
	case c.titled:
		return false
	case strings.HasSuffix(text, "."):
		return !c.HasDate || !c.afterGap
	case c.HasDate || c.shape.bullet != 0:
		return false
	case c.shape.opening == "in" || c.shape.opening == "for": // "In Kiln 2.0, lids will close by"
		_, words := c.Remark()
		return words >= sentenceWords
	}
	return false
}

func (c *candidate) readSurroundings(lines []syntax.Line) {
	if !c.afterGap {
		above := lines[c.index-1]
		c.wrapped = above.Indent <= c.shape.indent && !syntax.StartsEntry(above.Text)
	}
	if !syntax.PrecedesText(lines, c.index) {
		c.introduces = true
		return
	}
	below := lines[c.index+1]
	isSibling := c.shape.bullet != 0 && strings.HasPrefix(below.Text, lines[c.index].Text[:2])
	c.introduces = below.Indent > c.shape.indent || syntax.StartsEntry(below.Text) && !isSibling
}

// isClean reports whether nothing in or around the line speaks against a heading.
func (c *candidate) isClean() bool {
	switch {
	case c.RunsOn || c.sentence:
		return false
	case c.shape.bullet != 0:
		return c.HasDate || c.afterGap && c.introduces
	}
	return c.afterGap || c.introduces || c.HasDate
}

// isCentredTitle accepts "Version 1.2", and after a gap "Release notes for version 1.2".
func isCentredTitle(text string, afterGap bool) bool {
	if !headings.Announces(vocab.First(text)) {
		return false
	}
	spaces := strings.Count(text, " ")
	return spaces == 1 || afterGap && spaces < 5 && ascii.IsDigit(text[len(text)-1])
}

// isInTitleBlock accepts "Version 1.2" between the project's name and "Release Notes".
func isInTitleBlock(lines []syntax.Line, at int) bool {
	aboveTitle := at+1 < len(lines) && strings.EqualFold(lines[at+1].Text, "release notes")
	return aboveTitle && isCentredTitle(lines[at].Text, false)
}

// mayNameRelease is a cheap test that passes a short line, and one with a number among its first words.
func mayNameRelease(text string) bool {
	const reach = 64
	if len(text) <= shortLine {
		return true
	}
	before := byte(' ')
	for i := range min(len(text), reach) {
		isBlank := text[i] == '?' || text[i] == 'x' && strings.HasPrefix(text[i:], "x.")
		if ascii.IsDigit(text[i]) || isBlank {
			if !ascii.IsWord(before) && before != '#' || ascii.Lower(before) == 'v' {
				return true
			}
		}
		before = text[i]
	}
	return false
}
