package parse

import (
	"strings"

	"changelens/model"
)

// outline maps the index of each line that starts a release to what the line says.
type outline map[int]releaseHeading

// findReleases picks the headings that start releases. Dates alone and plain lines count only
// in a file that has nothing better.
func (r *reader) findReleases(lines []line) outline {
	for _, datesCount := range []bool{false, true} {
		found := r.releaseHeadings(lines, datesCount)
		for _, heading := range found {
			if heading.version.Places() > 0 {
				return found
			}
		}
	}
	promoteReleaseLines(lines)
	return r.releaseHeadings(lines, true)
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
		if l.class != headingLine {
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
		at = place{release: &heading, releaseLevel: l.level}
	}
	return found
}

func (r *reader) startsRelease(heading releaseHeading, level uint8, at place) bool {
	if at.release == nil {
		for _, outer := range at.above {
			if kinds := r.meaningOf(outer.text).kinds; !heading.hasDate && kinds&^model.KindsOf(model.Changed) != 0 {
				return false
			}
		}
		return true
	}
	current := at.release
	otherPackage := heading.name != "" && current.name != "" && heading.name != current.name
	if namesSame(heading.version, current.version) && !heading.bare && !heading.hasDate && !otherPackage {
		return false
	}
	if level <= at.releaseLevel {
		return !heading.runsOn || heading.name == current.name
	}
	if heading.version.Places() == 0 || heading.version.IsDate() && !current.version.IsDate() && current.version.Places() > 0 {
		return false
	}
	if heading.hasDate {
		return true
	}
	underSection := len(at.above) > 0 && at.above[len(at.above)-1].level > at.releaseLevel
	return !underSection && !heading.runsOn && (heading.name == "" || heading.name == current.name)
}

// namesSame reports whether mention is the version itself, or its line.
func namesSame(mention, version model.Version) bool {
	return mention.Compare(version) == 0 || mention.Places() == 2 && mention.Suffix() == "" && mention.Line() == version.Line()
}

const longestReleaseLine = 100

// promoteReleaseLines makes headings of lines such as "Version 1.2 (2 May 2024)" or "**1.2.3**".
func promoteReleaseLines(lines []line) {
	for i, l := range lines {
		if l.class != textLine && l.class != bulletLine || l.indent > 0 || len(l.text) > longestReleaseLine {
			continue
		}
		heading, ok := releaseHeadingOf(l.body())
		sentence := strings.HasSuffix(l.text, ".") || heading.runsOn
		// A bullet with nothing under it is a note or a link in an index.
		below := trimBlank(lines[i+1 : min(len(lines), i+3)])
		introduces := l.class == textLine || heading.hasDate && heading.version.Places() > 0 && !heading.version.IsDate() || len(below) > 0 && below[0].indent > 0
		if ok && !sentence && introduces && (heading.name == "" || heading.hasDate) {
			lines[i] = line{text: l.body(), number: l.number, class: headingLine, level: 1}
		}
	}
}
