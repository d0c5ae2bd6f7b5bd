package detail

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/report"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

// drawNote draws a note with all that is known of it.
func (d *Pane) drawNote(p *sheet.Pen, area sheet.Box) float32 {
	d.lay(p, area.W)
	labels, topics := d.labels(p)
	// A dozen SIGs would push the text down, so they go below it.
	if all := slices.Concat(labels, topics); p.RowWidth(all...) < 1.6*area.W {
		labels = all
		topics = nil
	}
	area.Y = p.Flow(area, labels...) + 12
	if remark := d.extras.Remark; remark != "" {
		area.Y = p.Say(area, strings.ToUpper(remark[:1])+remark[1:], look.Strong, p.Colours.Amber) + 8
	}
	// Under a long text the table would be out of sight.
	if d.text.Height > p.Height/2 && len(d.shipments) > 1 {
		area.Y = p.Say(area, "Shipped in "+d.firstReleases(), look.Plain, p.Colours.Muted) + 8
	}
	area.Y = d.drawText(p, area) + 12
	if credit := d.credit(); len(credit) > 0 {
		area.Y = p.Flow(area, credit...) + 12
	}
	if d.extras.Draw != nil {
		area.Y = d.extras.Draw(p, area)
	}
	// A screen's own buttons are what its user came for, so they have the first row.
	actions := d.actions()
	if len(d.extras.Actions) > 0 {
		area.Y = p.Flow(area, d.extras.Actions...) + sheet.ControlGap
	} else {
		actions[0].Style = sheet.Primary
	}
	// Most notes have the same buttons, which then only move.
	p.Float(func() { area.Y = p.Flow(area, actions...) + 24 })
	if d.note.Origin != model.FromCopy { // which release brought a misfit is not known
		area.Y = d.drawShipments(p, area) + 14
	}
	if len(topics) > 0 {
		area.Y = p.Flow(area, topics...) + 14
	}
	area.Y = d.drawWordings(p, area)
	origin := cmp.Or(d.extras.File, d.note.File.Base())
	if d.note.Line > 0 { // a commit stands on no line
		origin += fmt.Sprintf(", line %d", d.note.Line)
	}
	if d.note.Section != "" && d.note.Section != d.note.Title {
		origin += " · " + d.note.Section
	}
	return p.Say(area, origin, look.Small, p.Colours.Muted)
}

// labels gives the note's kinds and release, and its SIGs and areas. Each of them filters.
func (d *Pane) labels(p *sheet.Pen) (labels, topics []sheet.Control) {
	note := d.note
	// The kinds that the notes state come first, so that the remark follows just the others.
	for _, kinds := range []model.Kinds{note.Stated(), note.Inferred} {
		for kind := range kinds.All() {
			tag := sheet.Control{Label: kind.Label(), Style: sheet.Tag, Colour: p.Colours.Kind(kind)}
			labels = append(labels, d.filtering(search.KindID(kind), tag))
		}
	}
	if note.Inferred != 0 {
		labels = append(labels, sheet.Control{Label: inferredRemark(note), Style: sheet.Link, Font: look.Small})
	}
	if origin := note.Origin.Label(); origin != "" {
		labels = append(labels, chip(origin))
	}
	if note.Advisory != nil && note.Advisory.Rating != "" {
		labels = append(labels, chip(note.Advisory.Rating))
	}
	for _, sig := range note.SIGs {
		topics = append(topics, d.filtering(search.SIGID(sig), chip("SIG "+model.SIGLabel(sig))))
	}
	for _, area := range note.Areas {
		topics = append(topics, d.filtering(search.AreaID(area), chip(area)))
	}
	return append(labels, d.releaseLabel()), topics
}

func chip(label string) sheet.Control { return sheet.Control{Label: label, Style: sheet.Chip} }

func (d *Pane) releaseLabel() sheet.Control {
	label := chip(strings.TrimSpace(d.extras.Project + " " + d.note.Release.Label()))
	if d.hooks.Tick == nil {
		return label
	}
	return d.filtering(d.index.NodeOf(d.note.Release).ID, label)
}

// filtering makes a click on a label tick its node, on a screen that has trees.
func (d *Pane) filtering(id search.NodeID, label sheet.Control) sheet.Control {
	if d.hooks.Tick == nil {
		return label
	}
	if node := d.index.Node(id); node != nil {
		label.Label = node.Title
		label.Do = func() { d.hooks.Tick(node) }
	}
	return label
}

// inferredRemark names the inferred kinds where the note has stated ones too.
func inferredRemark(note *model.Note) string {
	if note.Kinds == note.Inferred {
		return "from its wording"
	}
	var names []string
	for kind := range note.Inferred.All() {
		names = append(names, strings.ToLower(kind.Label()))
	}
	return strings.Join(names, " and ") + " from its wording"
}

func (d *Pane) link(label, address string) sheet.Control {
	link := sheet.Control{Label: label, Style: sheet.Link, Font: look.Body}
	if address != "" {
		link.Do = func() { d.desk.Follow(address) }
	}
	return link
}

func authorQuery(author string) string {
	if strings.Contains(author, " ") {
		return "author:" + screen.Phrase(author)
	}
	return "@" + author
}

func (d *Pane) credit() []sheet.Control {
	var credit []sheet.Control
	for _, pr := range d.note.PRs {
		credit = append(credit, d.link(pr.String(), pr.URL))
	}
	for i, author := range d.note.Authors {
		if i == 0 {
			credit = append(credit, d.link("by", ""))
		}
		byAuthor := d.link(screen.AuthorLabel(author), "")
		byAuthor.Do = func() { d.hooks.Search(authorQuery(author)) }
		credit = append(credit, byAuthor)
	}
	for _, link := range d.note.Links {
		if len(credit) > 0 {
			credit = append(credit, d.link("·", ""))
		}
		credit = append(credit, d.link(link.Label, link.URL))
	}
	return credit
}

func (d *Pane) actions() []sheet.Control {
	notes := []*model.Note{d.note}
	var actions []sheet.Control
	if count := len(report.PRLinks(notes)); count > 0 {
		label := "Copy PR link"
		if count > 1 {
			label += "s"
		}
		actions = append(actions,
			sheet.Control{Label: label, Do: func() { screen.CopyLinks(d.desk, notes) }},
			sheet.Control{Label: "Open PR", Do: func() { screen.OpenPR(d.desk, d.note) }})
	}
	copyMarkdown := func() { screen.CopyMarkdown(d.desk, d.hooks.Title(), notes) }
	actions = append(actions, sheet.Control{Label: "Copy as Markdown", Do: copyMarkdown})
	return append(actions, sheet.Control{Label: "Show in its page", Do: d.hooks.Page})
}

func (d *Pane) drawWordings(p *sheet.Pen, area sheet.Box) float32 {
	const mostShown, mostLetters = 12, 400
	if len(d.wordings) > 0 {
		p.Text(area.X, area.Y+12, "OTHER WORDINGS", look.Caption, p.Colours.Muted)
		area.Y += 26
	}
	for _, other := range d.wordings[:min(len(d.wordings), mostShown)] {
		area.Y = p.Flow(area, sheet.Control{Label: "As in " + other.Release.Label(), Style: sheet.Link, Do: func() {
			d.showNote(other)
			d.Redraw()
		}})
		summary := []rune(other.Summary())
		if len(summary) > mostLetters {
			summary = append(summary[:mostLetters], '…')
		}
		area.Y = p.Say(area, string(summary), look.Plain, p.Colours.Text) + 12
	}
	return area.Y
}
