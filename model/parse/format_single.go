package parse

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/markup"
)

// singleFormat tells of one release, which its first line names, as curl's RELEASE-NOTES do. "[12]" is a footnote.
var singleFormat = format{
	detect: func(s sample) bool {
		return strings.Contains(s.head, "\nThis release includes the following") && !s.isMarkdown() &&
			s.opensWith(1, func(text string) bool { _, ok := closingVersion(text); return ok })
	},
	read: readSingle,
}

func closingVersion(text string) (model.Version, bool) {
	version, ok := model.ParseVersion(strings.Clone(text[strings.LastIndexByte(text, ' ')+1:]))
	return version, ok && version.Places() > 1 && len(text) < longestLabel
}

func readSingle(written []line) (*document, error) {
	lines := slices.Clone(trimBlank(written))
	version, _ := closingVersion(lines[0].text)
	footnotes := map[string]string{}
	// The counts above the lists are no notes, nor are the thanks and the footnotes below them.
	listing := false
	for i, l := range lines {
		if mark, address, found := strings.Cut(l.text, " = "); found && strings.HasPrefix(address, "http") {
			footnotes[mark] = address
		}
		if i > 0 && l.indent == 0 && l.class == textLine && lines[i-1].class != textLine {
			listing = !strings.HasPrefix(l.text, "This release would not") && !strings.HasPrefix(l.text, "References ")
		}
		if !listing {
			lines[i].text = ""
		}
	}
	for i, l := range lines {
		if l.text == "" {
			lines[i] = line{number: l.number}
		}
	}
	if again := slices.IndexFunc(lines, func(l line) bool { _, ok := closingVersion(l.text); return ok && l.indent == 0 }); again >= 0 {
		return textFormat.read(written) // several releases after all
	}
	d := textDocument(lines, outline{0: {version: version}}, always(bulleted))
	for i, l := range d.lines {
		at := strings.LastIndex(l.text, " [")
		if address := footnotes[l.text[at+1:]]; at > 0 && l.class == bulletLine && markup.SafeURL(address) {
			d.lines[i].text = l.text[:at]
			d.facts[l.number] = facts{links: []model.Link{{Label: "Reference", URL: strings.Clone(address)}}}
		}
	}
	return d, nil
}
