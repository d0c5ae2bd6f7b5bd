package parse

import (
	"strings"

	"changelens/model"
	"changelens/model/parse/internal/boilerplate"
	"changelens/model/parse/internal/headings"
	"changelens/model/parse/internal/lists"
	"changelens/model/parse/internal/syntax"
	"changelens/model/parse/internal/vocab"
)

// section is what the headings above a note say of it.
type section struct {
	// heading is the nearest one, and own what that says by itself.
	heading syntax.Line
	own     *headings.Meaning
	// name is the text of the nearest heading, or of a bullet that names a kind.
	name string
	// kinds is empty where no heading names one.
	kinds       model.Kinds
	sigs, areas []string
	// depth counts the bullets that only introduce the section's notes.
	depth uint8
}

// rootSection is what stands below a release's own heading.
var rootSection = section{own: &headings.Meaning{}}

func (r *reader) readNotes(lines []syntax.Line) {
	r.promoteLabels(lines)
	endLabels(lines)
	relevel(lines)
	open := append(make([]section, 0, syntax.LabelLevel+1), rootSection)
	for len(lines) > 0 {
		if heading := lines[0]; heading.IsHeading() {
			r.page.addHeading(heading, r.links)
			if r.titles.Read(heading.Text).CVE != "" && heading.Level < syntax.LabelLevel {
				lines = lines[r.readAdvisory(lines):]
				continue
			}
			for open[len(open)-1].heading.Level >= heading.Level {
				open = open[:len(open)-1]
			}
			entered := r.enter(open[len(open)-1], heading)
			r.earlier.enter(entered.name, r.release.Notes)
			open = append(open, entered)
			lines = lines[1:]
		}
		end := 0
		for end < len(lines) && !lines[end].IsHeading() {
			end++
		}
		current := open[len(open)-1]
		hasSubsections := end < len(lines) && lines[end].Level > current.heading.Level
		r.readSection(current, lines[:end], hasSubsections)
		lines = lines[end:]
	}
}

func (r *reader) enter(outer section, heading syntax.Line) section {
	s := outer
	s.heading = heading
	s.own = r.titles.Read(heading.Text)
	s.name = s.own.Text
	r.release.Branched = r.release.Branched || s.own.Branched
	if s.overrules(outer) {
		s.kinds = s.own.Kinds
		if s.sortsBreaks() {
			s.kinds |= outer.kinds & model.KindsOf(model.ActionRequired)
		}
	}
	// Under these kinds, a short heading is a subject and no component.
	ofSubjects := model.KindsOf(model.Highlight, model.KnownIssue, model.Dependency)
	switch {
	case s.own.SIG != "":
		s.sigs = []string{s.own.SIG}
	case s.own.Area != "" && s.kinds&ofSubjects == 0:
		s.areas = lists.With(s.areas, s.own.Area)
	}
	return s
}

// overrules reports whether the heading's kinds replace those from above.
func (s section) overrules(outer section) bool {
	if s.own.Kinds == 0 || s.own.Vague && outer.kinds != 0 {
		return false
	}
	// Under "Dependencies", "Added" and "Removed" only sort the modules.
	sorts := s.own.Kinds&^model.KindsOf(model.Feature, model.Changed, model.Removal) == 0
	return !sorts || outer.kinds != model.KindsOf(model.Dependency)
}

// sortsBreaks reports whether the heading, if it stands under "Breaking changes", only tells what sort they are.
func (s section) sortsBreaks() bool {
	return s.own.Kinds&^model.KindsOf(model.Removal, model.Changed, model.APIChange) == 0
}

func (s section) isHeaded() bool { return s.heading.Level > 0 }

// isTitle reports whether the heading names a subject, and is not just a drawer for notes.
func (s section) isTitle() bool {
	if s.name == "" || s.own.Neutral || s.own.Since || strings.HasPrefix(s.name, "Downloads") {
		return false
	}
	isTheme := s.kinds.Has(model.Highlight) && s.heading.Level > 2 && vocab.Count(s.name) > 3
	return s.own.Kinds == 0 || isTheme
}

// isNews reports whether the heading says something with nothing under it.
func (s section) isNews() bool {
	isGeneral := vocab.StartsWith(s.name, "Changes ", "New Features ") || strings.HasSuffix(s.name, " Changes")
	if isGeneral || s.own.SIG != "" || s.own.IsRelease {
		return false
	}
	return s.isTitle() && !s.listsPeople()
}

func (s section) listsPeople() bool {
	return s.isHeaded() && s.own.Kinds == 0 && boilerplate.HeadsPeople(s.name)
}
