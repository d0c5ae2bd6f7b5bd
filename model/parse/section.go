package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// labelLevel is the level of a paragraph that serves as a heading, such as "BUG FIXES:".
const labelLevel = 7

// section is what the headings above a note say of it.
type section struct {
	heading line
	meaning
	level uint8
	// kinds is empty where no heading names one.
	kinds       model.Kinds
	sigs, areas []string
}

func (r *reader) enter(outer section, heading line) section {
	s := outer
	s.heading, s.level, s.meaning = heading, heading.level, r.meaningOf(heading.text)
	r.release.Branched = r.release.Branched || s.since

	named := s.meaning.kinds
	underDependencies := outer.kinds == model.KindsOf(model.Dependency) &&
		named&^model.KindsOf(model.Feature, model.Changed, model.Removal) == 0
	if named != 0 && !underDependencies && (!s.vague || outer.kinds == 0) {
		s.kinds = named
	}
	switch {
	case s.sig != "":
		s.sigs = []string{s.sig}
	case s.area != "" && !s.kinds.Has(model.Highlight) && !s.kinds.Has(model.KnownIssue) && !s.kinds.Has(model.Dependency):
		s.areas = withItem(s.areas, s.area)
	}
	return s
}

// promoteLabels makes headings of paragraphs such as "BUG FIXES:" and "**Fixed bugs:**".
func (r *reader) promoteLabels(lines []line) {
	generated, advisory, labelled := false, false, false
	for i, l := range lines {
		if l.class == headingLine && l.level <= 3 {
			heading := r.meaningOf(l.text)
			advisory = heading.cve != "" || advisory && !heading.endsAdvisory(l.level)
			// Under the generator's headings, such a line is part of a note.
			generated = generated || heading.text == "Changes by Kind" || heading.since
		}
		if generated || advisory || l.class != textLine || l.indent > 0 || len(l.text) > longestLabel {
			continue
		}
		next := i + 1
		for next < len(lines) && lines[next].class == blankLine {
			next++
		}
		if next == len(lines) || lines[next].class == headingLine {
			continue
		}
		aboveList, ownParagraph := lines[next].class == bulletLine, i == 0 || lines[i-1].class != textLine
		// After one label, a line that is written like one ends it, whatever it says.
		follows := labelled && ownParagraph && (aboveList && isTitleCase(l.text) && !strings.HasSuffix(l.text, ":") || isShouted(l.text))
		if follows || r.isLabel(l.text, aboveList, ownParagraph) {
			lines[i].class, lines[i].level, labelled = headingLine, labelLevel, true
		}
	}
}

const longestLabel = 80

func isShouted(text string) bool {
	return strings.HasSuffix(text, ":") && isLetter(text[0]) && text == strings.ToUpper(text)
}

func (r *reader) isLabel(text string, aboveList, ownParagraph bool) bool {
	bare := strings.TrimSuffix(text, ":")
	emphasised := strings.Contains(text, "<summary>") ||
		len(bare) > 4 && strings.IndexByte("*_", bare[0]) >= 0 && bare[len(bare)-1] == bare[0]
	colon := strings.HasSuffix(text, ":")
	if !emphasised && !aboveList && (!colon || text != strings.ToUpper(text)) || !ownParagraph && !aboveList {
		return false
	}
	label := r.meaningOf(text)
	switch {
	case label.cve != "" || strings.HasSuffix(label.text, "."):
		return false
	case label.neutral || label.kinds != 0 && len(strings.Fields(label.text)) <= 5:
		return emphasised || colon || ownParagraph
	default:
		shouted := colon && text == strings.ToUpper(text)
		return aboveList && ownParagraph && (emphasised || shouted) && (label.area != "" || label.sig != "")
	}
}

// withItem never writes to list's array, which notes share.
func withItem[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}

// relevel mends a heading that was put in a level too high. It shows by being plain where the one before it on
// its level and the one it would contain are both bold, and by having a list of its own.
func relevel(lines []line) {
	var boldAt [labelLevel + 1]bool
	odd, listed := -1, false
	for i, l := range lines {
		listed = listed || l.class == bulletLine
		if l.class != headingLine {
			continue
		}
		bold := strings.HasPrefix(l.text, "**")
		if odd >= 0 && listed && bold && l.level == lines[odd].level+1 {
			lines[odd].level++
		}
		odd, listed = -1, false
		if !bold && boldAt[l.level] && kindsOfHeading(l.text) == 0 {
			odd = i
		}
		boldAt[l.level] = bold
	}
}
