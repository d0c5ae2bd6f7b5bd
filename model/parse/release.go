package parse

import (
	"maps"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
	"changelens/model/wording"
)

// readHeaded reads the section that lines[0] heads, once for each version that it is for.
func (r *reader) readHeaded(heading headings.Release, lines []syntax.Line, aboveDeeper bool) []*model.Release {
	var releases []*model.Release
	for _, version := range append([]model.Version{heading.Version}, heading.Others...) {
		heading.Version = version
		release := r.readRelease(heading, lines[0].Number, lines[1:])
		// A heading such as "1.2" above 1.2.1 and 1.2.0 only groups them.
		mayGroup := aboveDeeper && !heading.HasDate && (version.Places() == 1 || version.Places() == 2)
		if mayGroup && len(release.Notes) == 0 {
			return nil
		}
		r.addRemark(heading, lines[0].Number)
		releases = append(releases, release)
	}
	return releases
}

// addRemark makes a first note of the words in a heading, where they are the news: "1.0.1: mends the lid".
func (r *reader) addRemark(heading headings.Release, number int32) {
	notes := r.release.Notes
	if heading.Pending || heading.LikeTitle || r.release.Title == "" && len(notes) > 0 && !r.outline.Plain {
		return
	}
	remark, words := heading.Remark()
	if !r.isNews(remark, words) {
		return
	}
	r.release.Title = ""
	r.release.Notes = nil
	r.page.start()
	r.addNote(rootSection, draft{markdown: syntax.Verbatim(remark), line: number})
	inferBreaks(r.release)
	r.release.Notes = append(r.release.Notes, notes...)
	r.release.Written = model.SectionOf(append(r.page.pieces, r.release.Written.Pieces()...))
}

// isNews tells a remark in the release's heading from a mere name for it.
func (r *reader) isNews(remark string, words int) bool {
	const fewestWords, sentence = 2, 5
	if words == 0 {
		return false
	}
	var told model.Kinds
	for _, note := range r.release.Notes {
		told |= note.Kinds
	}
	warnings := urgentKinds(remark, "") | model.KindsOfSignals(wording.Implied(remark, "", wording.InPatch))
	switch {
	case warnings&^told != 0:
		return true
	case len(r.release.Notes) == 0:
		return words >= fewestWords
	case r.outline.Plain:
		return words >= sentence
	}
	return words > fewestWords && opensWithChange(remark)
}

// withoutOwnHeading drops a first heading that only names the release.
func (r *reader) withoutOwnHeading(lines []syntax.Line, version model.Version) []syntax.Line {
	lines = syntax.TrimGaps(lines)
	if len(lines) == 0 || !lines[0].IsHeading() {
		return lines
	}
	if heading, ok := r.titles.AsRelease(lines[0].Text); ok && headings.NamesSame(heading.Version, version) {
		return lines[1:]
	}
	return lines
}

// readRelease reads the lines below a heading, which stands on the line of that number.
func (r *reader) readRelease(heading headings.Release, number int32, lines []syntax.Line) *model.Release {
	r.release = &model.Release{
		Version:     heading.Version,
		Package:     heading.Name,
		Title:       heading.Title(),
		Date:        heading.Date,
		Yanked:      heading.Yanked,
		Pending:     heading.Pending || heading.Version.Compare(model.Unreleased()) == 0,
		File:        r.file,
		HeadingLine: int(number),
	}
	if heading.Date.IsZero() {
		lines = r.cutDateLine(lines)
	}
	if !r.isUnwanted(heading.Version) {
		r.page.start()
		r.readNotes(lines)
		r.earlier = earlierSections{}
		r.dropSummaries()
		inferBreaks(r.release)
		if !r.outline.Fragment {
			r.release.Written = model.SectionOf(r.page.pieces)
		}
	}
	return r.release
}

// isUnwanted spares the headings of fewer numbers, since only their notes tell a release from a group of them.
func (r *reader) isUnwanted(version model.Version) bool {
	if r.since.IsOfCalendar() && !version.IsOfCalendar() {
		return false // the project may have gone over from the calendar to small numbers
	}
	return version.Places() >= 3 && version.Compare(r.since) < 0 && !version.SharesLine(r.since)
}

// cutDateLine takes the release's date, or that it has none yet, from its first line. It stays if it says more.
func (r *reader) cutDateLine(lines []syntax.Line) []syntax.Line {
	lines = syntax.TrimGaps(lines)
	switch {
	case len(lines) == 0:
		return lines
	case lines[0].IsHeading():
		return r.cutDateHeading(lines)
	case lines[0].Class == syntax.Code || len(lines[0].Text) > syntax.LongestIntroduction:
		return lines
	}
	text := lines[0].Body()
	if found, ok := dates.Alone(text); ok {
		r.release.Date = found.Day
		r.dateLines[r.release] = found
		return lines[1:]
	}
	if len(text) < syntax.LongestLabel && headings.IsPendingLine(text) {
		r.release.Pending = true
		return lines[1:]
	}
	r.release.Pending = r.release.Pending || headings.SaysNotOut(text)
	if day, ok := dates.AmongWords(text); ok && strings.Contains(strings.ToLower(text), "release") {
		r.release.Date = day
		if name := codenameIn(text); name != "" {
			r.release.Title = name
			return lines[1:]
		}
	}
	return lines
}

// settleDates reads a line such as "03/04/2024" in the order that the file's other such lines show.
func (r *reader) settleDates() {
	order := dates.OrderOf(maps.Values(r.dateLines))
	for release, found := range r.dateLines {
		release.Date = found.In(order)
	}
}

// codenameIn reads "Released 2024-03-05, codename Copper".
func codenameIn(text string) string {
	dated, name, _ := strings.Cut(text, ", codename ")
	if _, onlyDated := dates.OfLine(dated); !onlyDated || vocab.Count(name) > labels.MaxAreaWords {
		return ""
	}
	return syntax.PlainTitle(strings.TrimSuffix(name, "."))
}

// cutDateHeading takes the date from a first heading that opens with it, or from the line below one such as "Summary".
func (r *reader) cutDateHeading(lines []syntax.Line) []syntax.Line {
	heading := r.titles.Read(lines[0].Text)
	if day, ok := dates.OfLine(heading.Text); ok {
		r.release.Date = day
		return lines[1:]
	}
	found, dated := dates.Find(heading.Text)
	opensWithDate := dated && found.Start == 0 && heading.Kinds == 0
	if opensWithDate && len(vocab.Words(heading.Text[found.End:])) <= labels.MaxAreaWords {
		r.release.Date = found.Day
		return lines[1:]
	}
	below := syntax.TrimGaps(lines[1:min(len(lines), 4)])
	if heading.Neutral && len(below) > 0 && strings.Contains(below[0].Text, "Release Date") {
		r.release.Date, _ = dates.AmongWords(below[0].Text)
	}
	return lines
}
