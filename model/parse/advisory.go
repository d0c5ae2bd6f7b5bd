package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// firstCVE gives the first CVE number in the text, or "".
func firstCVE(text string) string {
	for _, prefix := range []string{"CVE-", "cve-"} {
		for _, rest, found := strings.Cut(text, prefix); found; _, rest, found = strings.Cut(rest, prefix) {
			if year := leadingDigits(rest); len(year) == 4 && strings.HasPrefix(rest[4:], "-") && leadingDigits(rest[5:]) != "" {
				return "CVE-" + year + "-" + leadingDigits(rest[5:])
			}
		}
	}
	return ""
}

// endsAdvisory reports whether a heading is past the CVE above it. "Am I vulnerable?" is not.
func (m meaning) endsAdvisory(level uint8) bool {
	return m.cve != "" || level <= 2 || level == 3 && (m.kinds != 0 || m.neutral && !strings.HasPrefix(m.text, "Acknowledg"))
}

// readAdvisory makes one note of the section on a CVE that starts at lines[0], and counts its lines.
func (r *reader) readAdvisory(lines []line) int {
	length := 1
	for ; length < len(lines); length++ {
		l := lines[length]
		if l.class == headingLine && (l.level < lines[0].level || r.doc.exactLevels && l.level == lines[0].level || r.meaningOf(l.text).endsAdvisory(l.level) && l.level <= max(lines[0].level, 2)) {
			break
		}
	}
	heading := r.meaningOf(lines[0].text)
	markdown := r.links.withDefinitions(strings.TrimSpace(joinLines("", trimBlank(lines[1:length]), 0)))
	text := markup.Plain(markdown)
	r.release.Notes = append(r.release.Notes, &model.Note{
		Kinds: model.KindsOf(model.Security), Section: heading.text, Title: heading.text, Text: text, Markdown: markdown,
		Advisory: &model.Advisory{ID: heading.cve, Rating: ratingIn(text), FixedIn: fixedVersionsIn(text)},
		File:     r.file, Line: int(lines[0].number),
	})
	return length
}

// ratingIn reads "CVSS Rating: High (7.2)" as "High 7.2".
func ratingIn(text string) string {
	_, rest, _ := strings.Cut(text, "CVSS Rating")
	fields := strings.Fields(strings.NewReplacer(":", " ", "(", " ", ")", " ").Replace(rest[:min(len(rest), 30)]))
	switch {
	case len(fields) == 0 || !ratings[strings.ToLower(fields[0])]:
		return ""
	case len(fields) > 1 && isDigit(fields[1][0]):
		return fields[0] + " " + fields[1]
	}
	return fields[0]
}

var ratings = setOf("none, low, medium, moderate, high, critical")

// fixedVersionsIn reads the lines after "Fixed Versions", up to the first that names no version.
func fixedVersionsIn(text string) []model.Version {
	_, rest, _ := strings.Cut(text, "Fixed Versions")
	var versions []model.Version
	for i, l := range strings.Split(rest, "\n") {
		before := len(versions)
		for word := range strings.FieldsFuncSeq(l, isWordGap) {
			if version, ok := model.ParseVersion(strings.TrimRight(word, ".+")); ok && version.Places() == 3 {
				versions = append(versions, version)
			}
		}
		if i > 0 && len(versions) == before {
			break
		}
	}
	return versions
}
