// Package gnulog reads entries under a day and an author: GNU's ChangeLog, and RPM's, which adds the version.
package gnulog

import (
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
)

// Format is that of a ChangeLog.
type Format struct{}

// Detect looks for a header among the first lines.
func (Format) Detect(doc *format.Document) bool {
	return !doc.MarkdownHeadings && doc.OpensWith(12, func(text string) bool {
		_, _, ok := headerOf(text)
		return ok
	})
}

// Read starts a release at each header.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

const (
	day     = `\d{4}-\d\d-\d\d|\w{3},? +\w{3} +\d\d? +(?:[\d:]{5,8} +(?:[A-Z]{3,4} +)?)?\d{4}`
	clock   = `(?: +[\d:]{4,8})?(?: +[+-]\d{4})?`
	address = `[<(][^<>()]*(?:@| at )[^<>()]*[>)]`
)

// header has the date, the author and what follows the author's address.
var header = lazy.Pattern(`^(?:\* )?((?:` + day + `)` + clock + `)\s+([^<(]*)` + address + `(.*)$`)

func headerOf(text string) (heading headings.Release, author string, ok bool) {
	if !strings.ContainsAny(text, "<(") || len(text) > syntax.LongestIntroduction {
		return heading, "", false
	}
	match := header().FindStringSubmatch(text)
	if match == nil {
		return heading, "", false
	}
	heading, ok = headings.OfDay(match[1])
	if version, numbered := model.ParseDebianVersion(strings.Clone(strings.Trim(match[3], " -[]"))); numbered {
		heading.Version = version
	}
	return heading, match[2], ok
}

// looseHeaderOf also takes a line that only opens with a date.
func looseHeaderOf(l syntax.Line) (heading headings.Release, author string, ok bool) {
	if !l.IsTextAtMargin() {
		return heading, "", false
	}
	heading, author, ok = headerOf(l.Text)
	if ok {
		return heading, author, true
	}
	if found, dated := dates.Find(l.Text); dated && found.Start <= len("* Mon ") {
		heading, ok = headings.OfDay(l.Text)
	}
	return heading, author, ok
}

func read(lines []syntax.Line) (*outline.Outline, error) {
	o := outline.New()
	o.Plain = true
	lines = outline.WithoutFooter(lines)
	addEntries := func(entries []syntax.Line, author string) {
		first := len(o.Lines)
		plaintext.AddEntries(o, entries, plaintext.Bulleted)
		o.Credit(first, author)
	}
	var author string
	from := 0
	var banner syntax.Line
	for i, l := range lines {
		if l.Indent == 0 && strings.HasPrefix(l.Text, "=== release ") {
			banner = l
			lines[i].Erase()
		}
		if heading, name, ok := looseHeaderOf(l); ok {
			addEntries(lines[from:i], author)
			o.AddRelease(heading, l.Number)
			if banner.Text != "" { // it stands above the release's last day
				o.AddBullet(0, syntax.Verbatim(strings.Trim(banner.Text, "= ")), banner.Number)
				banner = syntax.Line{}
			}
			author = name
			from = i + 1
		}
	}
	addEntries(lines[from:], author)
	plaintext.GroupDays(o)
	plaintext.DoubtVersions(o, lines)
	return o, nil
}
