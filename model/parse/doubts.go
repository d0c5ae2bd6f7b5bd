package parse

import (
	"cmp"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
	"changelens/model/wording"
)

const (
	noHeadings   = `no release headings were found, so all is read as one "Unversioned" release`
	droppedNotes = "this stands before the first release and looks like notes, but belongs to no release and is not shown"
	// maxDoubts bounds what one file can draw.
	maxDoubts = 100
)

// doubtsIn looks for releases that were passed over, and for notes above the first.
func (r *reader) doubtsIn(lines []syntax.Line, found outline.Starts, preambleRead bool) []outline.Doubt {
	if !preambleRead {
		if number, ok := r.notesAbove(lines, found); ok {
			r.outline.AddDoubt(number, droppedNotes)
		}
	}
	if len(r.outline.Starts) > 0 {
		return r.outline.Doubts
	}
	return append(r.outline.Doubts, r.finder.Missed(found, len(lines))...)
}

// notesAbove gives the line at which the preamble holds more than an introduction and a table of contents.
func (r *reader) notesAbove(lines []syntax.Line, found outline.Starts) (int32, bool) {
	// Plain text has no tables of contents that would make its preamble longer.
	const longestPlainPreamble = 100
	first := found.First()
	if number, ok := r.notesIn(lines[:first]); ok {
		return number, true
	}
	if r.outline.Plain && first > 0 && lines[first].Number > longestPlainPreamble {
		return lines[0].Number, true
	}
	if len(r.outline.Doubts) > 0 {
		return 0, false
	}
	if len(r.outline.Starts) == 0 {
		if above := r.finder.SectionAbove(found); above > 0 && tellsOfChanges(lines[above:first]) {
			return lines[above].Number, true
		}
	}
	if list := closingList(lines[:first]); r.isLongEnough(list) && tellsOfChanges(list) {
		return list[0].Number, true
	}
	return 0, false
}

func (r *reader) notesIn(preamble []syntax.Line) (int32, bool) {
	const mostBullets = 25
	var first int32
	underKind := false
	bullets := 0
	for i, l := range preamble {
		if l.IsHeading() {
			underKind = i > 0 && r.titles.Read(l.Text).Kinds&^model.KindsOf(model.Changed, model.Other) != 0
		}
		hasAddress := strings.HasSuffix(l.Text, ")") || strings.Contains(l.Text, "](#")
		isLink := strings.HasPrefix(l.Body(), "[") && hasAddress
		if !l.IsBullet() || isLink {
			continue
		}
		if underKind || r.links.HasTrailingReference(l.Body()) {
			return l.Number, true
		}
		first = cmp.Or(first, l.Number)
		bullets++
	}
	return first, bullets > mostBullets
}

// closingList gives the list with which the lines end, if they do.
func closingList(lines []syntax.Line) []syntax.Line {
	start := len(lines)
	for i, l := range slices.Backward(lines) {
		switch {
		case l.IsBullet():
			start = i
		case !l.IsGap() && l.Indent == 0:
			return lines[start:]
		}
	}
	return lines[start:]
}

// isLongEnough asks for more in plain text, where each paragraph of a title is a bullet too.
func (r *reader) isLongEnough(list []syntax.Line) bool {
	const fewestInPlain = 4
	return len(list) >= fewestInPlain || len(list) > 0 && !r.outline.Plain
}

// tellsOfChanges reports whether most bullets read as notes do, and not as a legend or as advice.
func tellsOfChanges(lines []syntax.Line) bool {
	var bullets, telling int
	for _, l := range lines {
		if !l.IsBullet() || boilerplate.IsContents(l) {
			continue
		}
		bullets++
		text := syntax.PlainTitle(l.Body())
		_, rest, _ := strings.Cut(text, " ")
		isLegend := vocab.StartsWith(rest, "for ", "- ")
		if !isLegend && sortKinds[wording.SortOf(text)] != model.Other {
			telling++
		}
	}
	return 2*telling > bullets
}

// attachDoubts gives each doubt to the release in whose section it stands, or to the first.
func (r *reader) attachDoubts(doubts []outline.Doubt, releases []*model.Release) {
	if len(doubts) == 0 || len(releases) == 0 {
		return
	}
	found := map[string]bool{}
	for _, release := range releases {
		found[release.Version.Canonical()] = true
	}
	doubts = slices.DeleteFunc(doubts, func(d outline.Doubt) bool {
		return d.Version.Places() > 0 && found[d.Version.Canonical()]
	})
	slices.SortStableFunc(doubts, func(a, b outline.Doubt) int { return cmp.Compare(a.Line, b.Line) })
	for _, d := range doubts[:min(len(doubts), maxDoubts)] {
		for len(releases) > 1 && releases[1].HeadingLine <= int(d.Line) {
			releases = releases[1:]
		}
		releases[0].Doubts = append(releases[0].Doubts, model.Doubt{File: r.file, Line: int(d.Line), Cause: d.Cause})
	}
}
