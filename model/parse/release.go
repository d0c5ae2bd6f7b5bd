package parse

import (
	"strings"

	"changelens/model"
)

// readHeaded reads the section that lines[0] heads, once for each version that it is for.
func (r *reader) readHeaded(heading releaseHeading, lines []line, aboveDeeper bool) []*model.Release {
	var releases []*model.Release
	for _, version := range append([]model.Version{heading.version}, heading.patches...) {
		heading.version = version
		release := r.readRelease(heading, lines[1:])
		// A heading such as "1.2" above 1.2.1 and 1.2.0 only groups them.
		if aboveDeeper && version.Places() < 3 && version.Places() > 0 && !heading.hasDate && len(release.Notes) == 0 {
			return nil
		}
		r.addRemark(heading, lines[0].number)
		r.headingLines[release] = lines[0].number
		releases = append(releases, release)
	}
	return releases
}

// addRemark makes a note of the words in a heading, where they are the news: "1.0.1: mends the lid".
func (r *reader) addRemark(heading releaseHeading, number int32) {
	const fewestWords, sentence = 2, 5
	if heading.pending || heading.titling || len(r.release.Notes) > 0 && !r.doc.plain {
		return
	}
	remark, words := remarkIn(heading.rest)
	if words >= sentence || words >= fewestWords && len(r.release.Notes) == 0 {
		notes := r.release.Notes
		r.release.Notes = nil
		r.addNote(section{}, draft{markdown: verbatim(remark), line: number})
		r.release.Notes = append(r.release.Notes, notes...)
	}
}

// withoutOwnHeading drops a first heading that only names the release.
func (r *reader) withoutOwnHeading(lines []line, version model.Version) []line {
	lines = trimBlank(lines)
	if len(lines) == 0 || lines[0].class != headingLine {
		return lines
	}
	if heading, ok := r.meaningOf(lines[0].text).release(); ok && namesSame(heading.version, version) {
		return lines[1:]
	}
	return lines
}

func (r *reader) readRelease(heading releaseHeading, lines []line) *model.Release {
	r.release = &model.Release{Version: heading.version, Package: heading.name, Date: heading.date, Yanked: heading.yanked, File: r.file}
	r.release.Pending = heading.pending || heading.version.Compare(model.Unreleased()) == 0
	if heading.date.IsZero() {
		lines = r.cutDateLine(lines)
	}
	if !r.isUnwanted(heading.version) {
		r.readNotes(lines)
	}
	return r.release
}

// isUnwanted spares the headings of fewer numbers, since only their notes tell a release from a group of them.
func (r *reader) isUnwanted(version model.Version) bool {
	return version.Places() >= 3 && version.Compare(r.since) < 0 && version.Line() != r.since.Line()
}

// cutDateLine takes the release's date, or that it has none yet, from its first line. It stays if it says more.
func (r *reader) cutDateLine(lines []line) []line {
	rest := trimBlank(lines)
	if len(rest) > 0 && rest[0].class == headingLine {
		return r.cutDateHeading(lines, rest)
	}
	if len(rest) == 0 || rest[0].class == codeLine || len(rest[0].text) > longestIntroduction {
		return lines
	}
	text := rest[0].body()
	if day, ok := dateOfLine(text); ok {
		r.release.Date = day
		return rest[1:]
	}
	if len(text) < longestLabel && isPendingLine(text) {
		r.release.Pending = true
		return rest[1:]
	}
	if day, ok := dateAmongWords(text); ok && strings.Contains(strings.ToLower(text), "release") {
		r.release.Date = day
	}
	return lines
}

// cutDateHeading takes the date from a first heading that opens with it, or from the line below one such as "Summary".
func (r *reader) cutDateHeading(lines, rest []line) []line {
	heading := r.meaningOf(rest[0].text)
	if day, ok := dateOfLine(heading.text); ok {
		r.release.Date = day
		return rest[1:]
	}
	if found, ok := findDate(heading.text); ok && found.start == 0 && heading.kinds == 0 && len(wordsOf(heading.text[found.end:])) <= maxAreaWords {
		r.release.Date = found.day
		return rest[1:]
	}
	if below := trimBlank(rest[1:min(len(rest), 4)]); heading.neutral && len(below) > 0 && strings.Contains(below[0].text, "Release Date") {
		r.release.Date, _ = dateAmongWords(below[0].text)
	}
	return lines
}

func (r *reader) readNotes(lines []line) {
	r.promoteLabels(lines)
	relevel(lines)
	sections := make([]section, 1, labelLevel+1)
	for first := 0; first < len(lines); {
		if l := lines[first]; l.class == headingLine {
			if r.meaningOf(l.text).cve != "" && l.level < labelLevel {
				first += r.readAdvisory(lines[first:])
				continue
			}
			for sections[len(sections)-1].level >= l.level {
				sections = sections[:len(sections)-1]
			}
			sections = append(sections, r.enter(sections[len(sections)-1], l))
			first++
		}
		end := first
		for end < len(lines) && lines[end].class != headingLine {
			end++
		}
		current := sections[len(sections)-1]
		r.readSection(current, withoutPeople(current, lines[first:end]), end < len(lines) && lines[end].level > current.level)
		first = end
	}
}
