package plaintext

import (
	"slices"
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// MarkTitles makes headings of underlined lines and of "== Title", and drops the rules.
func MarkTitles(lines []syntax.Line) {
	var underlines []byte
	for i, l := range lines {
		if !l.IsText() {
			continue
		}
		if syntax.IsAdornment(l.Text) || syntax.IsRule(l.Text) {
			lines[i].Erase()
		} else if l.Text == "==" && syntax.FollowsText(lines, i) { // an underline, cut short
			lines[i].Erase()
		} else if label, framed := framedLabelAt(lines, i); framed {
			lines[i].MakeHeading(syntax.TextLabelLevel, label)
		} else if level, title := syntax.EqualsHeadingOf(l); level > 0 {
			lines[i].MakeHeading(titleLevel(level+1), title)
		} else if isUnderlined(lines, i) {
			mark := lines[i+1].Text[0]
			underlines = lists.With(underlines, mark)
			lines[i].MakeHeading(titleLevel(2+slices.Index(underlines, mark)), l.Text)
		}
	}
}

// titleLevel keeps a title above the labels.
func titleLevel(level int) uint8 { return uint8(min(level, syntax.TextLabelLevel-1)) }

func isUnderlined(lines []syntax.Line, at int) bool {
	if at+1 == len(lines) || !syntax.IsAdornment(lines[at+1].Text) || syntax.FollowsText(lines, at) {
		return false
	}
	text := lines[at].Text
	isBullet := syntax.MarkerWidth(text) > 0 && !ascii.IsDigit(text[0])
	return len(text) <= syntax.LongestUnderlined && !isBullet
}

// framedLabelAt gives the words of "[BUG FIXES]" or "* New Features *", if they name a kind and stand above entries.
func framedLabelAt(lines []syntax.Line, at int) (string, bool) {
	text := lines[at].Text
	frame := text[:1] + text[len(text)-1:]
	if frame != "[]" && frame != "**" || len(text) > syntax.LongestLabel {
		return "", false
	}
	if at+1 == len(lines) || !lines[at+1].IsBlank() && !syntax.StartsEntry(lines[at+1].Text) {
		return "", false
	}
	label := strings.Trim(text, "[]* ")
	isShort := vocab.Count(label) <= labels.MaxHeadingWords
	return label, isShort && !strings.ContainsAny(label, "[]*") && labels.NamesKind(label)
}

// MarkStarredTitles is MarkTitles for an Emacs outline. Its starred lines that are sentences stay entries.
func MarkStarredTitles(lines []syntax.Line) {
	MarkTitles(lines)
	for i, l := range lines {
		title := strings.TrimLeft(l.Text, "*")
		stars := len(l.Text) - len(title)
		if !l.IsTextAtMargin() || stars < 2 || !strings.HasPrefix(title, " ") {
			continue
		}
		title = strings.TrimSpace(title)
		standsAlone := !syntax.PrecedesText(lines, i) || syntax.StartsEntry(lines[i+1].Text)
		isSentence := strings.HasSuffix(title, ".") || strings.Contains(title, ": ")
		if isSentence || vocab.Count(title) > labels.MaxHeadingWords {
			continue
		}
		if standsAlone || labels.NamesKind(title) {
			lines[i].MakeHeading(titleLevel(stars), title)
		}
	}
}

func isShortLabel(text string) bool {
	return strings.HasSuffix(text, ":") && strings.Count(text, " ") < labels.MaxAreaWords
}

func isShouted(text string) bool { return ascii.IsUpper(text[0]) && text == strings.ToUpper(text) }

// componentLine matches "[Kiln::Lid]" and "[Kiln::Lid] [Kiln::Door] 1.2".
var componentLine = lazy.Pattern(`^\[([A-Za-z][\w:./-]*)\](?: ?\[[\w:./-]+\])*(?: \(?[\d._]+\)?)?$`)

// withoutBrackets gives the first component that such a line names, and any other line as it is.
func withoutBrackets(text string) string {
	if text[0] != '[' {
		return text
	}
	return componentLine().ReplaceAllString(text, "$1")
}

func mayBeLabel(text string) bool {
	if len(text) > syntax.LongestLabel || syntax.StartsEntry(text) || vocab.Holds(text, ": ", ", see ") {
		return false
	}
	isSentence := strings.HasSuffix(text, ".") && !strings.HasSuffix(text, " etc.")
	return !isSentence && !credits.MayHoldReference(text)
}

// labelAt reports whether a line such as "Core:" or "Bug fixes" heads the entries below it, and gives the first.
func labelAt(lines []syntax.Line, at int, style Style) (below syntax.Line, isLabel bool) {
	const mostWords = 5
	l := lines[at]
	if !mayBeLabel(l.Text) {
		return below, false
	}
	next := syntax.SkipBlank(lines, at+1)
	if next == len(lines) || !lines[next].IsText() || lines[next].Indent < l.Indent {
		return below, false
	}
	below = lines[next]
	setApart := syntax.StartsEntry(below.Text) || below.Indent > l.Indent
	colon := strings.HasSuffix(l.Text, ":")
	aboveList := style == Bulleted && syntax.StartsEntry(below.Text) && next > at+1

	short := vocab.Count(l.Text) <= mostWords && (setApart || colon)
	announcing := colon && (aboveList || setApart && l.Indent == 0)
	switch {
	case (short || announcing) && labels.NamesKind(l.Text):
		return below, true
	case withoutBrackets(l.Text) != l.Text && syntax.StartsEntry(below.Text):
		return below, true
	case isShortLabel(l.Text) && l.Indent == 0 && isShouted(l.Text) && !syntax.FollowsText(lines, at):
		return below, true
	case aboveList && (labels.IsTitleCase(l.Text) || vocab.StartsWith(l.Text, "Changes in ", "Changes to ")):
		return below, true
	}
	return below, isShortLabel(l.Text) && setApart && (style != Paragraphs || l.Indent == 0)
}
