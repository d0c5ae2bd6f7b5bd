package parse

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
)

// doubt is a place that may have been misread.
type doubt struct {
	line  int32
	cause string
	// version is what a missed heading names. If that release is found elsewhere, the line only mentions it.
	version model.Version
}

const (
	missedHeading = "this looks like a release's heading, but was not read as one"
	noHeadings    = "no release headings were found, so all is read as one \"Unversioned\" release"
	droppedNotes  = "this stands before the first release and looks like notes, but belongs to no release and is not shown"
	// longestPlainPreamble is in lines. Plain text has no tables of contents that would make it longer.
	longestPlainPreamble = 100
	// maxDoubts bounds what one file can draw.
	maxDoubts = 100
)

// versionLike matches a heading or a line that opens with something like a version, after two words at most.
var versionLike = pattern(`(?i)^[\W_]*((?:[a-z][\w-]*\W+){0,2}?)(?:v|r|rel)?[-_.]?(\d+[._,]\d+[\w.+-]*)`)

// doubtsIn looks for releases that were passed over, and for notes above the first.
func (r *reader) doubtsIn(lines []line, starts outline, preamble []line) []doubt {
	doubts := r.doc.doubts
	if number, ok := r.notesIn(preamble); ok {
		doubts = append(doubts, doubt{line: number, cause: droppedNotes})
	} else if r.doc.plain && len(preamble) > 0 && lines[len(preamble)].number > longestPlainPreamble {
		doubts = append(doubts, doubt{line: preamble[0].number, cause: droppedNotes})
	}
	if len(r.doc.stated) > 0 {
		return doubts
	}
	if above := sectionAbove(lines, len(preamble)); len(doubts) == 0 && above > 0 && tellsOfChanges(preamble[above:]) {
		doubts = append(doubts, doubt{line: lines[above].number, cause: droppedNotes})
	}
	level := starts.usualLevel(lines)
	for i, l := range lines {
		if l.class == blankLine || l.class == bulletLine || l.indent > 3 || l.class != headingLine && !mayBeReleaseLine(lines, i) {
			continue
		}
		if _, isRelease := starts[i]; isRelease || l.number == r.title {
			continue
		}
		if version, missed := r.resemblesRelease(l, level); missed {
			doubts = append(doubts, doubt{l.number, missedHeading, version})
		}
	}
	return doubts
}

func (r *reader) resemblesRelease(l line, usualLevel uint8) (model.Version, bool) {
	if l.class == codeLine {
		level, title := headingOf(l.text)
		heading, ok := releaseHeadingOf(title)
		return heading.version, ok && level == usualLevel && l.indent == 0 && (heading.hasDate || heading.bare && level > 1)
	}
	heading, ok := r.meaningOf(l.text).release()
	ok = ok && heading.version.Places() > 1 && !heading.version.IsDate()
	if l.class != headingLine {
		marked := l.text[0] == '#' || l.indent == 0 && heading.bare && heading.version.Places() > 2 && !heading.version.IsPrerelease()
		return heading.version, ok && heading.name == "" && !heading.runsOn && (heading.hasDate || marked) && !strings.HasSuffix(l.text, ".")
	}
	if heading.dateFirst && heading.name != "" && l.level > usualLevel {
		return model.Version{}, false // the date of the release above it
	}
	if ok && (heading.hasDate || heading.bare && heading.version.Places() > 2 && l.level <= usualLevel+2) {
		return heading.version, true
	}
	if l.level != usualLevel {
		return model.Version{}, false
	}
	text := r.meaningOf(l.text).text
	match := versionLike().FindStringSubmatch(text)
	_, dated := findDate(text)
	if match == nil || slices.ContainsFunc(wordsOf(match[1]), func(word string) bool { return mentionWords[word] }) {
		return model.Version{}, dated
	}
	version, _ := model.ParseVersion(match[2])
	isLine := version.Places() == 2 && version.Suffix() == "" || strings.HasSuffix(strings.ToLower(match[2]), ".x")
	return version, dated || !isLine
}

// notesIn finds the first note of a preamble that holds more than an introduction and a table of contents.
func (r *reader) notesIn(preamble []line) (int32, bool) {
	const mostBullets = 25
	var first int32
	underKind, bullets := false, 0
	for i, l := range preamble {
		if l.class == headingLine {
			kinds := r.meaningOf(l.text).kinds
			underKind = kinds&^model.KindsOf(model.Changed, model.Other) != 0 && i > 0
		}
		if l.class != bulletLine || isContentsItem(preamble[i:i+1]) || strings.HasPrefix(l.body(), "[") && strings.HasSuffix(l.text, ")") {
			continue
		}
		first = cmp.Or(first, l.number)
		_, trail := r.links.cutTrail(l.body())
		if underKind || slices.ContainsFunc(trail, func(t token) bool { return t.kind == referenceToken }) {
			return l.number, true
		}
		bullets++
	}
	return first, bullets > mostBullets
}

// attachDoubts gives each doubt to the release in whose section it stands, or to the first.
func (r *reader) attachDoubts(doubts []doubt, releases []*model.Release) {
	if len(doubts) == 0 || len(releases) == 0 {
		return
	}
	found := map[string]bool{}
	for _, release := range releases {
		found[release.Version.Canonical()] = true
	}
	doubts = slices.DeleteFunc(doubts, func(d doubt) bool { return d.version.Places() > 0 && found[d.version.Canonical()] })
	slices.SortStableFunc(doubts, func(a, b doubt) int { return cmp.Compare(a.line, b.line) })
	at := 0
	for _, d := range doubts[:min(len(doubts), maxDoubts)] {
		for at+1 < len(releases) && r.headingLines[releases[at+1]] <= d.line {
			at++
		}
		releases[at].Doubts = append(releases[at].Doubts, model.Doubt{File: r.file, Line: int(d.line), Cause: d.cause})
	}
}
