package parse

import (
	"strings"
	"unicode"
)

// candidate is a line of plain text that could be a release's heading.
type candidate struct {
	index   int
	heading releaseHeading
	shape   shape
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
	longestTextHeading = 140
	// shortLine is the length up to which a line is tried whatever it holds.
	shortLine = 32
	// centred is the indentation beyond which a line is a heading only if it is underlined or says "Version".
	centred = 8
	// sentenceWordCount is how many words after a version make a sentence.
	sentenceWordCount = 4
)

// textReleases picks the lines that start releases. Plain text has no marks for them, so the commonest shape of
// line decides, and other shapes count only where they could be nothing else.
func textReleases(lines []line) (outline, []doubt) {
	candidates := candidatesIn(lines)
	usual, byDay, ok := usualShape(candidates)
	if !ok {
		return nil, nil
	}
	names := usualNames(candidates, usual)
	found := outline{}
	var doubts []doubt
	for _, c := range candidates {
		version := c.heading.version
		switch {
		case version.Places() == 0:
			if len(found) == 0 && c.afterGap && c.shape.indent <= usual.indent {
				found[c.index] = c.heading
			}
		case version.IsDate() != byDay, c.serial && (c.shape != usual || !c.clean()):
		case c.startsRelease(usual, names[c.heading.name]):
			found[c.index] = c.heading
		case c.clean() && c.afterGap && c.heading.hasDate && c.shape.bullet == 0 && names[c.heading.name]:
			doubts = append(doubts, doubt{lines[c.index].number, missedHeading, version})
		case c.heading.bare && c.clean() && c.shape.bullet == 0 && strings.HasPrefix(lines[c.index].text, "["):
			// "[1.2]" between entries is at least no part of the one above it.
			lines[c.index].class, lines[c.index].level = headingLine, textLabelLevel
		}
	}
	dropTitle(found)
	return found, doubts
}

// usualNames gives the names before the versions. In a long file, one that stands only once is another product's.
func usualNames(candidates []candidate, usual shape) map[string]bool {
	const longFile = 10
	uses, total := map[string]int{}, 0
	for _, c := range candidates {
		if c.shape == usual && c.clean() {
			uses[c.heading.name]++
			total++
		}
	}
	names := map[string]bool{"": true}
	for name, count := range uses {
		names[name] = names[name] || count > 1 || total < longFile
	}
	return names
}

func (c candidate) clean() bool {
	switch {
	case c.heading.runsOn || c.sentence:
		return false
	case c.shape.bullet != 0:
		return c.heading.hasDate || c.afterGap && c.introduces
	}
	return c.afterGap || c.introduces || c.heading.hasDate
}

func (c candidate) startsRelease(usual shape, usualName bool) bool {
	switch {
	case c.shape == usual:
		return c.clean() && (usualName || c.heading.hasDate || c.titled) || usualName && (c.afterGap && c.introduces || c.heading.bare && !c.sentence || c.afterGap && c.heading.hasDate)
	case !c.clean():
		return false
	case c.shape.bullet != 0 && c.shape.bullet != usual.bullet:
		return c.shape.indent == 0 && c.afterGap && c.heading.hasDate && stockWords[c.shape.opening]
	case c.heading.hasDate:
		return c.shape.indent <= usual.indent+2 && (c.afterGap || c.shape.indent <= usual.indent && usualName) || c.titled
	}
	announced := announces(c.shape.opening) && c.heading.bare && c.afterGap && c.introduces && c.shape.indent <= usual.indent+2
	return usualName && (c.titled || announced || c.shape.indent <= usual.indent && (c.afterGap || c.heading.bare && !c.wrapped)) && c.heading.version.Places() > 1
}

