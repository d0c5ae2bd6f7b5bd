package dependencies

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/review"
	"changelens/model/source"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/detail"
	"changelens/ui/internal/panes/quote"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *reviewer) reviewButton(it item) sheet.Control {
	if s.isReviewed(it) {
		return sheet.Control{Label: "Mark not reviewed", Do: func() { s.setReviewed(false, it) }}
	}
	return sheet.Control{Label: "Mark reviewed", Do: func() { s.setReviewed(true, it) }}
}

func (s *reviewer) extrasOf(note *model.Note) detail.Extras {
	const mostPlaces = 20
	it := s.current()
	all := it.dependency.Places(note)
	var places []quote.Place
	for _, place := range all[:min(len(all), mostPlaces)] {
		at := ":" + strconv.Itoa(place.Line)
		places = append(places, quote.Place{Label: place.File + at, Path: cmp.Or(place.Path, place.File) + at, Line: place.Text, Marked: place.Text[place.Start:place.End]})
	}
	return detail.Extras{
		Project: it.dependency.Name, Remark: it.entry.Remark, File: s.shown.Shorten(note.File.Name), Actions: []sheet.Control{s.reviewButton(it)},
		Draw: func(p *sheet.Pen, area sheet.Box) float32 { return quote.DrawPlaces(p, area, s.host, places, len(all)) },
	}
}

func (s *reviewer) drawOverview(p *sheet.Pen, area sheet.Box) float32 {
	switch it := s.current(); {
	case s.shown.Review == nil || len(s.shown.Shown) == 0:
		return 0
	case it.advisory != nil:
		return s.drawAdvisory(p, area, it)
	case s.listing.chosen != nil:
		return s.drawDependency(p, area, s.listing.chosen)
	}
	return s.drawBump(p, area)
}

func (s *reviewer) drawAdvisory(p *sheet.Pen, area sheet.Box, it item) float32 {
	advisory := it.advisory
	area.Y = p.Flow(area, sheet.Control{Label: "Advisory, " + advisory.Verdict, Style: sheet.Tag, Colour: advisoryInk(advisory, p.Colours)}) + 12
	area.Y = p.Say(area, cmp.Or(advisory.Title, advisory.ID), look.Title, p.Colours.Text) + 6
	facts := append([]string{it.dependency.Name + " " + it.dependency.Versions(), advisory.ID}, advisory.Aliases...)
	if advisory.Score > 0 {
		facts = append(facts, fmt.Sprintf("CVSS %.1f", advisory.Score))
	}
	area.Y = p.Say(area, strings.Join(facts, " · "), look.Plain, p.Colours.Muted) + 14
	actions := []sheet.Control{s.reviewButton(it)}
	if advisory.URL != "" {
		actions = slices.Insert(actions, 0, sheet.Control{Label: "Open the advisory", Style: sheet.Primary, Do: func() { s.host.Follow(advisory.URL) }})
	}
	area.Y = p.Flow(area, actions...) + 14
	return p.Say(area, "From deps.dev, whose data is CC BY 4.0.", look.Small, p.Colours.Muted)
}

func drawSentences(p *sheet.Pen, area sheet.Box, caption string, sentences ...string) float32 {
	sentences = slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })
	if len(sentences) == 0 {
		return area.Y
	}
	area.Y = p.Caption(area, caption)
	for _, sentence := range sentences {
		area.Y = p.Say(area, sentence, look.Plain, p.Colours.Text) + 6
	}
	return area.Y + 12
}

