package parse

import (
	"cmp"
	"slices"

	"changelens/model"
	"changelens/model/parse/format"
	"changelens/model/parse/internal/credits"
	"changelens/model/parse/internal/dates"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/labels"
	"changelens/model/parse/internal/outline"
	"changelens/model/parse/internal/starts"
	"changelens/model/parse/internal/syntax"
)

// reader is the interpreter of one file.
type reader struct {
	outline *outline.Outline
	file    *model.File
	// named is the version in the file's name.
	named  model.Version
	since  model.Version
	titles *headings.Reader
	links  *credits.Reader
	finder *starts.Finder

	repeats *Repeats
	// scopes has the notes that begin with each "word:".
	scopes map[string][]*model.Note
	// dateLines has the dates that stand below their headings.
	dateLines map[*model.Release]dates.Found

	// release is the one being read, page its text so far, and earlier its sections so far.
	release *model.Release
	page    pageWriter
	earlier earlierSections
}

func newReader(doc *format.Document, candidates []format.Format) (*reader, error) {
	o, err := outlineOf(doc, candidates)
	if err != nil {
		return nil, err
	}
	r := &reader{outline: o, file: doc.File, named: doc.NamedVersion(), scopes: map[string][]*model.Note{}}
	if len(o.Releases) > 0 {
		return r, nil
	}
	r.repeats = NewRepeats(0)
	r.dateLines = map[*model.Release]dates.Found{}
	r.links = credits.NewReader(doc.Text)
	r.links.Definitions = o.Definitions
	r.settleTrackers(doc.Text)
	r.titles = headings.NewReader(labels.DialectOf(doc.Text, r.file.Repository))
	r.finder = starts.NewFinder(o.Lines, r.titles, r.named)
	return r, nil
}

// settleTrackers decides whose the file's bare numbers are.
func (r *reader) settleTrackers(text string) {
	if r.file.Repository == "" {
		r.file.Repository = credits.RepositoryOf(text)
	}
	if !r.outline.OwnTracker {
		r.links.Repository = r.file.Repository
	}
	r.links.TwoTrackers = r.outline.ExactLevels && credits.CitesTwoTrackers(text)
	r.file.OtherTracker = r.outline.OwnTracker || r.links.TwoTrackers
	if r.file.OtherTracker {
		r.file.Repository = ""
	}
}

func (r *reader) findStarts() outline.Starts {
	if len(r.outline.Starts) > 0 || len(r.outline.Releases) > 0 {
		return r.outline.Starts
	}
	return r.finder.Find()
}

func (r *reader) read(found outline.Starts) []*model.Release {
	defer r.settleScopes()
	switch {
	case len(r.outline.Releases) > 0:
		return withInferredKinds(r.outline.Releases)
	case len(found) == 0:
		return r.readAsOne()
	}
	lines := r.outline.Lines
	if !r.outline.Plain {
		lines = found.WithoutFooter(lines)
	}
	found.Settle()
	first := found.First()
	releases := r.readUnheaded(lines[:first])
	doubts := r.doubtsIn(lines, found, len(releases) > 0)
	title := packageTitle(lines, found)
	for first < len(lines) {
		heading := found[first]
		heading.Name = cmp.Or(heading.Name, title)
		end := found.Next(lines, first)
		aboveDeeper := end < len(lines) && lines[end].Level > lines[first].Level
		releases = append(releases, r.readHeaded(heading, lines[first:end], aboveDeeper)...)
		first = end
	}
	r.settleDates()
	r.settleNames(releases, found)
	r.attachDoubts(doubts, releases)
	return releases
}

func withInferredKinds(releases []*model.Release) []*model.Release {
	for _, release := range releases {
		for _, note := range release.Notes {
			said := newContent(note.Markdown, note.Text)
			inferKinds(note, said, said.urgent, false)
		}
		inferBreaks(release)
	}
	return releases
}

// readAsOne reads a file with no releases' headings as the release that its name gives.
func (r *reader) readAsOne() []*model.Release {
	all := syntax.TrimGaps(r.outline.Lines)
	lines := outline.WithoutFooter(all)
	// A branch's list that ends by pointing to the earlier changes holds those since them.
	if pointsBack := len(lines) < len(all); pointsBack && r.named.Places() == 0 {
		if releases := r.readUnheaded(lines); len(releases) > 0 {
			return releases
		}
	}
	release := r.readRelease(headings.Release{Version: r.named}, 0, lines)
	if len(release.Notes) == 0 {
		return nil
	}
	if release.Version.Places() == 0 {
		r.outline.AddDoubt(int32(release.Notes[0].Line), noHeadings)
	}
	releases := []*model.Release{release}
	r.attachDoubts(r.outline.Doubts, releases)
	return releases
}

// readUnheaded reads a list that opens the file, with no title above it, as what is not released yet.
func (r *reader) readUnheaded(preamble []syntax.Line) []*model.Release {
	top := syntax.TrimGaps(preamble)
	if r.outline.Plain || len(top) == 0 || !top[0].IsBullet() || slices.ContainsFunc(top, syntax.Line.IsHeading) {
		return nil
	}
	release := r.readRelease(headings.Release{Version: model.Unreleased()}, 0, top)
	if len(release.Notes) == 0 {
		return nil
	}
	return []*model.Release{release}
}
