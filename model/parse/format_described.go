package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// describedFormat has no headings for its releases. A paragraph says which one follows, as in bash's and readline's files.
var describedFormat = format{
	detect: func(s sample) bool {
		return s.opensWith(1, func(text string) bool { return strings.HasPrefix(text, "This ") && description().MatchString(text) }) &&
			strings.Contains(s.head, "\na.") && !s.isMarkdown()
	},
	read: readDescribed,
}

var (
	description  = pattern(`^This (?:document|file|is) .{0,60}(?:this version,|added to) [a-z]+-(\d[\w.-]*\w)`)
	numberedPart = pattern(`^\d\d?\. +((?:Changes|New) .{0,50})$`)
)

func readDescribed(written []line) (*document, error) {
	lines, starts := slices.Clone(written), outline{}
	markTitles(lines)
	for i := range lines {
		if lines[i].class != textLine || lines[i].indent > 0 {
			continue
		}
		if isDigit(lines[i].text[0]) {
			if part := numberedPart().FindStringSubmatch(lines[i].text); part != nil {
				lines[i].class, lines[i].level, lines[i].text = headingLine, 2, part[1]
			}
			continue
		}
		version, ok := describedVersion(lines[i].text)
		if !ok {
			continue
		}
		starts[i] = releaseHeading{version: version}
		for rest := i + 1; rest < len(lines) && lines[rest].class == textLine && !startsEntry(lines[rest].text); rest++ {
			lines[rest] = line{number: lines[rest].number}
		}
	}
	if len(starts) == 0 {
		return readMarkdown(written)
	}
	return textDocument(lines, starts, always(bulleted)), nil
}

func describedVersion(text string) (model.Version, bool) {
	if !strings.HasPrefix(text, "This ") {
		return model.Version{}, false
	}
	match := description().FindStringSubmatch(text)
	if match == nil {
		return model.Version{}, false
	}
	return model.ParseVersion(strings.Clone(strings.TrimSuffix(match[1], "-release")))
}
