package parse

import "strings"

// gnuNewsFormat is an Emacs outline: "* Noteworthy changes in release 9.1", "** Bug fixes", and a paragraph an entry.
var gnuNewsFormat = format{
	detect: func(s sample) bool {
		return (strings.Contains(s.head, "\n** ") || strings.Contains(s.head, "* Noteworthy changes")) && !s.markdownHeadings &&
			outlineRelease().MatchString(s.head)
	},
	read: func(lines []line) (*document, error) {
		return readText(lines, markOutline, always(paragraphs))
	},
}

var outlineRelease = pattern(`(?im)^\* (?:[\w-]+ ){0,5}v?[\d?]+\.[\d?]`)

// markOutline makes headings of the starred lines that are titles. Those that are sentences stay entries.
func markOutline(lines []line) {
	const mostWords = 6
	markTitles(lines)
	for i, l := range lines {
		title := strings.TrimLeft(l.text, "*")
		stars := len(l.text) - len(title)
		if l.class != textLine || l.indent > 0 || stars < 2 || !strings.HasPrefix(title, " ") {
			continue
		}
		title = strings.TrimSpace(title)
		standsAlone := i+1 == len(lines) || lines[i+1].class != textLine || startsEntry(lines[i+1].text)
		isTitle := len(strings.Fields(title)) <= mostWords && !strings.HasSuffix(title, ".") && !strings.Contains(title, ": ")
		if isTitle && (standsAlone || kindsOfHeading(title) != 0) {
			lines[i].class, lines[i].level, lines[i].text = headingLine, uint8(min(stars, textLabelLevel-1)), title
		}
	}
}
