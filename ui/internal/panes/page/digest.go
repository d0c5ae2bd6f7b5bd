package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/ui/internal/typeset"
)

// graveKinds are those that the digest tells of, gravest first.
var graveKinds = [...]model.Kind{model.ActionRequired, model.Security, model.Removal}

// gravest gives the gravest of a note's kinds, if it has one. The note may be nil.
func gravest(note *model.Note) (model.Kind, bool) {
	for _, kind := range graveKinds {
		if note != nil && note.Kinds.Has(kind) {
			return kind, true
		}
	}
	return model.Other, false
}

const (
	// mostNamed is how many grave notes the digest quotes.
	// A page of fewNotes shows them all at a glance, and gets none.
	mostNamed = 4
	fewNotes  = 10
)

// digest is what matters in a release.
type digest struct {
	// counts are by kind, as the tree's are: a note of two kinds is in both.
	counts [model.Other + 1]int
	// named are the first of the grave notes, and lines their words, once those have been set.
	named []*model.Note
	lines []*typeset.Document
	// unnamed counts the other grave notes.
	unnamed int
	// guide is the first note from an upgrade guide. Failing that, guideURL is that of one that the release links to.
	guide    *model.Note
	guideURL string
	origins  [model.FromCopy + 1]int
	previous *model.Release
}

func digestOf(subject Subject, gists Gists) digest {
	d := digest{previous: subject.Library.Previous(subject.Release)}
	grave := map[model.Kind][]*model.Note{}
	for _, note := range subject.Release.Notes {
		if isRepeat(note) {
			continue
		}
		d.origins[note.Origin]++
		if note.Origin == model.FromGuide && d.guide == nil {
			d.guide = note
		}
		for kind := range note.Kinds.All() {
			d.counts[kind]++
		}
		if kind, matters := gravest(note); matters {
			grave[kind] = append(grave[kind], note)
			d.unnamed++
		}
	}
	if len(subject.Release.Notes) > fewNotes {
		d.named = someOfEach(grave)
		d.unnamed -= len(d.named)
	}
	if d.guide == nil {
		d.guideURL = linkedGuide(subject.Release, grave[model.ActionRequired], gists)
	}
	return d
}

// isRepeat reports whether the note's release has already told of its change, which the list then shows once.
func isRepeat(note *model.Note) bool {
	notes := note.Change.Notes
	if len(notes) == 1 {
		return false
	}
	first := slices.IndexFunc(notes, func(other *model.Note) bool { return other.Release == note.Release })
	return first >= 0 && notes[first] != note && notes[first].Kinds == note.Kinds && notes[first].Origin == note.Origin
}

// someOfEach gives the gravest notes, and leaves room for one of each lesser kind.
func someOfEach(grave map[model.Kind][]*model.Note) []*model.Note {
	var named []*model.Note
	kindsLeft := len(grave)
	for _, kind := range graveKinds {
		if notes := grave[kind]; len(notes) > 0 {
			kindsLeft--
			named = withOthers(named, notes, mostNamed-kindsLeft)
		}
	}
	return named
}

// withOthers adds notes until there are so many. It takes one under each title, as a line shows little else.
func withOthers(named, notes []*model.Note, most int) []*model.Note {
	for _, note := range notes {
		if len(named) == most {
			break
		}
		hasItsTitle := func(other *model.Note) bool { return other.Title == note.Title }
		if note.Title == "" || !slices.ContainsFunc(named, hasItsTitle) {
			named = append(named, note)
		}
	}
	return named
}

// linkedGuide looks where authors put such a link: at the start and the end of a release, and in what breaks.
func linkedGuide(release *model.Release, breaking []*model.Note, gists Gists) string {
	const farthest = 20
	pieces := release.Written.Pieces()
	ends := slices.Concat(pieces[:min(len(pieces), farthest)], pieces[max(0, len(pieces)-farthest/4):])
	var notes []*model.Note
	for _, piece := range ends {
		notes = append(notes, cmp.Or(piece.Note, &model.Note{Markdown: piece.Markdown}))
	}
	for _, note := range append(notes, breaking[:min(len(breaking), farthest)]...) {
		if note.Kinds.Has(model.Dependency) { // that guide is for the project's own authors
			continue
		}
		for _, link := range gists.GuideLinks(note) {
			if address := addressOf(link.URL, release.File); address != "" {
				return address
			}
		}
	}
	return ""
}

// headline gives "" where nothing is grave.
func (d *digest) headline() string {
	var parts []string
	add := func(kind model.Kind, one, several string) {
		if count := d.counts[kind]; count == 1 {
			parts = append(parts, "1 "+one)
		} else if count > 1 {
			parts = append(parts, model.Count(count)+" "+several)
		}
	}
	add(model.ActionRequired, "needs action", "need action")
	add(model.Security, "security fix", "security fixes")
	add(model.Removal, "removal", "removals")
	if len(parts) > 0 {
		parts = append(parts, d.lesser()...)
	}
	return strings.Join(parts, ", ")
}

// lesser counts what needs attention and is not grave.
func (d *digest) lesser() []string {
	var parts []string
	if count := d.counts[model.KnownIssue]; count > 0 {
		parts = append(parts, model.Plural(count, "known issue"))
	}
	if count := d.counts[model.Deprecation]; count > 0 {
		parts = append(parts, model.Plural(count, "deprecation"))
	}
	return parts
}

// calm is what stands in the headline's place. It says what the notes say, and not that the release is safe.
func (d *digest) calm(release *model.Release) string {
	if release.SaysNothing() {
		return "Its notes are not here, so what it changes is not known."
	}
	text := "No note reads as breaking, a removal or a security fix."
	if lesser := d.lesser(); len(lesser) > 0 {
		text += " It has " + strings.Join(lesser, " and ") + "."
	}
	return text
}

// cautions say why the page may not tell all.
func (d *digest) cautions(release *model.Release) []string {
	var cautions []string
	if release.Yanked {
		cautions = append(cautions, "Its authors have withdrawn this release.")
	}
	if d.counts[model.ActionRequired]+d.counts[model.Removal] == 0 && isMajorStep(d.previous, release) {
		cautions = append(cautions, "This is a major release, yet no note says what it breaks.")
	}
	if d.origins[model.FromCommits] > 0 && d.origins[model.FromChangelog] == 0 {
		cautions = append(cautions, "No changelog covers it. These are its commits, which may not say what breaks.")
	}
	if len(release.Doubts) > 0 {
		doubt := release.Doubts[0]
		caution := fmt.Sprintf("%s, line %d: %s.", doubt.File.Base(), doubt.Line, doubt.Cause)
		if others := len(release.Doubts) - 1; others > 0 {
			caution += " " + model.Plural(others, "other place") + " may be misread too."
		}
		cautions = append(cautions, caution)
	}
	return cautions
}

func isMajorStep(from, to *model.Release) bool {
	return from != nil && !to.Version.IsDate() && to.Version.Number(0) > from.Version.Number(0)
}
