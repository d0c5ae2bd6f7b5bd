package parse

import (
	"slices"
	"strings"

	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// promoteLabels makes headings of paragraphs such as "BUG FIXES:" and "**Fixed bugs:**".
func (r *reader) promoteLabels(lines []syntax.Line) {
	var inAdvisory, labelled bool
	first := syntax.SkipBlank(lines, 0)
	for i, l := range lines {
		if l.IsHeading() && l.Level <= 3 {
			heading := r.titles.Read(l.Text)
			if heading.Text == "Changes by Kind" || heading.Since {
				return // under the generator's headings, such a line is part of a note
			}
			inAdvisory = heading.CVE != "" || inAdvisory && !endsAdvisory(heading, l.Level)
		}
		if inAdvisory || !l.IsTextAtMargin() || len(l.Text) > syntax.LongestLabel {
			continue
		}
		next := syntax.SkipBlank(lines, i+1)
		if next == len(lines) || lines[next].IsHeading() {
			continue
		}
		if endsSentence(lines, i) {
			continue
		}
		line := shortLine{text: l.Text, aboveList: lines[next].IsBullet(), standsAlone: !syntax.FollowsText(lines, i)}
		if labelled && line.isWrittenAsLabel() || r.isLabel(line) || i == first && r.namesPart(line) {
			lines[i].MakeHeading(syntax.LabelLevel, l.Text)
			labelled = true
		}
	}
}

// endsSentence reports whether a line such as "changes:" is only the end of a wrapped one.
func endsSentence(lines []syntax.Line, at int) bool {
	if !ascii.IsLower(lines[at].Text[0]) || !syntax.FollowsText(lines, at) {
		return false
	}
	above := lines[at-1].Text
	return lines[at-1].IsTextAtMargin() && ascii.IsLetter(above[len(above)-1])
}

var adviceWords = vocab.SetOf(`migrate, migrating, migration, upgrade, upgrading, instead, example, before, after,
	replace, replaced, must, should, need, needs, if, these, this, note, workaround, affected, affects`)

// endLabels ends a label where other prose follows its list, since it has no level by which a heading would end it.
// Advice on the list stays with it.
func endLabels(lines []syntax.Line) {
	inLabel := false
	listed := false
	var previous syntax.Line
	for i, l := range lines {
		switch {
		case l.IsBlank():
			continue
		case l.IsHeading():
			inLabel = l.Level == syntax.LabelLevel
			listed = false
		case l.IsBullet():
			listed = inLabel
		case listed && l.IsTextAtMargin() && lines[i-1].IsBlank():
			if !strings.HasSuffix(previous.Text, ":") && isOtherMatter(lines[i:]) {
				inLabel = headsList(lines, i)
				if inLabel {
					lines[i].MakeHeading(syntax.LabelLevel, l.Text)
				} else {
					lines[i-1].MakeHeading(syntax.LabelLevel, "")
				}
			}
			listed = false
		}
		previous = l
	}
}

// headsList reports whether a few words that are no sentence stand just above a list.
func headsList(lines []syntax.Line, at int) bool {
	text := lines[at].Text
	next := syntax.SkipBlank(lines, at+1)
	isShort := vocab.Count(text) <= labels.MaxHeadingWords && !strings.HasSuffix(text, ".")
	return isShort && next < len(lines) && lines[next].IsBullet()
}

func isOtherMatter(lines []syntax.Line) bool {
	if blocks.IsTable(lines) {
		return statesKinds(lines[:blocks.TableLength(lines)])
	}
	if vocab.StartsWith(lines[0].Text, ">", "<") {
		return false
	}
	text := strings.ToLower(syntax.Unwrapped("", lines[:blocks.ParagraphLength(lines)]))
	text = strings.NewReplacer("this release", "", "this version", "").Replace(text)
	return !strings.Contains(text, "`") && !adviceWords.HasAny(vocab.Words(text))
}

// statesKinds reports whether a table is a list of changes by itself, in which each row names its kind.
func statesKinds(table []syntax.Line) bool {
	if blocks.PurposeOf(table) != blocks.ForNotes {
		return false
	}
	isKind := func(cell string) bool { return len(cell) < syntax.LongestLabel && labels.NamesKind(cell) }
	lacksKind := func(row blocks.Row) bool { return !slices.ContainsFunc(row.Others, isKind) }
	return !slices.ContainsFunc(blocks.Rows(table), lacksKind)
}

// shortLine is a line of text that may be a label.
type shortLine struct {
	text string
	// standsAlone says that it is not the end of a paragraph.
	standsAlone bool
	aboveList   bool
}

func (l shortLine) hasColon() bool { return strings.HasSuffix(l.text, ":") }

func (l shortLine) isShouted() bool { return l.hasColon() && l.text == strings.ToUpper(l.text) }

func (l shortLine) isEmphasised() bool {
	bare := strings.TrimSuffix(l.text, ":")
	framed := len(bare) > 4 && ascii.OneOf(bare[0], "*_") && bare[len(bare)-1] == bare[0]
	return framed || strings.Contains(l.text, "<summary>")
}

// isWrittenAsLabel reports whether the line would end an earlier label, whatever it says.
func (l shortLine) isWrittenAsLabel() bool {
	titled := l.aboveList && !l.hasColon() && labels.IsTitleCase(l.text)
	return l.standsAlone && (titled || l.isShouted() && ascii.IsLetter(l.text[0]))
}

func (r *reader) isLabel(l shortLine) bool {
	const mostWords = 5
	standsOut := l.isEmphasised() || l.isShouted()
	if !l.aboveList && (!standsOut || !l.standsAlone) {
		return false
	}
	switch label := r.titles.Read(l.text); {
	case label.CVE != "" || strings.HasSuffix(label.Text, "."):
		return false
	case label.Neutral || label.Kinds != 0 && vocab.Count(label.Text) <= mostWords:
		return standsOut || l.hasColon() || l.standsAlone
	default:
		isOfPart := label.Area != "" || label.SIG != ""
		return isOfPart && standsOut && l.aboveList && l.standsAlone
	}
}

// namesPart accepts "Adapters:". Further down a release such a line may be part of a story.
func (r *reader) namesPart(l shortLine) bool {
	isCapitalised := l.aboveList && l.hasColon() && ascii.IsUpper(l.text[0])
	return isCapitalised && r.titles.Read(l.text).Area != "" && urgentKinds(l.text, "") == 0
}

// relevel mends a heading that was put in a level too high. It shows by being plain where the one before it on
// its level and the one it would contain are both bold, and by having a list of its own.
func relevel(lines []syntax.Line) {
	var boldAt [syntax.LabelLevel + 1]bool
	var odd *syntax.Line
	listed := false
	for i, l := range lines {
		listed = listed || l.IsBullet()
		if !l.IsHeading() {
			continue
		}
		bold := strings.HasPrefix(l.Text, "**")
		if odd != nil && listed && bold && l.Level == odd.Level+1 {
			odd.Level++
		}
		odd = nil
		listed = false
		if !bold && boldAt[l.Level] && !labels.NamesKind(l.Text) {
			odd = &lines[i]
		}
		boldAt[l.Level] = bold
	}
}
