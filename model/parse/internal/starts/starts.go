// Package starts decides which headings of an outline start releases, where its format could not tell.
package starts

import (
	"maps"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/syntax"
)

// Finder looks through one file.
type Finder struct {
	lines  []syntax.Line
	titles *headings.Reader
	// named is the version in the file's name.
	named model.Version
	// title is the number of the line that names a version and yet is only the file's title.
	title int32
	// months is the index at which a history by months begins, or zero.
	months int
	// ahead has, for each level, the index at which nextRelease last stopped.
	ahead [syntax.LabelLevel + 1]int
}

// NewFinder makes a finder for a file's lines. It makes headings of the plain lines that start releases.
func NewFinder(lines []syntax.Line, titles *headings.Reader, named model.Version) *Finder {
	return &Finder{lines: lines, titles: titles, named: named}
}

// Find picks the headings. Dates alone and plain lines count only in a file that has nothing better.
func (f *Finder) Find() outline.Starts {
	f.title = f.findTitle()
	for _, datesCount := range []bool{false, true} {
		found := f.amongHeadings(datesCount)
		if f.onlyMentions(found) {
			return nil
		}
		maps.Copy(found, f.serialReleases(found))
		if found.Versions() > 0 {
			f.addStrays(found)
			return found
		}
	}
	if f.named.Places() > 2 {
		return nil
	}
	promoteReleaseLines(f.lines)
	found := f.amongHeadings(true)
	if len(found) == 1 && found.Versions() == 0 && f.lines[found.First()].Level > 2 {
		return nil // "Next release", deep in a page on how releases are made
	}
	return found
}

// findTitle gives the line's number of a title such as "Kiln 1.2 Changelog", which stands above the real releases.
func (f *Finder) findTitle() int32 {
	first := slices.IndexFunc(f.lines, syntax.Line.IsHeading)
	if first < 0 {
		return 0
	}
	title, ok := f.titles.AsRelease(f.lines[first].Text)
	if !ok || title.HasDate || !title.LikeTitle && !f.headsWholeLine(first, title) {
		return 0
	}
	for _, l := range f.lines[first+1:] {
		if !l.IsHeading() {
			continue
		}
		heading, ok := f.titles.AsRelease(l.Text)
		switch {
		case !ok || heading.RunsOn:
		case heading.LikeTitle && l.Level == f.lines[first].Level:
			return 0
		case heading.Bare || heading.HasDate || isOtherOfLine(heading.Version, title.Version):
			return f.lines[first].Number
		}
	}
	return 0
}

// headsWholeLine accepts "Changes in Kiln 1.2" as the only heading of its level.
func (f *Finder) headsWholeLine(index int, title headings.Release) bool {
	first := f.lines[index]
	isAsHigh := func(l syntax.Line) bool { return l.IsHeading() && l.Level <= first.Level }
	isOfLine := title.Version.Places() == 2 && strings.HasPrefix(first.Text, "Changes ")
	return isOfLine && !slices.ContainsFunc(f.lines[index+1:], isAsHigh)
}

func isOtherOfLine(version, other model.Version) bool {
	return version.SharesLine(other) && !headings.NamesSame(version, other)
}

// onlyMentions reports whether a file that is named after one release has headings only of others' versions: "Go 1.21".
func (f *Finder) onlyMentions(found outline.Starts) bool {
	for _, heading := range found {
		if heading.Name == "" || heading.HasDate || heading.Version.SharesLine(f.named) {
			return false
		}
	}
	return f.named.Places() > 2 && len(found) > 0
}

// place is where a heading stands: in which release, and under which other headings.
type place struct {
	release      *headings.Release
	releaseLevel uint8
	above        []syntax.Line
}

func (f *Finder) amongHeadings(datesCount bool) outline.Starts {
	found := outline.Starts{}
	clear(f.ahead[:])
	var at place
	for i, l := range f.lines {
		if !l.IsHeading() || l.Number == f.title {
			continue
		}
		for len(at.above) > 0 && at.above[len(at.above)-1].Level >= l.Level {
			at.above = at.above[:len(at.above)-1]
		}
		heading := f.titles.Read(l.Text).Release
		if heading != nil && heading.Version.IsDate() && !datesCount && l.Level != at.releaseLevel {
			heading = nil
		}
		if heading == nil || !f.startsRelease(heading, l.Level, at) && !f.continuesHistory(heading, i, at) {
			at.above = append(at.above, l)
			continue
		}
		found[i] = *heading
		at = place{release: heading, releaseLevel: l.Level}
	}
	return found
}

