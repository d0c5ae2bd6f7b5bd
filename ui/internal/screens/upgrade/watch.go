package upgrade

import (
	"slices"
	"strings"

	"changelens/model"
	"changelens/model/upgrade"
	"changelens/ui/internal/app"
	"changelens/ui/internal/look"
	"changelens/ui/internal/panes/columns"
	"changelens/ui/internal/screen"
	"changelens/ui/internal/sheet"
)

func (s *planner) watchSection() columns.Section {
	s.watchList = sheet.New(s.drawWatchList)
	edit := func() sheet.Control { return sheet.Control{Label: "Edit", Do: s.showWatchList} }
	return columns.Section{Caption: columns.NewCaption(func() string { return "WATCH LIST" }, edit), Body: s.watchList, Wanted: s.watchList.Needs}
}

// drawInvitation fills a section that is still empty.
func drawInvitation(p *sheet.Pen, text string, do func()) float32 {
	bottom := p.Say(sheet.Box{X: sheet.Margin, Y: 4, W: p.Width - 2*sheet.Margin}, text, look.Small, p.Colours.Muted)
	p.Spot(sheet.Box{W: p.Width, H: bottom}, sheet.RoleButton, text, do)
	return bottom
}

// drawWatchList gives each word its verdict. A click on one finds it among what the user uses.
func (s *planner) drawWatchList(p *sheet.Pen) float32 {
	if len(s.asked.watch) == 0 {
		return drawInvitation(p, "Add the flags, gates and APIs you use.", s.showWatchList)
	}
	for i, word := range s.asked.watch {
		row := sheet.Box{Y: float32(i) * rowHeight, W: p.Width, H: rowHeight}.Inset(8, 0)
		if p.Stop(row.Inset(0, 2), sheet.RoleLink, word, func() { s.showWatched(word) }) {
			p.Round(row, 4, p.Colours.Hover)
		}
		verdict, ink := s.verdictOn(word, p.Colours)
		right := p.TextBefore(row.Right()-6, row.Middle(), verdict, look.Small, ink)
		p.TextUpTo(row.X+8, right-6, row.Middle(), word, look.Plain, p.Colours.Text)
	}
	return float32(len(s.asked.watch)) * rowHeight
}

func (s *planner) showWatched(word string) {
	s.host.Go(s.route.WithFilter(app.Filter{}).WithPart(findingsPart))
	if row := slices.IndexFunc(s.listing.chosen.passing, func(it item) bool { return it.finding.Watched == word }); row >= 0 {
		s.results.Select(row)
	}
}

func (s *planner) verdictOn(word string, colours *look.Palette) (string, look.Colour) {
	if s.planned.plan == nil {
		return "", colours.Muted
	}
	// Findings run worst first.
	at := slices.IndexFunc(s.planned.plan.Findings, func(finding upgrade.Finding) bool { return finding.Watched == word })
	if at < 0 {
		return "", colours.Muted
	}
	finding := s.planned.plan.Findings[at]
	if finding.Status == upgrade.Changed {
		return model.Plural(len(finding.Notes), "note"), colours.Muted
	}
	return strings.ReplaceAll(finding.Status.String(), "-", " "), inkOf(finding, colours)
}

func (s *planner) showWatchList() {
	entry, application := sheet.NewEntry("PodSecurityPolicy, --grace-period, ipvs"), s.host.App()
	add := func() {
		for word := range strings.SplitSeq(entry.Text, ",") {
			application.SetWatched(word, true)
		}
		entry.SetText("")
	}
	words := sheet.New(func(p *sheet.Pen) float32 {
		var chips []sheet.Control
		for _, word := range application.Project().Review.Watch() {
			chips = append(chips, sheet.Control{Label: word, Style: sheet.Removable, Do: func() { application.SetWatched(word, false) }})
		}
		return p.Flow(sheet.Box{X: 4, Y: 4, W: p.Width - 2*sheet.Margin}, chips...) + 4
	})
	done := func() {
		add()
		s.host.CloseDialog()
	}
	entry.OnSubmitted = func(text string) {
		add()
		if text == "" {
			s.host.CloseDialog()
		}
	}
	s.host.ShowDialog(&screen.Dialog{
		Title: "Watch list", Width: 520, Height: 340, Entry: entry, Body: words,
		Hint: func() string {
			return "Type a word and press Enter. A plan gives each one a verdict, under “What you use”."
		},
		Buttons: func() []sheet.Control {
			return []sheet.Control{{Label: "Add", Do: add}, {Label: "Done", Style: sheet.Primary, Do: done}}
		},
	})
}
