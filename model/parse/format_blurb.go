package parse

import "strings"

// blurbFormat is that of CPython's Misc/NEWS.d: a file a release, and fields such as ".. section:" above each entry.
var blurbFormat = format{
	detect: func(s sample) bool {
		return strings.HasPrefix(s.head, ".. ") && strings.Contains(s.head, "\n.. nonce: ") && strings.Contains(s.head, "\n.. section: ")
	},
	read: readBlurb,
}

// readBlurb writes the entries as a list in reStructuredText, and reads that.
func readBlurb(written []line) (*document, error) {
	var lines []line
	var ticket, section string
	inEntry := false
	for _, l := range written {
		field, value, _ := strings.Cut(l.text, ": ")
		switch {
		case l.text == ".." && l.indent == 0:
			inEntry, ticket = false, ""
		case inEntry:
			l.indent += 2
			lines = append(lines, l)
		case field == ".. release date" && len(lines) == 0:
			lines = append(lines, line{class: textLine, text: "Released on " + value, number: l.number})
		case field == ".. gh-issue" && value != "0":
			ticket = "gh-" + value + ": "
		case field == ".. bpo" && value != "0":
			ticket = "bpo-" + value + ": "
		case field == ".. section" && value != section:
			section = value
			lines = append(lines, line{}, line{class: textLine, text: value, number: l.number}, line{class: textLine, text: "----", number: l.number})
		case l.class == textLine && !strings.HasPrefix(l.text, ".. "):
			l.text, l.indent, inEntry = "- "+ticket+l.text, 0, true
			lines = append(lines, line{}, l)
		}
	}
	return readRST(lines)
}
