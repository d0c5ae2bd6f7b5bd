package parse

import "strings"

var (
	olderNotes = pattern(`(?i)\b(?:older|earlier|previous|prior|legacy|past|old|archived)\b(?:\W+[\w.]+){0,2}?\W+(?:releases?|versions?|changes|change ?logs?|entries|history|news|notes)\b|` +
		`\b(?:releases|versions?|changes|change ?logs?|entries|history|news)\b.{0,30}\b(?:earlier|older|before|prior to)\b`)
	pointsAway = pattern(`(?i)\b(?:see|refer|found|check|available|moved|archived|look|consult|visit)\b|\]\(`)
	// closingMatter begins a licence or an editor's settings.
	closingMatter = pattern(`(?i)^\W*(?:copyright (?:\(c\)|©|\d{4}|information)|local variables:|vim?: ?(?:set|\w+=))`)
)

// withoutFooter drops what closes a file: a licence, and pointers to where older releases are.
func withoutFooter(lines []line) []line {
	const longestMatter, longestPointer = 40, 400
	for i := len(lines) - 1; i >= max(0, len(lines)-longestMatter) && lines[i].class != headingLine; i-- {
		if lines[i].class == textLine && lines[i].indent < 4 && !startsEntry(lines[i].text) && (i == 0 || lines[i-1].class != textLine) && mayCloseFile(lines[i].text) && closingMatter().MatchString(lines[i].text) {
			lines = lines[:i]
		}
	}
	emptied := false
	for end := len(lines); end > 0; {
		if lines[end-1].class == blankLine || lines[end-1].class == ruleLine {
			end--
			continue
		}
		start := paragraphStart(lines, end-1)
		l := lines[start]
		text := unwrapped(l.body(), lines[start+1:end])
		older := len(text) <= longestPointer && !mayHoldReference(text) && olderNotes().MatchString(text)
		switch {
		case l.class == headingLine && (older && len(wordsOf(text)) <= 6 || emptied):
			return lines[:start]
		case l.class == textLine && !startsEntry(text) && (l.indent == 0 || start == 0) && older && pointsAway().MatchString(text):
			lines, emptied = lines[:start], true
		case l.class == headingLine || len(text) > longestPointer || !pointsAway().MatchString(text) && !strings.Contains(text, "http") || mayHoldReference(text):
			return lines
		default:
			emptied = false
		}
		end = start
	}
	return lines
}

func mayCloseFile(text string) bool {
	text = strings.TrimLeft(text, " #;/*_<!(")
	return text != "" && strings.IndexByte("clv", text[0]|0x20) >= 0
}
