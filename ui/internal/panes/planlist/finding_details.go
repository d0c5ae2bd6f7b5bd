package planlist

import (
	"slices"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/markup"
	"changelens/model/report"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/life"
	"changelens/ui/internal/panes/list"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const mostMentions = 12

// findingDetails is what is looked up for the finding under the cursor.
type findingDetails struct {
	of   *Finding
	life *impact.Life
}

func (l *Pane) lookUp(finding *Finding) findingDetails {
	if l.finding.of == nil || l.finding.of.id() != finding.id() {
		l.finding = findingDetails{of: finding, life: finding.plan.project.Subjects().LifeBehind(*finding.Finding)}
	}
	return l.finding
}

func (l *Pane) drawFinding(p *sheet.Pen, area sheet.Box, finding *Finding) float32 {
	details := l.lookUp(finding)
	area.Y = p.Say(area, finding.Label(), look.Title, p.Colours.Text) + 4
	area.Y = p.Say(area, finding.Verdict+".", look.Verdict, FindingInk(finding.Finding, p.Colours))
	area.Y = p.Say(area, details.explanation(), look.Body, p.Colours.Text) + 10

	you := life.Mark{Label: "you", Release: finding.plan.plan.From}
	target := life.Mark{Label: "target", Release: finding.plan.plan.To}
	area.Y = life.Draw(p, area, life.Stages(details.life), you, target) + 10

	area.Y = l.DrawAccepted(p, area, finding.acceptance())
	area.Y = drawComment(p, area, finding)
	area.Y = l.drawPlaces(p, area, finding)
	area.Y = p.Flow(area, l.findingButtons(finding)...) + 20
	return l.drawMentions(p, area, details)
}

func (l *Pane) findingButtons(finding *Finding) []sheet.Control {
	buttons := l.markingButtons(finding)
	if notes := finding.Notes(); len(report.PRLinks(notes)) > 0 {
		buttons = append(buttons, sheet.Control{Label: "Copy PR links", Do: func() { screen.CopyLinks(l.host, notes) }})
	}
	return buttons
}

func (d findingDetails) explanation() string {
	finding := d.of
	if finding.Status == impact.NotMentioned {
		return "No note of this upgrade names it. That does not show that it is unchanged: " +
			"the notes may call it something else, or leave it out."
	}
	text := finding.Sort.Label() + "."
	for _, event := range slices.Backward(d.life.Events) {
		if event.Version == finding.Version {
			text = finding.Sort.Label() + "; this is known from " + event.Grounds() + "."
			break
		}
	}
	if finding.Replacement != "" {
		text += " Use " + finding.Replacement + " instead."
	}
	if finding.Doubt != "" {
		text += " It may not concern you: " + finding.Doubt + "."
	}
	return text
}

// mentions gives the first sentences that name the subject, newest first.
func (d findingDetails) mentions() []model.Mention {
	newestFirst := func(a, b *model.Note) int { return a.Release.Rank() - b.Release.Rank() }
	notes := slices.SortedStableFunc(slices.Values(d.of.Notes()), newestFirst)
	var mentions []model.Mention
	for _, note := range notes[:min(len(notes), mostMentions)] {
		mention := model.Mention{Sentence: note.Deciding(), Spelling: d.of.Name}
		sameChange := func(known model.Mention) bool { return known.Note.Change == note.Change }
		if at := slices.IndexFunc(d.life.Mentions, sameChange); at >= 0 {
			mention = d.life.Mentions[at]
		}
		mention.Note = note
		mentions = append(mentions, mention)
	}
	return mentions
}

func (l *Pane) drawMentions(p *sheet.Pen, area sheet.Box, details findingDetails) float32 {
	finding := details.of
	isEverNamed := len(details.life.Mentions) > 0
	if finding.Status == impact.NotMentioned && !isEverNamed {
		return area.Y
	}
	area.Y = p.Caption(area, "What the notes say")
	if len(finding.Notes()) == 0 {
		area.Y = p.Say(area, "No loaded note says this.", look.Plain, p.Colours.Muted) + 8
	}
	for _, mention := range details.mentions() {
		area.Y = l.drawMention(p, area, mention)
	}
	if !isEverNamed {
		return area.Y
	}
	area.Y += 4
	trace := func() { l.options.Hooks.Trace(finding.Name) }
	return p.Flow(area, sheet.Control{Label: "Browse all notes that name it", Style: sheet.Link, Do: trace})
}

// drawMention draws a sentence under its release, with the subject's name marked.
func (l *Pane) drawMention(p *sheet.Pen, area sheet.Box, mention model.Mention) float32 {
	p.RuleAbove(area)
	note := mention.Note
	middle := area.Y + 16
	page := sheet.Control{Label: "Show in its page", Style: sheet.Link, Do: func() { l.ShowOwnNote(note) }}
	right := p.Before(area.Right(), middle, page) - sheet.Margin
	x := p.TextUpTo(area.X, right, middle, markup.Printable(note.Release.Label()), look.Strong, p.Colours.Text)
	p.TextUpTo(x+8, right, middle, note.Origin.Label(), look.Small, p.Colours.Muted)
	area.Y += 22

	spans := list.SpansOf(markup.Printable(mention.Sentence), note.Markdown)
	if prs := note.PRs; len(prs) > 0 {
		spans = append(spans, markup.Span{Text: " "}, markup.Span{Text: prs[0].String(), URL: prs[0].URL})
	}
	text := p.Wrap(area.W, look.Plain.Size, spans...)
	passage := sheet.Passage{Document: text, Ink: p.Colours.Text, Follow: l.host.Follow}
	if start := text.WholeWord(mention.Spelling); start >= 0 {
		passage.Washes = []sheet.Wash{{Start: start, End: start + len(mention.Spelling), Colour: p.Colours.Mark}}
	}
	return p.Passage(area.X, area.Y+6, passage) + 6
}

// ShowInPage implements screen.Results. For a finding it shows the newest note that says so.
func (l *Pane) ShowInPage() {
	if finding, ok := l.current().(*Finding); ok && len(finding.Notes()) > 0 {
		l.ShowOwnNote(l.lookUp(finding).mentions()[0].Note)
	} else {
		l.Pane.ShowInPage()
	}
}
