package parse

import (
	"maps"
	"strings"
	"time"

	"changelens/model"
)

// logFormat has entries under a day and an author: GNU's ChangeLog, and RPM's, which adds the version.
var logFormat = format{
	detect: func(s sample) bool {
		return s.opensWith(12, func(text string) bool {
			_, _, ok := logHeaderOf(text)
			return ok
		}) && !s.markdownHeadings
	},
	read: readLog,
}

// logHeader has the date, the author and what follows the author's address.
var logHeader = pattern(`^(?:\* )?((?:\d{4}-\d\d-\d\d|\w{3},? +\w{3} +\d\d? +(?:[\d:]{5,8} +(?:[A-Z]{3,4} +)?)?\d{4})(?: +[\d:]{4,8})?(?: +[+-]\d{4})?)` +
	`\s+([^<(]*)[<(][^<>()]*(?:@| at )[^<>()]*[>)](.*)$`)

func logHeaderOf(text string) (heading releaseHeading, author string, ok bool) {
	if !strings.ContainsAny(text, "<(") || len(text) > longestIntroduction {
		return heading, "", false
	}
	match := logHeader().FindStringSubmatch(text)
	if match == nil {
		return heading, "", false
	}
	heading, ok = headingOfDay(match[1])
	if version, numbered := model.ParseDebianVersion(strings.Clone(strings.Trim(match[3], " -[]"))); numbered {
		heading.version = version
	}
	return heading, match[2], ok
}

// headingOfDay makes a release of the day that the text names.
func headingOfDay(text string) (releaseHeading, bool) {
	found, _ := findDate(text)
	version, _ := model.ParseVersion(found.day.Format(time.DateOnly))
	return releaseHeading{version: version, date: found.day, hasDate: true}, !found.day.IsZero()
}

func readLog(lines []line) (*document, error) {
	d := newDocument()
	d.plain = true
	lines = withoutFooter(lines)
	author, from := "", 0
	flush := func(end int) {
		first := len(d.lines)
		d.addEntries(lines[from:end], bulleted)
		d.credit(first, author)
	}
	for i, l := range lines {
		if l.class == blankLine || l.indent > 0 {
			continue
		}
		heading, name, ok := logHeaderOf(l.text)
		if found, dated := findDate(l.text); !ok && dated && found.start <= len("* Mon ") {
			heading, ok = headingOfDay(l.text)
		}
		if ok {
			flush(i)
			d.addRelease(heading, l.number)
			author, from = name, i+1
		}
	}
	flush(len(lines))
	d.groupByMarks()
	return d, nil
}

var releaseMark = pattern(`(?i)^- (?:=+ )?(?:(?:version|released?) v?(\d+\.\d[\w.-]*?)|v?(\d+\.\d+\.\d+))\.?(?: =+)?$`)

// groupByMarks gathers a log's days into releases, where it has entries such as "Version 1.2" and runs newest first.
// The days above the first such entry stay as they are.
func (d *document) groupByMarks() {
	marked, day := outline{}, -1
	for i, l := range d.lines {
		if _, starts := d.stated[i]; starts {
			day = i
		}
		if l.class != bulletLine || l.indent > 0 || len(l.text) > longestLabel/2 || !d.stated[day].version.IsDate() {
			continue
		}
		match := releaseMark().FindStringSubmatch(l.text)
		if _, taken := marked[day]; match == nil || taken {
			continue
		}
		if version, ok := model.ParseVersion(match[1] + match[2]); ok {
			marked[day] = releaseHeading{version: version, date: d.stated[day].date, hasDate: true}
		}
	}
	if len(marked) < 2 || marked[marked.first()].date.Before(marked[marked.last()].date) {
		return
	}
	first := marked.first()
	maps.DeleteFunc(d.stated, func(i int, _ releaseHeading) bool { return i >= first })
	maps.Copy(d.stated, marked)
}
