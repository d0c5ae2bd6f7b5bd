// Package debian reads deb-changelog(5), which NEWS.Debian has too.
package debian

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/plaintext"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Format is Debian's.
type Format struct{}

// Detect looks for a header among the first lines.
func (Format) Detect(doc *format.Document) bool {
	return doc.OpensWith(3, func(text string) bool { return strings.Contains(text, ";") && header().MatchString(text) })
}

// Read makes a release of each upload.
func (Format) Read(doc *format.Document) (*outline.Outline, error) { return doc.ReadLines(read) }

var (
	header = lazy.Pattern(`^\w[\w+.-]* \(([^() ]+)\)((?:\s+[\w+./-]+)*)\s*(?:;|$)`)
	// unreadEnd begins what dpkg does not read: entries from before the format, and editors' settings.
	unreadEnd  = lazy.Pattern(`(?i)^(?:old changelog:|(?:;+ *)?local variables:|vim:)`)
	closedBugs = lazy.Pattern(`(?i)\b(closes|lp):\s*(?:bug)?#?\s?\d+(?:,\s*(?:bug)?#?\s?\d+)*`)
)

type reader struct{ *outline.Outline }

func read(lines []syntax.Line) (*outline.Outline, error) {
	r := reader{outline.New()}
	r.Plain = true
	r.OwnTracker = true
	r.WholeEntries = true
	lines = slices.DeleteFunc(lines, isComment)
	released := false
	for upload := range syntax.Runs(lines, startsUpload) {
		match := header().FindStringSubmatch(upload[0].Text)
		if match == nil {
			continue
		}
		version, ok := model.ParseDebianVersion(strings.Clone(match[1]))
		if !ok {
			r.AddDoubt(upload[0].Number, `this is no Debian version, so its entries are under "Unversioned"`)
		}
		// UNRELEASED below a released entry is a slip, or went out with that one.
		pending := !released && strings.Contains(match[2], "UNRELEASED")
		released = !pending
		oldest := upload[len(upload)-1].Number == lines[len(lines)-1].Number
		r.addUpload(headings.Release{Version: version, Pending: pending}, upload, oldest)
	}
	return r.Outline, nil
}

func isComment(l syntax.Line) bool {
	return l.Indent == 0 && (l.Text == "#" || strings.HasPrefix(l.Text, "# "))
}

func startsUpload(lines []syntax.Line, at int) bool {
	return lines[at].Indent == 0 && header().MatchString(lines[at].Text)
}

// addUpload adds the lines from a header to the next.
func (r reader) addUpload(heading headings.Release, lines []syntax.Line, oldest bool) {
	body := lines[1:]
	var after []syntax.Line
	var author string
	if at := trailerIn(body); at >= 0 {
		name, rest, _ := strings.Cut(body[at].Text[len("--"):], "<")
		found, _ := dates.Find(rest[strings.IndexByte(rest, '>')+1:])
		if !heading.Pending {
			heading.Date = found.Day
		}
		heading.HasDate = true
		author = name
		after = syntax.TrimGaps(body[at+1:])
		body = body[:at]
	}
	r.AddRelease(heading, lines[0].Number)
	start := len(r.Lines)
	for part := range syntax.Runs(body, isMaintainerLine) {
		if isMaintainerLine(part, 0) {
			author = strings.Trim(part[0].Text, "[]")
			r.EndLabel(part[0].Number)
			part = part[1:]
		}
		first := len(r.Lines)
		plaintext.AddEntries(r.Outline, part, plaintext.Bulleted)
		r.Credit(first, author)
	}
	r.linkBugs(start)
	r.addStray(after, oldest)
}

// addStray keeps what follows a trailer. At the file's end that is the history from before the format.
func (r reader) addStray(lines []syntax.Line, oldest bool) {
	isEnd := func(l syntax.Line) bool { return unreadEnd().MatchString(l.Text) }
	if len(lines) > 0 && strings.HasPrefix(strings.ToLower(lines[0].Text), "old") && isEnd(lines[0]) {
		lines = lines[1:]
	}
	if end := slices.IndexFunc(lines, isEnd); end >= 0 {
		lines = lines[:end]
	}
	lines = syntax.TrimGaps(outline.WithoutFooter(lines))
	if len(lines) == 0 {
		return
	}
	if !oldest {
		r.AddDoubt(lines[0].Number, `this stands between two entries, and is under "Unversioned"`)
	}
	r.AddRelease(headings.Release{HasDate: true}, lines[0].Number)
	plaintext.AddEntries(r.Outline, lines, plaintext.Bulleted)
}

// trailerIn finds " -- Name <address>  date".
// One that is indented counts only if there is no other, as it may be quoted.
func trailerIn(lines []syntax.Line) int {
	indented := -1
	for i, l := range lines {
		if l.Text != "--" && !strings.HasPrefix(l.Text, "-- ") {
			continue
		}
		signed := strings.Contains(l.Text, ">") && dates.MayHoldYear(l.Text)
		if l.Indent == 1 || l.Indent == 0 && (signed || l.Text == "--") {
			return i
		}
		if signed {
			indented = i
		}
	}
	return indented
}

// isMaintainerLine tells "[ Ann Example ]" from a remark in brackets inside an entry.
func isMaintainerLine(lines []syntax.Line, at int) bool {
	l := lines[at]
	bracketed := strings.HasPrefix(l.Text, "[") && strings.IndexByte(l.Text, ']') == len(l.Text)-1
	if !bracketed || len(l.Text) >= syntax.LongestLabel {
		return false
	}
	return l.Indent <= 2 || l.Indent == 3 && (at == 0 || lines[at-1].IsBlank())
}

// linkBugs links the reports that the entries from r.Lines[first] on close, in Debian's tracker and in Ubuntu's.
func (r reader) linkBugs(first int) {
	var entry int32
	for _, l := range r.Lines[first:] {
		if l.IsBullet() && l.Indent == 0 {
			entry = l.Number
		}
		if !strings.Contains(l.Text, "#") {
			continue
		}
		facts := r.Facts[entry]
		for _, list := range closedBugs().FindAllStringSubmatch(l.Text, lists.MaxPerNote) {
			for _, number := range vocab.Numbers(list[0], max(0, lists.MaxPerNote-len(facts.Links))) {
				facts.Links = lists.With(facts.Links, bugLink(list[1], number))
			}
		}
		r.Facts[entry] = facts
	}
}

func bugLink(keyword, number string) model.Link {
	if strings.EqualFold(keyword, "lp") {
		return model.Link{Label: "Launchpad bug " + number, URL: "https://bugs.launchpad.net/bugs/" + number}
	}
	return model.Link{Label: "Debian bug " + number, URL: "https://bugs.debian.org/" + number}
}
