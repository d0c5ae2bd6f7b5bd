package ui

import (
	"fmt"
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/export"
	"changelens/model/search"
	"changelens/ui/internal/look"
	"changelens/ui/internal/sheet"
)

// drawNote draws a note with all that is known of it.
func (d *detailPane) drawNote(p *sheet.Pen, area box) float32 {
	d.lay(p, area.W)
	labels, topics := d.labels(p)
	// A dozen SIGs would push the text down, so they go below it.
	if all := slices.Concat(labels, topics); p.RowWidth(all...) < 1.6*area.W {
		labels, topics = all, nil
	}
	area.Y = p.Flow(area, labels...) + 12
	if row, _ := d.view.Selection.Cursor(); d.view.Upgrading && d.view.Upgrade.Entries[row].Remark != "" {
		remark := d.view.Upgrade.Entries[row].Remark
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
	area.Y = p.Flow(area, d.actions()...) + 24
	area.Y = d.drawShipments(p, area) + 14
	if len(topics) > 0 {
		area.Y = p.Flow(area, topics...) + 14
	}
	area.Y = d.drawWordings(p, area)
	origin := fmt.Sprintf("%s, line %d", d.note.File.Base(), d.note.Line)
	if d.note.Section != "" && d.note.Section != d.note.Title {
		origin += " · " + d.note.Section
	}
	return p.Say(area, origin, look.Small, p.Colours.Muted)
}

// labels gives the note's kinds and release, and its SIGs and areas. Each of them filters.
func (d *detailPane) labels(p *sheet.Pen) (labels, topics []sheet.Control) {
	add := func(node *search.Node, label sheet.Control) {
		if node != nil {
			label.Label, label.Do = node.Title, d.changeTo(d.view.WithTicks(d.view.Filter().Ticks.Only(node)))
			labels = append(labels, label)
		}
	}
	note, index, chip := d.note, d.view.Index, sheet.Control{Style: sheet.Chip}
	for kind := range note.Kinds.All() {
		add(index.Node(search.KindID(kind)), sheet.Control{Style: sheet.Tag, Colour: p.Colours.Kind(kind)})
	}
	if note.Advisory != nil && note.Advisory.Rating != "" {
		labels = append(labels, sheet.Control{Label: note.Advisory.Rating, Style: sheet.Chip})
	}
	add(index.NodeOf(note.Release), chip)
	firstTopic := len(labels)
	for _, sig := range note.SIGs {
		add(index.Node(search.SIGID(sig)), chip)
	}
	for _, area := range note.Areas {
		add(index.Node(search.AreaID(area)), chip)
	}
	return labels[:firstTopic], labels[firstTopic:]
}

func (d *detailPane) link(label, address string) sheet.Control {
	link := sheet.Control{Label: label, Style: sheet.Link, Font: look.Body}
	if address != "" {
		link.Do = func() { d.on.follow(address) }
	}
	return link
}

func (d *detailPane) credit() []sheet.Control {
	var credit []sheet.Control
	for _, pr := range d.note.PRs {
		credit = append(credit, d.link(pr.String(), pr.URL))
	}
	for i, author := range d.note.Authors {
		if i == 0 {
			credit = append(credit, d.link("by", ""))
		}
		byAuthor := d.link("@"+author, "")
		byAuthor.Do = d.changeTo(d.view.WithText("@" + author))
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

func (d *detailPane) actions() []sheet.Control {
	notes := []*model.Note{d.note}
	var actions []sheet.Control
	if count := len(export.PRLinks(notes)); count > 0 {
		label := "Copy PR link"
		if count > 1 {
			label += "s"
		}
		actions = append(actions,
			sheet.Control{Label: label, Do: func() { d.on.copyLinks(notes) }},
			sheet.Control{Label: "Open PR", Do: func() { d.on.openPR(d.note) }})
	}
	actions = append(actions, sheet.Control{Label: "Copy as Markdown", Do: func() { d.on.copyMarkdown(notes) }})
	actions[0].Style = sheet.Primary
	if d.view.Upgrading {
		reviewed, label := d.isReviewed(d.current), "Mark reviewed"
		if reviewed {
			label = "Mark not reviewed"
		}
		actions = append(actions, sheet.Control{Label: label, Do: func() { d.on.mark([]*model.Note{d.current}, !reviewed) }})
	}
	return actions
}

func (d *detailPane) drawWordings(p *sheet.Pen, area box) float32 {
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
