package page

import (
	"strings"

	"changelens/model"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// drawDigest draws all that stands between the title and the authors' text, and gives its bottom.
func (g *Pane) drawDigest(p *sheet.Pen) float32 {
	release := g.subject.Release
	area := g.column.Moved(0, 3)
	if release.Title != "" {
		area.Y = p.Say(area, release.Title, look.Title, p.Colours.Text) + 2
	}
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
	if count := origins[model.FromAPI] + origins[model.FromCopy]; count > 0 {
		facts = append(facts, model.Plural(count, "API difference"))
	}
	if file := release.File; file != nil && !file.Published && origins[model.FromChangelog] > 0 {
		facts = append(facts, file.Base())
	}
	return strings.Join(facts, " · ")
}

func (g *Pane) drawMatters(p *sheet.Pen, area sheet.Box) float32 {
	headline := g.digest.headline()
	if headline != "" {
		area.Y = p.Say(area, headline, look.Verdict, p.Colours.Red)
		area.Y = g.drawNamed(p, area)
	}
	for _, caution := range g.digest.cautions(g.subject.Release) {
		area.Y = p.Say(area, caution, look.Strong, p.Colours.Text) + 2
	}
	if headline == "" { // it follows the cautions, which say how little it may mean
		area.Y = p.Say(area, g.digest.calm(g.subject.Release), look.Plain, p.Colours.Muted)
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
		spans := list.SpansOf(g.frame.Gists().Deciding(note), note.Markdown)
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
		line := sheet.Passage{Document: d.lines[i], Ink: ink, Ground: p.Colours.Alarm}
		area.Y = p.Passage(area.X+indent, area.Y, line) + 1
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
	if note := g.digest.guide; note != nil {
		add("Upgrade guide", func() { g.readFrom(note) })
	} else if address := g.digest.guideURL; address != "" {
		add("Upgrade guide (web)", func() { g.desk.Follow(address) })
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
