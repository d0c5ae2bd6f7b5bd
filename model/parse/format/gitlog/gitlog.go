// Package gitlog reads the output of git log, which some projects ship as their ChangeLog.
package gitlog

import (
	"strings"

	"changelens/model/internal/lazy"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
)

// Format is that of git log.
type Format struct{}

// Detect looks for an author and a date.
func (Format) Detect(doc *format.Document) bool {
	namesAuthor := func(text string) bool { return strings.HasPrefix(text, "Author:") }
	return doc.OpensWith(6, namesAuthor) && strings.Contains(doc.Head, "Date: ")
}

// Read makes each commit a note of its day.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var (
	commitLine = lazy.Pattern(`^commit [0-9a-f]{7,64}\b`)
	// extraLine matches a trailer, and the lines of --stat.
	extraLine = lazy.Pattern(`^(?:[A-Z][\w-]+-[Bb]y:|Change-Id:|Part-of:|` +
		`\d+ files? changed|\S.* \| +(?:\d+ ?[+-]*|Bin .*)$)`)
)

func read(lines []syntax.Line) (*outline.Outline, error) {
	o := outline.New()
	o.Plain = true
	for commit := range syntax.Runs(lines, startsCommit) {
		if startsCommit(commit, 0) {
			addCommit(o, commit)
		}
	}
	plaintext.GroupDays(o)
	plaintext.DoubtVersions(o, lines)
	return o, nil
}

// startsCommit allows for logs that leave the hashes out.
func startsCommit(lines []syntax.Line, at int) bool {
	switch l := lines[at]; {
	case l.Indent > 0:
		return false
	case strings.HasPrefix(l.Text, "commit "):
		return commitLine().MatchString(l.Text)
	default:
		return strings.HasPrefix(l.Text, "Author:") && (at == 0 || lines[at-1].IsBlank())
	}
}

func addCommit(o *outline.Outline, lines []syntax.Line) {
	var heading headings.Release
	var author string
	message := lines
	for ; len(message) > 0 && !message[0].IsBlank(); message = message[1:] {
		name, value, _ := strings.Cut(message[0].Text, ":")
		if name == "Author" {
			author, _, _ = strings.Cut(value, "<")
		} else if day, ok := headings.OfDay(value); ok && strings.HasSuffix(name, "Date") {
			heading = day
		}
	}
	if !heading.HasDate {
		o.AddDoubt(lines[0].Number, `this commit has no date that can be read, so it is under "Unversioned"`)
	}
	o.AddRelease(heading, lines[0].Number)
	start := len(o.Lines)
	addMessage(o, message)
	o.Credit(start, author)
}

// addMessage makes an entry of the first paragraph, and puts the others under it.
func addMessage(o *outline.Outline, lines []syntax.Line) {
	isWords := func(l syntax.Line) bool { return !l.IsBlank() && !extraLine().MatchString(l.Text) }
	start := len(o.Lines)
	for len(lines) > 0 {
		end := 0
		for end < len(lines) && isWords(lines[end]) {
			end++
		}
		if end > 0 {
			text := syntax.Verbatim(syntax.Unwrapped(lines[0].Text, lines[1:end]))
			if len(o.Lines) == start {
				o.AddBullet(0, text, lines[0].Number)
			} else {
				o.AddParagraph(outline.Nested, text, lines[0].Number)
			}
		}
		lines = lines[max(end, 1):]
	}
}
