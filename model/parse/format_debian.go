package parse

import (
	"slices"
	"strings"

	"changelens/model"
)

// debianFormat is that of deb-changelog(5), which NEWS.Debian has too.
var debianFormat = format{
	detect: func(s sample) bool {
		return s.opensWith(3, func(text string) bool { return strings.Contains(text, ";") && debianHeader().MatchString(text) })
	},
	read: readDebian,
}

var (
	debianHeader = pattern(`^\w[\w+.-]* \(([^() ]+)\)((?:\s+[\w+./-]+)*)\s*(?:;|$)`)
	// debianEnd begins what dpkg does not read: entries from before the format, and editors' settings.
	debianEnd  = pattern(`(?i)^(?:old changelog:|(?:;+ *)?local variables:|vim:)`)
	debianBugs = pattern(`(?i)\b(closes|lp):\s*(?:bug)?#?\s?\d+(?:,\s*(?:bug)?#?\s?\d+)*`)
	digitRuns  = pattern(`\d+`)
)

func readDebian(lines []line) (*document, error) {
	d := newDocument()
	d.plain, d.ownTracker, d.wholeEntries = true, true, true
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.indent == 0 && (l.text == "#" || strings.HasPrefix(l.text, "# ")) })
	released := false
	var end int
	for first := 0; first < len(lines); first = end {
		end = first + 1
		for end < len(lines) && (lines[end].indent > 0 || !debianHeader().MatchString(lines[end].text)) {
			end++
		}
		header := debianHeader().FindStringSubmatch(lines[first].text)
		if header == nil {
			continue
		}
		version, ok := model.ParseDebianVersion(strings.Clone(header[1]))
		if !ok {
			d.doubts = append(d.doubts, doubt{line: lines[first].number, cause: "this is no Debian version, so its entries are under \"Unversioned\""})
		}
		// UNRELEASED below a released entry is a slip, or went out with that one.
		heading := releaseHeading{version: version, pending: !released && strings.Contains(header[2], "UNRELEASED")}
		released = !heading.pending
		d.addUpload(heading, lines[first:end], end == len(lines))
	}
	return d, nil
}

// addUpload adds the lines from a header to the next.
func (d *document) addUpload(heading releaseHeading, lines []line, oldest bool) {
	body, after, maintainer := lines[1:], []line(nil), ""
	if at := trailerIn(body); at >= 0 {
		name, rest, _ := strings.Cut(body[at].text[len("--"):], "<")
		found, _ := findDate(rest[strings.IndexByte(rest, '>')+1:])
		if !heading.pending {
			heading.date = found.day
		}
		heading.hasDate = true
		body, after, maintainer = body[:at], trimBlank(body[at+1:]), name
	}
	d.addRelease(heading, lines[0].number)
	start, author, from := len(d.lines), maintainer, 0
	for i := 0; i <= len(body); i++ {
		if i < len(body) && !isMaintainerLine(body, i) {
			continue
		}
		first := len(d.lines)
		d.addEntries(body[from:i], bulleted)
		d.credit(first, author)
		if i < len(body) {
			author, from = strings.Trim(body[i].text, "[]"), i+1
			d.addHeading(textLabelLevel, "", body[i].number)
		}
	}
	d.linkBugs(start)
	d.addStray(after, oldest)
}

// addStray keeps what follows a trailer. At the file's end that is the history from before the format.
func (d *document) addStray(lines []line, oldest bool) {
	if len(lines) > 0 && strings.HasPrefix(strings.ToLower(lines[0].text), "old") && debianEnd().MatchString(lines[0].text) {
		lines = lines[1:]
	}
	if end := slices.IndexFunc(lines, func(l line) bool { return debianEnd().MatchString(l.text) }); end >= 0 {
		lines = lines[:end]
	}
	lines = trimBlank(withoutFooter(lines))
	if len(lines) == 0 {
		return
	}
	if !oldest {
		d.doubts = append(d.doubts, doubt{line: lines[0].number, cause: "this stands between two entries, and is under \"Unversioned\""})
	}
	d.addRelease(releaseHeading{hasDate: true}, lines[0].number)
	d.addEntries(lines, bulleted)
}

// trailerIn finds " -- Name <address>  date". One that is indented counts only if there is no other, as it may be quoted.
func trailerIn(lines []line) int {
	indented := -1
	for i, l := range lines {
		if !strings.HasPrefix(l.text+" ", "-- ") {
			continue
		}
		signed := strings.Contains(l.text, ">") && mayHoldYear(l.text)
		if l.indent < 2 && (signed || l.text == "--" || l.indent == 1) {
			return i
		}
		if signed {
			indented = i
		}
	}
	return indented
}

// isMaintainerLine tells "[ Ann Example ]" from a remark in brackets inside an entry.
func isMaintainerLine(lines []line, at int) bool {
	l := lines[at]
	return strings.HasPrefix(l.text, "[") && strings.IndexByte(l.text, ']') == len(l.text)-1 && len(l.text) < longestLabel &&
		(l.indent <= 2 || l.indent == 3 && (at == 0 || lines[at-1].class == blankLine))
}

// linkBugs links the reports that the entries from d.lines[first] on close, in Debian's tracker and in Ubuntu's.
func (d *document) linkBugs(first int) {
	var entry int32
	for _, l := range d.lines[first:] {
		if l.class == bulletLine && l.indent == 0 {
			entry = l.number
		}
		if !strings.Contains(l.text, "#") {
			continue
		}
		known := d.facts[entry]
		for _, list := range debianBugs().FindAllStringSubmatch(l.text, maxOwnPRs) {
			tracker := model.Link{Label: "Debian bug ", URL: "https://bugs.debian.org/"}
			if strings.EqualFold(list[1], "lp") {
				tracker = model.Link{Label: "Launchpad bug ", URL: "https://bugs.launchpad.net/bugs/"}
			}
			for _, number := range digitRuns().FindAllString(list[0], max(0, maxOwnPRs-len(known.links))) {
				known.links = withItem(known.links, model.Link{Label: tracker.Label + number, URL: tracker.URL + number})
			}
		}
		d.facts[entry] = known
	}
}
