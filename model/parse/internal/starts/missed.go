package starts

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/internal/lazy"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// Missed gives the lines before end that look like releases' headings, and are not among those found.
func (f *Finder) Missed(found outline.Starts, end int) []outline.Doubt {
	var doubts []outline.Doubt
	level := f.usualLevel(found)
	first := found.First()
	for i, l := range f.lines[:end] {
		if l.IsBlank() || l.IsBullet() || l.Indent >= syntax.CodeIndent {
			continue
		}
		if !l.IsHeading() && !mayBeReleaseLine(f.lines, i) || found.Has(i) || l.Number == f.title {
			continue
		}
		if f.months > 0 && i > f.months && f.headsMonth(l) {
			continue
		}
		if i > first && l.Level == level && f.headsNotesOfLine(i) {
			doubts = append(doubts, outline.MissedHeading(l.Number, model.Version{}))
		} else if version, missed := f.resemblesRelease(l, level); missed {
			doubts = append(doubts, outline.MissedHeading(l.Number, version))
		}
	}
	return doubts
}

// headsNotesOfLine finds a heading such as "1.3.x" that has notes of its own, and so does not only group releases.
func (f *Finder) headsNotesOfLine(at int) bool {
	if !f.lines[at].IsHeading() {
		return false
	}
	name, _, _ := strings.Cut(f.titles.Read(f.lines[at].Text).Text, " - ")
	if name, _, _ = strings.Cut(name, " ("); !headings.NamesWholeLine(name) {
		return false
	}
	next := syntax.SkipBlank(f.lines, at+1)
	return next < len(f.lines) && f.lines[next].IsBullet() && !boilerplate.IsContents(f.lines[next])
}

// SectionAbove finds a list that is headed as a release is, just above the first one. It gives -1 if there is none.
func (f *Finder) SectionAbove(found outline.Starts) int { return sectionAbove(f.lines, found.First()) }

// usualLevel gives the level of most releases' headings.
func (f *Finder) usualLevel(found outline.Starts) uint8 {
	var counts [syntax.LabelLevel + 1]int
	for i := range found {
		counts[f.lines[i].Level]++
	}
	return uint8(slices.Index(counts[:], slices.Max(counts[:])))
}

func (f *Finder) resemblesRelease(l syntax.Line, usualLevel uint8) (model.Version, bool) {
	if l.Class == syntax.Code {
		return releaseInCode(l, usualLevel)
	}
	heading, ok := f.titles.AsRelease(l.Text)
	ok = ok && heading.IsNumbered()
	isFull := heading.Bare && heading.Version.Places() > 2
	switch {
	case !l.IsHeading():
		standsOut := l.Text[0] == '#' || l.Indent == 0 && isFull && !heading.Version.IsPrerelease()
		isSentence := heading.Name != "" || heading.RunsOn || strings.HasSuffix(l.Text, ".")
		return heading.Version, ok && !isSentence && (heading.HasDate || standsOut)
	case heading.DateFirst && heading.Name != "" && l.Level > usualLevel:
		return model.Version{}, false // the date of the release above it
	case ok && (heading.HasDate || isFull && l.Level <= usualLevel+2):
		return heading.Version, true
	case l.Level == usualLevel:
		return oddRelease(f.titles.Read(l.Text).Text)
	}
	return model.Version{}, false
}

func releaseInCode(l syntax.Line, usualLevel uint8) (model.Version, bool) {
	level, title := syntax.HeadingOf(l.Text)
	if level != usualLevel || l.Indent > 0 {
		return model.Version{}, false
	}
	heading, ok := headings.OfMarkdown(title)
	return heading.Version, ok && (heading.HasDate || heading.Bare && level > 1)
}

// versionLike matches a heading that opens with something like a version, after two words at most.
var versionLike = lazy.Pattern(`(?i)^[\W_]*((?:[a-z][\w-]*\W+){0,2}?)(?:v|r|rel)?[-_.]?(\d+[._,]\d+[\w.+-]*)`)

// oddRelease judges a heading that stands on the releases' level, and could not be read as one.
func oddRelease(title string) (model.Version, bool) {
	match := versionLike().FindStringSubmatch(title)
	_, dated := dates.Find(title)
	dated = dated || dates.IsMonthOfYear(title)
	if match == nil || headings.MentionWords.HasAny(vocab.Words(match[1])) {
		return model.Version{}, dated
	}
	version, _ := model.ParseVersion(match[2])
	isLine := version.Places() == 2 && version.Suffix() == "" || strings.HasSuffix(strings.ToLower(match[2]), ".x")
	return version, dated || !isLine
}
