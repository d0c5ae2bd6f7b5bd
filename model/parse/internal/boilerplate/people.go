package boilerplate

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

var (
	peopleHeading = lazy.Pattern(`(?i)^\W*(?::\w+: *)?` +
		`(?:(?:new|first[ -]time|our|all|code|community|special|list of|external) )?` +
		`(?:committers?|contributors?|authors|thanks|thank you|credits|acknowledge?ments)` +
		`(?: to(?: our| all| the| this)*(?: contributors| release)?)?[\W\d]*$`)
	thanksSentence = lazy.Pattern(`(?i)thank|contribut|committer|following people`)
)

// HeadsPeople accepts a title such as "New Contributors".
func HeadsPeople(title string) bool {
	if len(title) >= syntax.LongestLabel {
		return false
	}
	mayHead := vocab.Holds(strings.ToLower(title), "committer", "contrib", "author", "thank", "credit", "acknow")
	return mayHead && peopleHeading().MatchString(title)
}

// CutPeople takes the names and the thanks from the lines under such a title.
func CutPeople(lines []syntax.Line) (kept, people []syntax.Line) {
	startsParagraph := func(lines []syntax.Line, at int) bool { return !lines[at].IsText() || lines[at-1].IsBlank() }
	for paragraph := range syntax.Runs(lines, startsParagraph) {
		first := paragraph[0]
		switch {
		case first.IsBlank():
			kept = append(kept, paragraph...)
			people = append(people, paragraph...)
		case (first.IsText() || first.IsBullet()) && isOfPeople(syntax.Unwrapped(first.Body(), paragraph[1:])):
			people = append(people, paragraph...)
		default:
			kept = append(kept, paragraph...)
		}
	}
	return kept, people
}

func isOfPeople(text string) bool {
	const lowerWords = 3
	if strings.Contains(text, "first contribution") {
		return true
	}
	if credits.MayHoldReference(text) || labels.FirstCVE(text) != "" {
		return false
	}
	thanks := thanksSentence().MatchString(text) && !strings.Contains(text, "report")
	return thanks || credits.ListsPeople(text, lowerWords) || isMostlyNames(text)
}

// isMostlyNames accepts a long run of names, in which some handles are in lower case.
func isMostlyNames(text string) bool {
	const fewestWords = 4
	words := strings.Fields(text)
	names := 0
	for _, word := range words {
		first, _ := utf8.DecodeRuneInString(word)
		if !unicode.IsLower(first) || strings.HasSuffix(word, ",") || word == "and" {
			names++
		}
	}
	return len(words) >= fewestWords && 10*names >= 9*len(words) && !strings.Contains(text, "`")
}

var (
	// namesFollow opens a paragraph that ends with the names, or stands above them.
	namesFollow = lazy.Pattern(`(?i)^(?:with contributions (?:from|by)|contributors(?: to this release)?|` +
		`(?:many |special |a big )?thanks to[\w ]{0,60}):`)
	thanksForRelease = lazy.Pattern(`^Thanks to @.* contributions? to this release\.?$`)
	// generalThanks is one sentence to contributors or sponsors.
	generalThanks = lazy.Pattern(`^(?:Many t|Special t|A big t|Huge t|T)hanks (?:\S*\w |\S+\) ){1,8}` +
		`(?:contribut|sponsor)(?:[^.]|\.\S)*\.?$`)
)

// closingThanks gives the start of the last paragraphs if they only name and thank people, or len(lines).
func closingThanks(lines []syntax.Line) int {
	const mostParagraphs = 2
	end := len(lines)
	for range mostParagraphs {
		for end > 0 && lines[end-1].IsGap() {
			end--
		}
		if end == 0 || !lines[end-1].IsText() {
			break
		}
		start := syntax.ParagraphStart(lines, end-1)
		if !lines[start].IsTextAtMargin() {
			break
		}
		opensWithThanks := vocab.Holds(lines[start].Text, "hanks ", "ontribut")
		if opensWithThanks && onlyThanks(syntax.Unwrapped(lines[start].Text, lines[start+1:])) {
			return start
		}
		end = start
	}
	return len(lines)
}

func onlyThanks(text string) bool {
	const lowerWords = 1
	if credits.MayHoldReference(text) {
		return false
	}
	if opening := namesFollow().FindString(text); opening != "" {
		names := text[len(opening):]
		return credits.ListsPeople(names, lowerWords) || isMostlyNames(names)
	}
	tellsOfChange := labels.FirstCVE(text) != "" || vocab.Holds(text, "`", " now ", "contributing ")
	return thanksForRelease().MatchString(text) || !tellsOfChange && generalThanks().MatchString(text)
}

// CutClosingPeople takes a list of names from the end of any section, with the thanks that introduce it.
func CutClosingPeople(lines []syntax.Line) (kept, people []syntax.Line) {
	const fewest = 3
	if start := closingThanks(lines); start < len(lines) {
		return lines[:start], lines[start:]
	}
	first := len(lines)
	for first > 0 && (lines[first-1].IsBlank() || isPerson(lines[first-1])) {
		first--
	}
	if first == 0 || len(syntax.TrimGaps(lines[first:])) < fewest {
		return lines, nil
	}
	start := syntax.ParagraphStart(lines, first-1)
	thanks := syntax.Unwrapped("", lines[start:first])
	if !thanksSentence().MatchString(thanks) || credits.MayHoldReference(thanks) {
		return lines, nil
	}
	end := start
	for end > 0 && lines[end-1].IsGap() {
		end--
	}
	if end > 0 {
		above := syntax.ParagraphStart(lines, end-1)
		thanks = syntax.Unwrapped(lines[above].Body(), lines[above+1:end])
		if strings.HasPrefix(thanks, "Thanks to all") && !credits.MayHoldReference(thanks) {
			start = above
		}
	}
	return lines[:start], lines[start:]
}

// isPerson reports whether a bullet with no heading to explain it is a name.
func isPerson(l syntax.Line) bool {
	const longest, mostSpaces = 120, 7
	text := l.Body()
	if !l.IsBullet() || len(text) >= longest || strings.Count(text, " ") > mostSpaces {
		return false
	}
	return !strings.Contains(text, "`") && !credits.MayHoldReference(text) && credits.ListsPeople(text, 1)
}
