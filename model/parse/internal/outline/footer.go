package outline

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	olderNotes = lazy.Pattern(`(?i)\b(?:older|earlier|previous|prior|legacy|past|old|archived)\b(?:\W+[\w.]+){0,2}?` +
		`\W+(?:releases?|versions?|changes|change ?logs?|entries|history|news|notes)\b|` +
		`\b(?:releases|versions?|changes|change ?logs?|entries|history|news)\b` +
		`.{0,30}\b(?:earlier|older|before|prior to)\b`)
	pointsAway = lazy.Pattern(`(?i)\b(?:see|refer|found|check|available|moved|archived|look|consult|visit)\b|\]\(`)
	// closingMatter begins a licence or an editor's settings.
	closingMatter = lazy.Pattern(`(?i)^\W*(?:copyright (?:\(c\)|©|\d{4}|information)|` +
		`local variables:|vim?: ?(?:set|\w+=))`)
)

// WithoutFooter drops what closes a file: a licence, and pointers to where older releases are.
func WithoutFooter(lines []syntax.Line) []syntax.Line {
	return withoutPointers(withoutClosingMatter(lines))
}

func withoutClosingMatter(lines []syntax.Line) []syntax.Line {
	const mostLines = 40
	for i := len(lines) - 1; i >= max(0, len(lines)-mostLines) && !lines[i].IsHeading(); i-- {
		if startsParagraph(lines, i) && isClosingMatter(lines[i].Text) {
			lines = lines[:i]
		}
	}
	return lines
}

func startsParagraph(lines []syntax.Line, at int) bool {
	l := lines[at]
	return l.IsText() && l.Indent < 4 && !syntax.StartsEntry(l.Text) && !syntax.FollowsText(lines, at)
}

func isClosingMatter(text string) bool {
	// The first letter spares most lines the pattern.
	start := strings.TrimLeft(text, " #;/*_<!(")
	return start != "" && ascii.OneOf(ascii.Lower(start[0]), "clv") && closingMatter().MatchString(text)
}

// withoutPointers goes up from the end, for as long as the paragraphs only point elsewhere.
func withoutPointers(lines []syntax.Line) []syntax.Line {
	const longestPointer, mostHeadingWords = 400, 6
	droppedBelow := false
	for end := len(lines); end > 0; {
		if lines[end-1].IsGap() {
			end--
			continue
		}
		start := syntax.ParagraphStart(lines, end-1)
		first := lines[start]
		text := syntax.Unwrapped(first.Body(), lines[start+1:end])
		mayPoint := len(text) <= longestPointer && !credits.MayHoldReference(text)
		ofOlderNotes := mayPoint && olderNotes().MatchString(text)
		if first.IsHeading() {
			if droppedBelow || ofOlderNotes && len(vocab.Words(text)) <= mostHeadingWords {
				return lines[:start]
			}
			return lines
		}
		points := mayPoint && pointsAway().MatchString(text)
		isProse := first.IsText() && !syntax.StartsEntry(text) && (first.Indent == 0 || start == 0)
		droppedBelow = isProse && ofOlderNotes && points
		switch {
		case droppedBelow:
			lines = lines[:start]
		case !mayPoint || !points && !strings.Contains(text, "http"):
			return lines
		}
		end = start
	}
	return lines
}
