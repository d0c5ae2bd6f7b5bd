package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/markup"
	"changelens/model/markup/ascii"
	"changelens/model/parse/internal/blocks"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// endsAdvisory reports whether a heading is past the CVE above it. "Am I vulnerable?" is not.
func endsAdvisory(heading *headings.Meaning, level uint8) bool {
	if heading.CVE != "" || level <= 2 {
		return true
	}
	isDrawer := heading.Kinds != 0 || heading.Neutral && !strings.HasPrefix(heading.Text, "Acknowledg")
	return level == 3 && isDrawer
}

func (r *reader) advisoryLength(lines []syntax.Line) int {
	level := lines[0].Level
	for i, l := range lines {
		if i == 0 || !l.IsHeading() {
			continue
		}
		if l.Level < level || l.Level == level && r.outline.ExactLevels {
			return i
		}
		if l.Level <= max(level, 2) && endsAdvisory(r.titles.Read(l.Text), l.Level) {
			return i
		}
	}
	return len(lines)
}

// readAdvisory makes one note of the section on a CVE that starts at lines[0], and counts its lines.
func (r *reader) readAdvisory(lines []syntax.Line) int {
	length := r.advisoryLength(lines)
	heading := r.titles.Read(lines[0].Text)
	markdown := r.links.WithDefinitions(blocks.Markdown(lines[1:length]))
	text := markup.Plain(markdown)
	note := &model.Note{
		Kinds:    model.KindsOf(model.Security),
		Section:  heading.Text,
		Title:    heading.Text,
		Text:     text,
		Markdown: markdown,
		Advisory: &model.Advisory{ID: heading.CVE, Rating: ratingIn(text), FixedIn: fixedVersionsIn(text)},
		File:     r.file,
		Line:     int(lines[0].Number),
	}
	r.release.Notes = append(r.release.Notes, note)
	r.addPiece(model.Piece{Note: note})
	return length
}

var ratings = vocab.SetOf("none, low, medium, moderate, high, critical")

// ratingIn reads "CVSS Rating: High (7.2)" as "High 7.2".
func ratingIn(text string) string {
	const reach = 30
	_, rest, _ := strings.Cut(text, "CVSS Rating")
	fields := strings.Fields(strings.NewReplacer(":", " ", "(", " ", ")", " ").Replace(rest[:min(len(rest), reach)]))
	switch {
	case len(fields) == 0 || !ratings[strings.ToLower(fields[0])]:
		return ""
	case len(fields) > 1 && ascii.IsDigit(fields[1][0]):
		return fields[0] + " " + fields[1]
	}
	return fields[0]
}

// fixedVersionsIn reads the lines after "Fixed Versions", up to the first that names no version.
func fixedVersionsIn(text string) []model.Version {
	_, rest, _ := strings.Cut(text, "Fixed Versions")
	var versions []model.Version
	for i, line := range strings.Split(rest, "\n") {
		before := len(versions)
		for word := range strings.FieldsFuncSeq(line, headings.IsWordGap) {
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