func (f *Finder) startsRelease(heading *headings.Release, level uint8, at place) bool {
	switch {
	case at.release == nil:
		return heading.HasDate || !f.isUnderKind(heading, at.above)
	case at.isRepeated(heading, level):
		return false
	case level <= at.releaseLevel:
		return !heading.RunsOn || heading.Name == at.release.Name
	}
	return at.holdsRelease(heading)
}

// continuesHistory reports whether a heading that lies deep in a release's section is an older release all the same:
// it is written as they are, and its version falls between that release and the next.
func (f *Finder) continuesHistory(heading *headings.Release, index int, at place) bool {
	if at.release == nil || f.lines[index].Level <= at.releaseLevel || !isWrittenLike(heading, at.release) {
		return false
	}
	// These sections sort their notes by the versions that they concern.
	byVersion := model.KindsOf(model.Dependency, model.KnownIssue, model.ActionRequired)
	sortsByVersion := func(outer syntax.Line) bool { return f.titles.Read(outer.Text).Kinds&byVersion != 0 }
	if slices.ContainsFunc(at.above, sortsByVersion) {
		return false
	}
	next := f.nextRelease(index, at.releaseLevel)
	return heading.Version.Compare(at.release.Version) < 0 && (next == nil || heading.Version.Compare(next.Version) > 0)
}

func isWrittenLike(heading, release *headings.Release) bool {
	if release.Version.Places() == 0 {
		return heading.Bare && heading.Version.Places() > 2
	}
	a, b := heading.Version, release.Version
	sameSort := a.Places() == b.Places() && a.IsDate() == b.IsDate()
	return sameSort && heading.Name == release.Name && !heading.RunsOn
}

// nextRelease gives the first heading after lines[index] that names a release on this level or above, or nil.
func (f *Finder) nextRelease(index int, level uint8) *headings.Release {
	// The last search is remembered, or a long run of deep headings would take quadratic time.
	if next := &f.ahead[level]; *next <= index {
		for *next = index + 1; *next < len(f.lines); *next++ {
			if l := f.lines[*next]; l.IsHeading() && l.Level <= level && f.titles.Read(l.Text).IsRelease {
				break
			}
		}
	}
	if f.ahead[level] == len(f.lines) {
		return nil
	}
	return f.titles.Read(f.lines[f.ahead[level]].Text).Release
}

// isUnderKind reports whether a heading stands in a section such as "Features", where it only mentions a version.
func (f *Finder) isUnderKind(heading *headings.Release, above []syntax.Line) bool {
	for i, outer := range above {
		if i == 0 && outer.Level == 1 && heading.Bare { // the file's title, such as "What's new"
			continue
		}
		if f.titles.Read(outer.Text).Kinds&^model.KindsOf(model.Changed) != 0 {
			return true
		}
	}
	return false
}

func (at place) isOtherPackage(heading *headings.Release) bool {
	return heading.Name != "" && at.release.Name != "" && heading.Name != at.release.Name
}

// isRepeated reports whether a heading only names its own release again: "What is new in 1.2".
func (at place) isRepeated(heading *headings.Release, level uint8) bool {
	current := at.release
	if heading.Bare || heading.HasDate || at.isOtherPackage(heading) {
		return false
	}
	// "Kiln 5.9" below "Kiln 5.9.2", and written like it, is another.
	writtenAlike := level == at.releaseLevel && heading.Name != "" && heading.Rest == current.Rest
	if writtenAlike && heading.Version.Compare(current.Version) != 0 {
		return false
	}
	return headings.NamesSame(heading.Version, current.Version)
}

// holdsRelease reports whether a heading that is deeper than its release's starts another all the same.
func (at place) holdsRelease(heading *headings.Release) bool {
	version, current := heading.Version, at.release.Version
	switch {
	case version.Places() == 0:
		return false
	case version.IsDate() && !current.IsDate() && current.Places() > 0:
		return false
	case heading.HasDate:
		return !heading.DateFirst || !at.isOtherPackage(heading) // "2024-03-05 (Xcode 15.3)" only dates the release
	case version.Places() == 1 && current.Places() > 1 && !heading.Bare: // "v8: a faster heap"
		return false
	case heading.RunsOn || heading.Name != "" && heading.Name != at.release.Name:
		return false
	}
	underSection := len(at.above) > 0 && at.above[len(at.above)-1].Level > at.releaseLevel
	return !underSection
}
