package parse

import "strings"

// gitLogFormat is the output of git log, which some projects ship as their ChangeLog. A commit is a note of its day.
var gitLogFormat = format{
	detect: func(s sample) bool {
		return s.opensWith(6, func(text string) bool { return strings.HasPrefix(text, "Author:") }) && strings.Contains(s.head, "Date: ")
	},
	read: readGitLog,
}

var (
	commitLine = pattern(`^commit [0-9a-f]{7,64}\b`)
	// commitExtra matches a trailer, and the lines of --stat.
	commitExtra = pattern(`^(?:[A-Z][\w-]+-[Bb]y:|Change-Id:|Part-of:|\d+ files? changed|\S.* \| +(?:\d+ ?[+-]*|Bin .*)$)`)
)

// startsCommit allows for logs that leave the hashes out.
func startsCommit(lines []line, at int) bool {
	text := lines[at].text
	return lines[at].indent == 0 && (strings.HasPrefix(text, "commit ") && commitLine().MatchString(text) ||
		strings.HasPrefix(text, "Author:") && (at == 0 || lines[at-1].class == blankLine))
}

func readGitLog(lines []line) (*document, error) {
	d := newDocument()
	d.plain = true
	var end int
	for first := 0; first < len(lines); first = end {
		end = first + 1
		for end < len(lines) && !startsCommit(lines, end) {
			end++
		}
		if startsCommit(lines, first) {
			d.addCommit(lines[first:end])
		}
	}
	d.groupByMarks()
	return d, nil
}

func (d *document) addCommit(lines []line) {
	var heading releaseHeading
	var author string
	message := 0
	for ; message < len(lines) && lines[message].class != blankLine; message++ {
		name, value, _ := strings.Cut(lines[message].text, ":")
		if name == "Author" {
			author, _, _ = strings.Cut(value, "<")
		} else if day, ok := headingOfDay(value); ok && strings.HasSuffix(name, "Date") {
			heading = day
		}
	}
	if !heading.hasDate {
		d.doubts = append(d.doubts, doubt{line: lines[0].number, cause: "this commit has no date that can be read, so it is under \"Unversioned\""})
	}
	d.addRelease(heading, lines[0].number)
	start := len(d.lines)
	var end int
	for first := message; first < len(lines); first = end {
		end = first + 1
		if lines[first].class == blankLine || commitExtra().MatchString(lines[first].text) {
			continue
		}
		for end < len(lines) && lines[end].class != blankLine && !commitExtra().MatchString(lines[end].text) {
			end++
		}
		text := verbatim(unwrapped(lines[first].text, lines[first+1:end]))
		if len(d.lines) == start {
			d.addBullet(0, text, lines[first].number)
		} else {
			d.addParagraph(2, text, lines[first].number)
		}
	}
	d.credit(start, author)
}
