package parse

import "strings"

const longestReleaseLine = 100

// promoteReleaseLines makes headings of lines such as "Version 1.2 (2 May 2024)" or "**1.2.3**".
func promoteReleaseLines(lines []line) {
	for i, l := range lines {
		if l.class != textLine && l.class != bulletLine || l.indent > 0 || len(l.text) > longestReleaseLine || l.text[0] == '|' {
			continue
		}
		heading, ok := releaseHeadingOf(l.body())
		sentence := strings.HasSuffix(l.text, ".") || heading.runsOn
		// A bullet with nothing under it is a note or a link in an index.
		below := trimBlank(lines[i+1 : min(len(lines), i+3)])
		introduces := l.class == textLine || heading.hasDate && heading.version.Places() > 0 && !heading.version.IsDate() || len(below) > 0 && below[0].indent > 0
		if ok && !sentence && introduces && (heading.name == "" || heading.hasDate) {
			lines[i] = line{text: l.body(), number: l.number, class: headingLine, level: 1}
		}
	}
}

// mayBeReleaseLine is a cheap test that passes a short line after a gap, with something like 1.2 near its start.
func mayBeReleaseLine(lines []line, at int) bool {
	text := lines[at].text
	if len(text) > longestReleaseLine || text == "" || text[0] == '|' || at > 0 && lines[at-1].class == textLine && text[0] != '#' {
		return false
	}
	for i := 1; i+1 < min(len(text), 40); i++ {
		if text[i] == '.' && isDigit(text[i-1]) && isDigit(text[i+1]) {
			return true
		}
	}
	return false
}
