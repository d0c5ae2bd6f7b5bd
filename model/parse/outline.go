package parse

import (
	"maps"
	"slices"
	"strings"

	"changelens/model"
)

// outline maps the index of each line that starts a release to what the line says.
type outline map[int]releaseHeading

func (o outline) first() int { return slices.Min(slices.Collect(maps.Keys(o))) }
func (o outline) last() int  { return slices.Max(slices.Collect(maps.Keys(o))) }

// usualLevel gives the level of most releases' headings.
func (o outline) usualLevel(lines []line) uint8 {
	var counts [labelLevel + 1]int
	for i := range o {
		counts[lines[i].level]++
	}
	return uint8(slices.Index(counts[:], slices.Max(counts[:])))
}

// findReleases picks the headings that start releases. Dates alone and plain lines count only
// in a file that has nothing better.
func (r *reader) findReleases(lines []line) outline {
	if len(r.doc.stated) > 0 {
		return r.doc.stated
	}
	r.title = r.titleIn(lines)
	for _, datesCount := range []bool{false, true} {
		found := r.releaseHeadings(lines, datesCount)
		if r.onlyMentions(found) {
			return nil
		}
		maps.Copy(found, r.serialReleases(lines, found))
		for _, heading := range found {
			if heading.version.Places() > 0 {
				return r.withStrays(lines, found)
			}
		}
	}
	if versionInName(r.file).Places() > 2 {
		return nil
	}
	promoteReleaseLines(lines)
	found := r.releaseHeadings(lines, true)
	if len(found) == 1 && found[found.first()].version.Places() == 0 && lines[found.first()].level > 2 {
		return nil // "Next release", deep in a page on how releases are made
	}
	return found
}

// titleIn gives the line's number of a title such as "Kiln 1.2 Changelog", which stands above the real releases.
func (r *reader) titleIn(lines []line) int32 {
	first := slices.IndexFunc(lines, func(l line) bool { return l.class == headingLine })
	if first < 0 {
		return 0
	}
	title, ok := r.meaningOf(lines[first].text).release()
	if !ok || !title.titling || title.hasDate {
		return 0
	}
	for _, l := range lines[first+1:] {
		if l.class != headingLine {
			continue
		}
		heading, ok := r.meaningOf(l.text).release()
		switch {
		case !ok || heading.runsOn:
		case heading.titling && l.level == lines[first].level:
			return 0
		case heading.bare || heading.hasDate || heading.version.Line() == title.version.Line() && !namesSame(heading.version, title.version):
			return lines[first].number
		}
	}
	return 0
}

// onlyMentions reports whether a file that is named after one release has headings only of others' versions: "Go 1.21".
func (r *reader) onlyMentions(found outline) bool {
	named := versionInName(r.file)
	for _, heading := range found {
		if heading.name == "" || heading.hasDate || heading.version.Line() == named.Line() {
			return false
		}
	}
	return named.Places() > 2 && len(found) > 0
}

// withStrays adds the releases that are written unlike the others: a day or "Pending" above them, or a line with no marks
// that is dated or says "Version".
func (r *reader) withStrays(lines []line, found outline) outline {
	first := found.first()
	if above := sectionAbove(lines, first); above >= 0 && found[first].version.Places() > 0 && saysComing(r.meaningOf(lines[above].text).text) {
		found[above] = releaseHeading{version: model.Unreleased(), bare: true}
	}
	for i, l := range lines {
		if l.class == headingLine && i < first && l.level == lines[first].level {
			if heading, ok := r.meaningOf(l.text).release(); ok && heading.version.IsDate() {
				found[i] = heading
			}
		}
		if l.class != textLine || l.indent > 0 || i < first || !mayBeReleaseLine(lines, i) || strings.HasSuffix(l.text, ".") {
			continue
		}
		heading, ok := r.meaningOf(l.text).release()
		if _, words := remarkIn(heading.rest); ok && (heading.hasDate || heading.bare && announces(strings.Fields(l.text)[0])) && heading.version.Places() > 1 && !heading.version.IsDate() && heading.name == "" && words < 2 {
			lines[i].class, lines[i].level = headingLine, lines[first].level
			found[i] = heading
		}
	}
	return found
}

// place is where a heading stands: in which release, and under which other headings.
type place struct {
	release      *releaseHeading
	releaseLevel uint8
	above        []line
}

func (r *reader) releaseHeadings(lines []line, datesCount bool) outline {
	found := outline{}
	var at place
	for i, l := range lines {
		if l.class != headingLine || l.number == r.title {
			continue
		}
		for len(at.above) > 0 && at.above[len(at.above)-1].level >= l.level {
			at.above = at.above[:len(at.above)-1]
		}
		heading, ok := r.meaningOf(l.text).release()
		if ok && heading.version.IsDate() && !datesCount {
			ok = at.release != nil && l.level == at.releaseLevel
		}
		if !ok || !r.startsRelease(heading, l.level, at) {
			at.above = append(at.above, l)
			continue
		}
		found[i] = heading
		at = place{release: new(heading), releaseLevel: l.level}
	}
	return found
}

func (r *reader) startsRelease(heading releaseHeading, level uint8, at place) bool {
	if at.release == nil {
		for i, outer := range at.above {
			if i == 0 && outer.level == 1 && heading.bare { // the file's title, such as "What's new"
				continue
			}
			if kinds := r.meaningOf(outer.text).kinds; !heading.hasDate && kinds&^model.KindsOf(model.Changed) != 0 {
				return false
			}
		}
		return true
	}
	current := at.release
	otherPackage := heading.name != "" && current.name != "" && heading.name != current.name
	// "Kiln 5.9" below "Kiln 5.9.2", and written like it.
	sibling := level == at.releaseLevel && heading.name != "" && heading.rest == current.rest && heading.version.Compare(current.version) != 0
	if namesSame(heading.version, current.version) && !heading.bare && !heading.hasDate && !otherPackage && !sibling {
		return false
	}
	if level <= at.releaseLevel {
		return !heading.runsOn || heading.name == current.name
	}
	if heading.version.Places() == 0 || heading.version.IsDate() && !current.version.IsDate() && current.version.Places() > 0 {
		return false
	}
	if heading.hasDate {
		return !heading.dateFirst || !otherPackage // "2024-03-05 (Xcode 15.3)" only dates the release
	}
	if heading.version.Places() == 1 && current.version.Places() > 1 && !heading.bare { // "v8: a faster heap"
		return false
	}
	underSection := len(at.above) > 0 && at.above[len(at.above)-1].level > at.releaseLevel
	return !underSection && !heading.runsOn && (heading.name == "" || heading.name == current.name)
}

// namesSame reports whether mention is the version itself, or its line.
func namesSame(mention, version model.Version) bool {
	return mention.Compare(version) == 0 || mention.Places() == 2 && mention.Suffix() == "" && mention.Line() == version.Line()
}