func (s *reviewer) drawDependency(p *sheet.Pen, area sheet.Box, d *review.Dependency) float32 {
	area.Y = p.Say(area, d.Name, look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, d.Versions()+" · "+string(d.Step)+" · "+strings.Join(d.LockFiles, ", "), look.Body, p.Colours.Text) + 14
	mark := sheet.Control{Label: "Mark it reviewed", Style: sheet.Primary, Do: func() { s.toggleDependency(d) }}
	if s.shown.IsReviewed(d) {
		mark.Label, mark.Style = "Mark it not reviewed", sheet.Button
	}
	actions := []sheet.Control{mark, s.sourceButton(d)}
	if len(d.Source) > 0 {
		actions = append(actions, s.changelogButton(d))
	}
	if d.Repository != "" {
		actions = append(actions, sheet.Control{Label: "Open its repository", Do: func() { s.host.Follow(d.Repository) }})
	}
	area.Y = p.Flow(area, actions...) + 20
	area.Y = drawSentences(p, area, "Read from", d.ReadFrom)
	var with []string
	for _, other := range d.With {
		with = append(with, other.Name+" "+other.Versions())
	}
	area.Y = drawSentences(p, area, "Released together with", strings.Join(with, ", "))
	area.Y = drawSentences(p, area, "What cannot be told", append([]string{d.Reason}, d.Cautions.Texts()...)...)
	return drawSentences(p, area, "Advisories", advisoriesOf(d))
}

func advisoriesOf(d *review.Dependency) string {
	switch {
	case d.To == "":
		return ""
	case d.Private != "":
		return "Not known. Its name is never sent: " + d.Private + "."
	case d.Checked.IsZero():
		return "Not known until deps.dev is asked, by Fetch notes."
	case len(d.Advisories) == 0:
		return "deps.dev listed none on " + d.Checked.Format(time.DateOnly) + "."
	}
	return "As deps.dev listed them on " + d.Checked.Format(time.DateOnly) + "."
}

func (s *reviewer) drawBump(p *sheet.Pen, area sheet.Box) float32 {
	const mostNamed = 30
	area.Y = p.Say(area, s.shown.Summary(), look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, s.shown.Compared, look.Body, p.Colours.Text) + 14
	actions := []sheet.Control{{Label: "Copy for a PR", Style: sheet.Primary, Do: s.copyComment}, {Label: "Export…", Do: s.host.ShowExport}}
	if paths := s.bump.Input.Paths; len(paths) == 2 {
		actions = append(actions, sheet.Control{Label: "Swap old and new", Do: func() { s.review(paths[1], paths[0]) }})
	}
	area.Y = p.Flow(area, actions...) + 20
	var lacking []sheet.Control
	for _, d := range s.shown.Shown {
		if d.Group() != review.AddedOrRemoved && (d.Status == review.None || d.Status == review.Partial) {
			lacking = append(lacking, sheet.Control{Label: d.Name, Style: sheet.Chip, Do: func() { s.sidebar.choose(d) }})
		}
	}
	if len(lacking) > mostNamed {
		lacking = append(lacking[:mostNamed:mostNamed], sheet.Control{Label: "and " + model.Count(len(lacking)-mostNamed) + " more", Style: sheet.Link})
	}
	if len(lacking) > 0 {
		area.Y = p.Say(area, "Notes are missing for these, so anything may break:", look.Strong, p.Colours.Amber) + 6
		area.Y = p.Flow(area, lacking...) + 20
	}
	return p.Say(area, "Tick a dependency's box, or press Space on it, to mark it reviewed. The mark lasts for as long as its versions stay.", look.Small, p.Colours.Muted)
}

func (s *reviewer) remediesFor(d *review.Dependency) []sheet.Control {
	if d.Group() == review.AddedOrRemoved {
		return nil
	}
	return []sheet.Control{s.sourceButton(d)}
}

func (s *reviewer) sourceButton(d *review.Dependency) sheet.Control {
	kept := s.shown.Kept
	return sheet.Control{Label: "Give its notes…", Do: func() {
		screen.Ask(s.host, screen.Question{
			Title: "Where are the notes of " + d.Name + "?", Placeholder: "owner/repo, an address or a path", Verb: "Use it",
			Hint: "It is remembered for this checkout. An address is downloaded now. Leave it empty to look in the usual places again.",
			Text: string(kept.Given()[d.Package()]),
			Answer: func(text string) string {
				var target source.Target
				var err error
				if text = strings.TrimSpace(text); text != "" {
					target, err = s.host.App().Loader.Resolve(text)
				}
				if err != nil {
					return app.Capitalised(err.Error()) + "."
				}
				s.bump.Give(d, target.Location)
				return ""
			},
		})
	}}
}