// usualShape weighs the shapes. Days alone count only in a file with too few versions to be its headings.
func usualShape(candidates []candidate) (usual shape, byDay, ok bool) {
	const enough = 4
	type tally struct {
		shape shape
		byDay bool
	}
	weights, serials := map[tally]int{}, map[tally]int{}
	var best tally
	for _, c := range candidates {
		key := tally{c.shape, c.heading.version.IsDate()}
		switch unnamed := c.heading.name == ""; {
		case c.heading.version.Places() == 0:
		case key.byDay:
			weights[key] += 2
		case c.serial && (!c.clean() || !c.titled && !c.heading.hasDate && !stockWords[c.shape.opening]):
		case c.serial:
			serials[key]++
			weights[key] += 2 * enough * min(1, serials[key]/serialRun)
		case c.clean() && (c.heading.hasDate || c.titled):
			weights[key] += 4 * enough
		case c.clean() && (unnamed && c.shape.indent < 4 || stockWords[c.shape.opening] && c.afterGap):
			weights[key] += 2 * enough
		case c.shape.indent == 0 && c.afterGap && (unnamed || c.clean()):
			weights[key] += enough / 2
		}
		if weights[key] > weights[best] {
			best = key
		}
	}
	return best.shape, best.byDay, weights[best] >= enough || best.byDay
}

func candidatesIn(lines []line) []candidate {
	var candidates []candidate
	for i, l := range lines {
		if l.class == blankLine || len(l.text) > longestTextHeading {
			continue
		}
		c := candidate{index: i, titled: l.class == headingLine, afterGap: i == 0 || lines[i-1].class != textLine}
		if first, _, _ := strings.Cut(l.text, " "); l.indent > centred && announces(first) && isCentredTitle(l.text, c.afterGap) {
			c.titled, c.afterGap, l.indent = true, true, centred
		}
		if !c.afterGap && l.indent > 1 || !c.titled && l.indent > centred || len(l.text) > shortLine && !mayNameRelease(l.text) {
			continue
		}
		text := l.text
		if marker := textMarkerOf(text); marker > 0 && !isDigit(text[0]) && !strings.HasSuffix(text, text[:1]) {
			c.shape.bullet, text = text[0], text[marker:]
		}
		text = strings.Trim(text, "*=-#~_ \t")
		heading, ok := releaseHeadingOfText(text)
		if !ok {
			heading, ok = serialHeadingOf(text)
			c.serial = true
		}
		if !ok {
			continue
		}
		c.heading, c.shape.indent = heading, l.indent
		c.sentence = strings.HasSuffix(text, ",") || strings.HasSuffix(text, ".") && (!heading.hasDate || !c.afterGap) && !c.titled
		if word := strings.ToLower(text[:strings.IndexFunc(text+" ", func(r rune) bool { return !unicode.IsLetter(r) })]); word != "v" {
			c.shape.opening = word
		}
		if _, words := remarkIn(heading.rest); words >= sentenceWordCount && !heading.hasDate && !c.titled && c.shape.bullet == 0 {
			c.sentence = c.sentence || c.shape.opening == "in" || c.shape.opening == "for" // "In Kiln 2.0, lids will close by"
		}
		c.wrapped = !c.afterGap && lines[i-1].indent <= l.indent && !startsEntry(lines[i-1].text)
		c.introduces = i+1 == len(lines) || lines[i+1].class != textLine || lines[i+1].indent > l.indent ||
			startsEntry(lines[i+1].text) && (c.shape.bullet == 0 || !strings.HasPrefix(lines[i+1].text, l.text[:2]))
		candidates = append(candidates, c)
	}
	return candidates
}

// isCentredTitle accepts "Version 1.2", and after a gap "Release notes for version 1.2".
func isCentredTitle(text string, afterGap bool) bool {
	spaces := strings.Count(text, " ")
	return spaces == 1 || afterGap && spaces < 5 && isDigit(text[len(text)-1])
}

// mayNameRelease is a cheap test that passes a line with a number among its first words.
func mayNameRelease(text string) bool {
	const reach = 64
	for i := range min(len(text), reach) {
		if (isDigit(text[i]) || text[i] == '?') && (i == 0 || !isWordByte(text[i-1]) && text[i-1] != '#' || text[i-1]|0x20 == 'v') {
			return true
		}
	}
	return false
}
