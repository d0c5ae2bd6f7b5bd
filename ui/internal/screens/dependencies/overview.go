package dependencies

import (
	"slices"
	"strings"
	"time"

	"changelens/model"
	"changelens/model/review"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/planlist"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *reviewer) drawOverview(p *sheet.Pen, area sheet.Box) float32 {
	switch {
	case !s.hasDependencies():
		return 0
	case s.listing.chosen != nil:
		return s.drawDependency(p, area, s.listing.chosen)
	}
	return s.drawBump(p, area)
}

func (s *reviewer) drawDependency(p *sheet.Pen, area sheet.Box, d *review.Dependency) float32 {
	move := d.Versions() + " · " + string(d.Step) + " · " + strings.Join(d.LockFiles, ", ")
	area.Y = p.Say(area, d.Name, look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, move, look.Body, p.Colours.Text) + 8
	if d.Group() != review.AddedOrRemoved {
		area.Y = p.Say(area, d.Verdict.Label(), look.Verdict, planlist.VerdictInk(d.Verdict, p.Colours))
	}
	area.Y = p.Say(area, d.Grounds(), look.Body, p.Colours.Text) + 14
	area.Y = s.results.DrawAccepted(p, area, planlist.AcceptanceOf(s.shown.Review, d))
	area.Y = p.Flow(area, s.buttonsOf(d)...) + 20
	area.Y = p.Sentences(area, s.host.Follow, "Read from", d.ReadFrom)
	var with []string
	for _, other := range d.With {
		with = append(with, other.Name+" "+other.Versions())
	}
	area.Y = p.Sentences(area, s.host.Follow, "Released together with", strings.Join(with, ", "))
	untold := append([]string{d.Reason}, d.Cautions.Texts()...)
	area.Y = p.Sentences(area, s.host.Follow, "What cannot be told", untold...)
	return p.Sentences(area, s.host.Follow, "Advisories", advisoriesOf(d))
}

func (s *reviewer) buttonsOf(d *review.Dependency) []sheet.Control {
	toggle := func() { s.toggleDependency(d) }
	mark := sheet.Control{Label: "Mark it reviewed", Style: sheet.Primary, Do: toggle}
	if s.shown.IsReviewed(d) {
		mark = sheet.Control{Label: "Mark it not reviewed", Do: toggle}
	}
	accept := s.results.AcceptButton(planlist.AcceptanceOf(s.shown.Review, d))
	buttons := slices.Concat([]sheet.Control{mark}, accept, []sheet.Control{s.sourceButton(d)})
	if len(d.Source) > 0 {
		buttons = append(buttons, s.changelogButton(d))
	}
	if d.Repository != "" {
		open := func() { s.host.Follow(d.Repository) }
		buttons = append(buttons, sheet.Control{Label: "Open its repository", Do: open})
	}
	if address := d.CompareURL(); address != "" {
		buttons = append(buttons, sheet.Control{Label: "Compare the versions", Do: func() { s.host.Follow(address) }})
	}
	return buttons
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
	area.Y = p.Say(area, s.shown.Census(), look.Title, p.Colours.Text) + 2
	area.Y = p.Say(area, s.shown.Compared, look.Body, p.Colours.Text) + 14
	actions := []sheet.Control{{Label: "Export…", Do: s.host.ShowExport}}
	if len(s.shown.Disclosure.Sent) > 0 || s.shown.Kept.MayFetch() {
		actions = append(actions, sheet.Control{Label: "Names that a fetch sends…", Do: s.askToFetch})
	}
	if paths := s.bump.Input.Paths; len(paths) == 2 {
		swap := func() { s.review(paths[1], paths[0]) }
		actions = append(actions, sheet.Control{Label: "Swap old and new", Do: swap})
	}
	area.Y = p.Flow(area, actions...) + 20
	if lacking := s.lackingNotes(); len(lacking) > 0 {
		area.Y = p.Say(area, "Notes are missing for these, so anything may break:", look.Strong, p.Colours.Amber) + 6
		area.Y = p.Flow(area, lacking...) + 20
	}
	area.Y = p.Sentences(area, s.host.Follow, "What this review cannot tell", s.shown.Cautions().Texts()...)
	const hint = "Tick a dependency's box, or press Space on it, to mark it reviewed. " +
		"The mark lasts until its versions change, or another break comes to light."
	return p.Say(area, hint, look.Small, p.Colours.Muted)
}

// lackingNotes gives a chip for each of the first dependencies that moved with no notes, or with only some.
func (s *reviewer) lackingNotes() []sheet.Control {
	const mostNamed = 30
	var chips []sheet.Control
	for _, d := range s.shown.Shown {
		lacksNotes := d.Status == review.None || d.Status == review.Partial
		if lacksNotes && d.Group() != review.AddedOrRemoved {
			chips = append(chips, sheet.Control{Label: d.Name, Style: sheet.Chip, Do: func() { s.sidebar.choose(d) }})
		}
	}
	if more := len(chips) - mostNamed; more > 0 {
		chips = append(chips[:mostNamed], sheet.Control{Label: "and " + model.Count(more) + " more", Style: sheet.Link})
	}
	return chips
}

func (s *reviewer) remediesFor(d *review.Dependency) []sheet.Control {
	if d.Group() == review.AddedOrRemoved {
		return nil
	}
	return []sheet.Control{s.sourceButton(d)}
}

func (s *reviewer) sourceButton(d *review.Dependency) sheet.Control {
	return sheet.Control{Label: "Give its notes…", Do: func() { s.askForSource(d) }}
}

func (s *reviewer) askForSource(d *review.Dependency) {
	screen.Ask(s.host, screen.Question{
		Title: "Where are the notes of " + d.Name + "?",
		Hint: "It is remembered for this checkout. An address is downloaded now. " +
			"Leave it empty to look in the usual places again.",
		Placeholder: "owner/repo, an address or a path",
		Text:        string(s.shown.Kept.Given()[d.Package()]),
		Verb:        "Use it",
		Answer:      func(text string) string { return s.giveSource(d, strings.TrimSpace(text)) },
	})
}

// giveSource gives why the text will not do, or "" if it was taken.
func (s *reviewer) giveSource(d *review.Dependency, text string) string {
	if text == "" {
		s.bump.Give(d, "")
		return ""
	}
	target, err := s.host.App().Loader.Resolve(text)
	if err != nil {
		return app.Capitalised(err.Error()) + "."
	}
	s.bump.Give(d, target.Location)
	return ""
}
