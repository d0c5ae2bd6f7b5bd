package upgrade

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"

	"changelens/model"
	"changelens/model/impact"
	"changelens/model/markup"
	"changelens/model/report"
	"changelens/model/source"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/life"
	"changelens/ui/internal/panes/quote"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

const (
	mostPlaces   = 20
	mostMentions = 12
)

// dossier is what is looked up for the finding under the cursor. The lines of the user's files are kept nowhere else.
type dossier struct {
	of     *upgrade.Finding
	plan   *upgrade.Plan
	life   *impact.Life
	places []quote.Place
}

func (s *planner) lookUp(finding *upgrade.Finding) {
	if s.dossier.of != nil && s.dossier.of.Subject == finding.Subject && s.dossier.plan == s.planned.plan {
		return
	}
	places, planned := finding.Places[:min(len(finding.Places), mostPlaces)], s.planned
	fresh := dossier{of: finding, plan: planned.plan, life: planned.project.Subjects().LifeBehind(*finding)}
	for _, place := range places {
		at := ":" + strconv.Itoa(place.Line)
		fresh.places = append(fresh.places, quote.Place{Label: place.File + at, Path: fullPath(place) + at})
	}
	s.dossier = fresh
	if len(places) == 0 {
		return
	}
	s.host.App().Jobs.Start(app.Job{Key: "read the places"}, func(context.Context, source.Progress) func() {
		read := slices.Clone(fresh.places)
		for i, place := range places {
			read[i].Line, read[i].Marked, _ = planned.scan.Line(*finding, place) // a file that has changed is about to be scanned again
		}
		return func() {
			if s.dossier.of == finding {
				s.dossier.places = read
			}
		}
	})
}

// fullPath allows for a root that is the file itself.
func fullPath(place upgrade.Place) string {
	if filepath.Base(place.Root) == place.File {
		return place.Root
	}
	return filepath.Join(place.Root, filepath.FromSlash(place.File))
}

func (s *planner) drawFinding(p *sheet.Pen, area sheet.Box, it item) float32 {
	finding, plan := it.finding, s.planned.plan
	s.lookUp(finding)
	area.Y = p.Say(area, finding.Subject, look.Title, p.Colours.Text) + 4
	area.Y = p.Say(area, finding.Verdict+".", look.Verdict, inkOf(*finding, p.Colours))
	area.Y = p.Say(area, s.explanationOf(*finding), look.Body, p.Colours.Text) + 10
	area.Y = life.Draw(p, area, life.Stages(s.dossier.life), life.Mark{Label: "you", Release: plan.From}, life.Mark{Label: "target", Release: plan.To}) + 10

	actions := s.markingControls(it)
	if !s.planned.marksOf(it).Starred {
		actions[0].Style = sheet.Primary
	}
	if len(report.PRLinks(finding.Notes)) > 0 {
		actions = append(actions, sheet.Control{Label: "Copy PR links", Do: func() { screen.CopyLinks(s.host, finding.Notes) }})
	}
	area.Y = p.Flow(area, actions...) + 20
	area.Y = s.drawComment(p, area, it)
	area.Y = quote.DrawPlaces(p, area, s.host, s.dossier.places, len(finding.Places))
	return s.drawMentions(p, area, *finding)
}

func (s *planner) explanationOf(finding upgrade.Finding) string {
	if finding.Status == upgrade.NotMentioned {
		return "No note of this upgrade names it. That does not show that it is unchanged: the notes may call it something else, or leave it out."
	}
	text := finding.Sort + "."
	for _, event := range slices.Backward(s.dossier.life.Events) {
		if event.Version == finding.Version {
			text = finding.Sort + "; this is known from " + event.Grounds() + "."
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

// drawMentions gives the sentences that name the subject, newest first.
func (s *planner) drawMentions(p *sheet.Pen, area sheet.Box, finding upgrade.Finding) float32 {
	if finding.Status == upgrade.NotMentioned && len(s.dossier.life.Mentions) == 0 {
		return area.Y
	}
	area.Y = p.Caption(area, "What the notes say")
	if len(finding.Notes) == 0 {
		area.Y = p.Say(area, "No loaded note says this.", look.Plain, p.Colours.Muted) + 8
	}
	notes := slices.SortedStableFunc(slices.Values(finding.Notes), func(a, b *model.Note) int { return a.Release.Rank() - b.Release.Rank() })
	for _, note := range notes[:min(len(notes), mostMentions)] {
		mention := impact.Mention{Note: note, Sentence: note.Deciding(), Spelling: finding.Name}
		if at := slices.IndexFunc(s.dossier.life.Mentions, func(m impact.Mention) bool { return m.Note.Change == note.Change }); at >= 0 {
			mention.Sentence, mention.Spelling = s.dossier.life.Mentions[at].Sentence, s.dossier.life.Mentions[at].Spelling
		}
		area.Y = s.drawMention(p, area, mention)
	}
	if len(s.dossier.life.Mentions) > 0 {
		area.Y += 4
		area.Y = p.Flow(area, sheet.Control{Label: "Browse all notes that name it", Style: sheet.Link, Do: func() { s.trace(finding.Name) }})
	}
	return area.Y
}

func (s *planner) drawMention(p *sheet.Pen, area sheet.Box, mention impact.Mention) float32 {
	p.Fill(sheet.Box{X: area.X, Y: area.Y, W: area.W, H: 1}, p.Colours.Line)
	spans := []markup.Span{{Text: mention.Note.Release.Label() + "  ", Style: markup.Bold}, {Text: markup.Printable(mention.Sentence)}}
	if prs := mention.Note.PRs; len(prs) > 0 {
		spans = append(spans, markup.Span{Text: " "}, markup.Span{Text: prs[0].String(), URL: prs[0].URL})
	}
	area.Y += 6
	return quote.Draw(p, area, s.host, mention.Spelling, spans...) + 6
}

func (s *planner) trace(subject string) { s.host.Go(app.Route{Screen: app.Browse}.WithText(subject)) }
