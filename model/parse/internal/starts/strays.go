package starts

import (
	"strings"

	"changelens/model"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// addStrays adds the releases that are written unlike the others: a day or "Pending" above them,
// or a line with no marks that is dated or says "Version".
func (f *Finder) addStrays(found outline.Starts) {
	first := found.First()
	level := f.lines[first].Level
	if above := sectionAbove(f.lines, first); above >= 0 && found[first].Version.Places() > 0 {
		if headings.SaysComing(f.titles.Read(f.lines[above].Text).Text) {
			found[above] = headings.Release{Version: model.Unreleased(), Bare: true}
		}
	}
	for i, l := range f.lines[:first] {
		if !l.IsHeading() || l.Level != level {
			continue
		}
		if heading, ok := f.titles.AsRelease(l.Text); ok && heading.Version.IsDate() {
			found[i] = heading
		}
	}
	for i := first; i < len(f.lines); i++ {
		if heading, ok := f.unmarkedAt(i); ok {
			f.lines[i].MakeHeading(level, f.lines[i].Text)
			found[i] = heading
		}
	}
	f.addMonths(found)
}

// addMonths makes "Unversioned" of the months that end a file, from the time before its project had versions.
func (f *Finder) addMonths(found outline.Starts) {
	last := found.Last()
	isNewestFirst := found[found.First()].Version.Compare(found[last].Version) > 0
	if !isNewestFirst || !found[last].IsNumbered() {
		return
	}
	for i := last + 1; i < len(f.lines); i++ {
		if f.lines[i].Level == f.lines[last].Level && f.headsMonth(f.lines[i]) {
			found[i] = headings.Release{Bare: true}
			f.months = i
			return
		}
	}
}

func (f *Finder) headsMonth(l syntax.Line) bool {
	return l.IsHeading() && dates.IsMonthOfYear(f.titles.Read(l.Text).Text)
}

// unmarkedAt reads a release's heading whose marks were forgotten.
func (f *Finder) unmarkedAt(at int) (headings.Release, bool) {
	l := f.lines[at]
	if !l.IsTextAtMargin() || !mayBeReleaseLine(f.lines, at) || strings.HasSuffix(l.Text, ".") {
		return headings.Release{}, false
	}
	heading, ok := f.titles.AsRelease(l.Text)
	if !ok || !heading.IsNumbered() || heading.Name != "" {
		return headings.Release{}, false
	}
	_, words := heading.Remark()
	announced := !heading.RunsOn && headings.Announces(strings.Fields(l.Text)[0])
	return heading, words < 2 && (heading.HasDate || announced)
}

// sectionAbove finds the preamble's last heading on the first release's level. It gives -1 unless that has a list.
func sectionAbove(lines []syntax.Line, first int) int {
	listed := false
	for i := first - 1; i >= 0; i-- {
		l := lines[i]
		listed = listed || l.IsBullet() && !boilerplate.IsContents(l)
		if l.IsHeading() && l.Level <= lines[first].Level {
			if listed && l.Level == lines[first].Level {
				return i
			}
			break
		}
	}
	return -1
}

const longestReleaseLine = 100

// promoteReleaseLines makes headings of lines such as "Version 1.2 (2 May 2024)" or "**1.2.3**".
func promoteReleaseLines(lines []syntax.Line) {
	for i, l := range lines {
		if isReleaseLine(lines, i) {
			lines[i] = syntax.Line{Text: l.Body(), Number: l.Number, Class: syntax.Heading, Level: 1}
		}
	}
}

func isReleaseLine(lines []syntax.Line, at int) bool {
	l := lines[at]
	if !l.IsText() && !l.IsBullet() || l.Indent > 0 {
		return false
	}
	if len(l.Text) > longestReleaseLine || l.Text[0] == '|' || strings.HasSuffix(l.Text, ".") {
		return false
	}
	heading, ok := headings.OfMarkdown(l.Body())
	if !ok || heading.RunsOn || heading.Name != "" && !heading.HasDate {
		return false
	}
	// A bullet with nothing under it is a note or a link in an index.
	below := syntax.TrimGaps(lines[at+1 : min(len(lines), at+3)])
	datedVersion := heading.HasDate && heading.Version.Places() > 0 && !heading.Version.IsDate()
	return l.IsText() || datedVersion || len(below) > 0 && below[0].Indent > 0
}

// mayBeReleaseLine is a cheap test that passes a short line after a gap, with something like 1.2 near its start.
func mayBeReleaseLine(lines []syntax.Line, at int) bool {
	const reach = 40
	text := lines[at].Text
	if len(text) > longestReleaseLine || text == "" || text[0] == '|' {
		return false
	}
	if syntax.FollowsText(lines, at) && text[0] != '#' {
		return false
	}
	for i := 1; i+1 < min(len(text), reach); i++ {
		if text[i] == '.' && ascii.IsDigit(text[i-1]) && ascii.IsDigit(text[i+1]) {
			return true
		}
	}
	return false
}
