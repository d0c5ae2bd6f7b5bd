package page

import (
	"fmt"
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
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
	// mostNamed is how many grave notes the digest quotes. A page of fewNotes shows them all at a glance, and gets none.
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
	// guide is the first note from an upgrade guide.
	guide    *model.Note
	origins  [model.FromAPI + 1]int
	previous *model.Release
}

func digestOf(subject Subject) digest {
	d := digest{previous: subject.Library.Previous(subject.Release)}
	grave := map[model.Kind][]*model.Note{}
	for _, note := range subject.Release.Notes {
		d.origins[note.Origin]++
		if note.Origin == model.FromGuide && d.guide == nil {
			d.guide = note
		}
		for kind := range (note.Kinds & model.UrgentKinds).All() {
			d.counts[kind]++
		}
		if kind, matters := gravest(note); matters {
			grave[kind] = append(grave[kind], note)
			d.unnamed++
		}
	}
	if len(subject.Release.Notes) > fewNotes {
		for _, kind := range graveKinds {
			d.named = append(d.named, grave[kind][:min(len(grave[kind]), mostNamed-len(d.named))]...)
		}
		d.unnamed -= len(d.named)
	}
	return d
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
		add(model.Deprecation, "deprecation", "deprecations")
	}
	return strings.Join(parts, ", ")
}

// calm is what stands in the headline's place. It says what the notes say, and not that the release is safe.
func (d *digest) calm(release *model.Release) string {
	if len(release.Notes) == 0 {
		return "It lists no changes."
	}
	text := "No note reads as breaking, a removal or a security fix."
	if count := d.counts[model.Deprecation]; count > 0 {
		text += " It has " + model.Plural(count, "deprecation") + "."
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
		cautions = append(cautions, "No changelog covers it. These are its commits' subjects, which may not say what breaks.")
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

// drawDigest draws all that stands between the title and the authors' text, and gives its bottom.
func (g *Pane) drawDigest(p *sheet.Pen) float32 {
	release := g.subject.Release
	area := g.column
	area.Y = p.Say(area, g.byline(), look.Plain, p.Colours.Muted) + 10

	ground := p.Colours.Panel
	if g.digest.headline() != "" {
		ground = p.Colours.Alarm
	} else if len(g.digest.cautions(release)) > 0 {
		ground = p.Colours.Caution
	}
	inside := area.Inset(14, 10)
	area.H = g.body.Try(func(p *sheet.Pen) float32 { return g.drawMatters(p, inside) }) + 10 - area.Y
	p.Round(area, 8, ground)
	g.drawMatters(p, inside)
	return area.Bottom() + 8
}

// byline gives the release's date, how much it holds, and where that was read.
func (g *Pane) byline() string {
	release := g.subject.Release
	var facts []string
	if date := screen.ReleaseDate(release); date != "" {
		facts = append(facts, date)
	}
	origins := g.digest.origins
	if count := origins[model.FromChangelog]; count > 0 {
		facts = append(facts, model.Plural(count, "change"))
	}
	if count := origins[model.FromCommits]; count > 0 {
		facts = append(facts, model.Plural(count, "commit"))
	}
	if count := origins[model.FromGuide]; count > 0 {
		facts = append(facts, model.Count(count)+" from its upgrade guide")
	}
	if count := origins[model.FromAPI]; count > 0 {
		facts = append(facts, model.Plural(count, "API difference"))
	}
	if file := release.File; file != nil && !file.Published && origins[model.FromChangelog] > 0 {
		facts = append(facts, file.Base())
	}
	return strings.Join(facts, " · ")
}

func (g *Pane) drawMatters(p *sheet.Pen, area sheet.Box) float32 {
	if headline := g.digest.headline(); headline != "" {
		area.Y = p.Say(area, headline, look.Verdict, p.Colours.Red)
	} else {
		area.Y = p.Say(area, g.digest.calm(g.subject.Release), look.Plain, p.Colours.Muted)
	}
	area.Y = g.drawNamed(p, area)
	for _, caution := range g.digest.cautions(g.subject.Release) {
		area.Y = p.Say(area.Moved(0, 2), caution, look.Strong, p.Colours.Text)
	}
	if links := g.links(p); len(links) > 0 {
		area.Y = p.Flow(area.Moved(0, 4), links...)
	}
	return area.Y
}

// drawNamed draws a line for each of the first grave notes, which leads to it.
func (g *Pane) drawNamed(p *sheet.Pen, area sheet.Box) float32 {
	const indent = 16
	d := &g.digest
	if len(d.named) == 0 {
		return area.Y
	}
	for _, note := range d.named[len(d.lines):] {
		spans := list.SpansOf(note.Deciding(), note.Markdown)
		d.lines = append(d.lines, p.Theme.Clamp(spans, look.Plain.Size, area.W-indent, 1))
	}
	area.Y += 3
	for i, note := range d.named {
		area.H = d.lines[i].Height
		ink := p.Colours.Text
		if p.Stop(area, sheet.RoleLink, "Go to: "+d.lines[i].Text, func() { g.goTo(note) }) {
			ink = p.Colours.Accent
		}
		kind, _ := gravest(note)
		p.Dot(area.X+4, area.Middle(), p.Colours.Kind(kind))
		area.Y = p.Passage(area.X+indent, area.Y, sheet.Passage{Document: d.lines[i], Ink: ink}) + 1
	}
	if d.unnamed > 0 {
		rest := "and " + model.Count(d.unnamed) + " more, marked in the margin"
		area.Y = p.Say(sheet.Box{X: area.X + indent, Y: area.Y, W: area.W - indent}, rest, look.Small, p.Colours.Muted)
	}
	return area.Y + 2
}

func (g *Pane) links(p *sheet.Pen) []sheet.Control {
	var links []sheet.Control
	add := func(label string, do func()) {
		const gap = 12
		link := sheet.Control{Label: label, Style: sheet.Link, Do: do}
		link.Width = p.WidthOf(link) + gap
		links = append(links, link)
	}
	if guide := g.digest.guide; guide != nil {
		add("Upgrade guide", func() { g.goTo(guide) })
	}
	previous := g.digest.previous
	if previous == nil {
		return links
	}
	if plan := g.frame.Planner(); plan != nil {
		add("Plan to here", plan)
	}
	if address := model.CompareURL(previous, g.subject.Release); address != "" {
		add("Compare with "+previous.Version.Label(), func() { g.desk.Follow(address) })
	}
	return links
}
